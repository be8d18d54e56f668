"""A wooden tray with a puzzle in each compartment."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import pygame as pg
from pygame import FRect

from jeux.core.language import _
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Grain, cloth
from jeux.ui.gfx.boards import prerendered
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.surface_cache import cached
from jeux.ui.gfx.typography import BODY, HEADING, LABEL
from jeux.ui.puzzles.book import AnyBook
from jeux.ui.puzzles.stars import draw_stars
from jeux.ui.theme import BRASS, GLOW, INK, IVORY, LINING, OAK, SAGE
from jeux.ui.widgets import buttons, decorations
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, GAP, Action

TRAY = FRect(0, 0, 1040, 740)
RIM, WALL = 26, 14
ROWS, FEWEST_COLUMNS, MOST_COLUMNS = 2, 3, 4
PICTURE = FRect(0.04, 0.08, 0.92, 0.62)  # in shares of a compartment, as are these two
CAPTION_AT, STARS_AT = 0.77, 0.9


class TrayItem(NamedTuple):
    number: int
    puzzle: Any
    caption: str
    stars: int
    play: Callable[[], object]
    is_next: bool = False


def draw_tray(canvas: Canvas, area: FRect, count: int, actions: list[Action]) -> list[FRect]:
    """With a row of buttons under it. Gives at least so many compartments."""
    columns = max(FEWEST_COLUMNS, math.ceil(count / ROWS))
    inner = canvas.within(area.move_to(height=area.height - BUTTON_HEIGHT - 2 * GAP), TRAY.size)
    inner.picture(_tray(columns), TRAY.center)
    width = canvas.units(inner.pixels(TRAY)).width
    foot = around((area.centerx, area.bottom - BUTTON_HEIGHT / 2), (width, BUTTON_HEIGHT))
    buttons.buttons(canvas, foot, actions)
    return [canvas.units(inner.pixels(cell)) for cell in _compartments(columns)]


def draw_item(canvas: Canvas, cell: FRect, book: AnyBook, item: TrayItem) -> None:
    touch = canvas.control(f"puzzle:{item.number}", cell, item.play)
    if touch.hovered or touch.focused:
        canvas.rounded_rect(cell, GLOW, 8, 0.08)
        canvas.glow(cell, GLOW, 8)
    buttons.focus_ring(canvas, cell, touch)
    canvas.blit(_thumbnail(book, item.puzzle, canvas.pixels(cell).size), cell.center)
    canvas.text(str(item.number), (cell.left + 12, cell.top + 22), HEADING, IVORY)
    under_picture = (cell.centerx, cell.top + CAPTION_AT * cell.height)
    canvas.text(item.caption, under_picture, BODY, SAGE, "center", cell.width - 12)
    foot = (cell.centerx, cell.top + STARS_AT * cell.height)
    if item.is_next:
        decorations.tag(canvas, foot, _("Play this one"), LABEL, INK, BRASS)
    else:
        draw_stars(canvas, foot, cell.height / 10, item.stars)


def _compartments(columns: int) -> list[FRect]:
    inside = TRAY.inflate(WALL - 2 * RIM, WALL - 2 * RIM)
    first = FRect(inside.topleft, (inside.width / columns, inside.height / ROWS))
    return [
        first.move(column * first.width, row * first.height).inflate(-WALL, -WALL)
        for row in range(ROWS)
        for column in range(columns)
    ]


def _paint_tray(scale: float, columns: int) -> pg.Surface:
    carving = pieces.slab(TRAY.size, scale, OAK, seed=2)
    for compartment in _compartments(columns):
        well = shapes.box(compartment, 8)
        carving.hollow(well, 16, 5)
        carving.inlay(well.grown(-2), cloth(LINING), Grain.CLOTH)
    return carving.finish()


_tray = prerendered(_paint_tray, [(columns,) for columns in range(FEWEST_COLUMNS, MOST_COLUMNS + 1)])


def _thumbnail(book: AnyBook, puzzle: object, size: tuple[int, int]) -> pg.Surface:
    """For a compartment of that many pixels."""

    def make() -> pg.Surface:
        surface, (width, height) = pg.Surface(size, pg.SRCALPHA), size
        area = FRect(PICTURE.x * width, PICTURE.y * height, PICTURE.width * width, PICTURE.height * height)
        book.draw_puzzle(Canvas(surface, 1), area, puzzle)
        return surface

    return cached((puzzle, size), make)
