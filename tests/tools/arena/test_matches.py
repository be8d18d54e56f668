from functools import partial

import pytest

from tests.ai.bots import rules_of
from tools.arena.matches import Contest, Contestant, MatchScore, OwnPlayer, TimeControl, wilson_interval


class Scribe(Contestant):
    """Marks the first free square, and notes each move of its game."""

    def __init__(self, games, _seed):
        self.moves, self.seats = [], set()
        games.append(self)

    def choose(self, state):
        self.seats.add(state.to_act)
        return state.free[0]

    def observe(self, state, move):
        self.moves.append(move)


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_draw_is_half_a_point():
    assert str(MatchScore(wins=6, draws=3, losses=1)).startswith("75.0%")


def test_each_opening_is_played_from_both_seats():
    games = []
    contest = Contest(rules_of("tictactoe"), partial(Scribe, games), partial(Scribe, []))
    for number in range(10):
        contest.play(number)
    openings = [game.moves[0] for game in games]
    assert [game.seats for game in games] == [{0}, {1}] * 5
    assert openings[::2] == openings[1::2]
    assert len(set(openings)) > 1
    assert contest.score.wins == contest.score.losses


@pytest.mark.parametrize(("players", "seats"), [(3, [{0, 2}, {1}]), (6, [{0, 2, 4}, {1, 3, 5}])])
def test_at_a_larger_table_each_has_every_other_seat(players, seats, monkeypatch):
    monkeypatch.setattr("tools.arena.matches.MAX_TURNS", 2)
    rules, taken = rules_of("chinesecheckers", players=players), []

    class Sitter(OwnPlayer):
        def choose(self, state):
            taken[-1].add(state.to_act)
            return super().choose(state)

    contest = Contest(
        rules, partial(Sitter, rules, TimeControl(0), 1), partial(OwnPlayer, rules, TimeControl(0), 1)
    )
    for number in range(2):
        taken.append(set())
        contest.play(number)
    assert taken == seats
    assert contest.score == MatchScore(draws=2, unfinished=2)


def test_the_points_go_to_the_better_player():
    rules = rules_of("tictactoe")
    contest = Contest(rules, partial(OwnPlayer, rules, TimeControl(1), 5), partial(Scribe, []))
    for number in range(4):
        contest.play(number)
    assert contest.score.wins > contest.score.losses == 0
