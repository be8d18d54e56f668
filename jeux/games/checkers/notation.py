"""PDN, which all the games of the draughts family share. Ours is its game type 21."""

import re
from typing import ClassVar

from jeux.core.errors import BadFile
from jeux.core.language import N_, _
from jeux.core.notation.base import Notation
from jeux.core.notation.movetext import DRAWN, FIRST_WINS, SECOND_WINS, UNFINISHED
from jeux.core.notation.reading import Reading
from jeux.core.notation.tags import known
from jeux.core.options import CLASSIC
from jeux.games.checkers.rules import CheckersRules, State

ENGLISH = "21"
OUR_NAMES = ("", ENGLISH, "english", "american", "checkers")
INTERNATIONAL = N_("international draughts (10×10)")
ITALIAN, RUSSIAN = N_("Italian draughts"), N_("Russian draughts")
OTHER_GAMES = {
    "20": INTERNATIONAL,
    "22": ITALIAN,
    "24": N_("Spanish draughts"),
    "25": RUSSIAN,
    "26": N_("Brazilian draughts"),
    "27": N_("Canadian draughts (12×12)"),
    "40": N_("Frisian draughts (10×10)"),
}
OTHER_GAMES |= {name.split()[0].lower(): name for name in OTHER_GAMES.values()}

DARK_SQUARE = "(?:[aceg][1357]|[bdfh][2468])"
RUSSIAN_MOVE = re.compile(rf"{DARK_SQUARE}(?:[-x:]{DARK_SQUARE}){{1,20}}")
ITALIAN_OPENING = re.compile(r"2[1-4]-(?:1[7-9]|20)")  # White begins, from the far side of our numbers
LARGER_BOARD_SQUARE = re.compile(r"(?<![0-9])(?:3[3-9]|4[0-9]|50)(?![0-9])")
LARGER_BOARD_OPENING = re.compile(r"3[1-5]-(?:2[6-9]|30)")
MOST_TYPOS = 2  # with more moves than this off our board, the board is a larger one


class ColonAsCapture(Reading):
    def guess(self, word: str) -> str:
        return word.replace(":", "x")


class CheckersNotation(Notation):
    RULES = CheckersRules
    USUAL_RULE_SET = CLASSIC
    SEATS = ("Black", "White")
    MOVE = re.compile(
        rf"(?<![^\s.()])(?:0?[1-9][0-9]?(?: ?[-x:] ?0?[1-9][0-9]?){{1,20}}|{RUSSIAN_MOVE.pattern})(?![\w/-])"
    )
    CLOSING_WORDS: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("black wins", "red wins", "bw", "rw", "white resigns"), FIRST_WINS),
        **dict.fromkeys(("white wins", "ww", "black resigns", "red resigns"), SECOND_WINS),
        **dict.fromkeys(("drawn", "draws", "draw"), DRAWN),
        **dict.fromkeys(("0-0", "resigns", "etc"), UNFINISHED),  # 0-0 is a game that both forfeit
    }
    FIXED_TAGS: ClassVar[dict[str, str]] = {"GameType": ENGLISH}

    def other_game(self, tags: dict[str, str], moves: list[str]) -> str | None:
        game_type = known(tags, "GameType").partition(",")[0].strip()
        if named := OTHER_GAMES.get((game_type or known(tags, "Variant")).lower()):
            return _(named)
        if game_type.lower() not in OUR_NAMES:
            return _("draughts of type “{name}”", name=game_type)
        guessed = None if game_type else _other_game_by_moves(known(tags, "FEN"), moves)
        return guessed and _(guessed)

    def claims(self, tags: dict[str, str]) -> bool:
        return "GameType" in tags or ":" in tags.get("FEN", "")

    def first_ply(self, start: State) -> int:
        return start.to_act

    def readings(self, moves: list[str]) -> list[Reading]:
        return [ColonAsCapture()]


def _other_game_by_moves(fen: str, moves: list[str]) -> str | None:
    first = moves[0] if moves else ""
    if RUSSIAN_MOVE.fullmatch(first):
        return RUSSIAN
    if _is_on_larger_board(fen, moves):
        return INTERNATIONAL
    if not fen and ITALIAN_OPENING.fullmatch(first):
        raise BadFile(
            _(
                "White moves first here ({move}), but in checkers Black begins. "
                "A move may be missing, or this may be Italian draughts, which is not in the box.",
                move=first,
            )
        )
    return None


def _is_on_larger_board(fen: str, moves: list[str]) -> bool:
    if LARGER_BOARD_SQUARE.search(fen):
        return True
    if not fen and moves and LARGER_BOARD_OPENING.fullmatch(moves[0]):
        return True
    return sum(bool(LARGER_BOARD_SQUARE.search(move)) for move in moves) > MOST_TYPOS
