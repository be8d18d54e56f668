"""A ladder of puzzles, in chapters. What a puzzle is, each game says for itself."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Generic, TypeVar

RUNG_TAG = "Rung"  # on a match that was begun from the ladder, with the id of its rung

Content = TypeVar("Content")


@dataclass(frozen=True)
class Rung(Generic[Content]):
    id: str  # it comes from the puzzle alone, so that stars follow it to any place in a later ladder
    puzzle: Content
    difficulty: float


@dataclass(frozen=True)
class Chapter(Generic[Content]):
    id: str
    title: str  # still to be translated
    rungs: tuple[Rung[Content], ...]  # the easiest first


@dataclass(frozen=True)
class LadderPlace(Generic[Content]):
    chapter: Chapter[Content]
    index: int

    @property
    def rung(self) -> Rung[Content]:
        return self.chapter.rungs[self.index]


class Ladder(Generic[Content]):
    def __init__(self, chapters: Iterable[Chapter[Content]]) -> None:
        self.chapters = tuple(chapters)
        self.rungs = tuple(rung for chapter in self.chapters for rung in chapter.rungs)
        self._places = {
            rung.id: LadderPlace(chapter, index)
            for chapter in self.chapters
            for index, rung in enumerate(chapter.rungs)
        }

    def place_of(self, puzzle_id: str) -> LadderPlace[Content] | None:
        return self._places.get(puzzle_id)

    def rung_after(self, puzzle_id: str) -> Rung[Content] | None:
        return next((later for rung, later in pairwise(self.rungs) if rung.id == puzzle_id), None)


AnyLadder = Ladder[Any]
