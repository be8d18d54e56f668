"""Cache warming: a table is drawn unseen while the player is busy, so that it then opens at once."""

from collections.abc import Callable, Hashable

import pygame as pg

from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.surface_cache import SURFACES
from jeux.ui.screens.stack import Screen, ScreenStack


class _WithoutFelt(Canvas):
    def on_felt(self, key: Hashable, draw: Callable[[Canvas], None], hidden: pg.Rect | None = None) -> None:
        pass


def draw_unseen(stack: ScreenStack, table: Screen, with_board: bool) -> None:
    """There is room for the pieces of every game, but for one board only."""
    canvas = (Canvas if with_board else _WithoutFelt)(stack.surface, stack.scale)
    if with_board:
        SURFACES.release_screen()
    with canvas.clipped(canvas.bounds.move_to(size=(0, 0))):
        table.draw(canvas)
