"""A page over the table or the box: the cloth, a title, a panel of paper, and a way back."""

from collections.abc import Callable, Sequence

import pygame as pg
from pygame import FRect

from jeux.core.language import _
from jeux.ui.controls import Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.screens.stack import Screen, ScreenStack
from jeux.ui.table import layout
from jeux.ui.table.layout import HEADER, MARGIN
from jeux.ui.theme import FELT, IVORY, TINT
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import RADIUS, Action


class Page(Screen):
    def __init__(self, stack: ScreenStack) -> None:
        super().__init__()
        self.stack = stack

    def title(self) -> str:
        raise NotImplementedError

    def draw_main(self, canvas: Canvas, area: FRect) -> None:
        raise NotImplementedError

    def draw_panel(self, canvas: Canvas, area: FRect) -> None:
        raise NotImplementedError

    def tools(self) -> Sequence[Action]:
        return ()

    def close(self) -> None:
        self.stack.close(self)

    def key(self, key: Key) -> None:
        if key.code == pg.K_ESCAPE:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        side = layout.panel_from(HEADER, canvas.bounds)
        canvas.felt_and_panel(side)
        self.draw_main(canvas, layout.beside(side, HEADER))
        self.draw_panel(canvas, layout.inside(side))
        back = Action("back", _("Back"), self.close, "back")
        left = MARGIN + buttons.width_of(canvas, back)
        layout.draw_header(canvas, left + 16, side.right, self.title(), self.tools())
        buttons.links(canvas, (left, HEADER / 2), [back], IVORY)

    def draw_row(
        self, canvas: Canvas, row: FRect, name: str, choose: Callable[[], object], is_chosen: bool
    ) -> None:
        """The ground of a line in the panel, among several of which one is chosen."""
        plate = row.inflate(20, -4)
        touch = canvas.control(name, row.inflate(20, 0), choose)
        if is_chosen or touch.hovered:
            canvas.rounded_rect(plate, FELT if is_chosen else TINT, RADIUS)
        buttons.focus_ring(canvas, plate, touch)
