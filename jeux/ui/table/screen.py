"""The table: a board as large as fits, under the game's name and beside the panel."""

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.language import _
from jeux.ui.controls import ARROWS, ENTER, Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.scenes.panel_content import AnyPanelContent
from jeux.ui.scenes.scene import AnyScene
from jeux.ui.screens.stack import Screen
from jeux.ui.table import graph, layout, side_lines
from jeux.ui.table.controller import MatchController
from jeux.ui.table.layout import HEADER, MARGIN
from jeux.ui.table.messages import TAKE_BACK
from jeux.ui.table.panel import SidePanel
from jeux.ui.table.study.arrows import Arrows
from jeux.ui.table.study.navigator import Navigator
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

    def draw_scene(self, board: Canvas) -> None:
        self.scene.draw(board)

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
        canvas.felt_and_panel(side, scene.backdrop(board), scene.opaque_pixels(board))
        scene.has_keyboard = board.control(BOARD, board.bounds, zone=scene).focused
        with canvas.clipped(_cloth(bounds)):
            self.draw_scene(board)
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
        self.navigator = Navigator(controller)
        self.panel = SidePanel(self.navigator)
        self.graph = graph.Graph(controller)
        self.arrows = Arrows(controller.scene)

    def room_for_board(self, area: FRect) -> FRect:
        return _above(area, graph.HEIGHT) if self.controller.review else area

    def draw_beneath(self, canvas: Canvas, area: FRect) -> None:
        if review := self.controller.review:
            self.graph.draw(canvas, _foot(area, graph.HEIGHT), review)

    def draw_scene(self, board: Canvas) -> None:
        super().draw_scene(board)
        pointer = self.controls.pointer
        self.arrows.draw(board, None if pointer is None else self.controls.all[BOARD].local(pointer))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.controller.flourish.draw(canvas, _cloth(canvas.bounds))

    def draw_panel(self, canvas: Canvas, area: FRect) -> None:
        self.panel.draw(canvas, area)

    def subtitle(self) -> str:
        match = self.controller.match
        if not self.controller.is_in_evening:
            return super().subtitle()
        if match.result and match.outcome != match.result:
            return _("The first result is the one that counts.")
        return _("This game counts for the evening.")

    def tools(self) -> list[Action]:
        turn = Action("turn", _("Turn round"), self.controller.turn_board, "turn")
        other_play = self._study() or self._other_line() or self._review()
        return [*other_play, *super().tools(), *([turn] if self.scene.TURNS else [])]

    def _study(self) -> list[Action]:
        """A hint's value and line are one click away, and so out of a child's way."""
        controller, advice = self.controller, self.controller.adviser.advice
        is_hinted = controller.viewing is None and self.scene.hint and self.content.has_free_advice
        if is_hinted and advice and len(advice.line) > 1:
            return [Action("study", _("Study the hint"), controller.study_hint, "chart")]
        return []

    def _review(self) -> list[Action]:
        review = Action("review", _("Find the mistakes"), self.controller.look_back, "chart")
        return [review] if self.controller.can_review else []

    def _other_line(self) -> list[Action]:
        controller = self.controller
        if not self.content.has_free_advice:
            return []  # a puzzle's earlier tries are of no interest
        if not side_lines.is_on_main_line(controller.match):
            return [Action("main line", _("Original game"), controller.return_to_main_line, "swap")]
        if controller.side_line_left not in (None, *controller.match.line):
            return [Action("side line", _("My other try"), controller.return_to_side_line, "swap")]
        return []

    def update(self, seconds: float) -> bool:
        was_warned = self.controller.adviser.is_warning
        has_changed = self.controller.update(seconds) | self.panel.player_list.update(seconds)
        if self.controller.adviser.is_warning and not was_warned:
            self.controls.focus = TAKE_BACK
        return has_changed

    def intercept(self, key: Key) -> bool:
        """While looking back the arrows step through the moves, and only Tab moves the focus."""
        return self.controller.viewing is not None and self.navigator.key(key)

    def wheel(self, turns: float) -> None:
        if self.controller.viewing is not None:
            self.navigator.wheel(turns)

    def right_button(self, pixel: Vector2, is_down: bool) -> None:
        if self.controller.viewing is not None:
            (self.arrows.press if is_down else self.arrows.release)(self.controls.all[BOARD].local(pixel))

    def key(self, key: Key) -> None:
        controller = self.controller
        if key.command:
            self._command(key)
        elif key.code == pg.K_ESCAPE:
            if not self.back_out():
                controller.services.open_menu()
        elif key.code == pg.K_PAGEUP:
            self.navigator.step(-1)
        elif key.code == pg.K_PAGEDOWN:
            self.navigator.step(1)
            if controller.shown.node == controller.match.node:
                controller.look_at(None)
        elif key.code == pg.K_HOME:
            self.navigator.key(key)
        elif key.code == pg.K_h:
            controller.ask_hint()
        elif key.code == pg.K_p and controller.timer.is_live:
            controller.timer.toggle()
        elif key.code == pg.K_F1:
            controller.services.open_rules(controller.match.rules)
        else:
            super().key(key)

    def _command(self, key: Key) -> None:
        controller = self.controller
        if key.code == pg.K_y or (key.code == pg.K_z and key.shift):
            controller.redo()
        elif key.code == pg.K_z:
            controller.undo()
        elif key.code == pg.K_c:
            controller.services.copy_position(self.scene.match)
        elif key.code == pg.K_v:
            controller.services.paste()
        else:
            super().key(key)

    def back_out(self) -> bool:
        if self.controller.viewing is None:
            return super().back_out()
        self.controller.look_at(None)
        return True

    def pause(self) -> None:
        self.controller.flourish.stop()  # it would hang in the air behind a card
        self.controller.timer.stop()
        super().pause()

    def lose_focus(self) -> None:
        """No flag falls in a window that nobody looks at, while the game perhaps goes on in another."""
        self.controller.timer.pause()
        super().lose_focus()

    def leave(self) -> None:
        self.controller.leave()
        self.controller.forget_position()


def _cloth(bounds: FRect) -> FRect:
    """All that lies left of the panel."""
    return bounds.move_to(width=layout.panel_from(MARGIN, bounds).left)


def _foot(area: FRect, height: float) -> FRect:
    return area.move_to(height=height).move_to(bottom=area.bottom)


def _above(area: FRect, foot: float) -> FRect:
    return area.move_to(height=area.height - foot - MARGIN / 2)
