"""The names of the sounds, and their sample rate."""

from enum import Enum, auto

RATE = 44_100


class Sound(Enum):
    KNOCK = auto()  # wood on wood
    PEG = auto()  # a peg into its hole
    CLICK = auto()  # glass on glass or wood
    LIFT = auto()
    CAPTURE = auto()
    DIE = auto()  # one bounce
    RATTLE = auto()
    STICK = auto()  # thin sticks touching
    SLIDE = auto()
    REFUSAL = auto()
    BUTTON = auto()
    WIN = auto()
    END = auto()
