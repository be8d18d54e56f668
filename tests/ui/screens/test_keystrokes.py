import sys

import pygame as pg
import pytest

from jeux.ui.controls import Key
from jeux.ui.screens.keystrokes import key_pressed


def stroke(key, unicode="", scancode=0, mod=0):
    return pg.Event(pg.KEYDOWN, key=key, unicode=unicode, scancode=scancode, mod=mod)


AZERTY_MINUS = stroke(pg.K_6, "-", pg.KSCAN_6)


@pytest.mark.parametrize(
    ("event", "key"),
    [
        (AZERTY_MINUS, Key(pg.K_MINUS)),
        (stroke(pg.K_6, "6", pg.KSCAN_6, pg.KMOD_LSHIFT), Key(pg.K_6, shift=True)),
        (stroke(pg.K_z, "\x1a", pg.KSCAN_W, pg.KMOD_LCTRL), Key(pg.K_z, command=True)),
        (stroke(pg.K_1, "+", pg.KSCAN_1, pg.KMOD_LSHIFT), Key(pg.K_PLUS, shift=True)),  # Swiss
        (stroke(ord("я"), "я", pg.KSCAN_Z, pg.KMOD_LCTRL), Key(pg.K_z, command=True)),  # Russian
        (stroke(ord("è"), "è", pg.KSCAN_T), Key(ord("è"))),  # BÉPO, which has a T elsewhere
        (stroke(pg.K_h, "H", pg.KSCAN_H, pg.KMOD_CAPS | pg.KMOD_NUM), Key(pg.K_h)),
        (stroke(pg.K_TAB, "\t", mod=pg.KMOD_LALT), None),
        (stroke(pg.K_h, "h", mod=pg.KMOD_LALT), None),
        (stroke(pg.K_z, "ż", mod=pg.KMOD_LCTRL | pg.KMOD_RALT), None),  # AltGr on Windows
        (stroke(pg.K_v, mod=pg.KMOD_LGUI), Key(pg.K_v, command=True) if sys.platform == "darwin" else None),
    ],
)
def test_a_keystroke_means_the_same_on_any_layout(event, key):
    assert key_pressed(event) == key


def test_the_minus_of_azerty_zooms_out_at_mikado(robot, sit, monkeypatch):
    sit("mikado")
    robot.play(robot.controller.match.legal_moves()[0])
    zooms = []
    monkeypatch.setattr(robot.controller.scene.camera, "zoom", zooms.append)
    robot.app.handle(AZERTY_MINUS)
    assert [zoom < 1 for zoom in zooms] == [True]


def test_ctrl_h_shows_nothing_in_a_lesson(robot, monkeypatch):
    robot.app.teach("morris")
    shown = []
    monkeypatch.setattr(robot.stack.top, "show_me", lambda: shown.append(True))
    robot.press(pg.K_h, command=True)
    assert not shown
    robot.press(pg.K_h)
    assert shown
