"""The board games from home to their end with no mouse. Mikado and the dice games have tests of their own."""

from collections import deque
from random import Random

import pygame as pg
import pytest

from jeux import catalog
from jeux.app.home.screen import Home
from jeux.ui.controls import ARROWS
from jeux.ui.dice.scene import DiceScene
from jeux.ui.scenes.board_scene import BoardScene
from jeux.ui.scenes.path_scene import STOP

SCENES = {game: catalog.scene(game) for game in catalog.GAMES}
BOARD_GAMES = [
    game
    for game, scene in SCENES.items()
    if issubclass(scene, BoardScene) and not issubclass(scene, DiceScene)
]


def choose(robot, *names):
    for name in names:
        robot.tab_to(name)
        robot.press(pg.K_RETURN)


def arrows_to(end, scene):
    ways, frontier = {scene.cursor: []}, deque([scene.cursor])
    while end not in ways:
        place = frontier.popleft()
        for key, direction in ARROWS.items():
            onward = scene.towards(direction, place)
            if onward is not None and onward not in ways:
                ways[onward] = [*ways[place], key]
                frontier.append(onward)
    return ways[end]


def play(robot, move):
    scene, match = robot.controller.scene, robot.controller.match
    cursor, path = match.cursor, scene.path_for(move)
    if not path:
        choose(robot, move)
    robot.tab_to("board")
    for place in path or ():
        if scene.cursor not in scene.spots():
            robot.press(pg.K_UP)
        robot.press(*arrows_to(place, scene), pg.K_RETURN)
    if match.cursor == cursor:
        choose(robot, STOP)
    assert match.steps[cursor].text == move


@pytest.mark.parametrize("game", BOARD_GAMES)
def test_from_home_to_the_end_and_back(launch, game):
    robot = launch((960, 600))
    weaker = ["level:1:minus"] if catalog.game(game).fewest_players > 1 else []
    choose(robot, game, *weaker, "play")
    match = robot.controller.match
    bot = catalog.bot(game)(match.rules, Random(1))
    while not match.outcome:
        play(robot, match.rules.move_text(match.state, bot.choose(match.state, 4, 0.01)))
        robot.settle()
    robot.press(pg.K_ESCAPE)
    choose(robot, "home")
    assert isinstance(robot.stack.top, Home)
