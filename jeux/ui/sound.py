"""The sounds of the box: quiet, and never twice the same in a row. With no sound card, silence."""

import io
import itertools
import os
import random
import sys
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame as pg

from jeux.ui.synthesis import BAR, GLASS, RATE, WOOD, Rub, Strike, Wave, mix

TAKES = 6  # of each sound
VOICES = 24
BUFFER = 512  # samples: a knock must come with its picture
FULL_SCALE = 32_767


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


class Recipe(NamedTuple):
    peak: float
    parts: list[Strike | Rub]
    detune: float = 0.06


def _tune(peak: float, pitches: tuple[float, ...], beat: float, decay: float) -> Recipe:
    notes = enumerate(pitches)
    return Recipe(peak, [Strike(BAR, pitch, decay, at=number * beat) for number, pitch in notes], 0.002)


RECIPES = {
    Sound.KNOCK: Recipe(0.34, [Strike(WOOD, 520, 0.012, 1.2), Strike(WOOD, 190, 0.02, strength=0.5)]),
    Sound.PEG: Recipe(0.28, [Rub(2400, 0.035, strength=0.2), Strike(WOOD, 760, 0.009, 0.8, at=0.028)]),
    Sound.CLICK: Recipe(
        0.2,
        [
            Strike(GLASS, 3100, 0.007, 0.5),
            Strike(WOOD, 640, 0.008, strength=0.35),
            Strike(GLASS, 3400, 0.005, 0.5, at=0.045, strength=0.25),
        ],
        detune=0.12,
    ),
    Sound.LIFT: Recipe(0.06, [Rub(1100, 0.05), Strike(WOOD, 680, 0.005, strength=0.5)]),
    Sound.CAPTURE: Recipe(
        0.38,
        [
            Strike(WOOD, 880, 0.008, 1.5, strength=0.8),
            Strike(WOOD, 430, 0.014, 1.2, at=0.06),
            Strike(WOOD, 170, 0.024, at=0.06, strength=0.5),
        ],
    ),
    Sound.DIE: Recipe(0.3, [Strike(WOOD, 1350, 0.005, 1.6), Strike(WOOD, 330, 0.013, strength=0.6)], 0.12),
    Sound.RATTLE: Recipe(
        0.16,
        [
            Strike(WOOD, 1750, 0.004, 1.6, at=at, strength=strength)
            for at, strength in ((0, 0.7), (0.021, 1), (0.054, 0.5), (0.073, 0.8), (0.112, 0.3))
        ],
        detune=0.2,
    ),
    Sound.STICK: Recipe(
        0.16, [Strike(WOOD, 1900, 0.006, 0.7), Strike(WOOD, 1450, 0.005, 0.7, at=0.012, strength=0.4)], 0.18
    ),
    Sound.SLIDE: Recipe(0.08, [Rub(900, 0.18), Rub(2600, 0.14, strength=0.35)]),
    Sound.REFUSAL: _tune(0.16, (262, 220), beat=0.1, decay=0.04),
    Sound.BUTTON: Recipe(0.13, [Strike(WOOD, 1000, 0.005, 0.6)], 0.03),
    Sound.WIN: _tune(0.26, (523.3, 659.3, 784, 1046.5), beat=0.11, decay=0.17),
    Sound.END: _tune(0.2, (392, 329.6, 261.6), beat=0.16, decay=0.16),
}

_volume = 1.0
_turns = {sound: itertools.cycle(range(TAKES)) for sound in Sound}


def set_volume(volume: float) -> None:
    """From 0, which mutes, to 1."""
    global _volume
    _volume = volume


def play(sound: Sound, loudness: float = 1.0) -> None:
    level = min(loudness * _volume, 1.0)
    if level <= 0 or not _has_mixer():
        return
    if channel := pg.mixer.find_channel():
        channel.set_volume(level * random.uniform(0.85, 1))
        channel.play(_loaded(sound, next(_turns[sound])))


def take(sound: Sound, number: int) -> Wave:
    recipe = RECIPES[sound]
    return mix(recipe.parts, recipe.peak, recipe.detune, np.random.default_rng((sound.value, number)))


def _has_mixer() -> bool:
    return _open_mixer() and pg.mixer.get_init() is not None  # pygame may have quit since


@cache
def _open_mixer() -> bool:
    """Tried only once, since looking for a sound card that is not there is slow."""
    try:
        with _alsa_hushed():
            pg.mixer.init(RATE, buffer=BUFFER)
    except (pg.error, NotImplementedError):  # the latter where pygame was built without a mixer
        return False
    pg.mixer.set_num_channels(VOICES)
    return True


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """Where there is no card, Linux's sound library writes a page of complaints straight to the terminal."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    errors = sys.__stderr__.fileno()
    terminal, nowhere = os.dup(errors), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, errors)
    try:
        yield
    finally:
        os.dup2(terminal, errors)
        os.close(terminal)
        os.close(nowhere)


@cache
def _loaded(sound: Sound, number: int) -> "pg.mixer.Sound":
    # Given a WAV file, the mixer converts it to whatever rate and channels the card has.
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(np.int16().itemsize)
        writer.setframerate(RATE)
        writer.writeframes((take(sound, number) * FULL_SCALE).astype(np.int16).tobytes())
    file.seek(0)
    return pg.mixer.Sound(file)
