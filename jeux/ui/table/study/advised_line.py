"""The line of play that comes with advice, as a run of moves. A click on one makes it a side line."""

from functools import partial

from pygame import FRect

from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import STRONG
from jeux.ui.table.controller import MatchController
from jeux.ui.theme import FELT, TINT
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import RADIUS, Action

ROW, SPACING, PADDING = 32, 4, 16
MOVE = STRONG.sized(17)


def labels(controller: MatchController) -> list[str]:
    """None during play, when a hint is one move and its reason."""
    advice, content, first = controller.adviser.advice, controller.content, controller.viewing
    if advice is None or first is None or not content.shows_moves:
        return []
    return [
        f"{content.move_number(ply)}. {content.move_label(step).label}"
        if content.pairs_moves and step.seat == 0
        else content.move_label(step).label
        for ply, step in enumerate(advice.line, first)
    ]


def height(canvas: Canvas, width: float, moves: list[str], most_rows: int) -> float:
    cells = _cells(canvas, FRect(0, 0, width, most_rows * ROW), moves)
    return cells[-1].top + ROW if cells else 0


def draw(canvas: Canvas, area: FRect, controller: MatchController) -> None:
    moves = labels(controller)
    for index, cell in enumerate(_cells(canvas, area, moves)):
        canvas.rounded_rect(cell, TINT, RADIUS)
        action = Action(f"advised:{index}", moves[index], partial(controller.try_line, index))
        buttons.link(canvas, cell, action, FELT, MOVE)


def _cells(canvas: Canvas, area: FRect, moves: list[str]) -> list[FRect]:
    """Flow layout, for as many moves as there is room for."""
    cells, x, row = [], 0.0, 0
    for move in moves:
        width = min(area.width, canvas.width_of(move, MOVE) + PADDING)
        if x + width > area.width:
            x, row = 0, row + 1
        if row >= round(area.height / ROW):
            break
        cells.append(FRect(area.left + x, area.top + row * ROW, width, ROW - SPACING))
        x += width + SPACING
    return cells
