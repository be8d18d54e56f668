"""The evenings that are over, each with its winner. A click shows its score sheet and its podium."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from jeux.app.cards import evening_words
from jeux.app.navigation import Navigation
from jeux.app.store.evenings import Evenings
from jeux.core.language import _
from jeux.database.scoring import Evening
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY
from jeux.ui.theme import MUTED
from jeux.ui.widgets import list_rows
from jeux.ui.widgets.card import Card
from jeux.ui.widgets.scrolling import Scroller


class PastEveningsCard(Card):
    WIDTH = 760.0

    def __init__(self, navigation: Navigation, evenings: Evenings) -> None:
        super().__init__(navigation.stack)
        self.navigation = navigation
        self.evenings: list[Evening] | None = None  # until the database answers
        evenings.ask_past(self._take)

    def title(self) -> str:
        return _("Past evenings")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        if self.evenings:
            return draw_evenings(canvas, area, self.scroller, self.evenings, self.navigation)
        text = (
            _("One moment…") if self.evenings is None else _("Finish an evening, and it will be kept here.")
        )
        return canvas.paragraph(text, area, BODY, MUTED)

    def _take(self, evenings: list[Evening]) -> None:
        self.evenings = evenings


def draw_evenings(
    canvas: Canvas, area: FRect, scroller: Scroller, evenings: Sequence[Evening], navigation: Navigation
) -> float:
    def draw_row(canvas: Canvas, row: FRect, index: int) -> None:
        evening = evenings[index]
        title = f"{evening_words.date(evening)} · {evening_words.verdict(evening)}"
        scores = (f"{evening_words.name(one.member)} {one.points}" for one in evening.standings())
        show = partial(navigation.show_evening, evening)
        words = row.move_to(width=row.width - row.height)
        list_rows.entry(canvas, words, f"evening:{index}", title, " · ".join(scores), show)
        canvas.icon("forward", (words.right + row.height / 2, row.centery), MUTED, 18)

    return list_rows.draw_rows(canvas, area, scroller, len(evenings), draw_row)
