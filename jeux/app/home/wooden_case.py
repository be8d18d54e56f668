"""The wooden case of the home screen: its lid, and its tray with a compartment for each game."""

import math

from pygame import FRect, Rect

from jeux import catalog
from jeux.app.home import artwork
from jeux.app.home.artwork_files import OUT_OF_VIEW
from jeux.core.game_info import GameInfo
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import Size, all_but, around
from jeux.ui.gfx.shadows import SHADOW_MARGIN

ROWS = 2
TRAY, LID = (1452, 714), (1452, 260)
HINGE, CATCH = (104, 42), (96, 14)
RIM, DIVIDER, HINGE_GAP = 27, 14, 9
HINGES_AT = (0.21, 0.79)  # of the way along the tray
OVERLAP = 12  # of wood under a lining, which shows at its rounded corners

# Only what shows is decoded, or a dense screen would be slow to open: the linings hide most of the tray.
# The parts are cut in whole pixels, so that no seam shows.
LID_HALVES = (OUT_OF_VIEW, "lid-bottom")
RAILS = ("rail-top", "rail-bottom", "rail-left", "rail-right")  # in the order of `all_but`
DIVIDER_WIDTH = DIVIDER + 2 * OVERLAP


def cells(tray: FRect) -> dict[GameInfo, FRect]:
    columns = math.ceil(len(catalog.GAMES) / ROWS)
    inner = tray.inflate(DIVIDER - 2 * RIM, DIVIDER - 2 * RIM)
    first = FRect(inner.topleft, (inner.width / columns, inner.height / ROWS))
    rects = {}
    for index, game_id in enumerate(catalog.GAMES):
        row, column = divmod(index, columns)
        cell = first.move(column * first.width, row * first.height)
        rects[catalog.game(game_id)] = cell.inflate(-DIVIDER, -DIVIDER)
    return rects


def draw(canvas: Canvas, tray: FRect, lid: FRect) -> None:
    _draw_lid(canvas, lid)
    _draw_rails(canvas, tray)
    _draw_dividers(canvas, tray)
    for share in HINGES_AT:
        centre = (tray.left + share * tray.width, tray.top - HINGE_GAP / 2)
        artwork.draw(canvas, "hinge", around(centre, HINGE))
    artwork.draw(canvas, "catch", around((tray.centerx, tray.bottom - RIM / 2), CATCH))
    for cell in cells(tray).values():
        artwork.draw(canvas, "lining", cell)


def halves(whole: Rect) -> tuple[Rect, Rect]:
    top = Rect(whole.topleft, (whole.width, whole.height // 2))
    return top, Rect(top.bottomleft, (whole.width, whole.height - top.height))


def _draw_lid(canvas: Canvas, lid: FRect) -> None:
    whole = canvas.pixels(_widened(lid, LID, SHADOW_MARGIN))
    for name, half in zip(LID_HALVES, halves(whole), strict=True):
        if half.bottom > 0:
            artwork.draw(canvas, name, canvas.units(half))


def _draw_rails(canvas: Canvas, tray: FRect) -> None:
    outside, inside = (canvas.pixels(_widened(tray, TRAY, by)) for by in (SHADOW_MARGIN, -RIM - OVERLAP))
    for name, rail in zip(RAILS, all_but(outside, inside), strict=True):
        artwork.draw(canvas, name, canvas.units(rail))


def _draw_dividers(canvas: Canvas, tray: FRect) -> None:
    inside, compartments = tray.inflate(-2 * RIM, -2 * RIM), cells(tray).values()
    for left in sorted({cell.left for cell in compartments})[1:]:
        centre = (left - DIVIDER / 2, inside.centery)
        artwork.draw(canvas, "divider-down", around(centre, (DIVIDER_WIDTH, inside.height)))
    for top in sorted({cell.top for cell in compartments})[1:]:
        centre = (inside.centerx, top - DIVIDER / 2)
        artwork.draw(canvas, "divider-across", around(centre, (inside.width, DIVIDER_WIDTH)))


def _widened(rect: FRect, painted: Size, margin: float) -> FRect:
    """By a margin that is stretched as the painting is."""
    return rect.inflate(2 * margin * rect.width / painted[0], 2 * margin * rect.height / painted[1])
