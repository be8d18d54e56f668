"""The heap of the day. Its first try is one saved match, to which the day leads back until it is over."""

import secrets
from datetime import date
from functools import partial

from jeux.core.language import _
from jeux.core.match import AnyMatch, Match
from jeux.core.puzzles.progress import DAILY, read_day
from jeux.games.mikado.model.heap_codes import HEAP_TAG, HeapSeed
from jeux.games.mikado.model.solo import SoloMode
from jeux.games.mikado.rules import MikadoRules
from jeux.ui.dates import day_text
from jeux.ui.puzzles.book import AnyBook

DAY_TAG = "Day"
FIRST_TRIES = "first try"  # a section of progress: by date, the number that is its match's id
SO_FAR = "first try so far"  # and its points from the first pick on, which stand if the match is deleted
ID_BITS = 48  # few enough for a float to hold exactly


def play_day(book: AnyBook, day: date) -> None:
    if _first_try(book, day) is None:
        book.improve(FIRST_TRIES, day.isoformat(), secrets.randbits(ID_BITS))
    book.services.solo_name = book.name
    book.services.reopen(_first_try(book, day) or "", partial(_begin, book, day))


def _begin(book: AnyBook, day: date) -> None:
    """The first try has no saved match: either it is not begun, or it was deleted."""
    points = book.progress().section(SO_FAR).get(day.isoformat())
    if points is not None and day not in book.progress().days:
        book.improve(DAILY, day.isoformat(), points)
    match = Match(MikadoRules.alone(SoloMode.POINTS))
    match.tags = {HEAP_TAG: HeapSeed.of_day(day).code, DAY_TAG: day.isoformat()}
    if day not in book.progress().days:
        match.id = _first_try(book, day) or match.id
    book.take_up(match)


def _first_try(book: AnyBook, day: date) -> str | None:
    number = book.progress().section(FIRST_TRIES).get(day.isoformat())
    return None if number is None else f"{int(number):016x}"


def day_of(match: AnyMatch) -> date | None:
    return read_day(match.tags.get(DAY_TAG, ""))


def is_first_try(book: AnyBook, match: AnyMatch) -> bool:
    day = day_of(match)
    return day is not None and match.id == _first_try(book, day)


def counts(book: AnyBook, match: AnyMatch) -> bool:
    """Whether it is a first try whose result is still to come."""
    return is_first_try(book, match) and day_of(match) not in book.progress().days


def record(book: AnyBook, match: AnyMatch) -> None:
    """Keep the points of the game that counts, after any pick."""
    if counts(book, match):
        book.improve(DAILY if match.outcome else SO_FAR, match.tags[DAY_TAG], match.state.scores[0])


def is_to_be_played(book: AnyBook, seed: HeapSeed) -> bool:
    """Whether it is today's heap, and the player has no result for today."""
    return seed == HeapSeed.of_day(date.today()) and date.today() not in book.progress().days


def name_of_heap(day: date) -> str:
    return _("Today's heap") if day == date.today() else _("Heap of {day}", day=day_text(day))
