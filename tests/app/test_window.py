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
