"""Play again passes the start on, and keeps a tally."""

import pytest

from jeux import catalog, formats
from jeux.app.rematch import rematch
from jeux.core.match import GUEST, Match
from jeux.core.player import Player
from jeux.ui.table.tally import TALLY_TAG, SeriesTally, tally_before
from tests.reading import there_and_back

FAMILY = [Player("Zoé"), Player("Max"), Player("Léa")]
FIRST_WINS = ("a1", "a2", "b1", "b2", "c1")


def series(game, players, games):
    matches = [Match(catalog.rules(game)(len(players)), players=players)]
    while len(matches) < games:
        matches.append(rematch(matches[-1]))
    return matches


def resigned(match):
    match.play("resign")
    return match


@pytest.mark.parametrize("game", ["tictactoe", "mancala", "chess", "checkers", "morris", "chinesecheckers"])
def test_the_start_passes_from_one_to_the_other(game):
    starters = [match.players[match.to_act].name for match in series(game, FAMILY[:2], 3)]
    assert starters == ["Zoé", "Max", "Zoé"]


@pytest.mark.parametrize("game", ["chinesecheckers", "shutthebox"])
def test_the_start_goes_round_a_larger_table(game):
    starters = [match.players[match.to_act].name for match in series(game, FAMILY, 4)]
    assert starters == ["Zoé", "Max", "Léa", "Zoé"]


def test_the_winner_begins_where_the_rules_say_so(monkeypatch):
    monkeypatch.setattr(catalog.rules("chess"), "WINNER_BEGINS", True)
    (match,) = series("chess", FAMILY[:2], 1)
    match.play("e4")
    assert rematch(resigned(match)).players[0].name == "Zoé"


def test_colours_stay_with_the_players():
    rules, description = (
        catalog.rules("backgammon")(2, options={"match_to": 3}),
        catalog.description("backgammon"),
    )
    match = Match(rules, players=[Player("Zoé", colour=2), Player("Max")])
    players = rematch(match).players
    assert {player.name: description.colour(players, seat) for seat, player in enumerate(players)} == {
        "Zoé": 2,
        "Max": 1,
    }


def test_pegs_that_nobody_chose_stay_with_the_players_too():
    first, second = series("shutthebox", FAMILY, 2)
    description = catalog.description("shutthebox")
    assert description.token(second.players, 0) == description.token(first.players, 1)


def test_the_tally_follows_the_players_from_side_to_side():
    (match,) = series("chess", FAMILY[:2], 1)
    for moves in (["resign"], ["e4", "resign"], ["draw"]):
        for move in moves:
            match.play(move)
        match = rematch(match)
    assert (match.players[0].name, tally_before(match)) == ("Max", SeriesTally((2, 0), draws=1, shift=1))


def test_the_tally_is_saved_but_is_no_part_of_a_pgn():
    match = rematch(resigned(series("chess", FAMILY[:2], 1)[0]))
    match.play("e4")
    assert tally_before(there_and_back(match, ".jeux")).wins == (1, 0)
    assert TALLY_TAG not in formats.export_text(match, ".pgn")


@pytest.mark.parametrize("text", ["", "1 2", "1 2 3 4 5", "a b c d", "-1 0 0 0", f"{'9' * 5000} 0 0 0"])
def test_a_garbled_tally_is_none(text):
    (match,) = series("chess", FAMILY[:2], 1)
    match.tags[TALLY_TAG] = text
    assert tally_before(match) is None


def test_a_pasted_position_is_tried_again_from_the_same_side():
    match = Match(catalog.rules("chess")(), "4k3/8/8/8/8/8/8/3QK3 w - - 0 1", players=FAMILY[:2])
    again = rematch(resigned(match.variation(GUEST)))
    assert (again.players, again.position, tally_before(again)) == (match.players, match.position, None)


def test_undo_after_the_end_takes_the_win_off_the_tally(robot, sit):
    sit("tictactoe")
    robot.play(*FIRST_WINS)
    robot.click("again")
    robot.play(*FIRST_WINS)
    assert "Player 1 1 · Player 2 1" in plain(robot)
    robot.click("undo")
    assert "Player 1 1 · Player 2 0" in plain(robot)
    robot.play("c1")
    robot.click("again")
    assert "Player 1 1 · Player 2 1" in plain(robot)


def test_the_tally_survives_a_restart_and_the_nameless_keep_their_numbers(launch):
    robot = launch()
    robot.app.open_match(rematch(resigned(series("chess", [Player(), Player()], 1)[0])))
    robot.play("e4")
    robot = launch()
    robot.click("resume:chess")
    assert "Player 2 1 · Player 1 0" in plain(robot)
    assert "Your turn, Player 1!" in plain(robot)


def test_the_tally_is_kept_before_the_first_move(launch):
    robot = launch()
    robot.app.play_again(resigned(series("chess", FAMILY[:2], 1)[0]))
    robot = launch()
    robot.click("resume:chess")
    assert "Max 1 · Zoé 0" in plain(robot)


def plain(robot):
    return " ".join(robot.words().split())
