"""The card that shows every throw of a game, against what fair dice give."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from pygame import FRect

from jeux.core.chance import FACES
from jeux.core.dice import Faces
from jeux.core.language import _, ngettext
from jeux.ui.dice.faces import face
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, CAPTION, HEADING, LABEL
from jeux.ui.scenes.scene import AnyScene
from jeux.ui.table.names import name_of, seated
from jeux.ui.theme import BRASS, FELT, INK, MUTED, TINT
from jeux.ui.widgets.card import Card

VALUES = range(1, FACES + 1)
FACE_CHANCES = dict.fromkeys(VALUES, 1 / FACES)
TOTAL_CHANCES = {total: ways / FACES**2 for total, ways in Counter(map(sum, product(VALUES, VALUES))).items()}
RARE = 0.025  # at each end: fair dice keep within the band at least 19 times in 20
CHART_HEIGHT, CHART_GAP, FIRST_SHARE = 190, 36, 0.38
LINE, SMALL_DIE, CELL = 36, 22, 66


class Cast(NamedTuple):
    """One player's throw."""

    seat: int
    faces: Faces
    is_typed: bool


def usual_range(tries: int, chance: float) -> tuple[int, int]:
    """The fewest and the most times that something of this chance comes up, leaving out what is RARE."""
    lowest, so_far = 0, 0.0
    for count in range(tries):
        ways = math.lgamma(tries + 1) - math.lgamma(count + 1) - math.lgamma(tries - count + 1)
        so_far += math.exp(ways + count * math.log(chance) + (tries - count) * math.log(1 - chance))
        lowest += so_far <= RARE
        if so_far >= 1 - RARE:
            return lowest, count
    return lowest, tries


class Bar(NamedTuple):
    value: int
    seen: int
    expected: float
    usual: tuple[int, int]


def bars(values: Sequence[int], chances: Mapping[int, float]) -> list[Bar]:
    seen = Counter(values)
    return [
        Bar(value, seen[value], chance * len(values), usual_range(len(values), chance))
        for value, chance in chances.items()
    ]


class History(Card):
    WIDTH = 880.0

    def __init__(self, scene: AnyScene, casts: Sequence[Cast]) -> None:
        super().__init__(scene.host.services.stack)
        self.scene = scene
        self.by_seat: dict[int, list[Cast]] = {}
        for cast in sorted(casts, key=lambda cast: cast.seat):
            self.by_seat.setdefault(cast.seat, []).append(cast)
        thrown = [cast.faces for cast in casts if not cast.is_typed]
        self.has_typed = len(thrown) < len(casts)
        self.faces = bars([value for faces in thrown for value in faces], FACE_CHANCES)
        self.totals = bars([sum(faces) for faces in thrown if len(faces) > 1], TOTAL_CHANCES)

    def title(self) -> str:
        return _("The throws of this game")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        promise = _(
            "Chance decides every throw. You cannot change one by shaking the dice, or with Undo. "
            "The computer cannot change it either, and does not know it beforehand."
        )
        y = canvas.paragraph(promise, area, BODY, INK) + 14
        first = FRect(area.left, y, area.width * FIRST_SHARE, CHART_HEIGHT)
        second = FRect(first.right + CHART_GAP, y, area.width - first.width - CHART_GAP, CHART_HEIGHT)
        _draw_chart(canvas, first, _("Faces"), self.faces)
        _draw_chart(canvas, second, _("Totals of two dice"), self.totals)
        y = canvas.paragraph(self._key(), area.move_to(top=first.bottom + 8), CAPTION, MUTED)
        for seat, casts in self.by_seat.items():
            self._draw_summary(canvas, FRect(area.left, y + 12, area.width, LINE), seat, casts)
            y = _draw_casts(canvas, area.move_to(top=y + 12 + LINE), casts)
        return y

    def _key(self) -> str:
        key = _("The line is what fair dice give on average. 19 times in 20, they stay in the pale band.")
        typed = _("Throws of real dice are framed below, and left out of the charts.")
        return f"{key} {typed}" if self.has_typed else key

    def _draw_summary(self, canvas: Canvas, row: FRect, seat: int, casts: Sequence[Cast]) -> None:
        pairs = [cast.faces for cast in casts if len(cast.faces) > 1]
        doubles = sum(first == second for first, second in pairs)
        counts = (
            ngettext("{count} throw", "{count} throws", len(casts)),
            ngettext(
                "{count} double ({expected} expected)",
                "{count} doubles ({expected} expected)",
                doubles,
                expected=round(len(pairs) / FACES),
            ),
        )
        summary = canvas.text(" · ".join(counts), row.midright, CAPTION, MUTED, "midright")
        canvas.token(self.scene.token(seat), around((row.left + 12, row.centery), (22, 22)))
        name, left = name_of(seated(self.scene.match), seat), row.left + 34
        canvas.text(name, (left, row.centery), HEADING.sized(21), INK, width=summary.left - left - 12)


def _draw_chart(canvas: Canvas, area: FRect, title: str, chart: Sequence[Bar]) -> None:
    canvas.text(title, (area.left, area.top + 10), LABEL, MUTED)
    plot = FRect(area.left, area.top + 48, area.width, area.height - 76)
    unit = plot.height / max(1, *(max(bar.seen, *bar.usual) for bar in chart))
    width = plot.width / len(chart)
    for index, bar in enumerate(chart):
        x = plot.left + (index + 0.5) * width
        fewest, most = bar.usual
        band = FRect(0, plot.bottom - most * unit, width - 6, (most - fewest) * unit)
        canvas.rounded_rect(band.move_to(centerx=x), TINT, 3)
        canvas.rounded_rect(
            FRect(0, 0, width * 0.42, bar.seen * unit).move_to(midbottom=(x, plot.bottom)), FELT
        )
        line = around((x, plot.bottom - bar.expected * unit), (width - 6, 5))
        canvas.rounded_rect(line, INK, 2)
        canvas.rounded_rect(line.inflate(-2, -2), BRASS, 1)
        canvas.text(str(bar.seen), (x, plot.top - 13), CAPTION, MUTED, "center", width)
        canvas.text(str(bar.value), (x, plot.bottom + 16), LABEL, INK, "center")


def _draw_casts(canvas: Canvas, area: FRect, casts: Sequence[Cast]) -> float:
    """In rows, of which only those in sight are drawn. Gives the y below them."""
    across, in_sight = int(area.width // CELL), canvas.units(canvas.surface.get_clip())
    firsts = range(0, len(casts), across)
    for row, first in enumerate(firsts):
        y = area.top + (row + 0.5) * LINE
        if in_sight.top - LINE < y < in_sight.bottom + LINE:
            for column, cast in enumerate(casts[first : first + across]):
                cell = around((area.left + (column + 0.5) * area.width / across, y), (CELL - 4, LINE - 4))
                _draw_cast(canvas, cell, cast)
    return area.top + len(firsts) * LINE


def _draw_cast(canvas: Canvas, cell: FRect, cast: Cast) -> None:
    canvas.rounded_rect(cell, TINT if cast.is_typed else FELT, 7)
    if cast.is_typed:
        canvas.rounded_rect(cell, INK, 7, line=2)
    for index, value in enumerate(cast.faces):
        aside = (index - (len(cast.faces) - 1) / 2) * (SMALL_DIE + 4)
        canvas.picture(face(value, SMALL_DIE), (cell.centerx + aside, cell.centery))
