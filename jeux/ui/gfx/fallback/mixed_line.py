"""A line in several fonts. It is cut into runs of one font, script and direction, which HarfBuzz shapes."""

from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame as pg
from wcwidth import iter_graphemes

from jeux.ui.gfx.fallback import bidi
from jeux.ui.gfx.fallback.system_fonts import font_for, script_of
from jeux.ui.theme import Colour

# ISO 15924 codes of the scripts that need shaping, by the first word of their letters' Unicode names.
SCRIPTS = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya"},
    **{"TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh"},
    **{"THAI": "Thai", "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr"},
    "HANGUL": "Hang",
}
ANY_SCRIPT = "Zzzz"
BITMAP_HEIGHT = 1.15  # of an emoji that comes in one size only, in ems
LARGE = 100  # a size that is no index into a font's bitmaps


class Run(NamedTuple):
    text: str
    start: int  # in the line's text
    path: str
    script: str
    is_reversed: bool

    def font(self, size: int) -> tuple[pg.Font, float]:
        """With the zoom that brings it to that size."""
        font, zoom = _sized(self.path, size)
        with suppress(pg.error):  # where SDL_ttf was built without HarfBuzz
            font.set_script(self.script)
            font.set_direction(pg.DIRECTION_RTL if self.is_reversed else pg.DIRECTION_LTR)
        return font, zoom

    def width(self, size: int, length: int | None = None) -> int:
        """Of all of it, or of its first characters."""
        font, zoom = self.font(size)
        return round(font.size(self.text[:length])[0] * zoom)


class MixedLine:
    def __init__(self, text: str, own: str, is_bold: bool) -> None:
        """`own` is the file of our font, which sets the baseline."""
        self.own = own
        graphemes = list(iter_graphemes(text))
        kinds = [
            (font_for(grapheme, own, is_bold), SCRIPTS.get(script_of(grapheme), ANY_SCRIPT), level)
            for grapheme, level in zip(graphemes, bidi.levels(graphemes), strict=True)
        ]
        runs, run_levels, start = [], [], 0
        for (path, script, level), members in groupby(range(len(kinds)), kinds.__getitem__):
            runs.append(Run("".join(graphemes[index] for index in members), start, path, script, level == 1))
            run_levels.append(level)
            start += len(runs[-1].text)
        self.runs = [runs[index] for index in bidi.visual_order(run_levels)]  # from left to right

    def width(self, size: int) -> int:
        return sum(run.width(size) for run in self.runs)

    def caret_offset(self, index: int, size: int) -> int:
        """From the left, of a caret that follows so many characters."""
        left = 0
        for run in self.runs:
            if run.start < max(index, 1) <= run.start + len(run.text):
                passed = min(run.width(size, index - run.start), run.width(size))
                return left + (run.width(size) - passed if run.is_reversed else passed)
            left += run.width(size)
        return left

    def render(self, size: int, colour: Colour) -> pg.Surface:
        """A tall script gets as much room below as above, so that the baseline stays put when centred."""
        own, _zoom = _sized(self.own, size)
        pieces = [_piece(run, size, colour) for run in self.runs if run.width(size)]
        places = [image.get_rect(top=own.get_ascent() - ascent) for image, ascent in pieces]
        margin = max(0, *(max(-place.top, place.bottom - own.get_height()) for place in places))
        line = pg.Surface((self.width(size), own.get_height() + 2 * margin), pg.SRCALPHA)
        line.fill((*colour, 0))  # or shrinking would darken the letters' edges
        left = 0
        for (image, _ascent), place in zip(pieces, places, strict=True):
            line.blit(image, place.move(left, margin))
            left += place.width
        return line


def _piece(run: Run, size: int, colour: Colour) -> tuple[pg.Surface, int]:
    """A run's picture, and how far down it the baseline lies."""
    font, zoom = run.font(size)
    image = font.render(run.text, True, colour)
    if zoom != 1:
        image = pg.transform.smoothscale(image, (run.width(size), round(image.height * zoom)))
    return image, round(font.get_ascent() * zoom)


@lru_cache(maxsize=32)
def _sized(path: str, size: int) -> tuple[pg.Font, float]:
    if height := _bitmap_height(path):
        return pg.Font(path, LARGE), size * BITMAP_HEIGHT / height
    return pg.Font(path, size), 1


@lru_cache(maxsize=32)
def _bitmap_height(path: str) -> int | None:
    """None for a font of outlines, which grows with the size asked for."""
    height, twice = (pg.Font(path, size).get_height() for size in (LARGE, 2 * LARGE))
    return height if height == twice else None
