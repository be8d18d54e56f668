"""PGN, in English letters, French letters or figurines."""

import re

import chess

from jeux.core.language import _
from jeux.core.notation.base import Notation
from jeux.core.notation.movetext import NULL_MOVE
from jeux.core.notation.tags import known
from jeux.core.notation.variations import Reading
from jeux.core.options import BOOKLET
from jeux.games.chess.letters import ENGLISH, FRENCH, english_san
from jeux.games.chess.rules import ChessRules, State

PLAIN_CHESS = ("", "standard", "chess", "classical", "normal", "from position", "odds chess")
CHESS960, CRAZYHOUSE = "Chess960", "crazyhouse"
# Figurines become letters, and a promotion such as a8(Q) or a8/Q loses its punctuation.
SIGNS = str.maketrans("♔♕♖♗♘♚♛♜♝♞:", ENGLISH * 2 + "x", "♙♟\ufe0e\ufe0f(/)")


class ChessNotation(Notation):
    RULES = ChessRules
    USUAL_RULE_SET = BOOKLET
    SEATS = ("White", "Black")
    MOVE = re.compile(
        r"(?<![^\s.()])(?:[KQRBNDTFCP♔-♟]?[a-h]?[1-8]?[-x:@]?[a-h][1-8](?:=?[QRBNDTFCqrbn])?|[O0o]-[O0o])(?!\w)"
    )

    def other_game(self, tags: dict[str, str], moves: list[str]) -> str | None:
        variant, fen = known(tags, "Variant").lower(), tags.get("FEN", "")
        if "960" in variant or "fischer" in variant or _is_chess960_start(fen):
            return CHESS960
        if variant not in PLAIN_CHESS:
            return CRAZYHOUSE if variant == CRAZYHOUSE else _("the variant “{name}”", name=tags["Variant"])
        has_drops = any(re.fullmatch("[QRBNP]?@[a-h][1-8]", move) for move in moves)
        return CRAZYHOUSE if has_drops or "[" in fen else None

    def claims(self, tags: dict[str, str]) -> bool:
        return "/" in tags.get("FEN", "")

    def first_ply(self, start: State) -> int:
        return start.board.ply()

    def position(self, fen: str) -> str:
        """Programs that set up a position often leave in rights that the pieces cannot have."""
        try:
            board = chess.Board(fen)
        except ValueError:
            return fen  # for the rules to refuse
        if board.status() & chess.STATUS_INVALID_EP_SQUARE:
            board.ep_square = None
        return board.fen()

    def after_odds(self, position: str | None, moves: list[str]) -> tuple[str | None, int]:
        """Odds games: at “pawn and two moves” one player begins with a null move, which no rule allows."""
        if NULL_MOVE not in moves[:2]:
            return position, 0
        given = moves.index(NULL_MOVE) + 1
        while moves[given + 1 : given + 2] == [NULL_MOVE]:
            given += 2
        try:
            board = chess.Board(position or chess.STARTING_FEN)
            for move in moves[:given]:
                board.push_san(_plain(move))
        except ValueError:
            return position, 0  # for the rules to refuse
        return board.fen(), given

    def readings(self, moves: list[str]) -> list[Reading]:
        """English or French letters: R is a rook or a king (roi). With no other clue, both are tried."""
        english = sum(letter in ENGLISH for move in moves for letter in move if letter not in FRENCH)
        french = sum(letter in FRENCH for move in moves for letter in move if letter not in ENGLISH)
        if english == french:
            return [_plain, _from_french]
        return [_plain if english > french else _from_french]


def _from_french(move: str) -> str:
    return _plain(english_san(move))


def _plain(move: str) -> str:
    if re.fullmatch("[O0o](-[O0o]){1,2}", move):
        return re.sub("[0o]", "O", move)
    return move.translate(SIGNS).removeprefix("P").removesuffix("ep")


def _is_chess960_start(fen: str) -> bool:
    """Whether a position is a start of Chess960 from which a player could castle in that game's way."""
    try:
        board = chess.Board(fen, chess960=True)
    except ValueError:
        return False
    pawns_are_home = board.pawns == chess.BB_RANK_2 | chess.BB_RANK_7
    return pawns_are_home and board.is_valid() and board.has_chess960_castling_rights()
