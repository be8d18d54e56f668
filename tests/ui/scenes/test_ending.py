import pygame as pg
import pytest

from jeux.games.chinesecheckers.board import CORNERS
from tests.games.chinesecheckers.test_rules import position

ENDINGS = [
    ("tictactoe", "xo..x.o.. x", "c1", {"a3", "b2", "c1"}, set()),
    ("morris", "bb......w.......w.w....b b 0 0", "g1-g7xe5", {"a7", "d7", "g7"}, set()),
    ("morris", "wbw......b....b....b.w.w b 0 0", "d2-d1", {"d7", "a4", "g4", "d1"}, {"a7", "g7", "a1", "g1"}),
    ("chess", "7k/8/5K2/8/8/8/P7/6Q1 w - - 0 1", "Qg7#", {"g7", "f6"}, {"g8", "h7", "g7"}),
    ("chess", "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", "Ra8#", {"a8"}, {"f8", "h8"}),
    ("chess", "7k/8/8/8/8/8/8/4K1Q1 w - - 0 1", "Qg6", set(), {"g8", "g7", "h7"}),
    ("checkers", "B:W29:B1,22,K30", "30-25", {22, 25}, {29}),
    ("checkers", "B:W15:B1,11", "11x18", {1, 18}, set()),
    ("mancala", "0,2,0,0,5,0,18/0,0,4,0,0,0,19 1", "2", {6}, set()),
    ("mancala", "0,0,0,0,0,1,18/0,0,4,0,0,0,25 1", "6", {13}, set()),
    ("chinesecheckers", position([*sorted(CORNERS[4] - {7}), 15]), "15-7", CORNERS[4], set()),
]


@pytest.mark.parametrize(("game", "start", "move", "winning", "blocked"), ENDINGS)
def test_the_board_shows_why_the_game_ended_until_the_move_is_undone(
    robot, sit, game, start, move, winning, blocked
):
    sit(game, start)
    robot.play(move)
    robot.wait(1)
    scene = robot.controller.scene
    ending = scene.shown_ending()
    assert (set(ending.winning), set(ending.blocked)) == (winning, blocked)
    assert not scene.update(0.1)
    robot.look()
    robot.press(pg.K_z, command=True)
    assert not any(scene.shown_ending())


@pytest.mark.parametrize("game", sorted({game for game, *_rest in ENDINGS}))
def test_a_resignation_marks_nothing(robot, sit, game):
    sit(game)
    robot.controller.play("resign")
    robot.wait(1)
    assert not any(robot.controller.scene.shown_ending())


@pytest.mark.parametrize(("is_reduced", "counts"), [(False, {0, 1, 2, 3}), (True, {0, 3})])
def test_a_line_lights_up_square_by_square_unless_motion_is_reduced(robot, sit, is_reduced, counts):
    robot.app.prefer("reduced_motion", is_reduced)
    sit("tictactoe", "xo..x.o.. x")
    scene, seen = robot.controller.scene, set()
    robot.do(scene.input_script("c1"))
    for _frame in range(60):
        seen.add(len(scene.shown_ending().winning))
        robot.step()
    assert seen == counts
