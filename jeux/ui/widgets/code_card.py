"""Share codes for a puzzle or a Mikado heap: copying one, and the card for entering one."""

from collections.abc import Callable

from pygame import FRect

from jeux.core.errors import BadPosition
from jeux.core.language import _
from jeux.core.share_codes import code_in
from jeux.ui import clipboard
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.theme import INK, WINE
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, GAP, Action
from jeux.ui.widgets.card import Card
from jeux.ui.widgets.text_field import TextField

FIELD = "code"


def copy_code(stack: ScreenStack, code: str) -> None:
    clipboard.copy(code)
    stack.notify(_("The code {code} is copied: give it to a friend.", code=code))


class CodeField(TextField):
    """A whole message may be pasted into it."""

    def type(self, text: str) -> None:
        super().type(code_in(text))


class CodeCard(Card):
    FOCUS = FIELD

    def __init__(self, stack: ScreenStack, note: str, play: Callable[[str], object]) -> None:
        """`play` raises BadPosition for a text that is no code."""
        super().__init__(stack)
        self.note, self.play = note, play
        self.field = CodeField(FIELD, submit=self._submit)
        self.refusals: dict[str, str] = {}  # by the text that was refused

    def title(self) -> str:
        return _("A friend's code")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        top = canvas.paragraph(self.note, area, BODY, INK) + 2 * GAP
        row = area.move_to(top=top, height=BUTTON_HEIGHT)
        self.field.draw(canvas, row, "XXXX-XXXX")
        if refusal := self.refusals.get(self.field.text):
            return canvas.paragraph(refusal, area.move_to(top=row.bottom + GAP), BODY, WINE)
        return row.bottom

    def actions(self) -> list[Action]:
        return [
            Action("paste", _("Paste"), self._paste, "paste"),
            Action("play", _("Play"), self._submit, "play", is_main=True),
        ]

    def _paste(self) -> None:
        self.field = CodeField(FIELD, submit=self._submit)
        self.field.type(clipboard.paste().strip())

    def _submit(self) -> None:
        try:
            self.play(self.field.text)
        except BadPosition as error:
            self.refusals[self.field.text] = str(error)
