"""How a scored game went, on the cloth at its end."""

from collections.abc import Sequence

from pygame import FRect

from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, HEADING, TITLE
from jeux.ui.theme import FELT, INK, MUTED, PAPER
from jeux.ui.widgets import decorations

WIDTH, PADDING = 700, 44
HEAD, ROW = 178, 58
WORDS, FIGURES = BODY.sized(30), HEADING.sized(34)


def draw_score_card(
    canvas: Canvas, window: FRect, title: str, result: str, rows: Sequence[tuple[str, str]]
) -> None:
    card = around(window.center, (WIDTH, HEAD + ROW * len(rows) + PADDING / 2))
    inside = card.inflate(-2 * PADDING, 0)
    canvas.raised(card, PAPER, 18)
    canvas.text(title, (card.centerx, card.top + 48), WORDS, MUTED, "center", inside.width)
    canvas.text(result, (card.centerx, card.top + 116), TITLE.sized(76), FELT, "center", inside.width)
    for index, (label, value) in enumerate(rows):
        row = inside.move_to(top=card.top + HEAD + index * ROW, height=ROW)
        decorations.divider(canvas, row.left, row.right, row.top)
        figures = canvas.text(value, row.midright, FIGURES, INK, "midright")
        canvas.text(label, row.midleft, WORDS, INK, width=figures.left - row.left - 16)
