"""What is drawn over the heap: the hand, the way that a gesture goes, and a few words."""

import math

import numpy as np
import pygame as pg

from jeux.core.language import _
from jeux.games.mikado.geometry import Floats, heading, point_along, to_the_left
from jeux.games.mikado.gestures import way_out
from jeux.games.mikado.grips import Grip, Hold
from jeux.games.mikado.moves import Gesture, Technique
from jeux.games.mikado.sticks import LENGTH, MIKADO, RADIUS
from jeux.games.mikado.view import tray
from jeux.games.mikado.view.camera import View
from jeux.games.mikado.view.sight import Sticks
from jeux.ui import shapes, widgets
from jeux.ui.canvas import Canvas
from jeux.ui.carving import Carving
from jeux.ui.pictures import picture
from jeux.ui.shapes import Point
from jeux.ui.theme import BRASS, GLOW, INK, IVORY, PAPER, WINE, Colour

FINGERTIP = 10  # radius
OPEN_BY = 5
ARROW_FROM, ARROW_TO = 24, 96
LINE_STITCHES = 80
LEVER_SLANT = math.radians(24)
DANGER = (255, 92, 72)


@picture
def _fingertip(scale: float) -> pg.Surface:
    carving = Carving((2 * FINGERTIP, 2 * FINGERTIP), scale)
    carving.add(shapes.disc((FINGERTIP, FINGERTIP), FINGERTIP - 0.5), IVORY, edge=0.8 * FINGERTIP)
    for radius in (0.25 * FINGERTIP, 0.55 * FINGERTIP):
        carving.stain(shapes.disc((FINGERTIP, FINGERTIP), radius).outline(1), 0.22)
    return carving.finish()


def draw_hand(canvas: Canvas, view: View, ends: Floats, grip: Grip, is_closed: bool = False) -> None:
    """Two fingertips beside the stick, or one on its tip. The lever is a stick, and is drawn with them."""
    spot = view.spot(point_along(ends[grip.stick], grip.along))
    opacity = 0.95 if is_closed else 0.8
    if grip.hold == Hold.PRESS:
        canvas.disc(spot, FINGERTIP + (4 if is_closed else 8), GLOW, line=2)
        canvas.piece(_fingertip(), spot, opacity=opacity)
    elif grip.hold == Hold.PINCH:
        a, b = map(view.spot, ends[grip.stick])
        gap = RADIUS * view.zoom + FINGERTIP + (0 if is_closed else OPEN_BY)
        aside = (b - a).rotate(90) * gap / max(1.0, a.distance_to(b))
        for finger in (spot + aside, spot - aside):
            canvas.piece(_fingertip(), finger, opacity=opacity)


def with_lever(sticks: Sticks, grip: Grip | None) -> Sticks:
    """The Mikado too, if it is slipped under a stick. It comes from outside the heap."""
    if grip is None or grip.hold != Hold.LEVER:
        return sticks
    held = sticks.ends[grip.stick]
    under, aside = point_along(held, grip.along), to_the_left(heading(held))
    outwards = aside * math.copysign(math.cos(LEVER_SLANT), aside @ under[:2])
    shaft = np.append(outwards, math.sin(LEVER_SLANT))
    tip = under - 3 * RADIUS * shaft - (0, 0, 2 * RADIUS)
    lever = np.array([[tip, tip + LENGTH * shaft]])
    return Sticks((*sticks.colours, MIKADO), np.concatenate((sticks.ends, lever)))


def draw_gesture(canvas: Canvas, view: View, ends: Floats, gesture: Gesture, grip: Grip) -> None:
    """Where the hand goes, and an arrow for the way out. A straight lift has a ring instead."""
    held = point_along(ends[grip.stick], grip.along)
    spot = view.spot(held)
    draw_hand(canvas, view, ends, grip)
    if gesture.technique == Technique.LIFT:
        canvas.disc(spot, 3.4 * FINGERTIP, BRASS, line=3)
        return
    way = (view.spot(held + np.append(way_out(ends[grip.stick], gesture), 0)) - spot).normalize()
    start = ARROW_FROM + (FINGERTIP if gesture.technique == Technique.ROLL else 0)
    canvas.arrow(spot + way * start, spot + way * ARROW_TO, BRASS, 10)


def draw_line(canvas: Canvas, view: View, ends: Floats) -> None:
    """The line along which a stick lay, to pull it by."""
    tray.draw_stitches(canvas, view, point_along(ends, np.linspace(-1, 2, LINE_STITCHES)))


def draw_cross(canvas: Canvas, spot: Point, radius: float = 12) -> None:
    canvas.disc(spot, radius, WINE)
    canvas.icon("close", spot, IVORY, 1.5 * radius)


def draw_veil(canvas: Canvas) -> None:
    """While the clock stands still, the heap may not be studied."""
    canvas.plate(tray.WINDOW, tray.CLOTH, 6, 0.93)
    draw_caption(canvas, _("Paused"))


def draw_caption(canvas: Canvas, text: str, ink: Colour = INK) -> None:
    """A few words at the top of the cloth."""
    widgets.tag(canvas, (tray.WINDOW.centerx, tray.WINDOW.top + 30), text, tray.WORDS, ink, PAPER)
