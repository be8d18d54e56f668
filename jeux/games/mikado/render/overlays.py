"""What is drawn over the heap: the hand, the way that a gesture goes, and a few words."""

import math

import numpy as np
import pygame as pg
from pygame import Vector2

from jeux.core.language import _
from jeux.games.mikado.model.geometry import Floats, heading, length, nearest_along, point_along, to_the_left
from jeux.games.mikado.model.grips import Grip, Hold
from jeux.games.mikado.model.moves import Gesture, Technique
from jeux.games.mikado.model.sticks import LENGTH, MIKADO, RADIUS, TABLE_RADIUS
from jeux.games.mikado.physics.set_gestures import way_out
from jeux.games.mikado.render import textures, tray
from jeux.games.mikado.render.camera import View
from jeux.games.mikado.render.heap import Sticks
from jeux.ui.gfx import primitives
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import picture
from jeux.ui.gfx.points import Point
from jeux.ui.theme import BRASS, INK, IVORY, PAPER, WINE, Colour
from jeux.ui.widgets import decorations

FINGER_LENGTH, FINGER_WIDTH = 50, 20
FINGER_TURN = 5  # degrees; each is a picture to keep
LIFT_RING = 34
OPEN_BY = 5
ARROW_FROM, ARROW_TO = 24, 96
STITCH, LINE_STITCHES, RING_STITCHES = 3.6, 18, 180
LEVER_SLANT = math.radians(24)
LIT, WARNING, DANGER = (255, 214, 110), (255, 140, 50), (255, 72, 64)


def draw_hand(canvas: Canvas, view: View, ends: Floats, grip: Grip, is_closed: bool = False) -> None:
    """Two fingers beside the stick, or one on its tip. The lever is a stick, and is drawn with them."""
    spot = view.spot(point_along(ends[grip.stick], grip.along))
    a, b = map(view.spot, ends[grip.stick])
    along = (b - a) / max(1.0, a.distance_to(b))
    gap = 0 if is_closed else OPEN_BY
    if grip.hold == Hold.PRESS:
        outwards = along if round(grip.along) else -along
        canvas.disc(spot, FINGER_WIDTH * 0.7, LIT, line=2)
        _draw_finger(canvas, spot + outwards * (gap - FINGER_WIDTH / 2), outwards)
    elif grip.hold == Hold.PINCH:
        for aside in (along.rotate(90), along.rotate(-90)):
            _draw_finger(canvas, spot + aside * (RADIUS * view.zoom + gap), aside)


@picture
def _finger(scale: float, degrees: int) -> pg.Surface:
    texture = textures.finger()
    fitted = pg.transform.smoothscale_by(texture, scale * FINGER_LENGTH / texture.width)
    return pg.transform.rotozoom(fitted, -degrees, 1)


def _draw_finger(canvas: Canvas, tip: Vector2, way: Vector2) -> None:
    degrees = FINGER_TURN * round(way.as_polar()[1] / FINGER_TURN)
    canvas.picture(_finger(degrees), tip + way * FINGER_LENGTH / 2)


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
        canvas.disc(spot, LIFT_RING, BRASS, line=3)
        return
    way = (view.spot(held + np.append(way_out(ends[grip.stick], gesture), 0)) - spot).normalize()
    start = ARROW_FROM + (FINGER_WIDTH if gesture.technique == Technique.ROLL else 0)
    canvas.arrow(spot + way * start, spot + way * ARROW_TO, BRASS, 10)


def draw_line(canvas: Canvas, view: View, ends: Floats) -> None:
    """The line of a stick, carried on beyond both its ends, to pull it by."""
    beyond = np.linspace(0, 1, LINE_STITCHES + 1)[1:]
    _draw_stitches(canvas, view.project(point_along(ends, np.concatenate((-beyond, 1 + beyond)))))


def draw_ring(canvas: Canvas, view: View, sticks: Sticks) -> None:
    """The circle within which the bundle must fall. It is on the cloth, so the sticks hide parts of it."""
    angles = np.linspace(0, math.tau, RING_STITCHES, endpoint=False)
    spots = view.project(TABLE_RADIUS * np.column_stack((np.cos(angles), np.sin(angles), 0 * angles)))
    seen = view.project(sticks.ends)[:, None]
    away = length(point_along(seen, nearest_along(seen, spots)) - spots).min(axis=0)
    _draw_stitches(canvas, spots[away > RADIUS * view.zoom + STITCH])


def _draw_stitches(canvas: Canvas, spots: Floats) -> None:
    width = max(2, round(STITCH * canvas.scale))
    stitch = primitives.rounded_rect((width, width), width // 2, BRASS, 0.65)
    corners = spots * canvas.scale + tuple(canvas.origin) - width / 2
    canvas.surface.fblits([(stitch, corner) for corner in corners.round().tolist()])


def draw_cross(canvas: Canvas, spot: Point, radius: float = 12) -> None:
    canvas.disc(spot, radius, WINE)
    canvas.icon("close", spot, IVORY, 1.5 * radius)


def draw_veil(canvas: Canvas) -> None:
    """While the clock stands still, the heap may not be studied."""
    canvas.rounded_rect(tray.WINDOW, tray.CLOTH, 6, 0.93)
    draw_caption(canvas, _("Paused"))


def draw_caption(canvas: Canvas, text: str, ink: Colour = INK) -> None:
    """A few words at the top of the cloth."""
    decorations.tag(
        canvas, (tray.WINDOW.centerx, tray.WINDOW.top + 36), text, tray.WORDS.sized(29), ink, PAPER
    )
