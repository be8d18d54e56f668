"""Sounds from arithmetic: a struck thing rings in a few dying modes, and a rubbed one hisses."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jeux.ui.audio.sounds import RATE

Wave = NDArray[np.float32]
Modes = tuple[tuple[float, float], ...]  # each mode's pitch, as a multiple of the lowest, and its strength

DECAYS_HEARD = 6  # by then a sound is 52 dB down
ATTACK, RELEASE = 0.0005, 0.006  # seconds: a wave that starts or stops dead clicks
HISS_WIDTH = 0.7  # octaves

WOOD: Modes = ((1, 1), (1.58, 0.6), (2.45, 0.45), (3.9, 0.25), (5.7, 0.1))
GLASS: Modes = ((1, 1), (1.51, 0.55), (2.32, 0.3))
BAR: Modes = ((1, 1), (2, 0.12), (3.98, 0.14))  # a marimba's


class Strike(NamedTuple):
    modes: Modes
    pitch: float  # hertz
    decay: float  # seconds in which the lowest mode falls to 1/e
    grit: float = 0.0  # how much the contact itself is heard
    at: float = 0.0
    strength: float = 1.0

    def wave(self, luck: np.random.Generator) -> Wave:
        time = _clock(self.decay * DECAYS_HEARD)
        wave = np.zeros_like(time)
        for multiple, strength in self.modes:
            dying = np.exp(-time * multiple**0.5 / self.decay)  # high modes die first
            tone = np.sin(2 * np.pi * self.pitch * multiple * time)
            wave += luck.uniform(0.75, 1) * strength * dying * tone
        if self.grit:
            wave += self.grit * np.exp(-4 * time / self.decay) * _hiss(len(time), 3 * self.pitch, luck)
        return _eased(wave)


class Rub(NamedTuple):
    pitch: float
    seconds: float
    at: float = 0.0
    strength: float = 1.0

    def wave(self, luck: np.random.Generator) -> Wave:
        time = _clock(self.seconds)
        swell = np.sin(np.pi * (time / self.seconds) ** 0.6) ** 2
        return _eased(swell * _hiss(len(time), self.pitch, luck))


def mix(parts: Iterable[Strike | Rub], peak: float, detune: float, luck: np.random.Generator) -> Wave:
    """One take of a sound; `detune` is the fraction by which each part's pitch may stray."""
    placed = []
    for part in parts:
        strayed = part._replace(pitch=part.pitch * luck.uniform(1 - detune, 1 + detune))
        placed.append((round(part.at * RATE), part.strength * strayed.wave(luck)))
    whole = np.zeros(max(start + len(wave) for start, wave in placed), np.float32)
    for start, wave in placed:
        whole[start : start + len(wave)] += wave
    whole *= peak / np.abs(whole).max()
    return whole


def _clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def _hiss(samples: int, pitch: float, luck: np.random.Generator) -> Wave:
    """Noise in a band about that pitch, peaking at 1."""
    length = 1 << samples.bit_length()  # the transform is quickest on a power of two
    octaves_away = np.log2(np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1) / pitch)
    phases = np.exp(2j * np.pi * luck.random(len(octaves_away)))
    spectrum = np.exp(-((octaves_away / HISS_WIDTH) ** 2)) * phases
    wave = np.fft.irfft(spectrum)[:samples].astype(np.float32)
    wave /= np.abs(wave).max()
    return wave


def _eased(wave: Wave) -> Wave:
    attack, release = round(ATTACK * RATE), round(RELEASE * RATE)
    wave[:attack] *= np.linspace(0, 1, attack)
    wave[-release:] *= np.linspace(1, 0, release)
    return wave
