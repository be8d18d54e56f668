import pytest

from jeux import GAMES
from jeux.core.player import Player
from jeux.ui.screens.stack import SMALLEST_WINDOW
from tools.monkey import EVENING, Monkey


@pytest.mark.parametrize("game", GAMES)
def test_no_click_or_key_raises_or_leaves_the_game_stuck(launch, game):
    robot = launch(SMALLEST_WINDOW)
    Monkey(robot, seed=GAMES.index(game)).romp(game, events=250)
    robot.mouse((0, 0), is_down=False)
    robot.app.prefer("coach", False)
    robot.app.resume(game)
    match = robot.controller.match
    robot.controller.seat([Player()] * len(match.players))
    cursor = match.cursor
    robot.play(match.legal_moves()[0])
    assert match.cursor > cursor


def test_no_click_or_key_raises_in_an_evening(launch):
    monkey = Monkey(launch(SMALLEST_WINDOW), seed=1)
    monkey.romp(EVENING, events=450)
    assert monkey.visits["EveningScreen"]
