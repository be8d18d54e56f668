"""Help by degrees, each with the stars that can still be won after it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from jeux.core.language import _
from jeux.core.puzzles.stars import Aid
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY
from jeux.ui.puzzles.stars import draw_stars
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.theme import INK, MUTED
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, BUTTON_ROW, GAP, Action
from jeux.ui.widgets.card import Card

STAR, STARS_WIDTH = 28, 116


class Degree(NamedTuple):
    action: Action
    aid: Aid


class HelpCard(Card):
    WIDTH = 640

    def __init__(self, stack: ScreenStack, degrees: Sequence[Degree], taken: Aid | None) -> None:
        """`taken` is the help already had, or None where no stars are at stake."""
        super().__init__(stack)
        self.degrees, self.taken = degrees, taken

    def title(self) -> str:
        return _("A little help?")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        row = area.move_to(height=BUTTON_HEIGHT)
        if self.taken is not None:
            note = _("Beside each kind of help are the stars that you can still win today at this puzzle.")
            row.top = canvas.paragraph(note, area, BODY, INK) + 2 * GAP
            row.width -= STARS_WIDTH
        for action, aid in self.degrees:
            buttons.button(canvas, row, self.closing_first(action))
            if self.taken is not None:
                centre = (row.right + STARS_WIDTH / 2 + GAP, row.centery)
                draw_stars(canvas, centre, STAR, max(aid, self.taken).stars, MUTED)
            row = row.move(0, BUTTON_ROW)
        return row.top - GAP
