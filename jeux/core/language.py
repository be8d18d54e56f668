"""Texts in the player's language. They are written in English, and `assets/locale/` holds the French."""

import re
from functools import cache

from jeux.core.assets import ASSETS

LANGUAGES = {"fr": "Français", "en": "English"}
SOURCE_LANGUAGE = "en"
NO_BREAK = "\u00a0"

_current = SOURCE_LANGUAGE


def set_language(language: str) -> None:
    global _current
    _current = language


def current_language() -> str:
    return _current


def _(text: str, /, **values: object) -> str:
    """Translate a text and fill in its `{fields}`."""
    forms = _catalogue(_current).get((None, text), (text,))
    return _fill(forms[0], values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a text that agrees with `count`, which fills the field `{count}`."""
    forms = _catalogue(_current).get((None, singular), (singular, plural))
    is_plural = count > 1 if _current == "fr" else count != 1
    return _fill(forms[is_plural], {"count": count, **values})


def pgettext(context: str, text: str, /, **values: object) -> str:
    """Translate a text whose French depends on where it stands."""
    forms = _catalogue(_current).get((context, text), (text,))
    return _fill(forms[0], values)


def N_(text: str) -> str:
    """Mark a constant for the catalogue. Whoever shows it translates it."""
    return text


def clock_text(seconds: float) -> str:
    """As a clock that is running shows it."""
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes}:{seconds:02}"


def typeset(text: str) -> str:
    """Curl the apostrophes, and keep punctuation and counts on the same line as their word."""
    text = re.sub(r" (?=[!?:;»%])|(?<=«) |(?<=\{count\}) ", NO_BREAK, text)
    return text.replace("'", "’")


def _fill(text: str, values: dict[str, object]) -> str:
    text = text if _current == SOURCE_LANGUAGE else typeset(text)
    return text.format(**values) if values else text


@cache
def _catalogue(language: str) -> dict[tuple[str | None, str], tuple[str, ...]]:
    """The forms of each text, by context and English. The `.po` files are read as they are: no build step."""
    if language == SOURCE_LANGUAGE:
        return {}
    import polib

    return {
        (entry.msgctxt, entry.msgid): tuple(entry.msgstr_plural.values()) or (entry.msgstr,)
        for path in sorted((ASSETS / "locale" / language).glob("*.po"))
        for entry in polib.pofile(str(path), encoding="utf-8").translated_entries()
    }
