"""The typefaces, and text turned into surfaces. Sizes here are in pixels."""

import math
import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

import font_source_sans_pro as sans
import font_source_serif_pro as serif
import pygame as pg

from jeux.ui.gfx.pictures import cached
from jeux.ui.theme import Colour

ELLIPSIS = "…"
SMALLEST_TYPE, SMALL_TYPE = 11, 21
TIGHTEST_FIT = 0.75  # how far a line may shrink before it is cut short
LONGEST_WORD = 30
LONGEST_LINE = 300  # characters; no window shows more


class Face(StrEnum):
    # Named in full, since the packages' own lists are empty in a folder with brackets in its name.
    SANS = f"{sans.font_directory}/SourceSansPro-Regular.ttf"
    SANS_BOLD = f"{sans.font_directory}/SourceSansPro-Semibold.ttf"
    SERIF = f"{serif.font_directory}/SourceSerifPro-Regular.otf"
    SERIF_BOLD = f"{serif.font_directory}/SourceSerifPro-Semibold.otf"
    SERIF_ITALIC = f"{serif.font_directory}/SourceSerifPro-It.otf"


class Style(NamedTuple):
    face: Face
    size: float

    def sized(self, size: float) -> "Style":
        return Style(self.face, size)

    @property
    def leading(self) -> float:
        return self.size * 1.32


TITLE = Style(Face.SERIF_BOLD, 52)
HEADING, PROMPT = Style(Face.SERIF_BOLD, 26), Style(Face.SERIF, 26)
BODY, STRONG = Style(Face.SANS, 19), Style(Face.SANS_BOLD, 19)
CAPTION, LABEL = Style(Face.SANS, 16), Style(Face.SANS_BOLD, 16)


@lru_cache(maxsize=48)
def font(face: Face, size: int) -> pg.Font:
    return pg.Font(face.value, size)


def printable(text: str) -> str:
    """A name may hold anything, but SDL refuses a NUL and breaks the line at a line feed."""
    return re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", " ", text[:LONGEST_LINE])


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, size: int) -> int:
    times = _supersampling(size)
    return math.ceil(font(face, size * times).size(printable(text))[0] / times)


def _supersampling(size: int) -> int:
    """Supersampling: SDL puts each glyph on a whole pixel, which spaces small type badly."""
    return 3 if size < SMALL_TYPE else 1


def rendered(text: str, face: Face, size: int, colour: Colour) -> pg.Surface:
    def make() -> pg.Surface:
        if not width_of(text, face, size):
            return pg.Surface((0, size), pg.SRCALPHA)
        times = _supersampling(size)
        large = font(face, size * times).render(printable(text), True, colour)
        return pg.transform.smoothscale(large, (width_of(text, face, size), round(large.height / times)))

    return cached((text, face, size, colour), make)


@lru_cache(maxsize=512)
def fitted(text: str, face: Face, size: int, width: int) -> tuple[int, str]:
    """The size at which a line keeps within a width, and what is left of it."""
    smallest = max(SMALLEST_TYPE, size * TIGHTEST_FIT)
    while size > smallest and width_of(text, face, size) > width:
        size -= 1
    return size, _elided(text, face, size, width)


def _elided(text: str, face: Face, size: int, width: int) -> str:
    if width_of(text, face, size) <= width:
        return text
    text = printable(text)
    while text and width_of(text + ELLIPSIS, face, size) > width:
        text = text[:-1]
    return text.rstrip() + ELLIPSIS


@lru_cache(maxsize=512)
def wrapped(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    """Greedy word wrap, at plain spaces only, so that a no-break space holds."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = [
            piece for word in paragraph.split(" ") for piece in _split_long_word(word, face, size, width)
        ]
        lines.append(first)
        for word in words:
            if width_of(f"{lines[-1]} {word}", face, size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return tuple(lines)


def _split_long_word(word: str, face: Face, size: int, width: int) -> list[str]:
    """What is too long to be a word, such as a path, in pieces that fit."""
    if len(word) <= LONGEST_WORD:
        return [word]
    pieces = [""]
    for letter in word[:LONGEST_LINE]:
        if pieces[-1] and width_of(pieces[-1] + letter, face, size) > width:
            pieces.append("")
        pieces[-1] += letter
    return pieces
