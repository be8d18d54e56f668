"""The definition of each sound effect, and its rendering to WAV."""

import io
import wave
from typing import NamedTuple

import numpy as np

from jeux.ui.audio.sounds import RATE, Sound
from jeux.ui.audio.synthesis import BAR, GLASS, WOOD, Rub, Strike, Wave, mix

FULL_SCALE = 32_767


class SoundSpec(NamedTuple):
    peak: float
    parts: list[Strike | Rub]
    detune: float = 0.06


def _tune(peak: float, pitches: tuple[float, ...], beat: float, decay: float) -> SoundSpec:
    notes = enumerate(pitches)
    return SoundSpec(peak, [Strike(BAR, pitch, decay, at=number * beat) for number, pitch in notes], 0.002)


SPECS = {
    Sound.KNOCK: SoundSpec(0.34, [Strike(WOOD, 520, 0.012, 1.2), Strike(WOOD, 190, 0.02, strength=0.5)]),
    Sound.PEG: SoundSpec(0.28, [Rub(2400, 0.035, strength=0.2), Strike(WOOD, 760, 0.009, 0.8, at=0.028)]),
    Sound.CLICK: SoundSpec(
        0.2,
        [
            Strike(GLASS, 3100, 0.007, 0.5),
            Strike(WOOD, 640, 0.008, strength=0.35),
            Strike(GLASS, 3400, 0.005, 0.5, at=0.045, strength=0.25),
        ],
        detune=0.12,
    ),
    Sound.LIFT: SoundSpec(0.06, [Rub(1100, 0.05), Strike(WOOD, 680, 0.005, strength=0.5)]),
    Sound.CAPTURE: SoundSpec(
        0.38,
        [
            Strike(WOOD, 880, 0.008, 1.5, strength=0.8),
            Strike(WOOD, 430, 0.014, 1.2, at=0.06),
            Strike(WOOD, 170, 0.024, at=0.06, strength=0.5),
        ],
    ),
    Sound.DIE: SoundSpec(0.3, [Strike(WOOD, 1350, 0.005, 1.6), Strike(WOOD, 330, 0.013, strength=0.6)], 0.12),
    Sound.RATTLE: SoundSpec(
        0.16,
        [
            Strike(WOOD, 1750, 0.004, 1.6, at=at, strength=strength)
            for at, strength in ((0, 0.7), (0.021, 1), (0.054, 0.5), (0.073, 0.8), (0.112, 0.3))
        ],
        detune=0.2,
    ),
    Sound.STICK: SoundSpec(
        0.16, [Strike(WOOD, 1900, 0.006, 0.7), Strike(WOOD, 1450, 0.005, 0.7, at=0.012, strength=0.4)], 0.18
    ),
    Sound.SLIDE: SoundSpec(0.08, [Rub(900, 0.18), Rub(2600, 0.14, strength=0.35)]),
    Sound.REFUSAL: _tune(0.16, (262, 220), beat=0.1, decay=0.04),
    Sound.BUTTON: SoundSpec(0.13, [Strike(WOOD, 1000, 0.005, 0.6)], 0.03),
    Sound.WIN: _tune(0.26, (523.3, 659.3, 784, 1046.5), beat=0.11, decay=0.17),
    Sound.END: _tune(0.2, (392, 329.6, 261.6), beat=0.16, decay=0.16),
}


def take(sound: Sound, number: int) -> Wave:
    """One variation of a sound. It is seeded, so the same number gives the same wave."""
    spec = SPECS[sound]
    return mix(spec.parts, spec.peak, spec.detune, np.random.default_rng((sound.value, number)))


def recording(sound: Sound, number: int) -> io.BytesIO:
    """As a WAV file, which the mixer converts to whatever rate and channels the card has."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(np.int16().itemsize)
        writer.setframerate(RATE)
        writer.writeframes((take(sound, number) * FULL_SCALE).astype(np.int16).tobytes())
    file.seek(0)
    return file
