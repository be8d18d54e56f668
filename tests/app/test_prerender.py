import pygame as pg
import pytest

from jeux import GAMES
from jeux.app.home.screen import STILL_FOR


@pytest.fixture
def prepared(robot, monkeypatch):
    for game in ("chess", "morris"):
        robot.app.resume(game)
        robot.controller.play(robot.controller.match.legal_moves()[0])
    games = []
    monkeypatch.setattr(robot.app, "prerender_pieces", games.append)
    robot.app.go_home()
    robot.look()
    return games


def test_each_game_in_progress_is_prepared_once_when_the_home_screen_is_still(robot, prepared):
    robot.wait(3 * STILL_FOR)
    assert prepared == ["chess", "morris"]


def test_nothing_is_prepared_under_a_moving_pointer(robot, prepared):
    for x in range(10):
        robot.mouse((x, 0), is_down=False)
        robot.look()
        robot.wait(STILL_FOR / 2)
    assert prepared == []


@pytest.mark.parametrize("game", GAMES)
def test_preparing_a_table_leaves_the_screen_and_the_saved_games_alone(robot, game):
    robot.look()
    before = pg.image.tobytes(robot.stack.surface, "RGB")
    robot.app.prerender_pieces(game)
    robot.app.prerender(robot.app.settings.setup(game).new_match())
    assert pg.image.tobytes(robot.stack.surface, "RGB") == before
    assert not robot.app.saved_games.is_in_progress(game)


@pytest.mark.parametrize("game", GAMES)
def test_a_table_paints_every_pixel(launch, game):
    robot, pictures = launch((1001, 637)), set()
    robot.app.resume(game)
    robot.look()
    for stale in ("magenta", "green"):
        robot.stack.surface.fill(stale)
        robot.stack.draw()
        pictures.add(pg.image.tobytes(robot.stack.surface, "RGB"))
    assert len(pictures) == 1
