"""PGN, in the letters of six languages or in figurines."""

import re
from typing import ClassVar

import chess

from jeux.core.errors import BadPosition
from jeux.core.language import _
from jeux.core.notation.base import Notation
from jeux.core.notation.movetext import DRAWN, FIRST_WINS, NULL_MOVES, SECOND_WINS, UNFINISHED
from jeux.core.notation.reading import Reading
from jeux.core.notation.tags import known
from jeux.core.options import BOOKLET
from jeux.games.chess.fen import is_chess960, read_board
from jeux.games.chess.letters import PIECE_LETTERS
from jeux.games.chess.rules import ChessRules, State
from jeux.games.chess.spelling import spellings

PLAIN_CHESS = ("", "standard", "chess", "classical", "normal", "from position", "odds chess")
CHESS960, CRAZYHOUSE = "Chess960", "crazyhouse"
ANY_PIECE = PIECE_LETTERS + PIECE_LETTERS.lower()


class ChessNotation(Notation):
    RULES = ChessRules
    USUAL_RULE_SET = BOOKLET
    SEATS = ("White", "Black")
    MOVE = re.compile(
        rf"(?<![^\s.()])(?:[{ANY_PIECE}♔-♟]?[a-h]?[1-8]?[-x:@]?[a-h][1-8](?:=?[{ANY_PIECE}])?"
        rf"|[O0o]-[O0o]|OOO?)(?:(?!\w)|(?=[{PIECE_LETTERS}][a-hx]|[0-9]{{1,3}}\.))"
    )
    CLOSING_WORDS: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("white wins", "black resigns"), FIRST_WINS),
        **dict.fromkeys(("black wins", "white resigns"), SECOND_WINS),
        **dict.fromkeys(("drawn", "draw", "nulle", "remis"), DRAWN),
        **dict.fromkeys(("mate", "mat", "matt"), UNFINISHED),  # the board says who has won
    }

    def other_game(self, tags: dict[str, str], moves: list[str]) -> str | None:
        variant, fen = known(tags, "Variant").lower(), tags.get("FEN", "")
        if "960" in variant or "fischer" in variant or is_chess960(fen):
            return CHESS960
        if variant not in PLAIN_CHESS:
            return CRAZYHOUSE if variant == CRAZYHOUSE else _("the variant “{name}”", name=tags["Variant"])
        has_drops = any(re.fullmatch("[QRBNP]?@[a-h][1-8]", move) for move in moves)
        return CRAZYHOUSE if has_drops or "[" in fen else None

    def claims(self, tags: dict[str, str]) -> bool:
        return "/" in tags.get("FEN", "")

    def first_ply(self, start: State) -> int:
        return start.board.ply()

    def after_odds(self, position: str | None, moves: list[str]) -> tuple[str | None, int]:
        """Odds games: at “pawn and two moves” one player begins with a null move, which no rule allows."""
        is_null = [move in NULL_MOVES for move in moves]
        if not any(is_null[:2]):
            return position, 0
        given = is_null.index(True) + 1
        while any(is_null[given + 1 : given + 2]):
            given += 2
        reading = spellings(moves)[0]
        try:
            board = read_board(position or chess.STARTING_FEN)
            for move in moves[:given]:
                board.push_san(reading.guess(move))
        except (BadPosition, ValueError):
            return position, 0  # for the rules to refuse
        return board.fen(), given

    def readings(self, moves: list[str]) -> list[Reading]:
        return spellings(moves)
