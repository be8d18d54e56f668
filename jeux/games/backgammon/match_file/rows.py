"""One game's two columns, read into what each player did. No two programs lay them out alike."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from jeux.core.language import _

LONGEST_ROW = 500
RIGHT_COLUMN = 24  # it begins further right than this, unless the spaces have been squeezed out
TAB = 8
# GNU Backgammon breaks no line between the left player's unplayed dice and that player's win.
RESULT_INDENT = " " * 7
PLAYERS = re.compile(r"(.*?):[ \t]*(\d{1,9})[ \t](.*):[ \t]*(\d{1,9})")
ROW_NUMBER = re.compile(r"\s*(\d{1,9})\s?[).]")
IGNORED = re.compile(r"(?<!\S)[;#{].*|\x1b\[[\d;]*m")  # a comment, or a terminal's colour code
NO_PROSE = re.compile(r"[1-6]{2}: *\w+/\w|Wins \d+ point")
RATING = re.compile(r",\s*\d[\d./]*$")


class Verb(Enum):
    """Each as the pattern that begins it."""

    ROLL = r"[1-6][- ]?[1-6] ?:"
    DOUBLE = r"(?:re)?doubles?\b"
    TAKE = r"(?:takes?|accepts?)\b"
    DROP = r"(?:drops?|pass(?:es)?|rejects?|refuses?)\b"
    BEAVER = r"(?:beaver|raccoon)s?\b"
    RESIGN = r"(?:resigns?|los+es)\b"
    WIN = r"wins?\b"


VERB = re.compile("|".join(rf"(?<!\S)(?P<{verb.name}>{verb.value})" for verb in Verb), re.IGNORECASE)


class Cell(NamedTuple):
    verb: Verb
    head: str  # the verb as it is written: for a roll, its dice
    tail: str  # what follows it: the play, or the points
    row: int
    column: int
    seat: int | None  # if its row shows whose it is

    @property
    def text(self) -> str:
        return f"{self.head} {self.tail}".strip()

    @property
    def points(self) -> int | None:
        found = re.match(r"(\d{1,9})\s*(?:points?|pts?)?\b", self.tail, re.IGNORECASE)
        return int(found[1]) if found else None


@dataclass
class Columns:
    moves: list[Cell] = field(default_factory=list)
    results: list[Cell] = field(default_factory=list)  # who resigns, and who wins how much
    faults: list[str] = field(default_factory=list)
    unreadable: str = ""  # why the moves stop short, if they do

    def seat_of(self, cell: Cell) -> int | None:
        """By its row, or else by how far it is indented, where that can be trusted."""
        if cell.seat is not None:
            return cell.seat
        right = [other.column for other in self.moves if other.seat == 1]
        if cell.column >= RIGHT_COLUMN:
            return 1
        is_spaced = cell.column % TAB > 0  # no indent, or a lone tab, may stand before either column
        return 0 if is_spaced and min(right, default=RIGHT_COLUMN) >= RIGHT_COLUMN else None


def read_players(line: str) -> tuple[tuple[str, str], tuple[int, int]] | None:
    """The names and the scores."""
    found = PLAYERS.match(line.strip())
    return found and ((_name(found[1]), _name(found[3])), (int(found[2]), int(found[4])))


def _name(written: str) -> str:
    return RATING.sub("", written.strip())


def read_columns(text: str) -> Columns:
    columns, row = Columns(), 0
    for found in re.finditer(r".+", text):
        line = IGNORED.sub("", found[0][:LONGEST_ROW]).expandtabs(TAB)
        numbered = ROW_NUMBER.match(line)
        if numbered:
            line = " " * numbered.end() + line[numbered.end() :]
        if not VERB.match(line.lstrip()):
            if numbered and line.strip() and not columns.results:
                columns.unreadable = _(
                    "Move {number} cannot be read: {text!r}.", number=numbered[1], text=line.strip()
                )
                break
            if NO_PROSE.search(line):
                columns.faults.append(_("This line is left out: {text!r}.", text=line.strip()))
            row += bool(numbered)
            continue
        if numbered and int(numbered[1]) > row + 1:
            columns.faults.append(_("Move {number} is missing.", number=row + 1))
        row = int(numbered[1]) if numbered else row
        for cell in _cells(line, row):
            (columns.results if cell.verb in (Verb.RESIGN, Verb.WIN) else columns.moves).append(cell)
    return columns


def _cells(line: str, row: int) -> list[Cell]:
    verbs = list(VERB.finditer(line))
    bounds = pairwise([*(verb.start() for verb in verbs), len(line)])
    seats: Sequence[int | None] = (0, 1) if len(verbs) == 2 else [None] * len(verbs)
    if len(verbs) == 2 and line[verbs[0].end() : verbs[1].start()] == RESULT_INDENT and verbs[1]["WIN"]:
        seats = (0, 0)
    return [
        Cell(Verb[verb.lastgroup or ""], verb[0], line[verb.end() : end].strip(), row, start, seat)
        for verb, (start, end), seat in zip(verbs, bounds, seats, strict=True)
    ]
