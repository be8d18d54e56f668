"""The table: a board as large as fits, under the game's name and beside the panel."""

import pygame as pg
from pygame import FRect

from jeux.core.language import _
from jeux.ui.controls import ARROWS, ENTER, Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.scenes.panel_content import AnyPanelContent
from jeux.ui.scenes.scene import AnyScene
from jeux.ui.screens.stack import Screen
from jeux.ui.table import comment_strip, graph, layout, panel, side_lines
from jeux.ui.table.controller import MatchController
from jeux.ui.table.layout import HEADER, MARGIN
from jeux.ui.widgets.buttons import Action

BOARD = "board"
BOARD_TOP = HEADER - 6


class Tabletop(Screen):
    """The cloth, the board and the header. What the panel holds is left to a match or to a lesson."""

    FOCUS = BOARD

    def __init__(self, content: AnyPanelContent) -> None:
        super().__init__()
        self.content = content

    @property
    def scene(self) -> AnyScene:
        return self.content.scene

    def draw_panel(self, canvas: Canvas, area: FRect) -> None:
        raise NotImplementedError

    def room_for_board(self, area: FRect) -> FRect:
        return area

    def draw_beneath(self, canvas: Canvas, area: FRect) -> None:
        """Draw in what the board leaves of its area."""

    def subtitle(self) -> str:
        return self.content.subtitle()

    def tools(self) -> list[Action]:
        return list(self.content.tools())

    def draw(self, canvas: Canvas) -> None:
        bounds, scene = canvas.bounds, self.scene
        side = layout.panel_from(MARGIN, bounds)
        area = layout.beside(side, BOARD_TOP)
        board = canvas.within(self.room_for_board(area), scene.SIZE)
        canvas.felt_and_panel(side, scene.backdrop(board))
        scene.has_keyboard = board.control(BOARD, board.bounds, zone=scene).focused
        with canvas.clipped(bounds.move_to(width=side.left)):
            scene.draw(board)
        self.draw_beneath(canvas, area)
        self.draw_panel(canvas, layout.inside(side))
        name = _(scene.rules.GAME.name)
        layout.draw_header(canvas, area.left + 14, area.right, name, self.tools(), self.subtitle())

    def key(self, key: Key) -> None:
        """A scene's own shortcuts hold whichever control has the focus."""
        if key.code not in (*ARROWS, *ENTER):
            self.scene.key(key)

    def back_out(self) -> bool:
        return self.scene.take_back()

    def pause(self) -> None:
        self.scene.pause()
        super().pause()


class Table(Tabletop):
    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller.content)
        self.controller = controller
        self.panel = panel.SidePanel(controller)
        self.graph = graph.Graph(controller)
        self.comments = comment_strip.CommentStrip(controller)

    def room_for_board(self, area: FRect) -> FRect:
        if self.controller.review:
            area = _above(area, graph.HEIGHT)
        return _above(area, comment_strip.HEIGHT) if self.comments.is_needed else area

    def draw_beneath(self, canvas: Canvas, area: FRect) -> None:
        if review := self.controller.review:
            self.graph.draw(canvas, _foot(area, graph.HEIGHT), review)
            area = _above(area, graph.HEIGHT)
        if self.comments.is_needed:
            self.comments.draw(canvas, _foot(area, comment_strip.HEIGHT))

    def draw_panel(self, canvas: Canvas, area: FRect) -> None:
        self.panel.draw(canvas, area)

    def tools(self) -> list[Action]:
        turn = Action("turn", _("Turn round"), self.controller.turn_board, "turn")
        return [*self._other_line(), *super().tools(), *([turn] if self.scene.TURNS else [])]

    def _other_line(self) -> list[Action]:
        controller = self.controller
        if not side_lines.is_on_main_line(controller.match):
            return [Action("main line", _("Original game"), controller.return_to_main_line, "swap")]
        if controller.side_line_left not in (None, *controller.match.line):
            return [Action("side line", _("My other try"), controller.return_to_side_line, "swap")]
        return []

    def update(self, seconds: float) -> bool:
        was_warned = self.controller.adviser.is_warning
        has_changed = self.controller.update(seconds)
        if self.controller.adviser.is_warning and not was_warned:
            self.controls.focus = panel.TAKE_BACK
        return has_changed

    def key(self, key: Key) -> None:
        controller = self.controller
        shown = controller.match.cursor if controller.viewing is None else controller.viewing
        if key.command and (key.code == pg.K_y or (key.code == pg.K_z and key.shift)):
            controller.redo()
        elif key.command and key.code == pg.K_z:
            controller.undo()
        elif key.command and key.code == pg.K_c:
            controller.services.copy_position(self.scene.match)
        elif key.command and key.code == pg.K_v:
            controller.services.paste()
        elif key.code == pg.K_ESCAPE:
            if not self.back_out():
                controller.services.open_menu()
        elif key.code == pg.K_PAGEUP:
            controller.look_at(shown - 1)
        elif key.code == pg.K_PAGEDOWN:
            controller.look_at(shown + 1 if shown + 1 < controller.match.cursor else None)
        elif key.code == pg.K_h and not key.command:
            controller.ask_hint()
        elif key.code == pg.K_F1:
            controller.services.open_rules(controller.match.rules)
        else:
            super().key(key)

    def back_out(self) -> bool:
        if self.controller.viewing is None:
            return super().back_out()
        self.controller.look_at(None)
        return True

    def leave(self) -> None:
        self.scene.leave()
        self.controller.forget_position()


def _foot(area: FRect, height: float) -> FRect:
    return area.move_to(height=height).move_to(bottom=area.bottom)


def _above(area: FRect, foot: float) -> FRect:
    return area.move_to(height=area.height - foot - MARGIN / 2)
