"""Translation with gettext. Texts are written in English, and `assets/locale/` holds the catalogues."""

import gettext
import io
import re
from functools import cache, lru_cache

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
    if not text:
        return ""  # gettext would answer with the catalogue's header
    return _fill(_look_up(_translations(_current), text), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a text that agrees with `count`, which fills the field `{count}`."""
    text = _translations(_current).ngettext(singular, plural, count)
    return _fill(text, {"count": count, **values})


def pgettext(context: str, text: str, /, **values: object) -> str:
    """Translate a text whose meaning depends on its context."""
    return _fill(_translations(_current).pgettext(context, text), values)


def N_(text: str) -> str:
    """Mark a constant for the catalogue. Whoever shows it translates it."""
    return text


def clock_text(seconds: float) -> str:
    """Minutes and seconds, rounded down: `1:05`."""
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes}:{seconds:02}"


def typeset(text: str) -> str:
    """French typography: curly apostrophes, and no-break spaces by punctuation and after a count."""
    text = re.sub(r" (?=[!?:;»%])|(?<=«) |(?<=\{count\}) ", NO_BREAK, text)
    return text.replace("'", "’")


def _fill(text: str, values: dict[str, object]) -> str:
    text = text if _current == SOURCE_LANGUAGE else typeset(text)
    return text.format(**values) if values else text


@lru_cache(maxsize=1024)
def _look_up(translations: gettext.NullTranslations, text: str) -> str:
    """Memoised, since every frame asks again, and gettext walks a chain of catalogues."""
    return translations.gettext(text)


@cache
def _translations(language: str) -> gettext.NullTranslations:
    """A language's catalogues in a chain, each with its own Plural-Forms.

    The `.po` files are compiled in memory, so that there is no build step.
    """
    chain = gettext.NullTranslations()
    if language == SOURCE_LANGUAGE:
        return chain
    import polib

    for path in sorted((ASSETS / "locale" / language).glob("*.po"), reverse=True):
        compiled = polib.pofile(str(path), encoding="utf-8").to_binary()
        chain.add_fallback(gettext.GNUTranslations(io.BytesIO(compiled)))
    return chain
