"""Sound playback. Round-robin takes keep a sound from repeating exactly. Silent with no sound card."""

import ctypes
import itertools
import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import pygame as pg

from jeux.ui.audio.sounds import RATE, Sound

TAKES = 6  # of each sound
VOICES = 24
BUFFER = 512  # samples: low latency, so that a knock comes with its picture


_volume = 1.0
_next_take = {sound: itertools.cycle(range(TAKES)) for sound in Sound}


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
        channel.play(_loaded(sound, next(_next_take[sound])))


def get_ready() -> None:
    """Look for the sound card now, so that the first click does not have to."""
    if _volume:
        _open_mixer()


def _has_mixer() -> bool:
    return _open_mixer() and pg.mixer.get_init() is not None  # pygame may have quit since


@cache
def _open_mixer() -> bool:
    """Tried only once, since looking for a sound card that is not there is slow."""
    if _lacks_output():
        return False
    try:
        with _alsa_muted():
            pg.mixer.init(RATE, buffer=BUFFER)
    except (pg.error, NotImplementedError):  # the latter where pygame was built without a mixer
        return False
    pg.mixer.set_num_channels(VOICES)
    return True


def _lacks_output() -> bool:
    """On Windows, SDL waits 8 s for a missing device and stops every thread. Counting them is quick."""
    if sys.platform != "win32" or os.environ.get("SDL_AUDIODRIVER"):
        return False
    return not ctypes.windll.winmm.waveOutGetNumDevs()


@contextmanager
def _alsa_muted() -> Iterator[None]:
    """Mute file descriptor 2: with no sound card, ALSA writes a page of errors straight to it."""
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
    from jeux.ui.audio.effects import recording  # loads numpy, which can wait until the first sound

    return pg.mixer.Sound(recording(sound, number))
