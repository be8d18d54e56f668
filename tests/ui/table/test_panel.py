"""What the panel says of turns and of the end, and that it all has room."""

from random import Random

import pytest

from jeux import catalog
from jeux.core.match import Match
from jeux.core.player import Player
from jeux.ui.screens.stack import SMALLEST_WINDOW
from jeux.ui.theme import WINE
from jeux.ui.widgets import emblems, flourish
from tests.support import misprints

X_TO_WIN, X_MUST_BLOCK, ONE_LEFT = "xx.oo.... x", "oo..x...x x", "xoxxooox. x"


def seat(robot, game, names, position=None):
    players = robot.app.profiles.seat([Player(name) for name in names])
    match = Match(catalog.rules(game)(len(names)), position, 1, players)
    robot.app.open_match(match)
    return match


def comes_to_rest(robot):
    robot.wait(flourish.SECONDS + 1)
    robot.look()
    robot.step()
    return not robot.stack.is_stale


def test_a_win_has_a_name_an_emblem_and_confetti_that_stop(robot, monkeypatch):
    seat(robot, "tictactoe", ["Zoé", "Max"], X_TO_WIN)
    drawn = []
    monkeypatch.setattr(
        emblems, "badge", lambda _canvas, _centre, radius, *badge: drawn.append((radius, badge))
    )
    robot.play("c3")
    assert "Zoé wins!" in robot.words()
    assert max(drawn)[1] == robot.app.badge("Zoé")
    assert WINE not in [line.colour for line in robot.stack.lines]
    assert robot.controller.flourish.is_running
    assert comes_to_rest(robot)


@pytest.mark.parametrize(("position", "move"), [(X_MUST_BLOCK, "a1"), (ONE_LEFT, "c1")])
def test_a_loss_and_a_draw_are_quiet(robot, sit, position, move):
    sit("tictactoe", position, levels=[None, 5])
    robot.play(move)
    assert "Thank you for the game!" in robot.words()
    assert WINE not in [line.colour for line in robot.stack.lines]
    assert not robot.controller.flourish.is_running


@pytest.mark.parametrize("why", ["reduced motion", "the scene declines", "undo"])
def test_no_confetti(robot, sit, why):
    robot.app.prefer("reduced_motion", why == "reduced motion")
    sit("tictactoe", X_TO_WIN)
    robot.controller.scene.celebrates = why != "the scene declines"
    robot.play("c3")
    if why == "undo":
        robot.click("undo")
    assert not robot.controller.flourish.is_running


def test_between_people_the_sentence_names_whose_turn_it_is(robot, sit):
    seat(robot, "chess", ["Zoé", "Max"])
    assert "Your turn, Zoé!" in robot.words()
    robot.play("e4")
    assert "Your turn, Max!" in robot.words()
    assert robot.stack.top.panel.player_list.update(0.01)
    assert comes_to_rest(robot)
    sit("chess", levels=[None, 1])
    assert "Your turn," not in robot.words()


@pytest.mark.parametrize(("game", "count"), [("chess", 2), ("backgammon", 2), ("chinesecheckers", 6)])
def test_the_smallest_window_shows_the_moves_while_looking_back(launch, game, count):
    robot = launch(SMALLEST_WINDOW, "fr")
    robot.app.prefer("larger_text", True)
    match = seat(robot, game, ["Zoé", "Max", "Léa", "Papi", "Marie-Charlotte", "Tom"][:count])
    random = Random(1)
    for _move in range(14):
        match.play(random.choice([move for move in match.legal_moves() if move != "double"]))
    robot.controller.look_back()
    robot.click("next", "next")
    assert sum(name.startswith("move:") for name in robot.controls()) >= 4
    assert misprints(robot) == []
