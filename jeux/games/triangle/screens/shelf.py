"""A player's shelf: the puzzles that they have made, and those that friends have given them.

Progress only ever grows, so each putting and taking has a serial number, and the later one holds.
"""

from contextlib import suppress
from enum import StrEnum

from jeux.core.errors import BadPosition
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.puzzles.series import Series, begin
from jeux.ui.puzzles.book import PuzzleBook

TAKEN_OFF = "shelf removed"


class Origin(StrEnum):
    """Each is a section of progress, with serial numbers by code."""

    MADE = "shelf made"
    GIVEN = "shelf given"


class Shelf:
    def __init__(self, book: PuzzleBook[Puzzle]) -> None:
        self._book = book

    def codes(self, origin: Origin) -> list[str]:
        """The latest first."""
        progress = self._book.progress()
        put, taken_off = progress.section(origin), progress.section(TAKEN_OFF)
        kept = (code for code, serial in put.items() if serial > taken_off.get(code, 0))
        return sorted(kept, key=put.__getitem__, reverse=True)

    def puzzles(self, codes: list[str]) -> list[Puzzle]:
        """Without any of a kind that only a later release knows."""
        puzzles = []
        for code in codes:
            with suppress(BadPosition):
                puzzles.append(Puzzle.from_code(code))
        return puzzles

    def put(self, puzzle: Puzzle, origin: Origin) -> None:
        """One that is already on the shelf stays where it is."""
        if not any(puzzle.code in self.codes(anywhere) for anywhere in Origin):
            self._stamp(origin, puzzle)

    def take_off(self, puzzle: Puzzle) -> None:
        self._stamp(TAKEN_OFF, puzzle)

    def play(self, puzzle: Puzzle, origin: Origin) -> None:
        self.put(puzzle, origin)
        self._book.take_up(begin(puzzle, Series.SHARED))

    def _stamp(self, section: str, puzzle: Puzzle) -> None:
        progress = self._book.progress()
        serials = (serial for name in (*Origin, TAKEN_OFF) for serial in progress.section(name).values())
        self._book.improve(section, puzzle.code, max(serials, default=0) + 1)
