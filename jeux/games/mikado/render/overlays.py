"""What is drawn over the heap: the hand, the way that a gesture goes, and the marks on neighbours."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
import pygame as pg
from pygame import FRect, Vector2

from jeux.games.mikado.model.geometry import Floats, heading, point_along, to_the_left
from jeux.games.mikado.model.grips import Grip, Hold
from jeux.games.mikado.model.moves import Gesture, Technique
from jeux.games.mikado.model.sticks import LENGTH, MIKADO, RADIUS
from jeux.games.mikado.physics.neighbours import Neighbour, Relation
from jeux.games.mikado.physics.set_gestures import way_out
from jeux.games.mikado.render import textures, tray
from jeux.games.mikado.render.camera import View
from jeux.games.mikado.render.heap import Glow, Sticks
from jeux.ui.gfx import primitives
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import picture
from jeux.ui.gfx.points import Point
from jeux.ui.theme import BRASS, INK, IVORY, WINE

FINGER_LENGTH, FINGER_WIDTH = 54, 22
FINGER_TURN = 5  # degrees; each is a picture to cache
REACH = 48  # from the fingers, within which a press takes the stick on again
LIFT_RING = 34
OPEN_BY = 5
ARROW_FROM, ARROW_TO = 24, 96
STITCH, LINE_STITCHES = 3.6, 18
LEVER_SLANT = math.radians(24)
LIT, WARNING, DANGER, SEE_SAW = (255, 214, 110), (255, 140, 50), (255, 72, 64), (206, 150, 255)
GUARDED = (130, 170, 200)

# Each has a shape of its own, so that none is told by colour alone.
BADGE = 9
BADGES = {
    Relation.LIES_ON: ("weight", WARNING, 1.0),
    Relation.SUPPORTS: ("support", IVORY, 0.75),
    Relation.HELD_DOWN: ("see-saw", SEE_SAW, 1.25),
}
GLOWS = {Relation.LIES_ON: WARNING, Relation.HELD_DOWN: SEE_SAW}


def draw_hand(canvas: Canvas, view: View, ends: Floats, grip: Grip, is_closed: bool = False) -> None:
    """Two fingers beside the stick, or one on its tip. The lever is a stick, and is drawn with them."""
    spot = view.spot(point_along(ends[grip.stick], grip.along))
    a, b = map(view.spot, ends[grip.stick])
    along = (b - a).normalize() if a.distance_to(b) > 1 else Vector2(0, 1)
    gap = 0 if is_closed else OPEN_BY
    if grip.hold == Hold.PRESS:
        outwards = along if round(grip.along) else -along
        canvas.disc(spot, FINGER_WIDTH * 0.7, LIT, line=2)
        _draw_finger(canvas, spot + outwards * (gap - FINGER_WIDTH / 2), outwards)
    elif grip.hold != Hold.LEVER:
        draw_pinch(canvas, spot, along.rotate(90), RADIUS * view.zoom + gap)


def draw_pinch(canvas: Canvas, spot: Vector2, across: Vector2, half_width: float) -> None:
    for aside in (across, -across):
        _draw_finger(canvas, spot + aside * half_width, aside)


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
    """Where the hand goes, a ring if it lifts there, and an arrow for the way out."""
    held = point_along(ends[grip.stick], grip.along)
    spot = view.spot(held)
    draw_hand(canvas, view, ends, grip)
    if gesture.technique in (Technique.LIFT, Technique.TILT):
        canvas.disc(spot, LIFT_RING, BRASS, line=3)
    if way := view.spot(held + np.append(way_out(ends[grip.stick], gesture), 0)) - spot:
        start = ARROW_FROM + (FINGER_WIDTH if gesture.technique == Technique.ROLL else 0)
        way = way.normalize()
        if not view.window.collidepoint(spot + way * ARROW_TO):  # it goes beside the stick, to stay in sight
            aside = way.rotate(90) * (LIFT_RING + ARROW_FROM)
            spot = (
                min(spot + aside, spot - aside, key=Vector2(view.window.center).distance_to) - way * ARROW_TO
            )
        canvas.arrow(spot + way * start, spot + way * ARROW_TO, BRASS, 10)


def draw_line(canvas: Canvas, view: View, ends: Floats) -> None:
    """The line of a stick, carried on beyond both its ends, to pull it by."""
    beyond = np.linspace(0, 1, LINE_STITCHES + 1)[1:]
    spots = view.project(point_along(ends, np.concatenate((-beyond, 1 + beyond))))
    width = max(2, round(STITCH * canvas.scale))
    stitch = primitives.rounded_rect((width, width), width // 2, BRASS, 0.65)
    corners = spots * canvas.scale + tuple(canvas.origin) - width / 2
    canvas.surface.fblits([(stitch, corner) for corner in corners.round().tolist()])


def neighbour_glows(found: Iterable[Neighbour]) -> list[Glow]:
    return [Glow(one.stick, GLOWS[one.relation], strength=0.45) for one in found if one.relation in GLOWS]


def barrier_glows(guarded: Iterable[int], barrier: int) -> list[Glow]:
    return [Glow(stick, GUARDED, strength=0.8) for stick in (*guarded, barrier)]


def draw_guarded(canvas: Canvas, view: View, ends: Floats, guarded: Iterable[int]) -> None:
    for stick in guarded:
        spot = view.spot(point_along(ends[stick], 0.5))
        canvas.disc(spot, 1.4 * BADGE, INK)
        canvas.icon("lock", spot, IVORY, 1.9 * BADGE)


def draw_marks(canvas: Canvas, view: View, found: Sequence[Neighbour]) -> None:
    for one in found:
        if one.relation in BADGES:
            draw_badge(canvas, view.spot(one.point), one.relation)


def draw_badge(canvas: Canvas, spot: Point, relation: Relation) -> None:
    icon, colour, size = BADGES[relation]
    canvas.disc(spot, BADGE * size + 1, INK)
    canvas.disc(spot, BADGE * size, colour)
    canvas.icon(icon, spot, INK, 1.7 * BADGE * size, filled=True)


def draw_cross(canvas: Canvas, spot: Point, radius: float = 12) -> None:
    canvas.disc(spot, radius, WINE)
    canvas.icon("close", spot, IVORY, 1.5 * radius)


def draw_veil(canvas: Canvas, window: FRect) -> None:
    """While the clock stands still, the heap may not be studied."""
    canvas.rounded_rect(window, tray.CLOTH, 6, 0.93)
