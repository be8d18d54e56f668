"""The system's clipboard. Where there is none, it is always empty."""

from contextlib import suppress

import pygame as pg


def copy(text: str) -> None:
    with suppress(pg.error):
        pg.scrap.put_text(text.replace("\0", " "))


def paste() -> str:
    try:
        return pg.scrap.get_text()
    except (pg.error, UnicodeError):
        return ""
