"""The two gauges of the hand: how hard the bundle is twisted, and how high a stick is lifted."""

import math
from typing import NamedTuple, Self

from pygame import FRect, Vector2
from pygame.math import clamp, invlerp, lerp

from jeux.core.language import N_, _
from jeux.games.mikado.physics.drop import USUAL_TWIST
from jeux.games.mikado.physics.hand import HIGHEST
from jeux.games.mikado.render.overlays import REACH
from jeux.games.mikado.render.tray import WORDS
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.theme import BRASS, INK, IVORY, SAGE

LEAST_TWIST = 0.2
TWIST_NAMES = {LEAST_TWIST: N_("Loose"), USUAL_TWIST: N_("Tangled"), 1.0: N_("A knot")}
DIAL_WIDTH, DIAL_HEIGHT = 440, 74  # the latter over the foot of the window
DIAL_REACH = (110, 110)  # round its track
TWIST_PER_UNIT = (1 - LEAST_TWIST) / DIAL_WIDTH
TRACK, KNOB = 8, 14
UNLIT = (104, 126, 154)

SLIDER = (36, 170)
SLIDER_END = 30  # for the arrow at each end
FULL_LIFT = 20.0  # millimetres, at the top of the slider


def twist_name(twist: float) -> str:
    return _(TWIST_NAMES[min(TWIST_NAMES, key=lambda named: abs(named - twist))])


def dial(window: FRect) -> FRect:
    return around((window.centerx, window.bottom - DIAL_HEIGHT), (DIAL_WIDTH, TRACK))


def draw_dial(canvas: Canvas, window: FRect, twist: float) -> None:
    track = dial(window)

    def x_of(value: float) -> float:
        return lerp(track.left, track.right, invlerp(LEAST_TWIST, 1, value))

    canvas.rounded_rect(track, UNLIT, TRACK / 2)
    canvas.rounded_rect(track.move_to(width=x_of(twist) - track.left), BRASS, TRACK / 2)
    for value, name in TWIST_NAMES.items():
        colour = BRASS if _(name) == twist_name(twist) else SAGE
        canvas.disc((x_of(value), track.centery), TRACK, BRASS if value <= twist else UNLIT)
        canvas.text(_(name), (x_of(value), track.centery + 36), WORDS, colour, "center")
    canvas.disc((x_of(twist), track.centery), KNOB + 2, INK)
    canvas.disc((x_of(twist), track.centery), KNOB, IVORY)


class LiftSlider(NamedTuple):
    """Its scale is a square root, since the first millimetres are those that matter."""

    rect: FRect

    @classmethod
    def beside(cls, fingers: Vector2, window: FRect) -> Self:
        """On the side that is away from the middle of the heap, if there is room."""
        aside = math.copysign(REACH + SLIDER[0] / 2 + 14, fingers.x - window.centerx)
        rect = around(fingers + Vector2(aside, 0), SLIDER)
        if rect.left < window.left or rect.right > window.right:
            rect.x -= 2 * aside
        return cls(rect.clamp(window))

    @property
    def _track(self) -> FRect:
        return around(self.rect.center, (4, self.rect.height - 2 * SLIDER_END))

    def lift_at(self, y: float) -> float:
        share = invlerp(self._track.bottom, self._track.top, y)
        return HIGHEST if share >= 1 else FULL_LIFT * max(share, 0) ** 2

    def draw(self, canvas: Canvas, lift: float) -> None:
        rect, track = self.rect, self._track
        canvas.rounded_rect(rect, INK, rect.width / 2, 0.82)
        canvas.rounded_rect(rect, BRASS, rect.width / 2, 0.7, line=1.5)
        canvas.rounded_rect(track, UNLIT, 2)
        canvas.icon("up", (rect.centerx, rect.top + SLIDER_END / 2), IVORY, 20)
        canvas.icon("down", (rect.centerx, rect.bottom - SLIDER_END / 2), IVORY, 20)
        share = math.sqrt(clamp(lift / FULL_LIFT, 0, 1))
        canvas.disc((rect.centerx, lerp(track.bottom, track.top, share)), 11, BRASS)
