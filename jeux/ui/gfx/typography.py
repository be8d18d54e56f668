"""The typefaces, and text turned into surfaces. Sizes here are in pixels."""

import math
import re
from bisect import bisect_right
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import font_source_sans_pro as sans
import font_source_serif_pro as serif
import pygame as pg

from jeux.ui.gfx.surface_cache import cached
from jeux.ui.theme import Colour

if TYPE_CHECKING:
    from jeux.ui.gfx.fallback.mixed_line import MixedLine

ELLIPSIS = "…"
SMALLEST_TYPE, SMALL_TYPE = 11, 21
TIGHTEST_FIT = 0.75  # how far a line may shrink before it is cut short
LONGEST_WORD = 30
LONGEST_LINE = 300  # characters; no window shows more
# All but the characters that each of our faces is known to have.
UNCOMMON = re.compile("[^\\x00-\\x7f\\xa0-ÿŒœ‘’“”–—…−•\\u202f]")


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


def graphemes(text: str) -> list[str]:
    """What a reader takes for its characters: a letter keeps its accents, and an emoji its parts."""
    if not UNCOMMON.search(text):
        return list(text)
    from wcwidth import iter_graphemes  # only now, so that the launch does not pay for it

    return list(iter_graphemes(text))


def is_right_to_left(text: str) -> bool:
    from jeux.ui.gfx.fallback import bidi

    return bidi.is_right_to_left(text)


def _is_mixed(text: str, face: Face) -> bool:
    return not all(_is_ours(found[0], face) for found in UNCOMMON.finditer(text))


@lru_cache(maxsize=4096)
def _is_ours(character: str, face: Face) -> bool:
    from jeux.ui.gfx.fallback.system_fonts import suffices

    return suffices(face.value, character)


@lru_cache(maxsize=256)
def _mixed(text: str, face: Face) -> "MixedLine":
    from jeux.ui.gfx.fallback.mixed_line import MixedLine

    return MixedLine(text, face.value, is_bold=face in (Face.SANS_BOLD, Face.SERIF_BOLD))


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, size: int) -> int:
    text, times = printable(text), _supersampling(size)
    if _is_mixed(text, face):
        return math.ceil(_mixed(text, face).width(size * times) / times)
    return math.ceil(font(face, size * times).size(text)[0] / times)


def caret_offset(text: str, index: int, face: Face, size: int) -> int:
    """From the left of a line. Where it runs from right to left, that is not the width of its beginning."""
    if not _is_mixed(text, face):
        return width_of(text[:index], face, size)
    times = _supersampling(size)
    return math.ceil(_mixed(printable(text), face).caret_offset(index, size * times) / times)


def _supersampling(size: int) -> int:
    """Supersampling: SDL puts each glyph on a whole pixel, which spaces small type badly."""
    return 3 if size < SMALL_TYPE else 1


def rendered(text: str, face: Face, size: int, colour: Colour) -> pg.Surface:
    def make() -> pg.Surface:
        if not width_of(text, face, size):
            return pg.Surface((0, size), pg.SRCALPHA)
        line, times = printable(text), _supersampling(size)
        if _is_mixed(line, face):
            large = _mixed(line, face).render(size * times, colour)
        else:
            large = font(face, size * times).render(line, True, colour)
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
    letters = graphemes(printable(text))

    def shortened(count: int) -> str:
        return "".join(letters[:count]).rstrip() + ELLIPSIS

    counts = range(1, len(letters) + 1)  # binary search, since a line in several fonts is slow to measure
    return shortened(bisect_right(counts, width, key=lambda count: width_of(shortened(count), face, size)))


@lru_cache(maxsize=512)
def wrapped(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    """Greedy word wrap, at plain spaces only, so that a no-break space holds."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        for place, word in enumerate(paragraph.split(" ")):
            first, *rest = _split_long_word(word, face, size, width)
            if place and _width_by_words(f"{lines[-1]} {first}", face, size) <= width:
                lines[-1] += f" {first}"
            else:
                lines.append(first)
            lines += rest
    return tuple(lines)


def _width_by_words(line: str, face: Face, size: int) -> int:
    """A line in several fonts is slow to measure, while its words are measured already."""
    if not _is_mixed(line, face):
        return width_of(line, face, size)
    return sum(width_of(piece, face, size) for piece in re.split("( )", line))


def _split_long_word(word: str, face: Face, size: int, width: int) -> list[str]:
    """What is too long to be a word, such as a path or a sentence in Chinese, in pieces that fit."""
    is_word = len(word) <= LONGEST_WORD and not _is_mixed(word, face)
    if is_word or (len(word) <= LONGEST_LINE and width_of(word, face, size) <= width):
        return [word]
    pieces, room = [""], width
    for letter in graphemes(word):
        needed = width_of(letter, face, size)
        if pieces[-1] and needed > room:
            pieces.append("")
            room = width
        pieces[-1] += letter
        room -= needed
    return pieces
