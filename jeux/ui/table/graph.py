"""The strip under the board while looking back: who stood better, and the moves that decided it."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.language import _
from jeux.ui.controls import Zone
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture
from jeux.ui.gfx.points import around
from jeux.ui.gfx.surface_cache import cached
from jeux.ui.gfx.typography import CAPTION, LABEL
from jeux.ui.table.controller import MatchController
from jeux.ui.table.review import Review
from jeux.ui.theme import FELT, INK, IVORY, MUTED, PAPER, RULE, SAGE, TINT, WINE, Colour, shaded
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import Action

HEIGHT = 150
PADDING = 14
LIST_WIDTH, LIST_ROW, LIST_ROWS = 190, 32, 3
ARROW = 36  # the width of the buttons beside a list that is longer than its rows
TOKEN = 24
SMALLEST_DOT, LARGEST_DOT = 3.5, 7  # radii: the greater a loss, the larger its dot
MOST_CURVES = 6
FINER = 2  # supersampling: curves are drawn this much larger, then shrunk, to smooth them


class Graph(Zone):
    def __init__(self, controller: MatchController) -> None:
        self.controller = controller
        self.plot = FRect()

    def draw(self, canvas: Canvas, rect: FRect, review: Review) -> None:
        canvas.raised(rect, PAPER, 14)
        inner = rect.inflate(-2 * PADDING, -2 * PADDING)
        title = _("Who was ahead") if review.rules.players > 1 else _("How your chances went")
        canvas.text(title, (inner.left, inner.top + 9), LABEL, MUTED)
        width = inner.width - LIST_WIDTH - TOKEN - 3 * PADDING
        self.plot = FRect(inner.left + TOKEN + PADDING / 2, inner.top + 26, width, inner.height - 26)
        canvas.control("graph", self.plot, zone=self, takes_focus=False)
        self._draw_plot(canvas, review)
        self._draw_list(canvas, inner.move_to(width=LIST_WIDTH).move_to(right=inner.right), review)

    def _draw_plot(self, canvas: Canvas, review: Review) -> None:
        plot, scene, players = self.plot, self.controller.scene, review.rules.players
        size = canvas.pixels(plot).size
        # Between two players one curve says it all: each has their side of it.
        seats = range(1 if players == 2 else min(players, MOST_CURVES))
        inks = [_ink_of(scene.token(seat)) if players > 2 else FELT for seat in seats]
        key = (review, len(review.standings), size)
        canvas.blit(cached(key, partial(_curves, review, inks, size)), plot.center)
        if players == 2:
            for seat, y in enumerate((plot.top + TOKEN / 2, plot.bottom - TOKEN / 2)):
                centre = (plot.left - TOKEN / 2 - PADDING / 2, y)
                canvas.token(scene.token(seat), around(centre, (TOKEN, TOKEN)))
        cursor = self._cursor()
        canvas.rounded_rect(around(self._point(review, cursor, 0.5), (2, plot.height)), INK)
        if players != 2 and cursor < len(review.standings):
            for seat in seats:
                spot = self._point(review, cursor, review.standings[cursor][seat])
                spot.x += (seat - len(seats) / 2 + 0.5) * TOKEN / 2  # so that equal chances hide nobody
                canvas.token(scene.token(seat), around(spot, (TOKEN, TOKEN)))
        for cursor, mistake in review.turning_points.items():
            seat = 0 if players == 2 else review.steps[cursor].seat
            spot = self._point(review, cursor, review.standings[cursor][seat])
            radius = pg.math.lerp(SMALLEST_DOT, LARGEST_DOT, 2 * mistake.loss)
            canvas.disc(spot, radius + 2, IVORY)
            canvas.disc(spot, radius, WINE)

    def _draw_list(self, canvas: Canvas, area: FRect, review: Review) -> None:
        canvas.text(_("Turning points"), (area.left, area.top + 9), LABEL, MUTED, width=area.width)
        rest = FRect(area.left, area.top + 26, area.width, area.height - 26)
        if not review.turning_points:
            text = _("No clear mistake was found.") if review.is_done else _("Going over the game…")
            canvas.paragraph(text, rest, CAPTION, INK)
            return
        mistakes, cursors = review.turning_points, list(review.turning_points)
        if len(cursors) > LIST_ROWS:
            rest.width -= ARROW
            self._draw_arrows(canvas, FRect(rest.right, rest.top, ARROW, LIST_ROWS * LIST_ROW), cursors)
        # The rows are those around the position shown, or at the start around the worst mistake.
        shown, worst = self._cursor(), max(cursors, key=lambda cursor: mistakes[cursor].loss)
        middle = shown if shown or shown in mistakes else worst
        first = max(0, min(bisect_left(cursors, middle) - 1, len(cursors) - LIST_ROWS))
        for index, cursor in enumerate(cursors[first : first + LIST_ROWS], first):
            row = FRect(rest.left, rest.top + (index - first) * LIST_ROW, rest.width, LIST_ROW)
            if cursor == self.controller.viewing and not self.controller.is_aside:
                canvas.rounded_rect(row, TINT, buttons.RADIUS)
            label = _("Move {number}", number=self.controller.content.move_number(cursor))
            look = Action(f"turning point:{index}", label, partial(self.controller.look_at, cursor))
            buttons.link(canvas, row, look, WINE)
            token = self.controller.scene.token(review.steps[cursor].seat)
            canvas.token(token, around((row.left + 20, row.centery), (20, 20)))

    def _draw_arrows(self, canvas: Canvas, area: FRect, cursors: list[int]) -> None:
        shown, half = self._cursor(), area.move_to(top=area.top, height=area.height / 2)
        earlier = max((cursor for cursor in cursors if cursor < shown), default=None)
        later = min((cursor for cursor in cursors if cursor > shown), default=None)
        for name, icon, cursor in (("earlier", "up", earlier), ("later", "down", later)):
            look = None if cursor is None else partial(self.controller.look_at, cursor)
            buttons.link(canvas, half, Action(f"{name} turning point", "", look, icon), WINE)
            half = half.move(0, half.height)

    def _cursor(self) -> int:
        """That of the position shown, or of the move at which its side line leaves the game."""
        shown = self.controller.shown
        return sum(map(self.controller.was_played, shown.line[: shown.cursor]))

    def _point(self, review: Review, cursor: int, win_shares: float) -> Vector2:
        return _spot(self.plot, cursor / max(1, len(review.steps)), win_shares)

    def press(self, point: Vector2) -> None:
        cursor = round((point.x - self.plot.left) / self.plot.width * self.controller.match.cursor)
        if self.controller.is_aside or self.controller.viewing not in (None, cursor):
            self.controller.look_at(cursor)

    def drag(self, point: Vector2) -> None:
        self.press(point)


def _ink_of(token: Picture) -> Colour:
    """Darker than the piece, so that even a white one's curve shows on paper."""
    red, green, blue, _alpha = pg.transform.average_color(token.at(1), consider_alpha=True)
    return shaded((red, green, blue), 0.8)


def _spot(plot: FRect, share: float, win_shares: float) -> Vector2:
    return Vector2(plot.left + share * plot.width, plot.bottom - (0.04 + 0.92 * win_shares) * plot.height)


def _curves(review: Review, inks: Sequence[Colour], size: tuple[int, int]) -> pg.Surface:
    surface = pg.Surface(Vector2(size) * FINER)
    plot, last = surface.get_frect(), max(1, len(review.steps))
    surface.fill(TINT)
    stroke = max(FINER, round(plot.height / 45))
    for seat, ink in enumerate(inks if len(review.standings) > 1 else ()):
        points = [
            _spot(plot, cursor / last, standing[seat]) for cursor, standing in enumerate(review.standings)
        ]
        if len(inks) == 1:
            base = plot.centery if review.rules.players == 2 else plot.bottom
            pg.draw.polygon(surface, SAGE, [(plot.left, base), *points, (points[-1].x, base)])
        pg.draw.lines(surface, ink, False, points, stroke)
    pg.draw.line(surface, RULE, plot.midleft, plot.midright, FINER)
    return pg.transform.smoothscale(surface, size)
