"""The moves of Mikado, and their texts. Whether a move is allowed is for the rules to say."""

import math
import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from jeux.core.chance import Chance
from jeux.core.errors import BadPosition, IllegalMove, unreadable_move
from jeux.games.mikado.model.grips import Grip, Hold
from jeux.games.mikado.model.heap_codes import HeapSeed, nearest_twist
from jeux.games.mikado.model.results import Result
from jeux.games.mikado.model.sticks import TABLE_RADIUS


class Technique(StrEnum):
    LIFT = "lift"
    PULL = "pull"
    ROLL = "roll"
    TILT = "tilt"
    PRESS = "press"
    FLICK = "flick"


ENDS = ("a", "b")
SIDES = {
    Technique.LIFT: ("",),
    Technique.PULL: ENDS,  # the end that it is drawn out by
    Technique.ROLL: ("left", "right"),  # looking from a to b
    Technique.TILT: ENDS,  # the end that rises first
    Technique.PRESS: ENDS,  # the tip that is pressed
    Technique.FLICK: ENDS,  # the end that the lever goes under
}

EXAMPLES = "drop, lift 3, pull 3 a, roll 3 left, tilt 3 a, press 3 b, flick 3 a"
_DECIMAL = r"(-?[0-9]{1,4}(?:\.[0-9]{1,20})?)"
_WHOLE = r"-?[0-9]{1,5}"
_STICK = r"([0-9]{1,4})"


@dataclass(frozen=True)
class Move:
    result: Result | None = field(default=None, kw_only=True, compare=False)  # once it has been played

    @property
    def text(self) -> str:
        raise NotImplementedError


class Release(NamedTuple):
    """Where the bundle stands, and how it is twisted: from -1 (clockwise) through 0 to 1."""

    x: int
    y: int
    twist: float

    @classmethod
    def nearest(cls, x: float, y: float, twist: float) -> Self:
        """The legal throw that is nearest to what a hand does."""
        shrink = max(1.0, math.hypot(x, y) / (TABLE_RADIUS - 1))
        return cls(round(x / shrink), round(y / shrink), nearest_twist(min(max(twist, -1.0), 1.0)))


@dataclass(frozen=True)
class Fall(Move):
    """Dropping the bundle: with the player's own throw, or as a heap's code says, or else as luck has it."""

    throw: Release | None = None
    named: HeapSeed | None = None

    @property
    def text(self) -> str:
        if self.throw is None:
            return f"drop {self.named.code}" if self.named else "drop"
        x, y, twist = self.throw
        return f"drop {x},{y} {twist:z.2f}"

    def seed(self, chance: Chance) -> HeapSeed:
        return self.named or HeapSeed.drawn(chance, self.throw.twist if self.throw else None)


@dataclass(frozen=True)
class Gesture(Move):
    """A set gesture, made by a hand that trembles by so many millimetres."""

    technique: Technique
    stick: int
    side: str = ""
    tremor: float = 0.0

    @property
    def text(self) -> str:
        tremor = f"~{self.tremor:.2f}" if self.tremor else ""
        return " ".join(filter(None, (self.technique, str(self.stick + 1), self.side, tremor)))


class Nudge(NamedTuple):
    """After so many more steps, the hand's aim changes by so many tenths of a millimetre."""

    wait: int
    x: int
    y: int
    lift: int

    @property
    def text(self) -> str:
        return f"{self.wait}:{self.x},{self.y},{self.lift}"


@dataclass(frozen=True)
class FreeGesture(Move):
    """All that a player's hand did, and after how many steps it let go."""

    grip: Grip
    nudges: tuple[Nudge, ...]
    steps: int
    is_careful: bool = False  # whether the hand slowed as neighbours stirred

    @property
    def stick(self) -> int:
        return self.grip.stick

    @property
    def text(self) -> str:
        stick, along, hold = self.grip
        nudges = "".join(f" {nudge.text}" for nudge in self.nudges)
        manner = " careful" if self.is_careful else ""
        return f"hand {stick + 1} {hold} {along:.2f}{manner}{nudges} {self.steps}"


@dataclass(frozen=True)
class Barrier(Move):
    """Laying the Mikado on the table: its middle, and its heading in degrees anticlockwise from x."""

    x: int
    y: int
    degrees: int
    guards: bool = True  # the whole of each stick beside it; otherwise only the stretch that is beside it

    @property
    def text(self) -> str:
        return f"barrier {self.x},{self.y} {self.degrees}{' guard' if self.guards else ''}"


@dataclass(frozen=True)
class Pass(Move):
    """Keeping the Mikado in hand, or giving up a turn in which the barrier guards every stick."""

    @property
    def text(self) -> str:
        return "pass"


Pick = Gesture | FreeGesture


def read_move(text: str) -> Move:
    words = " ".join(text.lower().split())
    if words in ("drop", "pass"):
        return Fall() if words == "drop" else Pass()
    if found := re.fullmatch(f"drop {_DECIMAL},{_DECIMAL} {_DECIMAL}", words):
        x, y, twist = map(float, found.groups())
        return Fall(Release(round(x), round(y), nearest_twist(twist)))
    if found := re.fullmatch(f"barrier {_DECIMAL},{_DECIMAL} {_DECIMAL}( guard)?", words):
        x, y, degrees = (round(float(number)) for number in found.groups()[:3])
        return Barrier(x, y, degrees % 180, guards=bool(found[4]))
    if found := re.fullmatch("drop ([a-z0-9 -]+)", words):
        return _read_named_fall(found[1])
    if move := _read_gesture(words) or _read_free_gesture(words):
        return move
    raise unreadable_move(text, EXAMPLES)


def _read_named_fall(code: str) -> Fall:
    try:
        return Fall(named=HeapSeed.read(code))
    except BadPosition as error:
        raise IllegalMove(str(error)) from error


def _read_gesture(words: str) -> Gesture | None:
    found = re.fullmatch(
        rf"({'|'.join(Technique)}) {_STICK}(?: ([a-z]+))?(?: ~([0-9](?:\.[0-9]{{1,2}})?))?", words
    )
    if not found or (found[3] or "") not in SIDES[Technique(found[1])]:
        return None
    return Gesture(Technique(found[1]), int(found[2]) - 1, found[3] or "", float(found[4] or 0))


def _read_free_gesture(words: str) -> FreeGesture | None:
    grip = rf"{_STICK} ({'|'.join(Hold)}) (0\.[0-9]{{2}}|1\.00)"
    nudge = f" [0-9]{{1,5}}:{_WHOLE},{_WHOLE},{_WHOLE}"
    found = re.fullmatch(f"hand {grip}( careful)?((?:{nudge})*) ([0-9]{{1,5}})", words)
    if not found:
        return None
    nudges = tuple(Nudge(*map(int, re.split("[:,]", nudge))) for nudge in found[5].split())
    held = Grip(int(found[1]) - 1, float(found[3]), Hold(found[2]))
    return FreeGesture(held, nudges, int(found[6]), is_careful=bool(found[4]))
