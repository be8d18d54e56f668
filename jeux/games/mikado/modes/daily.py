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
ID_BITS = 48  # few enough for a float to hold exactly


def play_day(book: AnyBook, day: date) -> None:
    if _first_try(book, day) is None:
        book.improve(FIRST_TRIES, day.isoformat(), secrets.randbits(ID_BITS))
    book.services.solo_name = book.name
    book.services.reopen(_first_try(book, day) or "", partial(_begin, book, day))


def _begin(book: AnyBook, day: date) -> None:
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


def record(book: AnyBook, match: AnyMatch) -> None:
    """Keep the points of a game that has ended, if it is the one that counts."""
    day = day_of(match)
    if day and is_first_try(book, match) and day not in book.progress().days:
        book.improve(DAILY, day.isoformat(), match.state.scores[0])


def name_of_heap(day: date) -> str:
    return _("Today's heap") if day == date.today() else _("Heap of {day}", day=day_text(day))
