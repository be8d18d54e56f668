import time

import pygame as pg
import pytest

from jeux.app.selftest.robot import Robot, unseen_surface
from jeux.app.window import Window
from jeux.ui.widgets import full_screen


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setattr(full_screen, "_is_on", False)
    unseen_surface()
    opened = Window("en")
    Robot(opened.app)
    opened.app.resume("chess")
    yield opened
    opened.app.close()
    opened.window.destroy()
    pg.key.set_repeat()


def hold(window, key, repeats=0, mod=0):
    for kind in (*[pg.KEYDOWN] * (1 + repeats), pg.KEYUP):
        pg.event.post(pg.Event(kind, key=key, scancode=key, mod=mod))
        window.turn()


def test_the_mouse_enters_and_leaves_full_screen(window):
    for button, is_wanted in (("full screen", True), ("windowed", False)):
        Robot(window.app).click(button)
        window.turn()
        assert window.is_full_screen == is_wanted


def test_a_held_f11_toggles_once_and_a_held_esc_only_leaves(window):
    hold(window, pg.K_F11, repeats=3)
    assert window.is_full_screen
    hold(window, pg.K_ESCAPE, repeats=3)
    assert (window.is_full_screen, window.app.stack.top.IS_CARD) == (False, False)


def test_esc_closes_a_card_before_it_leaves_full_screen(window):
    hold(window, pg.K_F11)
    window.app.open_menu()
    hold(window, pg.K_ESCAPE)
    assert (window.is_full_screen, window.app.stack.top.IS_CARD) == (True, False)


def test_ctrl_h_asks_for_no_hint(window):
    hold(window, pg.K_h, mod=pg.KMOD_CTRL)
    adviser = window.app.controller.adviser
    assert (adviser.is_thinking, adviser.advice) == (False, None)


@pytest.mark.parametrize(
    ("key", "mod", "times"),
    [
        (pg.K_t, 0, 1),
        (pg.K_v, pg.KMOD_CTRL, 1),
        (pg.K_c, pg.KMOD_CTRL, 1),
        (pg.K_z, pg.KMOD_CTRL, 4),
        (pg.K_LEFT, 0, 4),
        (pg.K_BACKSPACE, 0, 4),
    ],
)
def test_only_a_key_that_takes_a_step_repeats(window, monkeypatch, key, mod, times):
    handled = []
    monkeypatch.setattr(window.app, "handle", handled.append)
    hold(window, key, repeats=3, mod=mod)
    assert [event.type for event in handled].count(pg.KEYDOWN) == times


def test_repeats_that_pile_up_during_a_stall_count_once(window, monkeypatch):
    handled = []
    monkeypatch.setattr(window.app, "handle", handled.append)
    for kind in (*[pg.KEYDOWN] * 50, pg.KEYUP, pg.KEYDOWN, pg.KEYUP):
        pg.event.post(pg.Event(kind, key=pg.K_z, scancode=pg.KSCAN_Z, mod=pg.KMOD_CTRL))
    window.turn()
    assert [event.type for event in handled].count(pg.KEYDOWN) == 2


def drag(window, monkeypatch, until):
    """Blocks as Windows does, serving the timer meanwhile."""

    def modal_loop():
        deadline = time.monotonic() + 60
        while not until() and time.monotonic() < deadline:
            window._pump.on_timer()
        return []

    monkeypatch.setattr(pg.event, "get", modal_loop)
    window.turn()


def test_the_game_goes_on_while_the_window_is_dragged(window, monkeypatch):
    controller, seen = window.app.controller, []
    controller.play("e4")
    drag(window, monkeypatch, until=lambda: seen.append(controller.match.cursor) or seen[-1] == 2)
    assert seen[-1] == 2


def test_an_error_during_a_drag_is_raised_when_it_ends(window, monkeypatch):
    frames = []
    monkeypatch.setattr(window.app, "update", lambda seconds: frames.append(seconds) or 1 / 0)
    with pytest.raises(ZeroDivisionError):
        drag(window, monkeypatch, until=lambda: frames)
    assert len(frames) == 1
