"""Translation with gettext. Texts are written in English, and `assets/locale/` holds the catalogues."""

import gettext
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
    if not text:
        return ""  # gettext would answer with the catalogue's header
    return _fill(_translations(_current).gettext(text), values)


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


@cache
def _translations(language: str) -> gettext.NullTranslations:
    """`tools.assets.translations` compiles the catalogues, since reading them would slow the launch."""
    if language == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    with (ASSETS / "locale" / f"{language}.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)
