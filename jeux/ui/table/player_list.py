"""The players, at the top of the side panel, and whose turn it is."""

from pygame import FRect

from jeux.core.language import _
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import CAPTION, HEADING, LABEL, STRONG
from jeux.ui.table.controller import MatchController
from jeux.ui.table.names import level_name, name_of
from jeux.ui.theme import BRASS, FELT, INK, IVORY, MUTED, TINT
from jeux.ui.widgets.scrolling import Scroller

FULL_ROW, THIN_ROW = 66, 36
MOST_ROWS = 6
LARGEST_SHARE = 0.3  # of the panel, for full rows


class PlayerList:
    def __init__(self, controller: MatchController) -> None:
        self.controller = controller
        self.scroller = Scroller("players")
        self._followed: list[int] = []

    def draw(self, canvas: Canvas, area: FRect) -> float:
        """Gives the y below the last row."""
        count = self.controller.match.rules.players
        row = FULL_ROW if count * FULL_ROW <= LARGEST_SHARE * area.height else THIN_ROW
        shown = FRect(area.topleft, (area.width, min(count, MOST_ROWS) * row))
        lit = self._lit_seats()
        if lit and lit != self._followed:
            self.scroller.area, self.scroller.height = shown, count * row
            self.scroller.reveal(lit[0] * row, (lit[0] + 1) * row)
        self._followed = lit

        def rows(rect: FRect) -> float:
            for seat in range(count):
                line = FRect(rect.left, rect.top + seat * row, rect.width, row)
                if line.colliderect(shown):
                    self._draw_row(canvas, line, seat, seat in lit)
            return rect.top + count * row

        self.scroller.draw(canvas, shown, rows)
        return shown.bottom

    def _lit_seats(self) -> list[int]:
        match = self.controller.scene.match
        if self.controller.is_showing_move and match.last:
            return [match.last.seat]
        return list(match.outcome.winners) if match.outcome else [match.state.to_act]

    def _draw_row(self, canvas: Canvas, row: FRect, seat: int, is_lit: bool) -> None:
        scene, is_full = self.controller.scene, row.height == FULL_ROW
        ink = IVORY if is_lit else INK
        if is_lit:
            canvas.rounded_rect(row.inflate(20, -4), FELT, 11)
        size = 40 if is_full else 24
        centre = (row.left + size / 2 + 2, row.centery)
        canvas.disc(centre, size / 2 + 4, TINT)
        canvas.token(scene.token(seat), around(centre, (size - 4, size - 4)))
        figures = HEADING.sized(24 if is_full else 20)
        score = canvas.text(self.controller.content.score(seat), row.midright, figures, ink, "midright")
        left = row.left + size + 16
        room = score.left - left - 8
        if winnings := self.controller.content.winnings(seat):
            width = winnings.at(1).width
            canvas.picture(winnings, (score.left - 8 - width / 2, row.centery))
            room -= width + 6
        name_y = row.centery - 11 if is_full else row.centery
        canvas.text(name_of(scene.match.players, seat), (left, name_y), STRONG, ink, width=room)
        if is_full:
            style, colour = (LABEL, BRASS) if is_lit else (CAPTION, MUTED)
            canvas.text(self._status(seat, is_lit), (left, row.centery + 12), style, colour, width=room)

    def _status(self, seat: int, is_lit: bool) -> str:
        controller = self.controller
        level = controller.match.players[seat].level
        if level is not None:
            status = level_name(level)
        elif controller.scene.match.outcome or controller.viewing is not None:
            status = ""
        else:
            status = _("To play") if is_lit else _("Waiting")
        return " · ".join(filter(None, (controller.scene.side(seat), status)))
