"""A card is a modal dialog: a title, a body that scrolls if it must, and a row of buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame as pg
from pygame import FRect

from jeux.core.language import _
from jeux.ui.controls import Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, HEADING
from jeux.ui.screens.stack import Screen, ScreenStack
from jeux.ui.theme import INK, PAPER
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, Action
from jeux.ui.widgets.scrolling import ENDLESS, Scroller

MARGIN = 16
PADDING = 34
HEAD = 84
FOOT = BUTTON_HEIGHT + 44
CARD_TITLE = HEADING.sized(34)
GROWN = 620  # the height at which a card that grows lies in the middle
RING_ROOM = 8  # above and below the body, for the ring round a control in focus


class Card(Screen):
    IS_CARD = True
    WIDTH = 560.0
    GROWS = False  # then its top stays where it is, so that no button slips from under the pointer

    def __init__(self, stack: ScreenStack) -> None:
        super().__init__()
        self.stack = stack
        self.scroller = Scroller("card")

    def title(self) -> str:
        raise NotImplementedError

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        """Draw downwards from the top of the area, and return the y at which the body ends."""
        raise NotImplementedError

    def actions(self) -> Sequence[Action]:
        return ()

    def close(self) -> None:
        self.stack.close(self)

    def closing(self, do: Callable[[], object]) -> Callable[[], None]:
        """An action that closes the card first."""
        return partial(self._close_and, do)

    def closing_first(self, action: Action) -> Action:
        return replace(action, do=action.do and self.closing(action.do))

    def _close_and(self, do: Callable[[], object]) -> None:
        self.close()
        do()

    def key(self, key: Key) -> None:
        if key.code == pg.K_ESCAPE:
            self.close()
        else:
            self.scroller.key(key)

    def draw(self, canvas: Canvas) -> None:
        actions = self.actions()
        foot = FOOT if actions else PADDING - RING_ROOM
        room = canvas.bounds.inflate(-2 * MARGIN, -2 * MARGIN)
        if self.GROWS:
            height = min(room.height, (room.height + GROWN) / 2)
            room = room.move_to(top=room.bottom - height, height=height)
        sheet = FRect(0, 0, min(self.WIDTH, room.width), 0)
        sheet.height = min(room.height, HEAD + self._body_height(canvas, sheet.width - 2 * PADDING) + foot)
        sheet.center = room.center
        sheet.top = room.top if self.GROWS else sheet.top
        canvas.control("outside", canvas.bounds, self.close, takes_focus=False)
        canvas.control("sheet", sheet, takes_focus=False)
        canvas.raised(sheet, PAPER, 18, height=20)
        inner = sheet.inflate(-2 * PADDING, 0)
        canvas.text(self.title(), (inner.left, sheet.top + 48), CARD_TITLE, INK, width=inner.width - 50)
        body = FRect(inner.left, sheet.top + HEAD, inner.width, sheet.height - HEAD - foot)
        self.scroller.draw(canvas, body, partial(self._draw_padded, canvas))
        if actions:
            row = FRect(inner.left, body.bottom + 16, inner.width, BUTTON_HEIGHT)
            buttons.buttons(canvas, row, actions)
        corner = FRect(sheet.right - 64, sheet.top + 26, 44, 44)
        buttons.link(canvas, corner, Action("close", "", self.close, "close"))

    def _draw_padded(self, canvas: Canvas, area: FRect) -> float:
        return self.draw_body(canvas, area.move(0, RING_ROOM)) + RING_ROOM

    def _body_height(self, canvas: Canvas, width: float) -> float:
        """The measuring pass: draw the body on a scratch surface to learn its height."""
        scratch = Canvas(pg.Surface((1, 1)), canvas.scale)
        return self._draw_padded(scratch, FRect(0, 0, width, ENDLESS))


def button_list(canvas: Canvas, area: FRect, actions: Sequence[Action], columns: int = 1) -> float:
    """Buttons in rows from the top of an area. Gives the y below them."""
    rows = [actions[first : first + columns] for first in range(0, len(actions), columns)]
    return buttons.button_rows(canvas, area, rows)


class ConfirmDialog(Card):
    """Asks for confirmation. With no answers, it is only a message."""

    FOCUS = "cancel"

    def __init__(self, stack: ScreenStack, title: str, text: str, *answers: Action) -> None:
        super().__init__(stack)
        self._title, self.text, self.answers = title, text, answers

    def title(self) -> str:
        return self._title

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        return canvas.paragraph(self.text, area, BODY, INK)

    def actions(self) -> list[Action]:
        answers = [self.closing_first(answer) for answer in self.answers]
        return [Action("cancel", _("Cancel") if answers else _("Close"), self.close), *answers]
