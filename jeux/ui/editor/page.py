"""The editor's page: the board, whether its position can be played and why not, and what else it holds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.errors import BadPosition
from jeux.core.language import _
from jeux.core.match import GUEST, AnyMatch, Match
from jeux.ui.controls import Key
from jeux.ui.editor.board import EditorBoard
from jeux.ui.editor.kit import OFF_OR_ON, AnyEditorKit, Extra
from jeux.ui.editor.sketch import PieceKind, Sketch
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, HEADING, LABEL
from jeux.ui.page import Page
from jeux.ui.services import AppServices
from jeux.ui.table.layout import MARGIN
from jeux.ui.theme import FELT, IVORY, MUTED, WINE
from jeux.ui.widgets import buttons, decorations, inputs
from jeux.ui.widgets.buttons import GAP, Action
from jeux.ui.widgets.card import ConfirmDialog
from jeux.ui.widgets.scrolling import Scroller

BOARD = "board"
VERDICT = HEADING.sized(24)
VERDICT_HEIGHT = 104
GUIDE_HEIGHT = 30
LABEL_HEIGHT, ROW, ROW_GAP = 28, 38, 4
STEPPER_WIDTH = 160


class EditorPage(Page):
    FOCUS = BOARD

    def __init__(self, services: AppServices, kit: AnyEditorKit) -> None:
        super().__init__(services.stack)
        self.services, self.kit = services, kit
        self.board = EditorBoard(kit)
        self.scroller = Scroller("extras")

    def match(self) -> AnyMatch:
        """A new game from the sketch, with the same players and clock. Raises BadPosition."""
        before, sketch = self.kit.match, self.board.sketch
        match = Match(self.kit.rules(sketch), self.kit.position_text(sketch), players=before.players)
        match.time_control = before.time_control
        if match.outcome:
            raise BadPosition(_("The game would already be over: {reason}.", reason=_(match.outcome.reason)))
        return match.variation(GUEST)  # like a pasted position, it does not count in the statistics

    def fault(self) -> str:
        try:
            self.match()
        except BadPosition as error:
            return str(error)
        return ""

    # Commands

    def tools(self) -> list[Action]:
        kit, board = self.kit, self.board
        usual, empty = kit.sketch_of(kit.match.rules.start()), Sketch({}, board.sketch.to_act)
        return [
            Action("empty", _("Empty the board"), partial(board.change, empty), "trash"),
            Action("usual", _("Starting position"), partial(board.change, usual), "retry"),
            *([Action("turn", _("Turn round"), self._turn, "turn")] if kit.TURNS else []),
        ]

    def close(self) -> None:
        """A position is long to set up, and Esc is quick to press."""
        if not self.board.history.past:
            super().close()
            return
        leave = Action("confirm", _("Leave"), super().close, "back", is_main=True)
        self.stack.open(
            ConfirmDialog(self.stack, _("Leave this position?"), _("It will not be kept."), leave)
        )

    def _turn(self) -> None:
        self.kit.facing = 1 - self.kit.facing
        self.board.show()
        self.board.motion.finish()

    def _travel(self, step: Callable[[], None]) -> None:
        step()
        self.board.show()

    def _play(self) -> None:
        self.services.open_match(self.match())

    def _copy(self) -> None:
        self.services.copy_position(self.match())

    def _set_to_act(self, seat: int) -> None:
        self.board.change(replace(self.board.sketch, to_act=seat))

    def _set_extra(self, extra: Extra, index: int) -> None:
        self.board.change(self.board.sketch.with_extra(extra.name, extra.values[index]))

    def key(self, key: Key) -> None:
        history = self.board.history
        if key.command and key.code in (pg.K_y, pg.K_z):
            self._travel(history.redo if key.code == pg.K_y or key.shift else history.undo)
        elif key.command and key.code == pg.K_c and not self.fault():
            self._copy()
        elif not (key.code == pg.K_ESCAPE and self.back_out()):
            super().key(key)

    def back_out(self) -> bool:
        return self.board.let_go()

    def wheel(self, turns: float) -> None:
        self.scroller.wheel(turns, Vector2())

    def right_button(self, pixel: Vector2, is_down: bool) -> None:
        if is_down:
            self.board.remove(self.board.target_at(self.controls.all[BOARD].local(pixel)))

    def update(self, seconds: float) -> bool:
        self.board.pass_time(seconds)
        motion, preferences = self.board.motion, self.stack.preferences
        if preferences.reduced_motion and motion.is_busy:
            motion.finish()
            return True
        return motion.update(seconds * preferences.speed)

    # Drawing

    def title(self) -> str:
        return _("Set up a position")

    def draw_main(self, canvas: Canvas, area: FRect) -> None:
        room = area.move_to(height=area.height - GUIDE_HEIGHT)
        board = canvas.within(room, self.kit.SIZE)
        has_keyboard = board.control(BOARD, board.bounds, zone=self.board).focused
        guide_at = (area.centerx, area.bottom - GUIDE_HEIGHT / 2 + MARGIN / 2)
        canvas.text(self._guide(has_keyboard), guide_at, BODY, IVORY, "center", area.width)
        self.board.draw(board, has_keyboard)

    def _guide(self, has_keyboard: bool) -> str:
        if has_keyboard:
            return _("Enter picks a piece up and puts it down. Delete takes it off.")
        if self.board.chosen is None:
            return _("Drag pieces onto the board, or off it to remove them.")
        if isinstance(self.board.chosen, PieceKind):
            return _("Click wherever you want this piece. A right click removes one.")
        return _("Click where this piece goes, or beside the board to remove it.")

    def draw_panel(self, canvas: Canvas, area: FRect) -> None:
        fault = self.fault()
        trouble = self.board.refusal or fault
        verdict = area.move_to(height=VERDICT_HEIGHT)
        canvas.paragraph(
            trouble or _("This position can be played."), verdict, VERDICT, WINE if trouble else FELT
        )
        decorations.divider(canvas, area.left, area.right, verdict.bottom)
        rows = self._button_rows(is_playable=not fault)
        foot = area.move_to(top=area.bottom - buttons.height_of_rows(len(rows)))
        top = verdict.bottom + GAP / 2
        between = FRect(area.left, top, area.width, foot.top - GAP - top)
        self.scroller.draw(canvas, between, partial(self._draw_extras, canvas))
        buttons.button_rows(canvas, foot, rows)

    def _button_rows(self, is_playable: bool) -> list[list[Action]]:
        history = self.board.history
        undo, redo = partial(self._travel, history.undo), partial(self._travel, history.redo)
        return [
            [
                Action("undo", _("Undo"), undo if history.past else None, "undo"),
                Action("redo", "", redo if history.undone else None, "redo"),
                Action("copy", "", self._copy if is_playable else None, "copy"),
            ],
            [Action("play", _("Play from here"), self._play if is_playable else None, "play", is_main=True)],
        ]

    def _draw_extras(self, canvas: Canvas, area: FRect) -> float:
        sketch = self.board.sketch
        canvas.text(_("Whose move?"), (area.left, area.top + LABEL_HEIGHT / 2), LABEL, MUTED)
        row = area.move_to(top=area.top + LABEL_HEIGHT, height=ROW)
        sides = {seat: self.kit.side(seat) for seat in (0, 1)}
        inputs.choice(canvas, row, "to act", sides, sketch.to_act, self._set_to_act)
        row = row.move(0, ROW_GAP)
        for extra in self.kit.extras(sketch):
            row = row.move(0, ROW + ROW_GAP)
            self._draw_extra(canvas, row, extra)
        return row.bottom

    def _draw_extra(self, canvas: Canvas, row: FRect, extra: Extra) -> None:
        value, choose = extra.value_in(self.board.sketch), partial(self._set_extra, extra)
        if extra.values is OFF_OR_ON:
            inputs.switch(canvas, row, extra.name, extra.label, bool(value), choose)
            return
        strip = inputs.labelled(canvas, row, extra.label, row.width - STEPPER_WIDTH)
        index, indices = extra.values.index(value), range(len(extra.values))
        inputs.stepper(canvas, strip, extra.name, extra.value_text(value), index, indices, choose)
