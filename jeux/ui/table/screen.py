"""The table: a board as large as fits, under the game's name and beside the panel."""

import pygame as pg
from pygame import FRect

from jeux.core.language import _
from jeux.ui import plates, widgets
from jeux.ui.canvas import Canvas
from jeux.ui.controls import Key
from jeux.ui.lettering import BODY, TITLE
from jeux.ui.stage import Screen
from jeux.ui.table import panel
from jeux.ui.table.sitting import Sitting
from jeux.ui.theme import IVORY, SAGE
from jeux.ui.widgets import Action

BOARD = "board"
MARGIN = 22
HEADER = 68


class Table(Screen):
    FOCUS = BOARD

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.panel = panel.Panel(sitting)

    def draw(self, canvas: Canvas) -> None:
        bounds, scene = canvas.bounds, self.sitting.scene
        canvas.surface.blit(plates.felt(canvas.surface.get_size()))
        side = FRect(bounds.right - MARGIN - panel.WIDTH, MARGIN, panel.WIDTH, bounds.height - 2 * MARGIN)
        area = FRect(MARGIN, HEADER, side.left - 2 * MARGIN, bounds.height - HEADER - MARGIN)
        board = canvas.within(area, scene.SIZE)
        scene.has_keyboard = board.control(BOARD, board.bounds, zone=scene).focused
        scene.draw(board)
        self.panel.draw(canvas, side)
        self._draw_header(canvas, FRect(area.left + 14, 0, area.width - 14, HEADER + 6))

    def _draw_header(self, canvas: Canvas, strip: FRect) -> None:
        sitting = self.sitting
        tools = list(sitting.scene.tools())
        if sitting.scene.TURNS:
            tools.append(Action("turn", _("Turn round"), sitting.turn_board, "turn"))
        right = widgets.links(canvas, strip.midright, tools, IVORY)
        name = _(sitting.match.rules.GAME.name)
        title = canvas.text(name, strip.midleft, TITLE.sized(38), IVORY, width=right - strip.left)
        left, subtitle = title.right + 20, sitting.scene.subtitle()
        if left + canvas.width_of(subtitle, BODY.sized(17)) < right:
            canvas.text(subtitle, (left, strip.centery + 5), BODY, SAGE, width=right - left - 6)

    def update(self, seconds: float) -> bool:
        return self.sitting.update(seconds)

    def key(self, key: Key) -> None:
        sitting = self.sitting
        shown = sitting.match.cursor if sitting.viewing is None else sitting.viewing
        if key.command and (key.code == pg.K_y or (key.code == pg.K_z and key.shift)):
            sitting.redo()
        elif key.command and key.code == pg.K_z:
            sitting.undo()
        elif key.code == pg.K_ESCAPE:
            self._escape()
        elif key.code == pg.K_PAGEUP:
            sitting.look_at(shown - 1)
        elif key.code == pg.K_PAGEDOWN:
            sitting.look_at(shown + 1 if shown + 1 < sitting.match.cursor else None)
        elif key.code == pg.K_h:
            sitting.ask_hint()
        elif key.code == pg.K_F1:
            sitting.box.open_rules(sitting.match.rules)

    def _escape(self) -> None:
        if self.sitting.viewing is not None:
            self.sitting.look_at(None)
        elif not self.sitting.scene.take_back():
            self.sitting.box.open_menu()

    def pause(self) -> None:
        self.sitting.scene.pause()
        super().pause()

    def leave(self) -> None:
        self.sitting.forget_position()
