"""Chess by FIDE's laws, which python-chess knows. The house rules and the automatic draws are added here."""

import re
from collections.abc import Hashable
from dataclasses import dataclass

import chess

from jeux.core.draw_rules import NO_HISTORY, DrawHistory
from jeux.core.errors import BadPosition, IllegalMove, unreadable_move
from jeux.core.language import N_, _
from jeux.core.move_paths import MovePath, PathRules
from jeux.core.options import Option
from jeux.core.outcome import Outcome
from jeux.games.chess import GAME
from jeux.games.chess.fen import read_board
from jeux.games.chess.refusals import (
    castling_rook,
    reach,
    why_impossible,
    why_not_castle,
    why_not_move,
    why_not_piece,
)

WHITE, BLACK = 0, 1
NO_PROGRESS_PLIES = 100  # the fifty-move rule


@dataclass(frozen=True)
class State:
    board: chess.Board  # never changed, and with no move stack: copy it before pushing a move
    draw_history: DrawHistory = NO_HISTORY

    @property
    def to_act(self) -> int:
        return WHITE if self.board.turn == chess.WHITE else BLACK

    @property
    def key(self) -> Hashable:
        """The repetition key: castling rights count, and en passant only if it can be played."""
        board = self.board
        pieces = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
        en_passant = board.ep_square if board.has_legal_en_passant() else None
        return *pieces, board.occupied_co[chess.WHITE], board.turn, board.castling_rights, en_passant


class ChessRules(PathRules[State, chess.Move]):
    GAME = GAME
    OPTIONS = (
        Option("en_passant", N_("A pawn may capture en passant"), booklet=True),
        Option("strict_castling", N_("To castle, no square up to the rook may be attacked"), booklet=False),
    )
    RECORDS_PASS_DRAWS = True

    def start(self) -> State:
        return State(chess.Board())

    def legal_moves(self, state: State) -> list[chess.Move]:
        return [move for move in state.board.legal_moves if self.allows(state.board, move)]

    def allows(self, board: chess.Board, move: chess.Move) -> bool:
        """Whether the house rules allow a move that FIDE's laws do."""
        if self.options["strict_castling"] and board.is_queenside_castling(move):
            beside_rook = chess.B1 if board.turn == chess.WHITE else chess.B8
            return not board.is_attacked_by(not board.turn, beside_rook)
        return self.options["en_passant"] or not board.is_en_passant(move)

    def apply(self, state: State, move: chess.Move) -> State:
        board = state.board.copy(stack=False)
        board.push(move)
        board.clear_stack()
        if not self.options["en_passant"]:
            board.ep_square = None
        return State(board, state.draw_history.after(state.key) if board.halfmove_clock else NO_HISTORY)

    def outcome(self, state: State) -> Outcome | None:
        board = state.board
        if not any(board.legal_moves):  # a king who could castle can always step aside
            if board.is_check():
                return Outcome.win(1 - state.to_act, N_("checkmate"))
            return Outcome.draw(N_("stalemate"))
        if board.is_insufficient_material():
            return Outcome.draw(N_("too few pieces to mate"))
        return state.draw_history.draw(
            state.key, NO_PROGRESS_PLIES, N_("fifty moves with no capture and no pawn moved")
        )

    def could_win(self, state: State, seat: int) -> bool:
        return not state.board.has_insufficient_material(chess.WHITE if seat == WHITE else chess.BLACK)

    def paths(self, state: State) -> dict[MovePath, chess.Move]:
        paths = {}
        for move in self.legal_moves(state):
            paths[_path(move)] = move
            corner = castling_rook(state.board, move.from_square, move.to_square)
            if corner is not None:
                paths[_path(chess.Move(move.from_square, corner))] = move
        return paths

    def refusal(self, state: State, path: MovePath) -> str:
        squares = [chess.parse_square(str(place)) for place in path[:2]]
        if len(path) == 1:
            return why_not_piece(state.board, squares[0])
        if len(path) == 2:
            return why_not_move(state.board, squares[0], squares[1], self.options["en_passant"])
        if path[:2] in self.paths(state):
            return _("Only a pawn that reaches the last rank is promoted.")
        return self.unfinished(state, path[:2])

    def unfinished(self, state: State, path: MovePath) -> str:
        if len(path) == 1:
            return super().unfinished(state, path)
        return _(
            "A pawn that reaches the last rank becomes a queen, a rook, a bishop or a knight: say which."
        )

    def move_text(self, state: State, move: chess.Move) -> str:
        # To see whether it checks, python-chess tries the move on the board.
        text = state.board.copy(stack=False).san(move)
        if text.endswith("+") and not self.options["en_passant"]:
            # A check that only a capture en passant would answer is mate.
            return text[:-1] + "#" if self.apply(state, move).board.is_checkmate() else text
        return text

    def parse_move(self, state: State, text: str) -> chess.Move:
        san = text.rstrip("!?+#").removesuffix("e.p.").strip()
        try:
            move = state.board.parse_san(san)
        except chess.InvalidMoveError:
            move = chess.Move.null()
        except chess.AmbiguousMoveError as error:
            raise IllegalMove(self._ambiguity(state, san)) from error
        except chess.IllegalMoveError as error:
            raise IllegalMove(self._written_refusal(state, san)) from error
        if not move:
            raise unreadable_move(text, "e4, Nf3, O-O, e7e8q")
        if not self.allows(state.board, move):
            raise IllegalMove(self.refusal(state, _path(move)))
        return move

    def _ambiguity(self, state: State, san: str) -> str:
        meant = _readings(state.board, san)
        choices = sorted(self.move_text(state, move) for move in meant if state.board.is_legal(move))
        return _("This move is ambiguous. Say which: {choices}.", choices=", ".join(choices))

    def _written_refusal(self, state: State, san: str) -> str:
        board = state.board
        if not chess.SAN_REGEX.match(san):
            corners = (chess.H1, chess.H8) if san in ("O-O", "0-0") else (chess.A1, chess.A8)
            return why_not_castle(board, corners[state.to_act])
        meant = _readings(board, san)
        if not meant:
            return _("You have no such piece that could make this move.")
        move = min(meant, key=lambda move: _unlikelihood(board, move))
        path = _path(move)
        if board.color_at(move.from_square) != board.turn:
            return self.refusal(state, path[:1])
        if not any(legal[:2] == path[:2] for legal in self.paths(state)):
            return self.refusal(state, path[:2])
        if castling_rook(board, move.from_square, move.to_square) is not None and not move.promotion:
            return _("Castling is written O-O or O-O-O.")
        return self.refusal(state, path) if move.promotion else self.unfinished(state, path)

    def position_text(self, state: State) -> str:
        return state.board.fen()

    def parse_position(self, text: str) -> State:
        board = read_board(text)
        if reason := why_impossible(board):
            raise BadPosition(reason)
        if not self.options["en_passant"]:
            board.ep_square = None
        return State(board, DrawHistory(board.halfmove_clock))


def _path(move: chess.Move) -> MovePath:
    squares = chess.square_name(move.from_square), chess.square_name(move.to_square)
    return (*squares, chess.piece_symbol(move.promotion)) if move.promotion else squares


def _readings(board: chess.Board, san: str) -> list[chess.Move]:
    """The moves, legal or not, that a text other than castling could stand for."""
    found = chess.SAN_REGEX.match(san)
    if not found:
        return []
    letter, file, rank, square, promotion = found.groups(default="")
    kind = chess.Piece.from_symbol(letter or "P").piece_type
    if file and rank and not letter:
        origins = [chess.parse_square(file + rank)]
    else:
        name = re.compile((file or ("." if letter else square[0])) + (rank or "."))
        origins = [
            origin for origin in board.pieces(kind, board.turn) if name.match(chess.square_name(origin))
        ]
    promoted = chess.Piece.from_symbol(promotion[-1]).piece_type if promotion else None
    return [chess.Move(origin, chess.parse_square(square), promoted) for origin in origins]


def _unlikelihood(board: chess.Board, move: chess.Move) -> tuple[bool, bool, int]:
    """Sort key: of the pieces that a refused text could mean, the nearest to making the move is first."""
    origin, target = move.from_square, move.to_square
    return (
        not any(board.generate_pseudo_legal_moves(chess.BB_SQUARES[origin], chess.BB_SQUARES[target])),
        target not in reach(board, origin),
        chess.square_distance(origin, target),
    )
