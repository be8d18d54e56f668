import numpy as np
import pygame as pg
import pytest

from jeux.app.selftest.robot import unseen_surface
from jeux.ui.gfx import boards
from jeux.ui.gfx.boards import FOLDER, LEVELS, BoardArt
from tools.assets.boards import every_board

BLOCK = 4  # pixels that are averaged, since the files are lossy
MOST_DIFFERENCE = 20  # out of 255


def coarse(surface):
    ground = pg.Surface(surface.get_size())
    ground.blit(surface)
    return pg.surfarray.array3d(pg.transform.smoothscale_by(ground, 1 / BLOCK)).astype(int)


def test_the_folder_holds_every_board_at_every_level_and_nothing_else():
    assert set(FOLDER.iterdir()) == {board.path(level) for board in every_board() for level in LEVELS}


@pytest.mark.parametrize("board", every_board(), ids=lambda board: board.path(LEVELS[0]).stem)
def test_a_file_is_what_its_painter_paints_today(board):
    unseen_surface()
    shipped, painted = boards.read_image(board.path(LEVELS[0])), board.paint(LEVELS[0])
    assert shipped.get_size() == painted.get_size()
    assert np.abs(coarse(shipped) - coarse(painted)).max() < MOST_DIFFERENCE, "run tools.assets.boards"


def test_a_board_with_a_file_is_not_painted_and_one_without_is(monkeypatch, tmp_path):
    def plank(scale):
        painted.append(scale)
        return pg.Surface((40 * scale, 40 * scale), pg.SRCALPHA)

    unseen_surface()
    painted = []
    monkeypatch.setattr(boards, "FOLDER", tmp_path)
    monkeypatch.setattr(boards, "BOARDS", [])
    pg.image.save(pg.Surface((54, 54)), tmp_path / "plank.png")
    (tmp_path / "plank.png").rename(BoardArt(plank, ()).path(LEVELS[0]))
    picture = boards.prerendered(plank)()
    assert picture.at(1).get_size() == (40, 40)
    assert painted == []
    picture.at(2)
    assert painted == [LEVELS[-1]]
