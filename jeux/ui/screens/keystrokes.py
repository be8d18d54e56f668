"""What a keystroke means, whatever the keyboard's layout and the system."""

import string
import sys

import pygame as pg

from jeux.ui.controls import ARROWS, ENTER, Key

COMMAND = pg.KMOD_CTRL | (pg.KMOD_GUI if sys.platform == "darwin" else 0)
SYSTEM_MODIFIERS = (pg.KMOD_ALT | pg.KMOD_GUI) & ~COMMAND
SIGNS = frozenset(string.punctuation)
OTHER_ALPHABETS = range(0x370, sys.maxunicode)  # from Greek on
LETTER_AT = dict(enumerate(map(ord, string.ascii_lowercase), pg.KSCAN_A))  # by scancode, as on QWERTY
# The keys that take a step, and so go on while they are held: to move, to rub out, to zoom and to turn.
STEPS = {
    *(*ARROWS, *ENTER, pg.K_TAB, pg.K_PAGEUP, pg.K_PAGEDOWN),
    *(pg.K_BACKSPACE, pg.K_DELETE),
    *(pg.K_PLUS, pg.K_EQUALS, pg.K_KP_PLUS, pg.K_MINUS, pg.K_KP_MINUS, pg.K_r),
}
COMMAND_STEPS = {pg.K_z, pg.K_y}


def key_pressed(event: pg.Event) -> Key | None:
    """None for a shortcut of the system's, such as Alt+Tab or Windows+V."""
    is_command, is_shifted = bool(event.mod & COMMAND), bool(event.mod & pg.KMOD_SHIFT)
    typed = getattr(event, "unicode", "")
    if typed in SIGNS and not event.mod & pg.KMOD_LALT:
        return Key(ord(typed), is_command, is_shifted)  # to SDL, the minus of AZERTY is a 6
    if event.mod & SYSTEM_MODIFIERS:
        return None
    if event.key in OTHER_ALPHABETS:
        return Key(LETTER_AT.get(event.scancode, event.key), is_command, is_shifted)
    return Key(event.key, is_command, is_shifted)


def repeats(key: Key) -> bool:
    """Whether a held key acts again and again."""
    return key.code in (COMMAND_STEPS if key.command else STEPS)
