"""The games of a file, from which to choose one."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from jeux.core.language import _, ngettext
from jeux.formats import Heading
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.widgets import list_rows
from jeux.ui.widgets.card import Card


class FileGamesCard(Card):
    WIDTH = 820.0
    FOCUS = "game:0"

    def __init__(
        self, stack: ScreenStack, name: str, headings: Sequence[Heading], choose: Callable[[int], None]
    ) -> None:
        super().__init__(stack)
        self.name, self.headings, self.choose = name, headings, choose

    def title(self) -> str:
        return ngettext("{count} game · {name}", "{count} games · {name}", len(self.headings), name=self.name)

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        return list_rows.draw_rows(canvas, area, self.scroller, len(self.headings), self._draw_row)

    def _draw_row(self, canvas: Canvas, row: FRect, index: int) -> None:
        heading = self.headings[index]
        names = " – ".join(name or "?" for name in heading.players)
        players = names if any(heading.players) else _("Unnamed players")
        title = f"{index + 1}. {players}"
        details = " · ".join(filter(None, (heading.event, heading.date.replace(".??", ""), heading.result)))
        list_rows.entry(canvas, row, f"game:{index}", title, details, partial(self.choose, index))
