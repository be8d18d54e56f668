"""PDN, which all the games of the draughts family share. Ours is its game type 21."""

import re
from typing import ClassVar

from jeux.core.language import N_, _
from jeux.core.notation.base import Notation
from jeux.core.notation.tags import known
from jeux.core.notation.variations import Reading
from jeux.core.options import CLASSIC
from jeux.games.checkers.rules import CheckersRules, State

ENGLISH = "21"
OUR_NAMES = ("", ENGLISH, "english", "american", "checkers")
INTERNATIONAL = N_("international draughts (10×10)")
OTHER_GAMES = {
    "20": INTERNATIONAL,
    "22": N_("Italian draughts"),
    "24": N_("Spanish draughts"),
    "25": N_("Russian draughts"),
    "26": N_("Brazilian draughts"),
    "27": N_("Canadian draughts (12×12)"),
    "40": N_("Frisian draughts (10×10)"),
}

LARGER_BOARD_SQUARE = re.compile(r"(?<![0-9])(?:3[3-9]|4[0-9]|50)(?![0-9])")
LARGER_BOARD_OPENING = re.compile(r"3[1-5]-(?:2[6-9]|30)")
MOST_TYPOS = 2  # with more moves than this off our board, the board is a larger one


class CheckersNotation(Notation):
    RULES = CheckersRules
    USUAL_RULE_SET = CLASSIC
    SEATS = ("Black", "White")
    MOVE = re.compile(r"(?<![^\s.()])0?[1-9][0-9]?(?: ?[-x:] ?0?[1-9][0-9]?){1,20}(?![\w/-])")
    FIXED_TAGS: ClassVar[dict[str, str]] = {"GameType": ENGLISH}

    def other_game(self, tags: dict[str, str], moves: list[str]) -> str | None:
        game_type = known(tags, "GameType").partition(",")[0].strip()
        if game_type in OTHER_GAMES:
            return _(OTHER_GAMES[game_type])
        if game_type.lower() not in OUR_NAMES:
            return _("draughts of type “{name}”", name=game_type)
        if not game_type and _is_on_larger_board(known(tags, "FEN"), moves):
            return _(INTERNATIONAL)
        return None

    def claims(self, tags: dict[str, str]) -> bool:
        return "GameType" in tags or ":" in tags.get("FEN", "")

    def first_ply(self, start: State) -> int:
        return start.to_act

    def readings(self, moves: list[str]) -> list[Reading]:
        return [lambda move: move.replace(":", "x")]


def _is_on_larger_board(fen: str, moves: list[str]) -> bool:
    if LARGER_BOARD_SQUARE.search(fen):
        return True
    if not fen and moves and LARGER_BOARD_OPENING.fullmatch(moves[0]):
        return True
    return sum(bool(LARGER_BOARD_SQUARE.search(move)) for move in moves) > MOST_TYPOS
