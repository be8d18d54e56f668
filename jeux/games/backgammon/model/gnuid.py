"""GNU Backgammon's Position ID and Match ID: little-endian bit fields, written in Base64."""

import base64
import re
from enum import IntEnum
from typing import NamedTuple

from jeux.core.errors import BadPosition, unreadable_position
from jeux.core.language import _
from jeux.games.backgammon.model.board import BAR, CHECKERS, OFF, POINTS, Board, side

POSITION_BYTES, MATCH_BYTES = 10, 9
CENTRED = 3  # the owner of a cube in the middle
EXAMPLE = "4HPwATDgc/ABMA:MAEAAAAAAAAA"

BASE_64 = "[A-Za-z0-9+/]"
IDS = re.compile(rf"({BASE_64}{{14}})(?:(?:\s*:\s*|\s+)({BASE_64}{{12}}))?")
# As the program prints them, perhaps over a diagram, or copies them to the clipboard.
LABEL = re.compile(r"\b(?:Position|GNU ?(?:bg|Backgammon)?) ?ID\s*+[:=]?\s*+", re.IGNORECASE)
MATCH_LABEL = re.compile(r"\bMatch ?ID\s*+[:=]?\s*+", re.IGNORECASE)
LABELLED_IDS = re.compile(rf"{LABEL.pattern}{IDS.pattern}(?!:|{BASE_64})", re.IGNORECASE)
LABELLED_MATCH_ID = re.compile(rf"{MATCH_LABEL.pattern}({BASE_64}{{12}})(?!{BASE_64})", re.IGNORECASE)


class GameState(IntEnum):
    NOT_STARTED = 0
    PLAYING = 1
    OVER = 2
    RESIGNED = 3
    DROPPED = 4


class MatchKey(NamedTuple):
    """The fields of a Match ID, in their order."""

    doublings: int = 0
    cube_owner: int = CENTRED
    on_roll: int = 0
    crawford: int = 0
    game_state: int = GameState.PLAYING
    to_act: int = 0
    doubled: int = 0
    resigned: int = 0  # how many times the stake is conceded
    first_die: int = 0
    second_die: int = 0
    match_to: int = 0
    first_score: int = 0
    second_score: int = 0
    extension: int = 0


BITS = MatchKey(4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 6)


def write_ids(board: Board, key: MatchKey) -> str:
    return f"{position_id(board)}:{_match_id(key)}"


def read_ids(text: str) -> tuple[Board, MatchKey]:
    """The board as the player on roll sees it. With no Match ID, seat 0 is about to roll."""
    found = IDS.fullmatch(text) or LABELLED_IDS.search(text)
    if not found:
        raise unreadable_position(EXAMPLE)
    key = found[2]
    if MATCH_LABEL.search(text):
        labelled = LABELLED_MATCH_ID.search(text)
        if not labelled:
            raise unreadable_position(EXAMPLE)
        key = labelled[1]
    return _read_board(found[1]), _read_key(key) if key else MatchKey()


def position_id(board: Board) -> str:
    """A 1 for each checker and a 0 after each place, from the ace point to the bar, the opponent's first."""
    bits = "".join("1" * count + "0" for count in (*board.theirs[OFF + 1 :], *board.mine[OFF + 1 :]))
    return _encode(int(bits[::-1], 2), POSITION_BYTES)


def _read_board(text: str) -> Board:
    bits = f"{_decode(text):0{8 * POSITION_BYTES}b}"[::-1]
    counts = [len(checkers) for checkers in bits.split("0")]
    theirs, mine, beyond = counts[:BAR], counts[BAR : 2 * BAR], counts[2 * BAR :]
    if sum(theirs) > CHECKERS or sum(mine) > CHECKERS or any(beyond):
        raise BadPosition(_("A player has at most fifteen checkers."))
    return checked(Board(side(dict(enumerate(mine, 1))), side(dict(enumerate(theirs, 1)))))


def checked(board: Board) -> Board:
    if any(board.mine[point] and board.enemies(point) for point in POINTS):
        raise BadPosition(_("The two players cannot share a point."))
    if board.is_won and board.turned.is_won:
        raise BadPosition(_("The game ends as soon as one player has borne off every checker."))
    return board


def _match_id(key: MatchKey) -> str:
    """A cube or a score too high for its field is written as the highest that fits."""
    number = 0
    for value, bits in reversed(list(zip(key, BITS, strict=True))):
        number = number << bits | min(value, 2**bits - 1)
    return _encode(number, MATCH_BYTES)


def _read_key(text: str) -> MatchKey:
    number, values = _decode(text), []
    for bits in BITS:
        number, value = divmod(number, 2**bits)
        values.append(value)
    return MatchKey(*values)


def _encode(number: int, size: int) -> str:
    return base64.b64encode(number.to_bytes(size, "little")).decode().rstrip("=")


def _decode(text: str) -> int:
    return int.from_bytes(base64.b64decode(text + "=" * (-len(text) % 4)), "little")
