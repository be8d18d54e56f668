import pytest

import jeux
from jeux.games.backgammon.bot import BackgammonBot
from jeux.games.backgammon.engine import eval_bgsage
from jeux.games.backgammon.model.board import BAR
from jeux.games.backgammon.model.resignation import Resignation, offers
from jeux.games.backgammon.model.state import Win
from jeux.games.backgammon.rules import BackgammonRules
from tests.games.backgammon.tables import START, position, table
from tests.support import moves

CERTAIN_GAMMON = "AQAAMDdBZEMAAA"
GAMMON_ONLY = position({13: 15}, {1: 1})
CLASSIC = BackgammonRules(rule_set="classic")


@pytest.mark.parametrize(
    ("move", "scores"),
    [
        ("resign", (0, 2)),
        ("resign gammon", (0, 4)),
        ("resign backgammon", (0, 6)),
        ("opponent resigns", (2, 0)),
        ("opponent resigns gammon", (4, 0)),
    ],
)
def test_a_resignation_keeps_its_worth_in_a_file_and_in_its_position(tmp_path, move, scores):
    match = jeux.start("backgammon", rules="classic", position=START)
    for text in ("double", "take", move):
        match.play(text)
    match.save(tmp_path / "game.jeux")
    again = jeux.start("backgammon", rules="classic", position=match.position)
    assert (match.outcome.scores, match.outcome.reason) == (scores, "resignation")
    assert jeux.read(tmp_path / "game.jeux")[0].outcome == again.outcome == match.outcome


def test_a_whole_match_can_be_resigned():
    match = jeux.start("backgammon", match_to=7)
    match.play("resign match")
    assert match.outcome.scores == (0, 7)


@pytest.mark.parametrize("move", ["resign gammon", "resign backgammon", "resign match", "resigngammon"])
def test_only_what_counts_can_be_resigned(move):
    with pytest.raises(jeux.IllegalMove):
        jeux.start("backgammon").play(move)


@pytest.mark.parametrize(
    ("state", "gammons", "count"),
    [
        (CLASSIC.start(), True, 3),
        (CLASSIC.start(), False, 1),
        (table({13: 14}, {20: 2}), True, 1),
        (table({13: 15}, {1: 1}), True, 2),
        (table({BAR: 1, 13: 14}, {1: 1}), True, 3),
        (table({13: 15}, {20: 2}, match_to=3, scores=(0, 1)), True, 2),
        (
            CLASSIC.apply(table({1: 1}, {13: 15}), CLASSIC.parse_move(table({1: 1}, {13: 15}), "double")),
            True,
            1,
        ),
    ],
)
def test_the_offers_stop_at_the_most_that_could_be_lost(state, gammons, count):
    assert [offer.worth for offer in offers(state, gammons)] == list(Win)[:count]


@pytest.mark.parametrize("has_bgsage", [True, False])
@pytest.mark.parametrize(
    ("where", "least"),
    [
        (START, Win.SINGLE),
        (position({6: 15}, {1: 12}), Win.SINGLE),
        (GAMMON_ONLY, Win.GAMMON),
        (CERTAIN_GAMMON, Win.BACKGAMMON),
        (position({13: 15}, {1: 1}, (6, 5), stake=4, cube_owner=0), Win.GAMMON),
        (position({13: 15}, {1: 1}, match_to=7), Win.GAMMON),
        (position({13: 15}, {1: 1}, match_to=7, scores=(0, 6)), Win.SINGLE),
    ],
)
def test_the_computer_accepts_what_it_can_expect_and_no_less(monkeypatch, has_bgsage, where, least):
    if not has_bgsage:
        monkeypatch.setattr(eval_bgsage, "evaluators", list)
    state, bot = CLASSIC.parse_position(where), BackgammonBot(CLASSIC)
    assert [worth for worth in Win if bot.accepts(state, Resignation(worth))] == list(Win)[least - 1 :]


def resign(robot, offer):
    robot.click("menu", "resign", offer)


def test_the_computer_refuses_the_stake_for_a_certain_gammon_and_says_so(robot, sit):
    match = sit("backgammon", CERTAIN_GAMMON, levels=[None, 1], rules="classic")
    resign(robot, "resign")
    robot.wait_until(lambda: "The computer refuses 1 point" in robot.words())
    assert moves(match) == []
    assert "resign" not in robot.controls()
    robot.click("resign backgammon", "cancel")
    assert not robot.controller.match.outcome
    robot.click("resign backgammon", "confirm")
    assert match.outcome.scores == (0, 3)


def test_the_computer_accepts_a_fair_offer(robot, sit):
    match = sit("backgammon", START, levels=[None, 1], rules="classic")
    resign(robot, "resign")
    robot.wait_until(lambda: match.outcome)
    assert match.outcome.scores == (0, 1)


def test_another_person_refuses_or_accepts(robot, sit):
    match = sit("backgammon", START, rules="classic")
    resign(robot, "resign")
    assert "Player 2, do you accept?" in robot.words()
    robot.click("refuse")
    assert "Player 2 refuses 1 point" in robot.words()
    robot.click("resign gammon")
    assert moves(match) == []
    robot.click("accept")
    robot.settle()
    assert match.outcome.scores == (0, 2)
    assert "The game is worth 2 points" in robot.words()


def test_where_only_the_stake_can_be_lost_nobody_is_asked(robot, sit):
    match = sit("backgammon", CERTAIN_GAMMON)
    resign(robot, "confirm")
    assert match.outcome.scores == (0, 1)
