"""A single-line text field."""

from collections.abc import Callable
from itertools import accumulate

import pygame as pg
from pygame import FRect, Vector2

from jeux.ui import clipboard
from jeux.ui.controls import Key, Zone
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, graphemes, is_right_to_left, printable
from jeux.ui.theme import FELT, INK, MUTED, RULE
from jeux.ui.widgets.buttons import RADIUS

WHITE = (253, 249, 240)
INSET = 12


class TextField(Zone):
    def __init__(
        self, name: str, text: str = "", longest: int = 24, submit: Callable[[], object] | None = None
    ) -> None:
        self.name, self.text, self.longest, self.submit = name, text, longest, submit
        self.caret = len(text)
        self._is_selected = False  # all of it, by Ctrl+A
        self._composition = ""  # what an input method has yet to turn into text

    def draw(self, canvas: Canvas, rect: FRect, placeholder: str = "") -> None:
        is_active = self._draw_box(canvas, rect)
        room, (text, caret) = rect.inflate(-2 * INSET, 0), self._shown()
        before_caret = canvas.caret_offset(text, caret, BODY) if is_active else 0
        left = min(room.left, room.right - before_caret)
        with canvas.clipped(room.inflate(4, 0)):
            self._draw_line(
                canvas, text or placeholder, Vector2(left, rect.centery), caret if is_active else None
            )

    def _draw_box(self, canvas: Canvas, rect: FRect) -> bool:
        """True if the field has the keyboard."""
        canvas.control(self.name, rect, zone=self)
        is_active = canvas.controls.focus == self.name
        canvas.rounded_rect(rect, WHITE, RADIUS)
        canvas.rounded_rect(rect, FELT if is_active else RULE, RADIUS, line=2.5 if is_active else 1.5)
        return is_active

    def _shown(self) -> tuple[str, int]:
        """The text and the caret, with the composition in its place."""
        before = self.text[: self.caret] + self._composition
        return before + self.text[self.caret :], len(before)

    def _draw_line(self, canvas: Canvas, line: str, start: Vector2, caret: int | None) -> None:
        is_placeholder = not (self.text or self._composition)
        if self._is_selected and canvas.controls.focus == self.name and not is_placeholder:
            canvas.rounded_rect(FRect(start.x, start.y - 12, canvas.width_of(line, BODY), 24), RULE)
        canvas.text(line, start, BODY, MUTED if is_placeholder else INK)
        if caret is None:
            return
        bar = FRect(start.x + canvas.caret_offset(line, caret, BODY), start.y - 11, 1.5, 22)
        canvas.rounded_rect(bar, INK)
        canvas.controls.caret = canvas.pixels(bar)
        if self._composition:
            begun = start.x + canvas.caret_offset(line, max(0, caret - len(self._composition)), BODY)
            canvas.rounded_rect(FRect(min(begun, bar.x), bar.bottom, abs(bar.x - begun), 1.5), INK)

    def press(self, point: Vector2) -> None:
        self.caret, self._is_selected, self._composition = len(self.text), False, ""

    def compose(self, text: str) -> None:
        if text and self._is_selected:
            self._splice(0, len(self.text))
        self._composition = printable(text)

    def type(self, text: str) -> None:
        if self._is_selected:
            self._splice(0, len(self.text))
        text, room = printable(text), max(0, self.longest - len(self.text))
        self._composition = ""
        self._splice(self.caret, self.caret, text[: max(end for end in _boundaries(text) if end <= room)])

    def key(self, key: Key) -> bool:
        if self._composition and key.code != pg.K_TAB:
            return True  # the input method's own keys: Enter chooses a word, and must not close the card
        boundaries = _boundaries(self.text)
        before = max((place for place in boundaries if place < self.caret), default=0)
        after = min((place for place in boundaries if place > self.caret), default=self.caret)
        left, right = (after, before) if is_right_to_left(self.text) else (before, after)
        carets = {pg.K_LEFT: left, pg.K_RIGHT: right, pg.K_HOME: 0, pg.K_END: len(self.text)}
        if key.code in carets:
            self.caret, self._is_selected = carets[key.code], False
        elif key.code == pg.K_a and key.command:
            self.caret, self._is_selected = len(self.text), True
        elif key.code in (pg.K_BACKSPACE, pg.K_DELETE) and self._is_selected:
            self._splice(0, len(self.text))
        elif key.code == pg.K_BACKSPACE:
            self._splice(0 if key.command else before, self.caret)
        elif key.code == pg.K_DELETE:
            self._splice(self.caret, after)
        elif key.code == pg.K_v and key.command:
            self.type(clipboard.paste().strip())
        elif key.code in (pg.K_RETURN, pg.K_KP_ENTER) and self.submit:
            self.submit()
        else:
            return key.code == pg.K_SPACE
        return True

    def _splice(self, start: int, end: int, text: str = "") -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self.caret, self._is_selected = start + len(text), False


def _boundaries(text: str) -> list[int]:
    """Where a caret may stand."""
    return list(accumulate(map(len, graphemes(text)), initial=0))
