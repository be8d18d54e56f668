"""A stick from the side, with heights magnified, and with those that cross it cut through."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame as pg
from pygame import FRect, Vector2
from pygame.math import clamp

from jeux.core.language import _
from jeux.games.mikado.model.geometry import Floats, point_along
from jeux.games.mikado.model.names import STICKS
from jeux.games.mikado.model.sticks import RADIUS
from jeux.games.mikado.physics.neighbours import Neighbour, Relation, neighbours
from jeux.games.mikado.render import overlays, textures
from jeux.games.mikado.render.camera import View
from jeux.games.mikado.render.heap import Sticks, stick_stroke
from jeux.games.mikado.render.tiles import paint_alone
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import Point, around
from jeux.ui.gfx.typography import LABEL
from jeux.ui.theme import BRASS, IVORY, SAGE

WIDTH, STRIP, KEY = 330, 112, 30
MARGIN, PADDING = 10, 20
CORNERS = ("bottomleft", "bottomright", "topleft", "topright")
SAMPLES = np.linspace(0, 1, 9)  # along each stick
GROUND = (15, 24, 36)
WORDS = LABEL.sized(19)
FLATTEST, STEEPEST = 2.4, 5.5  # units to a millimetre of height
HEADROOM = 7.0  # millimetres over the stick, for what lies on it
FULCRUM, TIPPING = Vector2(16, 0), Vector2(0, 13)  # half of its base, and of the arrow


class Crossings(NamedTuple):
    sticks: Sticks
    stick: int
    found: Sequence[Neighbour]
    has_marks: bool


def draw_side_view(
    canvas: Canvas, view: View, crossings: Crossings, lying: Floats, avoid: Vector2 | None = None
) -> None:
    """In a corner, clear of the `lying` heap and of a spot.

    A see-saw under the stick would be seen end-on, so it is given a strip of its own.
    """
    sticks, stick, found, has_marks = crossings
    plank = next((one.stick for one in found if one.relation is Relation.HELD_DOWN), None)
    height = STRIP * (1 if plank is None else 2) + (KEY if has_marks else 0)
    card = FRect(0, 0, WIDTH, height).move_to(**_emptiest_corner(view, lying, avoid))
    canvas.rounded_rect(card, GROUND, 10)
    canvas.rounded_rect(card, BRASS, 10, 0.5, line=1.5)
    strip = card.move_to(height=STRIP)
    profile = _Profile(strip, view, sticks, stick)
    profile.draw(canvas, _("From the side"), found)
    if has_marks:
        for one in found:
            if one.relation in (Relation.LIES_ON, Relation.HELD_DOWN):
                profile.mark(canvas, one)
        _draw_key(canvas, card.move_to(height=KEY).move_to(bottom=card.bottom - 4), found)
    if plank is not None:
        _draw_see_saw(canvas, _Profile(strip.move(0, STRIP), view, sticks, plank), stick)


def _emptiest_corner(view: View, lying: Floats, avoid: Vector2 | None) -> dict[str, Point]:
    """Judged for the tallest card, so that it stays in one corner from stick to stick."""
    room = view.window.inflate(-2 * MARGIN, -2 * MARGIN)
    spots = view.project(point_along(lying[:, None], SAMPLES))

    def clutter(corner: str) -> tuple[bool, int]:
        card = FRect(0, 0, WIDTH, 2 * STRIP + KEY).move_to(**{corner: getattr(room, corner)})
        is_in_way = avoid is not None and card.inflate(4 * overlays.REACH, 4 * overlays.REACH).collidepoint(
            avoid
        )
        return is_in_way, int(((spots > card.topleft) & (spots < card.bottomright)).all(axis=-1).sum())

    corner = min(CORNERS, key=clutter)
    return {corner: getattr(room, corner)}


class _Profile:
    def __init__(self, strip: FRect, view: View, sticks: Sticks, stick: int) -> None:
        self.strip, self.sticks, self.stick = strip, sticks, stick
        self.plot = FRect(strip.left + PADDING, strip.top + 30, strip.width - 2 * PADDING, strip.height - 38)
        self.heights = sticks.ends[stick, :, 2]
        self.scale = round(clamp(self.plot.height / (self.heights.max() + HEADROOM), FLATTEST, STEEPEST), 1)
        a, b = map(view.spot, sticks.ends[stick])
        self.is_mirrored = a.x > b.x  # so that its left end is the one on the left of the screen

    def spot(self, along: float, height: float) -> Vector2:
        across = 1 - along if self.is_mirrored else along
        return Vector2(self.plot.left + across * self.plot.width, self.plot.bottom - height * self.scale)

    def draw(self, canvas: Canvas, title: str, crossing: Sequence[Neighbour]) -> None:
        canvas.text(title, (self.plot.left - 6, self.strip.top + 16), WORDS, SAGE, width=self.plot.width + 12)
        canvas.rounded_rect(FRect(self.plot.left - 8, self.plot.bottom, self.plot.width + 16, 2), SAGE)
        with canvas.clipped(self.plot.inflate(2 * PADDING - 6, 4)):
            a, b = (canvas.pixel(self.spot(end, self.heights[end])) for end in (0, 1))
            paint_alone(
                canvas.surface,
                stick_stroke(self.sticks.colours[self.stick], (*a, *b), self.scale * canvas.scale),
            )
            for one in crossing:
                centre, paint = (
                    self.spot(one.along, one.point[2]),
                    textures.PAINTS[self.sticks.colours[one.stick]],
                )
                canvas.disc(centre, RADIUS * self.scale, textures.BAMBOO)
                canvas.disc(centre, RADIUS * self.scale - 1.5, paint)

    def mark(self, canvas: Canvas, one: Neighbour) -> None:
        """Over a stick that lies on it, and under one that it holds down."""
        away = RADIUS * self.scale + overlays.BADGE
        spot = self.spot(one.along, one.point[2]) + Vector2(
            0, -away if one.relation is Relation.LIES_ON else away
        )
        badge = around(spot, (2 * overlays.BADGE, 2 * overlays.BADGE)).clamp(self.strip)
        overlays.draw_badge(canvas, badge.center, one.relation)


def _draw_see_saw(canvas: Canvas, profile: _Profile, weight: int) -> None:
    """The plank on its fulcrum, its counterweight, and the way that its far end would go."""
    found = neighbours(profile.sticks.ends, profile.stick)
    held = next((one for one in found if one.stick == weight), None)
    supports = [one for one in found if one.relation is Relation.SUPPORTS]
    if held and supports:
        fulcrum = min(supports, key=lambda one: abs(one.along - 0.5))
        apex, foot = profile.spot(fulcrum.along, fulcrum.point[2]), profile.spot(fulcrum.along, 0)
        corners = [canvas.pixel(corner) for corner in (apex, foot - FULCRUM, foot + FULCRUM)]
        pg.draw.polygon(canvas.surface, overlays.SEE_SAW, corners)
        pg.draw.aalines(canvas.surface, overlays.SEE_SAW, True, corners)
    title = _("A see-saw: {stick}", stick=_(STICKS[profile.sticks.colours[profile.stick]]))
    profile.draw(canvas, title, [one for one in found if one.relation is not Relation.PASSES_OVER])
    if held:
        profile.mark(canvas, held._replace(relation=Relation.LIES_ON))
        far = float(np.clip(1 - round(held.along), 0.04, 0.96))
        tip = profile.spot(far, float(np.interp(far, (0, 1), profile.heights)))
        canvas.arrow(tip - TIPPING, tip + TIPPING, IVORY, 5)


def _draw_key(canvas: Canvas, row: FRect, found: Sequence[Neighbour]) -> None:
    relations = [one.relation for one in found]
    entries = {
        Relation.LIES_ON: _("{count} on it", count=relations.count(Relation.LIES_ON)),
        Relation.SUPPORTS: _("{count} under", count=relations.count(Relation.SUPPORTS)),
        Relation.HELD_DOWN: _("see-saw"),
    }
    left = row.left + PADDING
    for relation, text in entries.items():
        if relation in relations:
            overlays.draw_badge(canvas, (left, row.centery), relation)
            left += overlays.BADGE + 8
            canvas.text(text, (left, row.centery), WORDS, IVORY)
            left += canvas.width_of(text, WORDS) + overlays.BADGE + 8
