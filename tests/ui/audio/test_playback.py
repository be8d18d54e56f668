from types import SimpleNamespace

import numpy as np
import pygame as pg
import pytest

from jeux.ui.audio import playback
from jeux.ui.audio.effects import take
from jeux.ui.audio.playback import TAKES
from jeux.ui.audio.sounds import RATE, Sound


@pytest.fixture
def card(monkeypatch):
    """Starts afresh with the named audio driver."""

    def forget():
        pg.mixer.quit()
        playback._open_mixer.cache_clear()
        playback._loaded.cache_clear()

    forget()
    monkeypatch.setattr(playback, "_volume", 1.0)
    yield lambda driver: monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    forget()


def mean_pitch(wave):
    power = np.abs(np.fft.rfft(wave)) ** 2
    return np.average(np.fft.rfftfreq(len(wave), 1 / RATE), weights=power)


@pytest.mark.parametrize("which", Sound)
def test_every_take_is_quiet_clean_and_its_own(which):
    takes = [take(which, number) for number in range(TAKES)]
    for wave in takes:
        assert 0.03 < np.abs(wave).max() < 0.4
        assert wave[0] == wave[-1] == 0
        assert np.abs(wave[-40:]).max() < 0.001
        assert abs(wave.mean()) < 0.002
    assert len({wave.tobytes() for wave in takes}) == TAKES


def test_glass_and_sticks_ring_higher_than_wood():
    wood = mean_pitch(take(Sound.KNOCK, 0))
    assert mean_pitch(take(Sound.CLICK, 0)) > 3 * wood
    assert mean_pitch(take(Sound.STICK, 0)) > 3 * wood


def test_a_sound_is_played_at_the_volume_set(card):
    card("dummy")
    playback.set_volume(0.5)
    playback.play(Sound.WIN, loudness=0.5)
    assert pg.mixer.Channel(0).get_busy()
    assert 0.2 <= pg.mixer.Channel(0).get_volume() <= 0.25


def test_muted_it_does_not_even_open_the_mixer(card):
    card("dummy")
    playback.set_volume(0)
    playback.play(Sound.KNOCK)
    assert pg.mixer.get_init() is None


def test_with_no_sound_card_nothing_happens(card, capfd):
    card("none-at-all")
    for which in Sound:
        playback.play(which)
    assert pg.mixer.get_init() is None
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("devices", [0, 1])
def test_windows_opens_the_mixer_only_if_it_counts_a_device(card, monkeypatch, devices):
    winmm, tries = SimpleNamespace(waveOutGetNumDevs=lambda: devices), []
    card("")
    monkeypatch.setattr(playback, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(winmm=winmm), raising=False)
    monkeypatch.setattr(pg.mixer, "init", lambda *_rate, **_options: tries.append(True))
    monkeypatch.setattr(pg.mixer, "set_num_channels", lambda voices: None)
    playback.get_ready()
    assert len(tries) == devices
