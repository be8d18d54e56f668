"""A single-line text field."""

from collections.abc import Callable

import pygame as pg
from pygame import FRect, Vector2

from jeux.ui import clipboard
from jeux.ui.controls import Key, Zone
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, printable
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

    def draw(self, canvas: Canvas, rect: FRect, placeholder: str = "") -> None:
        canvas.control(self.name, rect, zone=self)
        is_active = canvas.controls.focus == self.name
        canvas.rounded_rect(rect, WHITE, RADIUS)
        canvas.rounded_rect(rect, FELT if is_active else RULE, RADIUS, line=2.5 if is_active else 1.5)
        room = rect.inflate(-2 * INSET, 0)
        before_caret = canvas.width_of(self.text[: self.caret], BODY) if is_active else 0
        left = min(room.left, room.right - before_caret)
        with canvas.clipped(room.inflate(4, 0)):
            if is_active and self._is_selected:
                canvas.rounded_rect(FRect(left, rect.centery - 12, before_caret, 24), RULE)
            canvas.text(self.text or placeholder, (left, rect.centery), BODY, INK if self.text else MUTED)
            if is_active:
                canvas.rounded_rect(FRect(left + before_caret, rect.centery - 11, 1.5, 22), INK)

    def press(self, point: Vector2) -> None:
        self.caret, self._is_selected = len(self.text), False

    def type(self, text: str) -> None:
        if self._is_selected:
            self._splice(0, len(self.text))
        added = printable(text)[: max(0, self.longest - len(self.text))]
        self._splice(self.caret, self.caret, added)

    def key(self, key: Key) -> bool:
        carets = {
            pg.K_LEFT: self.caret - 1,
            pg.K_RIGHT: self.caret + 1,
            pg.K_HOME: 0,
            pg.K_END: len(self.text),
        }
        if key.code in carets:
            self.caret, self._is_selected = max(0, min(carets[key.code], len(self.text))), False
        elif key.code == pg.K_a and key.command:
            self.caret, self._is_selected = len(self.text), True
        elif key.code in (pg.K_BACKSPACE, pg.K_DELETE) and self._is_selected:
            self._splice(0, len(self.text))
        elif key.code == pg.K_BACKSPACE:
            self._splice(0 if key.command else max(0, self.caret - 1), self.caret)
        elif key.code == pg.K_DELETE:
            self._splice(self.caret, self.caret + 1)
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
