"""Which of the system's fonts draws a character. Nothing is looked at until one is wanted."""

import os
import re
import sys
import unicodedata
from collections import Counter, defaultdict
from functools import cache, lru_cache
from pathlib import Path

import pygame as pg
from pygame import freetype

SUFFIXES = (".ttf", ".otf", ".ttc")
ANY_SIZE = 20
# The starts of file names, best first: the fonts of each system's own interface. Then comes any other.
PREFERRED = (
    *("segoeui", "msyh", "yugoth", "malgun", "nirmala", "leela", "ebrima", "seguisym"),  # Windows
    *("sfarabic", "geeza", "sfhebrew", "pingfang", "hiragino sans", "applesd", "kohinoor", "thonburi"),
    *("notosans", "wqy", "dejavusans", "arial", "tahoma"),
)
EMOJI_FONT = re.compile("emoji|seguiemj")
BOLD = re.compile("bold|bd$|(ui|nirmala|leelaui)b$|yugothb")
UNUSUAL = re.compile("italic|oblique|light|thin|black|medium|condensed|mono|segoeui(i|z|l|sl)$")
BOXES_ONLY = "lastresort"  # macOS's font of placeholders, which claims every character
EMOJI = re.compile("[\ufe0f\u20e3\U0001f1e6-\U0001f1ff]")  # the emoji selector, a keycap, a flag
MOST_MISSES = 8  # searches in vain for one script, after which the system is taken not to have it

_serving: defaultdict[tuple[str, bool], list[str]] = defaultdict(list)  # by script and boldness
_misses: Counter[str] = Counter()


def folders() -> list[Path]:
    if sys.platform == "win32":
        own = Path(os.environ.get("LOCALAPPDATA", "")) / "Microsoft/Windows/Fonts"
        return [Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts", own]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), Path.home() / "Library/Fonts"]
    homes = [Path.home() / ".local/share/fonts", Path.home() / ".fonts"]
    return [Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), *homes]


@lru_cache(maxsize=16_384)
def font_for(grapheme: str, own: str, is_bold: bool) -> str:
    """The file that draws it: our own if that can, and also if none can, to show its box."""
    is_emoji = _is_emoji(grapheme)
    if not is_emoji and draws(own, grapheme):
        return own
    script = "EMOJI" if is_emoji else script_of(grapheme)
    serving = _serving[script, is_bold]  # tried first, since a search opens hundreds of files
    others = _ranked(is_bold, is_emoji) if _misses[script] < MOST_MISSES else []
    path = next((path for path in (*serving, *others) if draws(path, grapheme)), None)
    if path is None:
        _misses[script] += 1
    elif path not in serving:
        serving.append(path)
    return path or own


def suffices(own: str, character: str) -> bool:
    """Whether our font draws it with no help, as it does most Greek and Cyrillic."""
    return not (_is_invisible(character) or _is_emoji(character)) and draws(own, character)


def script_of(grapheme: str) -> str:
    """The first word of its Unicode name, such as ARABIC or CJK."""
    return unicodedata.name(grapheme[0], "").partition(" ")[0]


@cache
def _ranked(is_bold: bool, are_emoji: bool) -> list[str]:
    def rank(path: Path) -> tuple[object, ...]:
        name = path.stem.lower()
        places = (place for place, start in enumerate(PREFERRED) if name.startswith(start))
        is_other_kind = bool(EMOJI_FONT.search(name)) != are_emoji
        is_other_weight = bool(BOLD.search(name)) != is_bold
        return is_other_kind, bool(UNUSUAL.search(name)), next(places, len(PREFERRED)), is_other_weight, name

    return [str(path) for path in sorted(_installed(), key=rank)]


@cache
def _installed() -> list[Path]:
    walks = (os.walk(folder) for folder in folders())  # which passes over what may not be read
    paths = (Path(folder, name) for walk in walks for folder, _inner, names in walk for name in names)
    return [path for path in paths if path.suffix.lower() in SUFFIXES and path.stem.lower() != BOXES_ONLY]


def draws(path: str, grapheme: str) -> bool:
    """FreeType tells a missing glyph from a box, which `pygame.font` does not."""
    try:
        face = _face(path)
        size = ANY_SIZE if face.scalable else face.get_sizes()[0][-1]
        has_glyphs = all(face.get_metrics(_visible(grapheme), size))
        return has_glyphs and (not EMOJI_FONT.search(Path(path).name.lower()) or _leaves_ink(path, grapheme))
    except (OSError, ValueError, RuntimeError, IndexError):  # a damaged font
        return False


@lru_cache(maxsize=16)
def _face(path: str) -> freetype.Font:
    """SDL tries it first, and raises: on Windows, `pygame.freetype` crashes on a file that it cannot open."""
    pg.Font(path, ANY_SIZE).size(" ")
    freetype.init()
    return freetype.Font(path)


def _leaves_ink(path: str, grapheme: str) -> bool:
    """The newest format of colour font is beyond SDL, which draws nothing."""
    return bool(pg.Font(path, ANY_SIZE).render(grapheme, True, "black").get_bounding_rect())


def _visible(grapheme: str) -> str:
    """Without the joiners and selectors, for which a font needs no glyph."""
    return "".join(letter for letter in grapheme if not _is_invisible(letter))


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(letter, "")


def _is_emoji(grapheme: str) -> bool:
    """Those that are pictures by default are the wide symbols."""
    first = grapheme[0]
    is_wide_symbol = unicodedata.category(first) == "So" and unicodedata.east_asian_width(first) == "W"
    return is_wide_symbol or bool(EMOJI.search(grapheme))
