"""Every way in which input can be refused. The message says why, in the current language."""

from jeux.core.language import _


class Error(Exception):
    """The base of every error that Jeux raises on bad input."""


class IllegalMove(Error):
    """The move cannot be read, or the rules forbid it."""


class BadPosition(Error):
    """The position text is malformed, or describes what cannot be."""


class BadOption(Error):
    """The game, rule set, option, level or number of players is unknown."""


class BadFile(Error):
    """A file, or a game in it, cannot be read or written."""


def unreadable_move(text: str, example: str) -> IllegalMove:
    return IllegalMove(_("{text!r} is not a move. Write it like {example}.", text=text, example=example))


def unreadable_position(example: str) -> BadPosition:
    return BadPosition(_("This is not a position of this game. Write it like {example}", example=example))
