import sys
from dataclasses import replace
from statistics import fmean

import pytest

from jeux.core.match import Match
from jeux.core.options import CLASSIC
from jeux.core.player import LEVELS
from jeux.games.backgammon.engine import eval_bgsage, eval_fallback
from jeux.games.backgammon.engine.equity import Stakes
from jeux.games.backgammon.engine.odds import Odds
from jeux.games.backgammon.model.board import Board, side
from jeux.games.backgammon.model.gnuid import position_id
from jeux.games.backgammon.model.state import TurnPhase
from tests.ai.bots import TICK, bot_for, every_choice_of_options, explained, rules_of
from tests.games.backgammon.tables import START, VECTORS, position, table

RULES = rules_of("backgammon", CLASSIC)
OPENING = {24: 2, 13: 5, 8: 3, 6: 5}
ONE_PLY_SECONDS = 0.03  # on the tests' clock: time for the first look at thirty plays

needs_bgsage = pytest.mark.skipif(not eval_bgsage.evaluators(), reason="bgsage cannot run on this machine")


@pytest.fixture
def without_bgsage(monkeypatch):
    monkeypatch.setattr(eval_bgsage, "evaluators", tuple)


@pytest.fixture
def quick_bgsage(monkeypatch):
    """It does not look as far ahead as it could."""
    evaluators = eval_bgsage.evaluators()[:1]
    monkeypatch.setattr(eval_bgsage, "evaluators", lambda: evaluators)


@pytest.fixture(params=["quick_bgsage", "without_bgsage"])
def either_player(request):
    request.getfixturevalue(request.param)


def choice(state, level=5, rules=RULES, seed=0):
    return rules.move_text(state, bot_for(rules, seed).choose(state, level, seconds=5))


def doubled(state):
    return replace(state, to_act=1, phase=TurnPhase.ANSWER)


def loss(level, vectors):
    rules = rules_of("backgammon", CLASSIC, cube=False)
    bot, losses = bot_for(rules), []
    for vector in vectors:
        state = Match(rules, vector["position"]).play(f"roll {vector['dice']}").after
        after = rules.apply(state, bot.choose(state, level, seconds=5))
        losses.append(max(vector["plays"].values()) - vector["plays"][position_id(after.board)])
    return fmean(losses)


@needs_bgsage
def test_each_level_loses_less_a_move_than_the_one_below(quick_bgsage):
    losses = [loss(level, VECTORS) for level in LEVELS]
    assert losses == sorted(losses, reverse=True)
    assert losses[0] > 0.1


@needs_bgsage
def test_looking_further_finds_the_plays_of_gnu_backgammon():
    assert loss(5, VECTORS[:8]) <= 0.004


def test_the_fallback_evaluator_is_no_beginner(without_bgsage):
    assert loss(5, VECTORS[::2]) < 0.03


def test_bgsage_is_not_loaded_on_a_processor_that_it_would_crash(monkeypatch):
    monkeypatch.setattr(eval_bgsage, "is_cpu_supported", lambda: False)
    monkeypatch.setattr(eval_bgsage, "_load", lambda: pytest.fail("it was loaded"))
    assert not eval_bgsage.evaluators.__wrapped__()


def test_a_missing_bgsage_leaves_the_fallback_evaluator(monkeypatch):
    monkeypatch.setitem(sys.modules, "bgbot_cpp", None)
    assert not eval_bgsage.evaluators.__wrapped__()


@pytest.mark.parametrize("options", every_choice_of_options("backgammon")[::3], ids=str)
def test_it_plays_to_the_end_under_any_options(options, quick_bgsage):
    rules = rules_of("backgammon", **options)
    need = max(options["match_to"] - 2, 0)
    ending = table({6: 3, 9: 1, 20: 1}, {6: 4, 8: 1}, match_to=options["match_to"], scores=(need, need))
    match, bot = Match(rules, rules.position_text(ending), seed=1), bot_for(rules)
    while not match.outcome and not match.state.last_game:
        win_shares = bot.win_shares(match.state, ONE_PLY_SECONDS)
        assert sum(win_shares) == pytest.approx(1)
        move = bot.choose(match.state, match.cursor % len(LEVELS) + 1, ONE_PLY_SECONDS)
        assert move in rules.legal_moves(match.state)
        assert bot.explain(match.state, move)
        match.play(rules.move_text(match.state, move))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_in_one(level):
    last_two = table({5: 1, 2: 1}, {1: 2}, (5, 2))
    assert {choice(last_two, level, seed=seed) for seed in range(10)} == {"5/off 2/off"}


def test_games_vary_below_the_best_level():
    assert len({choice(table(OPENING, OPENING, (4, 3)), 3, seed=seed) for seed in range(10)}) > 1


def test_it_stops_when_its_time_is_up(without_bgsage):
    scattered = table(dict.fromkeys(range(7, 19), 1), {1: 2}, (1, 1))
    bot = bot_for(RULES)
    bot.choose(scattered, 5, seconds=50 * TICK)
    assert len(RULES.legal_moves(scattered)) > 500
    assert bot.clock() < 60 * TICK


class TestTheCube:
    def test_nobody_doubles_at_the_start(self, either_player):
        assert choice(table(OPENING, OPENING)) == "roll"
        assert choice(doubled(table(OPENING, OPENING))) == "take"

    @pytest.mark.parametrize("level", [1, 2, 3, 4])
    def test_a_weak_level_never_doubles_out_of_noise(self, level):
        bot, start = bot_for(RULES), table(OPENING, OPENING)
        assert {RULES.move_text(start, bot.choose(start, level, seconds=1)) for _turn in range(40)} == {
            "roll"
        }

    def test_a_race_that_is_won_is_doubled_and_dropped(self, either_player):
        race = table({6: 4, 5: 4, 4: 4}, {8: 4, 7: 4, 6: 4, 5: 2})
        assert (choice(race), choice(doubled(race))) == ("double", "drop")

    @needs_bgsage
    def test_the_last_roll_is_doubled_by_the_favourite_and_taken(self):
        nineteen_in_36 = table({5: 1, 2: 1}, {1: 1})
        assert (choice(nineteen_in_36), choice(doubled(nineteen_in_36))) == ("double", "take")
        assert choice(table({4: 1, 3: 1}, {1: 1})) == "roll"  # seventeen in 36

    def test_a_sure_gammon_is_played_for_only_where_gammons_count(self, either_player):
        gammon = table({2: 2, 1: 2}, {13: 15})
        assert choice(gammon) == "roll"
        assert choice(gammon, rules=rules_of("backgammon")) == "double"

    def test_after_the_crawford_game_only_the_player_behind_doubles(self, either_player):
        assert choice(table(OPENING, OPENING, match_to=5, scores=(3, 4))) == "double"
        assert choice(table({1: 4}, {6: 5}, match_to=5, scores=(4, 1))) == "roll"

    def test_a_double_is_taken_if_dropping_loses_the_match(self, either_player):
        hopeless = table({3: 4}, {6: 6}, match_to=5, scores=(3, 0), stake=2, cube_owner=0)
        assert choice(doubled(hopeless)) == "take"

    def test_owning_the_cube_brings_the_take_point_below_a_quarter(self):
        stakes = Stakes(gammons=False, cube=True)
        assert stakes.taken.equity(Odds(0.77)) < stakes.cashed < stakes.taken.equity(Odds(0.80))

    @pytest.mark.parametrize(("away", "chance"), [((2, 2), 0.68), ((3, 5), 0.75), ((7, 7), 0.56)])
    def test_a_point_won_is_worth_about_what_published_match_tables_say(self, away, chance):
        assert Stakes(gammons=True, cube=True, away=away).cashed == pytest.approx(chance, abs=0.025)


@pytest.mark.parametrize(
    ("where", "move", "words"),
    [
        (position(OPENING, OPENING, (3, 1)), "8/5 6/5", "hold point 5"),
        (position(OPENING, OPENING, (4, 4)), "24/20(2) 13/9(2)", "safe point"),
        (position(OPENING, OPENING, (6, 5)), "24/13", "takes a checker out"),
        (position(OPENING, OPENING, (3, 2)), "24/21 13/11", "splits your back checkers"),
        (position({8: 2}, {20: 1, 6: 2}, (3, 1)), "8/5* 5/4", "hits a lone checker"),
        (position({8: 2}, {20: 1, 18: 1}, (3, 1)), "8/5* 8/7*", "hits 2 lone checkers"),
        (position({25: 1, 6: 2}, {6: 2}, (3, 1)), "bar/21", "in from the bar"),
        (position({25: 1}, {6: 2, 5: 2}, (6, 5)), "pass", "Neither die"),
        (position({6: 2, 1: 2}, {6: 2}, (6, 1)), "6/off 1/off", "bears off 2 checkers"),
        (position({2: 1}, {6: 2}, (6, 2)), "2/off", "wins the game"),
        (position({13: 1}, {13: 2}, (3, 2)), "13/8", "a race"),
        (position({9: 1, 15: 1}, {6: 2}, (3, 2)), "9/4", "a checker home"),
        (position({10: 1}, {24: 1}, (2, 1)), "10/7", "17 rolls in 36"),
        (position({10: 1, 7: 2}, {24: 1}, (2, 1)), "10/7", "no roll can hit"),
        (START, "roll", "% chance of winning"),
    ],
)
def test_a_hint_says_what_the_move_does(where, move, words):
    assert words in explained(RULES, where, move)


def test_the_risk_of_a_blot_is_the_number_of_shots_in_the_books():
    shots = [
        round(36 * eval_fallback.blot_risk(Board(side({1 + far: 1}), side({24: 1})))[0])
        for far in range(1, 13)
    ]
    assert shots == [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]


def test_win_shares_are_by_seat_whoever_is_on_roll(either_player):
    bot, ahead = bot_for(RULES), table({2: 2}, {6: 8})
    for state in (ahead, replace(ahead, to_act=1), doubled(ahead), table({2: 4}, {6: 8}, (2, 1))):
        assert bot.win_shares(state, ONE_PLY_SECONDS)[0] > 0.9
    assert bot.win_shares(RULES.start(), ONE_PLY_SECONDS) == (0.5, 0.5)


def test_win_shares_in_a_match_count_the_score():
    leading = replace(RULES.start(), match_to=7, scores=(5, 0))
    assert 0.75 < bot_for(RULES).win_shares(leading, ONE_PLY_SECONDS)[0] < 0.95
