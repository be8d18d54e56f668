"""The players ranked by their scores: on a card at any time, and on a sheet in the tray at the end."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from jeux.core.language import _
from jeux.games.shutthebox.art import TRAY
from jeux.games.shutthebox.rules import Move, State
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, HEADING, STRONG
from jeux.ui.scenes.scene import Scene
from jeux.ui.table.names import name_of, seated
from jeux.ui.theme import FELT, INK, MUTED, PAPER
from jeux.ui.widgets import decorations
from jeux.ui.widgets.card import Card
from jeux.ui.widgets.scrolling import GUTTER, Scroller

NO_SCORE = "–"
ROW = 40
NAME_LEFT, NAME_WIDTH, TOTAL_WIDTH = 64, 210, 70

SHEET = TRAY.inflate(-24, -16)
SHEET_ZOOM = 1.55  # the box is drawn smaller than a card, and so would its type be
SHEET_ROWS, MOST_COLUMNS = 6, 3
MOST_ROUNDS_SHOWN = 5
SHEET_MARGIN = 6


def ranks(state: State) -> dict[int, int]:
    """Each seat's rank, the best first. Those who are a round behind come after, and ties share a rank."""
    standings = [(-len(scores), sum(scores)) for scores in state.scores]
    order = sorted(standings)
    seats = sorted(range(len(standings)), key=standings.__getitem__)
    return {seat: order.index(standings[seat]) + 1 for seat in seats}


def total_text(state: State, seat: int) -> str:
    return str(sum(state.scores[seat])) if state.scores[seat] else NO_SCORE


class Scores(Card):
    WIDTH = 680.0

    def __init__(self, scene: Scene[State, Move]) -> None:
        super().__init__(scene.host.services.stack)
        self.scene = scene

    def title(self) -> str:
        return _("Scores")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        return _draw_ranking(canvas, self.scene, 1, partial(_rounds, self.scene.state), area)


class ScoreSheet:
    """A crowd is listed in columns, and then scrolls."""

    def __init__(self, scene: Scene[State, Move]) -> None:
        self.scene = scene
        self.scroller = Scroller("sheet")

    def draw(self, canvas: Canvas) -> None:
        players = self.scene.rules.players
        columns = min(math.ceil(players / SHEET_ROWS), MOST_COLUMNS)
        rows = min(math.ceil(players / columns), SHEET_ROWS)
        sheet = FRect(0, 0, SHEET.width / SHEET_ZOOM, rows * ROW + 2 * SHEET_MARGIN)
        canvas = canvas.within(SHEET, sheet.size)
        canvas.raised(sheet, PAPER, 10, height=6)
        area = sheet.inflate(-2 * GUTTER, -2 * SHEET_MARGIN)
        self.scroller.draw(canvas, area, partial(_draw_ranking, canvas, self.scene, columns, self._detail))

    def _detail(self, seat: int) -> str:
        """How a total comes about, where there is room to say."""
        state, players = self.scene.state, self.scene.rules.players
        rounds = len(state.scores[seat])
        if players == rounds == 1 and len(state.free) > 1:
            return " + ".join(map(str, sorted(state.free)))
        return _rounds(state, seat) if players <= SHEET_ROWS and rounds <= MOST_ROUNDS_SHOWN else ""


def _rounds(state: State, seat: int) -> str:
    scores = state.scores[seat]
    return " + ".join(map(str, scores)) if len(scores) > 1 else ""


def _draw_ranking(
    canvas: Canvas, scene: Scene[State, Move], columns: int, detail: Callable[[int], str], area: FRect
) -> float:
    ranked = list(ranks(scene.state).items())
    width = (area.width - (columns - 1) * GUTTER) / columns
    y, in_sight = area.top, canvas.units(canvas.surface.get_clip())
    for first in range(0, len(ranked), columns):
        row = FRect(area.left, y, width, ROW)
        if text := detail(ranked[first][0]):
            row.height = max(ROW, canvas.height_of(text, BODY, _detail_width(row)) + ROW - BODY.leading)
        if row.colliderect(in_sight):
            if first:
                decorations.divider(canvas, area.left, area.right, y)
            for column, (seat, rank) in enumerate(ranked[first : first + columns]):
                _draw_row(canvas, scene, row.move(column * (width + GUTTER), 0), seat, rank, detail(seat))
        y = row.bottom
    return y


def _draw_row(
    canvas: Canvas, scene: Scene[State, Move], row: FRect, seat: int, rank: int, detail: str
) -> None:
    y, outcome = row.top + ROW / 2, scene.match.outcome
    has_won = outcome is not None and seat in outcome.winners
    ink = FELT if has_won else INK
    if has_won:
        canvas.icon("trophy", (row.left + 12, y), FELT)
    elif scene.state.scores[seat] and scene.rules.players > 1:
        canvas.text(str(rank), (row.left + 12, y), BODY, MUTED, "center")
    canvas.token(scene.token(seat), around((row.left + 43, y), (26, 26)))
    total = canvas.text(total_text(scene.state, seat), (row.right, y), HEADING.sized(24), ink, "midright")
    room = NAME_WIDTH if detail else total.left - row.left - NAME_LEFT - 6
    canvas.text(name_of(seated(scene.match), seat), (row.left + NAME_LEFT, y), STRONG, ink, width=room)
    if detail:
        words = FRect(row.left + NAME_LEFT + NAME_WIDTH, y - BODY.leading / 2, _detail_width(row), row.height)
        canvas.paragraph(detail, words, BODY, MUTED, "midright")


def _detail_width(row: FRect) -> float:
    return row.width - NAME_LEFT - NAME_WIDTH - TOTAL_WIDTH
