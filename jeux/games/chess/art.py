"""Colin Burnett's chessmen, as python-chess draws them, carved in boxwood and ebony, and their board."""

import io
import math
from collections.abc import Mapping

import chess
import chess.svg
import numpy as np
import pygame as pg
from pygame import Vector2

from jeux.core.move_paths import Place
from jeux.ui.art import materials
from jeux.ui.art.materials import LAMP_COLOUR, WARM, Field
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import picture
from jeux.ui.gfx.typography import LABEL
from jeux.ui.scenes.squares_board import BOARD, FRAME, SIDE
from jeux.ui.theme import MAPLE, Colour, Wood

COLOURS = (chess.WHITE, chess.BLACK)  # by seat
COORDINATE = LABEL.sized(24)
SIZE = 90
WOODS: dict[chess.Color, Wood] = {
    chess.WHITE: ((255, 244, 218), (232, 206, 160)),
    chess.BLACK: ((84, 64, 56), (46, 34, 31)),
}
LINES: dict[chess.Color, Colour] = {chess.WHITE: (84, 54, 32), chess.BLACK: (16, 11, 10)}
GLOSS = {chess.WHITE: 0.12, chess.BLACK: 0.42}
CROSS = (
    '<path d="M22.5 11V5.4M19.8 7.8h5.4" stroke="{colour}" stroke-width="{width}" stroke-linecap="square"/>'
)


def square_on(column: int, row: int) -> Place:
    return chess.square_name(chess.square(column, SIDE - 1 - row))


def draw_coordinates(canvas: Canvas, squares: Mapping[Place, Vector2]) -> None:
    for file, rank in zip(chess.FILE_NAMES, chess.RANK_NAMES, strict=True):
        x, y = squares[file + rank]
        canvas.text(file, (x, BOARD.bottom - 0.58 * FRAME), COORDINATE, MAPLE[0], "center")
        canvas.text(rank, (BOARD.left + 0.52 * FRAME, y), COORDINATE, MAPLE[0], "center")


@picture
def figure(scale: float, kind: chess.PieceType, colour: chess.Color) -> pg.Surface:
    cover, faces = _traced(kind, max(2, math.ceil(SIZE * scale)))
    # Blurring rounds the whole figure, and then each face between its lines.
    height = 13 * _blurred(cover, 7 * scale) + 5 * _blurred(faces, 2.4 * scale)
    height += _blurred(faces, 0.8 * scale)
    tone, glint = materials.lighting(height, scale)
    late = materials.grain(height.T.shape, scale, kind, height.T).T[..., None]
    early_wood, late_wood = (materials.tint(shade) for shade in WOODS[colour])
    lit = (early_wood + (late_wood - early_wood) * late) * tone[..., None] ** WARM
    lit += GLOSS[colour] * LAMP_COLOUR * glint[..., None]
    in_line = (1 - faces / np.maximum(cover, 0.01))[..., None]
    return materials.paint(lit + (materials.tint(LINES[colour]) - lit) * in_line, cover)


def _traced(kind: chess.PieceType, width: int) -> tuple[Field, Field]:
    """How much of each pixel the figure covers, and how much of it is not one of its lines."""
    drawing = chess.svg.piece(chess.Piece(kind, chess.WHITE))
    drawing = drawing.replace('stroke-width="1.5"', 'stroke-width="1"').replace("width:1.5", "width:1")
    if kind == chess.KING:  # his cross is only a line, which leaves no wood to carve
        cross = CROSS.format(colour="#000", width=3.2) + CROSS.format(colour="#fff", width=1.5)
        drawing = drawing.replace("</svg>", f"{cross}</svg>")
    image = pg.image.load_sized_svg(io.BytesIO(drawing.encode()), (width, width))
    cover = pg.surfarray.array_alpha(image).astype(np.float32) / 255
    return cover, cover * pg.surfarray.array_red(image) / 255


def _blurred(field: Field, spread: float) -> Field:
    pixels = np.arange(len(field), dtype=np.float32)
    weights = np.exp(-(((pixels[:, None] - pixels) / spread) ** 2) / 2)
    weights /= weights[len(field) // 2].sum()
    blurred: Field = weights @ field @ weights
    return blurred
