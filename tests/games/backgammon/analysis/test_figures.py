import json
from statistics import fmean

import pytest

from jeux import formats
from jeux.core.dice import ROLL
from jeux.core.match import Match
from jeux.games.backgammon.analysis import words
from jeux.games.backgammon.analysis.analyst import Question, answer
from jeux.games.backgammon.analysis.report import Report
from jeux.games.backgammon.bot import BackgammonBot
from jeux.games.backgammon.engine import eval_bgsage
from jeux.games.backgammon.rules import BackgammonRules, Cube
from tests.games.backgammon.tables import START, VECTORS, table
from tools.bench.equities import CUBES, cube_differences, play_differences

pytestmark = pytest.mark.skipif(not eval_bgsage.evaluators(), reason="bgsage cannot run here")

CLASSIC, BOOKLET = BackgammonRules(rule_set="classic"), BackgammonRules()
CUBE_VECTORS = json.loads(CUBES.read_text())
LAST_ROLL = ({5: 1, 2: 1}, {1: 1})  # 19 throws in 36 win, and the others lose
CERTAIN_GAMMON = ({1: 1}, {13: 15})


def decide(rules, state, played=None):
    return answer(rules, Question(state, played)).decision


def report_on(match):
    decisions = {}
    report = Report(match.rules, match.played, decisions)
    decisions |= {question: decide(match.rules, *question) for question in report.questions.values()}
    report.update()
    return report


def test_plays_are_worth_what_gnu_backgammon_says():
    apart, losses = zip(*play_differences(VECTORS[::15]), strict=True)
    assert fmean(apart) < 0.025
    assert max(losses) < 0.02


@pytest.mark.parametrize("score", CUBE_VECTORS)
def test_cube_decisions_are_worth_what_gnu_backgammon_says(score):
    no_double, double_take, losses = zip(*cube_differences(CUBE_VECTORS[score][::4]), strict=True)
    assert fmean(no_double) < 0.12
    assert fmean(double_take) < 0.18
    assert fmean(losses) < 0.02


def test_a_game_has_the_errors_and_the_rates_that_gnu_backgammon_finds_and_so_does_looking_back():
    [match] = formats.read_matches(CUBES.with_name("backgammon_game.mat"))
    report, bot = report_on(match), BackgammonBot(match.rules)
    errors = {error.cursor: error.decision.loss for error in report.errors}
    assert errors == pytest.approx({3: 0.123, 37: 0.064}, abs=0.01)
    assert [rate.decisions for seat in (0, 1) for rate in report.rates(seat)] == [12, 2, 14, 14, 4, 18]
    rates = [report.rates(seat)[-1].thousandths for seat in (0, 1)]
    assert rates == pytest.approx([13.7, 0], abs=1)
    assert list(map(words.rating, rates)) == ["Intermediate", "World class"]
    steps = {cursor: match.steps[cursor] for cursor in report.questions}
    blamed = {at for at, step in steps.items() if bot.prove_mistake(step.before, step.move, step.after, 1)}
    assert 3 in blamed <= set(errors)


@pytest.mark.parametrize("rules", [CLASSIC, BOOKLET])
@pytest.mark.parametrize(
    ("played", "loss"), [(ROLL, 1 / 18), (Cube.DOUBLE, 0), (Cube.TAKE, 0), (Cube.DROP, 8 / 9)]
)
def test_the_cube_on_the_last_roll_is_exact(rules, played, loss):
    cube = decide(rules, table(*LAST_ROLL), played)
    assert (cube.no_double, cube.double_take, cube.double_pass) == pytest.approx(
        (1 / 18, 1 / 9, 1), abs=0.001
    )
    assert cube.odds.win == pytest.approx(19 / 36, abs=0.001)
    assert cube.loss == pytest.approx(loss, abs=0.001)
    assert words.right_action(cube) == "Double, take"


@pytest.mark.parametrize(
    ("rules", "score", "equity", "action"),
    [
        (CLASSIC, {}, 2, "Too good to double, pass"),
        (BOOKLET, {}, 1, "Double, pass"),
        (CLASSIC, {"match_to": 5, "scores": (4, 2)}, 1, "No double, pass"),
    ],
)
def test_a_gammon_is_worth_what_the_rules_and_the_score_make_it(rules, score, equity, action):
    cube = decide(rules, table(*CERTAIN_GAMMON, **score))
    assert cube.no_double == pytest.approx(equity, abs=0.001)
    assert words.right_action(cube) == action


def test_with_no_cube_a_play_is_worth_its_odds_and_no_throw_is_judged():
    match = Match(BackgammonRules(options={"cube": False}), START)
    for text in ("roll 3-1", "8/4", "roll 6-5"):
        match.play(text)
    [judged] = report_on(match).verdicts
    for candidate in judged.decision.candidates:
        assert candidate.equity == pytest.approx(2 * candidate.odds.win - 1)


def test_an_illegal_play_that_was_let_stand_is_not_judged():
    match = Match(CLASSIC, START)
    match.play("roll 3-1")
    match.replay("illegal 24/20 24/20")
    assert list(Report(CLASSIC, match.played, {}).questions) == [0]


@pytest.mark.parametrize("vector", CUBE_VECTORS["2-away 4-away"][::2])
def test_looking_back_blames_no_double_that_the_analysis_would_not(vector):
    state = CLASSIC.parse_position(vector["position"])
    doubled, bot = CLASSIC.apply(state, Cube.DOUBLE), BackgammonBot(CLASSIC)
    for before, move in ((state, Cube.DOUBLE), (doubled, Cube.TAKE), (doubled, Cube.DROP)):
        is_blamed = bot.prove_mistake(before, move, CLASSIC.apply(before, move), 1) is not None
        assert is_blamed == (decide(CLASSIC, before, move).loss >= 0.06)
