"""A lesson on the real board: the panel asks for one thing at a time, and the pupil does it."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol, runtime_checkable

import pygame as pg
from pygame import FRect

from jeux import catalog
from jeux.app.teaching.exercises import read_lesson
from jeux.app.teaching.tutor import Tutor
from jeux.core.language import _, current_language
from jeux.core.rules import AnyRules
from jeux.ui.controls import Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import HEADING, LABEL, PROMPT, STRONG
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.services import AppServices
from jeux.ui.table.layout import in_rows
from jeux.ui.table.screen import BOARD, Tabletop
from jeux.ui.theme import FELT, INK, IVORY, MUTED, TINT, WINE, Colour
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import GAP, Action

ONWARD = "onward"
BEAD = 28  # across, for each exercise in the row that shows progress
TASK = PROMPT.sized(24)
NOTE_PADDING = 12


class Note(NamedTuple):
    text: str
    ink: Colour
    ground: Colour


@runtime_checkable
class HasRules(Protocol):
    @property
    def rules(self) -> AnyRules: ...


def start_lesson(services: AppServices, game_id: str) -> None:
    """The lesson lies over whatever screen is open, and leaving it returns there."""
    exercises = read_lesson(_rules_in_force(services.stack, game_id), current_language())
    services.stack.open(Lesson(Tutor(services, exercises)))


def _rules_in_force(stack: ScreenStack, game_id: str) -> AnyRules:
    """Those of the set-up card or of the table from which the lesson is asked for."""
    for screen in reversed(stack.screens):
        shown = screen.scene if isinstance(screen, Tabletop) else screen
        if isinstance(shown, HasRules) and game_id == shown.rules.GAME.id:
            return shown.rules
    return catalog.rules(game_id)()


class Lesson(Tabletop):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor.content)
        self.tutor = tutor

    def subtitle(self) -> str:
        tutor = self.tutor
        return _("Lesson, step {number} of {last}", number=tutor.number + 1, last=len(tutor.exercises))

    def tools(self) -> list[Action]:
        return [Action("leave", _("Leave the lesson"), self.close, "close")]

    def close(self) -> None:
        self.tutor.services.stack.close(self)

    def play_for_real(self) -> None:
        services = self.tutor.services
        services.go_home()
        services.set_up(self.tutor.exercise.game_id)

    def turn_to(self, number: int) -> None:
        if 0 <= number < len(self.tutor.exercises):
            self.controls.interrupt()
            self.tutor.turn_to(number)
            self.content = self.tutor.content
            self.controls.focus = BOARD

    def show_me(self) -> None:
        self.tutor.show_me()
        self.controls.focus = BOARD

    def update(self, seconds: float) -> bool:
        was_done = self.tutor.is_done
        has_changed = self.tutor.update(seconds)
        if self.tutor.is_done and not was_done:
            self.controls.focus = ONWARD
        return has_changed

    def key(self, key: Key) -> None:
        if key.code == pg.K_ESCAPE and not self.scene.take_back():
            self.close()
        elif key.code == pg.K_PAGEUP:
            self.turn_to(self.tutor.number - 1)
        elif key.code == pg.K_PAGEDOWN:
            self.turn_to(self.tutor.number + 1)
        elif key.code == pg.K_h and not key.command:
            self.show_me()
        elif key.command and key.code == pg.K_z and not self.scene.take_back():
            self.turn_to(self.tutor.number)

    def draw_panel(self, canvas: Canvas, area: FRect) -> None:
        self._draw_progress(canvas, area.move_to(height=BEAD))
        rows = [*in_rows(self._actions()), self._standing_actions()]
        top, foot = area.top + BEAD + 16, area.bottom - buttons.height_of_rows(len(rows))
        self._draw_words(canvas, area.move_to(top=top, height=foot - GAP - top))
        buttons.button_rows(canvas, area.move_to(top=foot), rows)

    def _draw_progress(self, canvas: Canvas, row: FRect) -> None:
        tutor = self.tutor
        count = len(tutor.exercises)
        spacing = (row.width - BEAD) / max(1, count - 1)
        canvas.rounded_rect(row.inflate(-BEAD, 3 - BEAD), TINT)
        for number in range(count):
            bead = FRect(row.left + number * spacing, row.top, BEAD, BEAD)
            is_here = number == tutor.number
            touch = canvas.control(f"step:{number}", bead, partial(self.turn_to, number), takes_focus=False)
            swell = 2 if is_here or touch.hovered else -1
            canvas.disc(bead.center, BEAD / 2 + swell, FELT if is_here else TINT)
            if number in tutor.passed:
                canvas.icon("check", bead.center, IVORY if is_here else FELT, 17)
            else:
                canvas.text(str(number + 1), bead.center, LABEL, IVORY if is_here else MUTED, "center")

    def _draw_words(self, canvas: Canvas, area: FRect) -> None:
        """The task stays in sight above the note, in smaller type if it must."""
        exercise, note = self.tutor.exercise, self._note()
        top = canvas.paragraph(exercise.title, area, HEADING, FELT) + GAP
        width = area.width - 2 * NOTE_PADDING
        room = canvas.height_of(note.text, STRONG, width) + 2 * NOTE_PADDING if note.text else 0
        task = area.move_to(top=top, height=area.bottom - top - room - GAP)
        below = canvas.paragraph(exercise.task, task, TASK, MUTED if self.tutor.is_done else INK) + GAP
        if note.text:
            plate = area.move_to(top=below, height=room)
            canvas.rounded_rect(plate, note.ground, buttons.RADIUS)
            words = plate.inflate(-2 * NOTE_PADDING, 0).move(0, NOTE_PADDING)
            canvas.paragraph(note.text, words, STRONG, note.ink)

    def _note(self) -> Note:
        tutor = self.tutor
        if tutor.is_done:
            return Note(tutor.exercise.praise, IVORY, FELT)
        return Note(tutor.refusal, IVORY, WINE) if tutor.refusal else Note(tutor.guidance, INK, TINT)

    def _actions(self) -> list[Action]:
        tutor = self.tutor
        if not tutor.is_done:
            return [self._pointed_out(action) for action in self.content.actions()] if tutor.may_play else []
        if tutor.is_last:
            return [Action(ONWARD, _("Play a game"), self.play_for_real, "play", is_main=True)]
        return [Action(ONWARD, _("Next step"), partial(self.turn_to, tutor.number + 1), is_main=True)]

    def _pointed_out(self, action: Action) -> Action:
        """A move that is made with a button has no place on the board to show it."""
        return replace(action, icon="hint") if action.name == self.scene.hint else action

    def _standing_actions(self) -> list[Action]:
        tutor, number = self.tutor, self.tutor.number
        if tutor.is_done:
            middle = Action("again", _("Once more"), partial(self.turn_to, number), "undo")
        else:
            label = _("Play for me") if self.scene.hint else _("Show me")
            middle = Action("show", label, self.show_me if tutor.may_play else None, "hint")
        return [
            Action("previous", "", partial(self.turn_to, number - 1) if number else None, "back"),
            middle,
            Action("next", "", None if tutor.is_last else partial(self.turn_to, number + 1), "forward"),
        ]
