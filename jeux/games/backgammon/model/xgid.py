"""eXtreme Gammon's XGID. Its bottom player, in capitals, is seat 1, as GNU Backgammon reads it."""

import re
from string import ascii_lowercase

from jeux.core.errors import BadPosition, unreadable_position
from jeux.core.language import _
from jeux.games.backgammon.model.board import BAR, CHECKERS, POINTS, Board, Side, side
from jeux.games.backgammon.model.gnuid import CENTRED, MatchKey, checked

EXAMPLE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"
SIGN = re.compile(r"XGID\s*[=:]|^[-A-Za-z]{26}:", re.IGNORECASE)
XGID = re.compile(
    r"""
    (?<![-\w]) (?P<points> [-a-pA-P]{26} )
    : (?P<doublings> \d{1,2} ) : (?P<owner> 0|-?1 ) : (?P<turn> -?1 ) : (?P<dice> \d\d | [DBR]{1,2} )
    : (?P<bottom> \d{1,5} ) : (?P<top> \d{1,5} ) : (?P<flags> [0-3] ) : (?P<length> \d{1,5} )
    (?: : \d{1,2} )? (?! :?\w )
    """,
    re.VERBOSE | re.ASCII,
)
TOP, BOTTOM = 0, 1
SEATS = {"-1": TOP, "1": BOTTOM, "0": CENTRED}
COUNTS = "-" + ascii_lowercase
DOUBLED, NOT_ROLLED = "D", "00"
JACOBY = 1  # a flag of money play; in a match the field is the Crawford game's
NO_JACOBY = 1  # GNU Backgammon's extension of the Match ID
CUBE_LIMIT = 10  # doublings: the usual one


def read_xgid(text: str) -> tuple[Board, MatchKey]:
    """From anywhere in a text, since eXtreme Gammon copies a diagram with it."""
    found = XGID.search(text)
    if not found:
        raise unreadable_position(EXAMPLE)
    dice, on_roll = found["dice"], SEATS[found["turn"]]
    is_doubled = dice[0] == DOUBLED
    if dice.isalpha() and not is_doubled:
        raise BadPosition(_("Beavers and raccoons are not played in this box."))
    length, flags = int(found["length"]), int(found["flags"])
    first_die, second_die = sorted(map(int, NOT_ROLLED if is_doubled else dice), reverse=True)
    key = MatchKey(
        doublings=int(found["doublings"]),
        cube_owner=SEATS[found["owner"]],
        on_roll=on_roll,
        crawford=bool(length and flags),
        to_act=1 - on_roll if is_doubled else on_roll,
        doubled=is_doubled,
        first_die=first_die,
        second_die=second_die,
        match_to=length,
        first_score=int(found["top"]),
        second_score=int(found["bottom"]),
        extension=NO_JACOBY if length or not flags & JACOBY else 0,
    )
    board = Board(_side(found["points"].swapcase()), _side(found["points"][::-1]))
    return checked(board if on_roll == BOTTOM else board.turned), key


def _side(points: str) -> Side:
    """Of the player in small letters, from the opponent's bar to their own."""
    counts = {place: COUNTS.index(letter) for place, letter in enumerate(points) if letter.islower()}
    if 0 in counts:
        raise unreadable_position(EXAMPLE)
    if sum(counts.values()) > CHECKERS:
        raise BadPosition(_("A player has at most fifteen checkers."))
    return side(counts)


def write_xgid(board: Board, key: MatchKey) -> str:
    board = board if key.on_roll == BOTTOM else board.turned
    points = [_letter(board.mine[point], board.enemies(point)) for point in POINTS]
    signs = {seat: sign for sign, seat in SEATS.items()}
    fields = (
        "".join([_letter(0, board.theirs[BAR]), *points, _letter(board.mine[BAR], 0)]),
        key.doublings,
        signs[key.cube_owner],
        signs[key.on_roll],
        DOUBLED if key.doubled else f"{key.first_die}{key.second_die}",
        key.second_score,
        key.first_score,
        int(key.crawford),
        key.match_to,
        max(CUBE_LIMIT, key.doublings + 1),
    )
    return "XGID=" + ":".join(map(str, fields))


def _letter(bottom: int, top: int) -> str:
    return COUNTS[bottom].upper() if bottom else COUNTS[top]
