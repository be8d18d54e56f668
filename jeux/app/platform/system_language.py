"""The first of the system's preferred languages into which Jeux is translated."""

from jeux.core.language import LANGUAGES, SOURCE_LANGUAGE


def system_language() -> str:
    """Needs no display and no `pygame.init`. On Linux, SDL reads LANG and then the list in LANGUAGE."""
    import pygame  # only now, so that the command line has had time to hide pygame's greeting

    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((language for language in preferred if language in LANGUAGES), SOURCE_LANGUAGE)
