"""Where a puzzle comes from. A match's tags say so, so that it is saved and resumed as what it is."""

from datetime import date
from enum import StrEnum
from random import Random

from jeux.core.match import Match
from jeux.games.triangle.puzzles.generator import new_puzzle, puzzle_of_the_day
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.rules import Move, State

SERIES_TAG, DAY_TAG = "series", "day"


class Series(StrEnum):
    LADDER = "ladder"
    DAILY = "daily"
    ENDLESS = "endless"
    SHARED = "shared"  # made in the editor, or given as a code


def series_of(match: Match[State, Move]) -> Series | None:
    """None for free play."""
    return next((series for series in Series if series == match.tags.get(SERIES_TAG)), None)


def endless_section(grade: int) -> str:
    return f"{Series.ENDLESS} {grade}"


def begin(puzzle: Puzzle, series: Series) -> Match[State, Move]:
    match = puzzle.match()
    match.tags[SERIES_TAG] = series
    return match


def begin_daily(day: date) -> Match[State, Move]:
    match = begin(puzzle_of_the_day(day), Series.DAILY)
    match.tags[DAY_TAG] = day.isoformat()
    return match


def begin_endless(grade: int) -> Match[State, Move]:
    return begin(new_puzzle(grade, Random()), Series.ENDLESS)
