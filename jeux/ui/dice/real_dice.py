"""The card on which a player enters what real dice showed."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from jeux.core.chance import FACES
from jeux.core.dice import Roll
from jeux.core.language import _
from jeux.ui.controls import Zone
from jeux.ui.dice.faces import face
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, LABEL
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.theme import FELT, INK, MUTED, RULE, TINT
from jeux.ui.widgets import buttons, inputs
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, GAP, RADIUS, Action
from jeux.ui.widgets.card import Card

CONFIRM = "confirm"
DIGITS = {str(value): value for value in range(1, FACES + 1)}
DIE, CELL = 48, 72
NAME_HEIGHT = 38


class RealDice(Card):
    FOCUS = "die1:1"

    def __init__(
        self, stack: ScreenStack, names: Sequence[str], counts: Sequence[int], play: Callable[[str], object]
    ) -> None:
        """`counts` are the numbers of dice that may be thrown, the likeliest first."""
        super().__init__(stack)
        self.names, self.counts, self.play = names, counts, play
        self.faces: list[int | None] = [None] * counts[0]
        self._digits = _Digits(self)
        self._next = 0  # the die that a typed digit goes to

    def title(self) -> str:
        return _("Real dice")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        y = canvas.paragraph(_("Throw your own dice, then click or type what they show."), area, BODY, INK)
        if len(self.counts) > 1:
            strip = FRect(area.left, y + GAP, area.width, BUTTON_HEIGHT)
            labels = {2: _("Two dice"), 1: _("One die")}
            inputs.choice(canvas, strip, "dice", labels, len(self.faces), self._use)
            y = strip.bottom
        for die in range(len(self.faces)):
            canvas.text(self.names[die], (area.left, y + NAME_HEIGHT * 0.6), LABEL, MUTED)
            self._draw_faces(canvas, FRect(area.left, y + NAME_HEIGHT, area.width, CELL), die)
            y += NAME_HEIGHT + CELL
        return y

    def _draw_faces(self, canvas: Canvas, row: FRect, die: int) -> None:
        for value in DIGITS.values():
            cell = FRect(row.left + (value - 1) * (row.width - CELL) / (FACES - 1), row.top, CELL, CELL)
            choose = partial(self._choose, die, value)
            touch = canvas.control(f"die{die + 1}:{value}", cell, choose, self._digits)
            is_chosen = self.faces[die] == value
            canvas.rounded_rect(cell, FELT if is_chosen else RULE if touch.hovered else TINT, RADIUS)
            canvas.piece(face(value, DIE), cell.center)
            buttons.focus_ring(canvas, cell, touch)

    def actions(self) -> list[Action]:
        confirm = None if None in self.faces else self.closing(self._enter)
        return [
            Action("cancel", _("Cancel"), self.close),
            Action(CONFIRM, _("Play this throw"), confirm, is_main=True),
        ]

    def type(self, text: str) -> None:
        if text in DIGITS:
            self._choose(self._next, DIGITS[text])

    def _use(self, count: int) -> None:
        self.faces, self._next = [*self.faces, None][:count], 0

    def _choose(self, die: int, value: int) -> None:
        self.faces[die], self._next = value, (die + 1) % len(self.faces)
        self.controls.focus = f"die{self._next + 1}:{value}" if None in self.faces else CONFIRM

    def _enter(self) -> None:
        faces = tuple(value for value in self.faces if value)
        self.play(Roll(len(faces), faces, is_typed=True).text)


class _Digits(Zone):
    def __init__(self, card: RealDice) -> None:
        self.card = card

    def type(self, text: str) -> None:
        self.card.type(text)
