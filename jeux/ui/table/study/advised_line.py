"""The line of play that comes with advice, as a run of moves. A click on one makes it a side line."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import STRONG
from jeux.ui.table.controller import MatchController
from jeux.ui.theme import FELT, RULE, TINT
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import RADIUS

ROW, SPACING, PADDING, TOKEN = 32, 4, 8, 16
MOVE = STRONG.sized(17)


class Chip(NamedTuple):
    label: str
    seat: int | None = None  # whose piece it shows, where no number says whose move it is

    @property
    def indent(self) -> float:
        return PADDING if self.seat is None else PADDING + TOKEN + SPACING


def chips(controller: MatchController) -> list[Chip]:
    """None during play, when a hint is one move and its reason."""
    advice, content, first = controller.adviser.advice, controller.content, controller.viewing
    if advice is None or first is None or not content.shows_moves:
        return []
    labelled = zip(content.line_labels(advice.line, first), advice.line, strict=True)
    return [Chip(label, None if content.pairs_moves else step.seat) for label, step in labelled]


def height(canvas: Canvas, width: float, moves: list[Chip], most_rows: int) -> float:
    cells = _cells(canvas, FRect(0, 0, width, most_rows * ROW), moves)
    return cells[-1].top + ROW if cells else 0


def draw(canvas: Canvas, area: FRect, controller: MatchController) -> None:
    moves = chips(controller)
    for index, (move, cell) in enumerate(zip(moves, _cells(canvas, area, moves), strict=False)):
        touch = canvas.control(f"advised:{index}", cell, partial(controller.try_line, index))
        canvas.rounded_rect(cell, RULE if touch.hovered else TINT, RADIUS)
        if move.seat is not None:
            centre = (cell.left + PADDING + TOKEN / 2, cell.centery)
            canvas.token(controller.scene.token(move.seat), around(centre, (TOKEN, TOKEN)))
        words = (cell.left + move.indent, cell.centery)
        canvas.text(move.label, words, MOVE, FELT, width=cell.width - move.indent)
        buttons.focus_ring(canvas, cell, touch)


def _cells(canvas: Canvas, area: FRect, moves: list[Chip]) -> list[FRect]:
    """Flow layout, for as many moves as there is room for."""
    cells, x, row = [], 0.0, 0
    for move in moves:
        width = min(area.width, move.indent + canvas.width_of(move.label, MOVE) + PADDING)
        if x + width > area.width:
            x, row = 0, row + 1
        if row >= round(area.height / ROW):
            break
        cells.append(FRect(area.left + x, area.top + row * ROW, width, ROW - SPACING))
        x += width + SPACING
    return cells
