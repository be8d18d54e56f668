"""The count at the end, on the cloth that the sticks have left bare."""

from collections.abc import Callable

from pygame import FRect

from jeux.core.language import _
from jeux.games.mikado.model.state import State
from jeux.games.mikado.model.sticks import POINTS
from jeux.games.mikado.render import textures
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import HEADING
from jeux.ui.theme import BRASS, IVORY, SAGE

ROW, COLUMN = 68, 80
STICK_LENGTH, STICK_GIRTH = 260, 3.6
HEADS = STICK_LENGTH + 90  # the width of the first column
FIGURES = HEADING.sized(32)


def draw_final_count(canvas: Canvas, window: FRect, state: State, token: Callable[[int], Picture]) -> None:
    """A row for each kind of stick, and a column for each player."""
    size = (HEADS + COLUMN * len(state.won), ROW * (len(POINTS) + 2))
    sheet = around(window.center, size).move(0, -ROW / 2)
    rows = [sheet.top + (row + 0.5) * ROW for row in range(len(POINTS) + 2)]
    for y, (colour, points) in zip(rows[1:], POINTS.items(), strict=False):
        canvas.picture(textures.lying(colour, STICK_LENGTH, STICK_GIRTH), (sheet.left + STICK_LENGTH / 2, y))
        canvas.text(f"{points} ×", (sheet.left + HEADS - 6, y), FIGURES.sized(26), SAGE, "midright")
    canvas.rounded_rect(FRect(sheet.left, rows[-1] - ROW / 2, sheet.width, 2), BRASS)
    canvas.text(_("Points"), (sheet.left, rows[-1]), FIGURES, BRASS)
    for seat, (won, score) in enumerate(zip(state.won, state.scores, strict=True)):
        x = sheet.left + HEADS + (seat + 0.5) * COLUMN
        canvas.piece(token(seat), (x, rows[0]))
        for y, colour in zip(rows[1:], POINTS, strict=False):
            canvas.text(str(won.count(colour)), (x, y), FIGURES, IVORY, "center")
        canvas.text(str(score), (x, rows[-1]), FIGURES, BRASS, "center")
