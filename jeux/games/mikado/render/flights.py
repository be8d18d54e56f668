"""Sticks on their way from the heap to their winner's row in the side panel, or off the table."""

import math
from dataclasses import dataclass

from pygame import Vector2
from pygame.math import lerp

from jeux.core.language import _
from jeux.core.match import Step
from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.moves import Move, Pick
from jeux.games.mikado.model.state import State
from jeux.games.mikado.model.sticks import MIKADO, POINTS, ends_of
from jeux.games.mikado.render.camera import View
from jeux.games.mikado.render.heap import Sticks, stick_stroke
from jeux.games.mikado.render.tiles import paint_alone
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import HEADING
from jeux.ui.scenes.motion import ease
from jeux.ui.widgets import decorations

SECONDS = 0.6
SWELL = 0.7  # how much thicker a stick looks at the top of its flight
NOTE_RISE = 40
NOTE_ROOM = (80, 50)
WON_LENGTH, WON_GIRTH = 90, 2.0
PANEL_ROW = 50  # about where each seat's row is, under the one before


@dataclass(frozen=True)
class StickPose:
    middle: Vector2
    length: float
    degrees: float  # within a quarter turn of level, since a stick has no head or tail
    girth: float

    @classmethod
    def on_table(cls, view: View, ends: Floats) -> "StickPose":
        a, b = map(view.spot, ends)
        length, degrees = (b - a).as_polar()
        return cls((a + b) / 2, length, (degrees + 90) % 180 - 90, view.zoom)

    @classmethod
    def under_panel(cls, view: View, seat: int) -> "StickPose":
        return cls(view.window.topright + Vector2(WON_LENGTH, PANEL_ROW * seat), WON_LENGTH, 0, WON_GIRTH)

    @classmethod
    def aside(cls, view: View) -> "StickPose":
        return cls(view.window.midleft - Vector2(2 * WON_LENGTH, 0), WON_LENGTH, 0, WON_GIRTH)


@dataclass
class StickFlight:
    colour: str
    start: StickPose
    end: StickPose
    note: str = ""
    clock: float = 0

    def draw(self, canvas: Canvas) -> None:
        share, start, end = ease(self.clock / SECONDS), self.start, self.end
        middle = start.middle.lerp(end.middle, share)
        degrees = lerp(start.degrees, end.degrees, share)
        half = Vector2(lerp(start.length, end.length, share) / 2, 0).rotate(degrees)
        girth = lerp(start.girth, end.girth, share) * (1 + SWELL * math.sin(math.pi * share)) * canvas.scale
        line = (*canvas.pixel(middle - half), *canvas.pixel(middle + half))
        paint_alone(canvas.surface, stick_stroke(self.colour, line, girth))
        if self.note:
            spot = around(start.middle - (0, NOTE_RISE * share), NOTE_ROOM).clamp(canvas.bounds).center
            decorations.tag(canvas, spot, self.note, HEADING)


class Flights(list[StickFlight]):
    def launch(self, step: Step[State, Move], view: View, seen: Sticks) -> None:
        """`seen` is what was on the cloth as the move was played."""
        before, after, seat = step.before, step.after, step.seat
        if isinstance(step.move, Pick) and after.won != before.won:
            colour, start = after.won[seat][-1], StickPose.on_table(view, seen.ends[step.move.stick])
            self.append(StickFlight(colour, start, StickPose.under_panel(view, seat), f"+{POINTS[colour]}"))
        elif isinstance(step.move, Pick) and after.forfeited != before.forfeited:
            start = StickPose.on_table(view, seen.ends[step.move.stick])
            self.append(StickFlight(after.forfeited[-1], start, StickPose.aside(view), _("Forfeit")))
        elif before.barrier and not after.barrier:
            start = StickPose.on_table(view, ends_of([before.barrier])[0])
            self.append(StickFlight(MIKADO, start, StickPose.under_panel(view, after.to_act)))
        elif after.barrier and not before.barrier:
            play(Sound.KNOCK, 0.6)

    def update(self, seconds: float) -> bool:
        had_any = bool(self)
        for flight in list(self):
            flight.clock += seconds
            if flight.clock >= SECONDS:
                self.remove(flight)
                play(Sound.KNOCK, 0.5)
        return had_any
