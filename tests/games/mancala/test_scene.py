import pygame as pg
import pytest
from pygame import Vector2

from jeux.core.match import Match
from jeux.games.mancala.art import STONE, heap, pit_rect
from jeux.games.mancala.board import PITS
from jeux.games.mancala.rules import STONES, MancalaRules
from jeux.ui.scenes.marks import Mark
from tests.pointing import drag, hover, marked, point_at, spot
from tests.support import moves

CAPTURE = "1,0,4,4,4,4,7/4,4,4,4,5,3,0 1"
LAST_MOVE = "0,0,0,0,0,1,24/1,2,3,0,0,0,17 1"


def lying(robot):
    """The stones that are seen in each pit."""
    scene = robot.controller.scene
    rects = [pit_rect(pit, scene.facing) for pit in range(PITS)]
    return [{piece.picture for piece in scene.motion.layout if rect.collidepoint(piece.at)} for rect in rects]


def history_of_counts(robot):
    """Each change of the engraved counts, until the move has been shown."""
    scene, seen = robot.controller.scene, []

    def is_shown():
        if list(scene.counts()) not in seen[-1:]:
            seen.append(list(scene.counts()))
        return not scene.is_busy

    robot.wait_until(is_shown)
    return seen


def test_stones_fall_one_by_one_and_each_stays_itself(robot, sit):
    match = sit("mancala")
    before = lying(robot)
    point_at(robot, 3)
    assert [counts[3:8] for counts in history_of_counts(robot)] == [
        [0, 4, 4, 0, 4],
        [0, 5, 4, 0, 4],
        [0, 5, 5, 0, 4],
        [0, 5, 5, 1, 4],
        [0, 5, 5, 1, 5],
    ]
    after = lying(robot)
    assert moves(match) == ["4"]
    assert set().union(*(after[pit] - before[pit] for pit in range(PITS))) == before[3]
    robot.click("undo")
    assert lying(robot) == before


@pytest.mark.parametrize(("rules", "taken"), [("booklet", 5), ("classic", 6)])
def test_a_capture_is_foretold_shown_and_listed(robot, sit, rules, taken):
    match = sit("mancala", CAPTURE, rules=rules)
    hover(robot, 0)
    assert f"You will capture {taken} stones" in robot.words()
    assert f"7 → {7 + taken}" in robot.words()
    point_at(robot, 0)
    history = history_of_counts(robot)
    assert history[-2][6] < history[-1][6] == 7 + taken
    assert [len(stones) for stones in lying(robot)] == list(match.state.pits)
    robot.settle()
    assert f"takes {taken} " in robot.words()


def test_an_extra_turn_is_foretold_and_a_click_during_the_sowing_plays_it(robot, sit):
    match = sit("mancala", rules="classic")
    hover(robot, 2)
    assert "You will play again" in robot.words()
    assert robot.words().count("+1") == 4
    point_at(robot, 2)
    drag(robot, 0, 1)
    assert [(step.seat, step.text) for step in match.played] == [(0, "3"), (0, "1")]


def test_the_sweep_is_shown_before_the_winner_is_named(robot, sit):
    sit("mancala", LAST_MOVE, rules="classic")
    point_at(robot, 5)
    robot.wait_until(lambda: robot.controller.content.score(0) == "25")
    assert robot.controller.content.score(1) == "17"
    assert "Player 1 wins" not in robot.words()
    robot.settle()
    assert robot.controller.content.score(1) == "23"
    assert "Player 1 wins" in robot.words()


@pytest.mark.parametrize(("pit", "rule"), [(1, "This cup is empty"), (6, "stay there"), (9, "opponent")])
def test_a_refused_pit_gives_the_rule_and_shows_the_cups_to_choose_from(robot, sit, pit, rule):
    match = sit("mancala", CAPTURE)
    point_at(robot, pit)
    assert rule in robot.words()
    assert not match.steps
    assert marked(robot, Mark.POSSIBLE) | marked(robot, Mark.TARGET) == {0, 2, 3, 4, 5}


def test_the_keyboard_previews_and_sows(robot, sit):
    match = sit("mancala", rules="classic")
    robot.press(pg.K_RIGHT, pg.K_RIGHT, pg.K_RIGHT)
    assert "You will play again" in robot.words()
    robot.press(pg.K_RETURN)
    assert moves(match) == ["3"]


def test_a_hint_shows_what_its_cup_would_do(robot, sit):
    sit("mancala", CAPTURE)
    robot.controller.scene.hint = "1"
    assert marked(robot, Mark.HINT) == {0}
    assert "You will capture" in robot.words()


def test_the_stones_turn_with_the_board(robot, sit):
    sit("mancala", CAPTURE)
    before, near_right = lying(robot), spot(robot, 6)
    robot.click("turn")
    assert spot(robot, 13) == near_right
    assert lying(robot) == before


@pytest.mark.parametrize("pit", range(PITS))
def test_all_the_stones_fit_in_any_pit(pit):
    rect = pit_rect(pit, facing=0)
    straight = (rect.height - rect.width) / 2
    assert len({tuple(stone) for stone in heap(pit, STONES)}) == STONES
    for x, y in heap(pit, STONES):
        assert Vector2(x, max(0, abs(y) - straight)).length() + STONE <= rect.width / 2


def test_the_counts_are_large_in_the_smallest_window(launch):
    robot = launch((960, 600), "fr")
    robot.app.prefer("larger_text", True)
    robot.app.open_match(Match(MancalaRules()))
    robot.look()
    heights = [line.rect.height for line in robot.stack.lines if line.text == "4"]
    assert len(heights) == 12
    assert min(heights) >= 20
