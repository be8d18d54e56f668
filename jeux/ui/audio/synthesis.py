"""Modal synthesis for what is struck (a sum of decaying sines), filtered noise for what is rubbed."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jeux.ui.audio.sounds import RATE

Wave = NDArray[np.float32]
Modes = tuple[tuple[float, float], ...]  # each mode's pitch, as a multiple of the lowest, and its strength

DECAYS_HEARD = 6  # by then a sound is 52 dB down
ATTACK, RELEASE = 0.0005, 0.006  # seconds: a wave that starts or stops dead clicks
NOISE_BANDWIDTH = 0.7  # octaves

WOOD: Modes = ((1, 1), (1.58, 0.6), (2.45, 0.45), (3.9, 0.25), (5.7, 0.1))
GLASS: Modes = ((1, 1), (1.51, 0.55), (2.32, 0.3))
BAR: Modes = ((1, 1), (2, 0.12), (3.98, 0.14))  # a marimba's


class Strike(NamedTuple):
    modes: Modes
    pitch: float  # hertz
    decay: float  # seconds in which the lowest mode falls to 1/e
    grit: float = 0.0  # the level of the noise burst at the contact
    at: float = 0.0
    strength: float = 1.0

    def wave(self, rng: np.random.Generator) -> Wave:
        time = _sample_times(self.decay * DECAYS_HEARD)
        wave = np.zeros_like(time)
        for multiple, strength in self.modes:
            envelope = np.exp(-time * multiple**0.5 / self.decay)  # high modes die first
            tone = np.sin(2 * np.pi * self.pitch * multiple * time)
            wave += rng.uniform(0.75, 1) * strength * envelope * tone
        if self.grit:
            wave += self.grit * np.exp(-4 * time / self.decay) * _band_noise(len(time), 3 * self.pitch, rng)
        return _with_fades(wave)


class Rub(NamedTuple):
    pitch: float
    seconds: float
    at: float = 0.0
    strength: float = 1.0

    def wave(self, rng: np.random.Generator) -> Wave:
        time = _sample_times(self.seconds)
        swell = np.sin(np.pi * (time / self.seconds) ** 0.6) ** 2
        return _with_fades(swell * _band_noise(len(time), self.pitch, rng))


def mix(parts: Iterable[Strike | Rub], peak: float, detune: float, rng: np.random.Generator) -> Wave:
    """One take of a sound; `detune` is the fraction by which each part's pitch may stray."""
    placed = []
    for part in parts:
        detuned = part._replace(pitch=part.pitch * rng.uniform(1 - detune, 1 + detune))
        placed.append((round(part.at * RATE), part.strength * detuned.wave(rng)))
    whole = np.zeros(max(start + len(wave) for start, wave in placed), np.float32)
    for start, wave in placed:
        whole[start : start + len(wave)] += wave
    whole *= peak / np.abs(whole).max()
    return whole


def _sample_times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def _band_noise(samples: int, pitch: float, rng: np.random.Generator) -> Wave:
    """Band-pass noise about that pitch, by inverse FFT of random phases. It peaks at 1."""
    length = 1 << samples.bit_length()  # the transform is quickest on a power of two
    octaves_away = np.log2(np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1) / pitch)
    phases = np.exp(2j * np.pi * rng.random(len(octaves_away)))
    spectrum = np.exp(-((octaves_away / NOISE_BANDWIDTH) ** 2)) * phases
    wave = np.fft.irfft(spectrum)[:samples].astype(np.float32)
    wave /= np.abs(wave).max()
    return wave


def _with_fades(wave: Wave) -> Wave:
    """A linear attack and release, in place."""
    attack, release = round(ATTACK * RATE), round(RELEASE * RATE)
    wave[:attack] *= np.linspace(0, 1, attack)
    wave[-release:] *= np.linspace(1, 0, release)
    return wave
