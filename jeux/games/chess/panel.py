"""What the side panel says at chess."""

import chess

from jeux.core.language import N_, _, pgettext
from jeux.core.match import Step
from jeux.games.chess.art import COLOURS
from jeux.games.chess.letters import shown_san
from jeux.games.chess.reasons import WORTH
from jeux.games.chess.rules import State
from jeux.games.chess.scene import ChessScene
from jeux.ui.scenes.panel_content import MoveLabel, SquaresPanel

HINTS = {
    chess.PAWN: N_("Move the pawn to {square}."),
    chess.KNIGHT: N_("Move the knight to {square}."),
    chess.BISHOP: N_("Move the bishop to {square}."),
    chess.ROOK: N_("Move the rook to {square}."),
    chess.QUEEN: N_("Move the queen to {square}."),
    chess.KING: N_("Move the king to {square}."),
}


class ChessPanel(SquaresPanel[State, chess.Move]):
    scene: ChessScene

    def prompt(self) -> str:
        if self.scene.is_promoting:
            return _("Choose what your pawn becomes.")
        if self.state.board.is_check():
            return _("Check! Get your king out of danger.")
        return super().prompt()

    def hint_title(self, step: Step[State, chess.Move]) -> str | None:
        board, move = step.before.board, step.move
        if move is None:
            return None
        if board.is_castling(move):
            return _("Castle your king.")
        kind = board.piece_type_at(move.from_square) or chess.PAWN
        return _(HINTS[kind], square=chess.square_name(move.to_square))

    def score(self, seat: int) -> str:
        """The lead in material, in pawns."""
        lead = sum(
            WORTH[piece.piece_type] * (1 if piece.color == COLOURS[seat] else -1)
            for piece in self.state.board.piece_map().values()
        )
        return f"+{lead}" if lead > 0 else ""

    def move_label(self, step: Step[State, chess.Move]) -> MoveLabel:
        is_check = step.after.board.is_check()
        if is_check:
            note = _("checkmate") if step.text.endswith("#") else pgettext("move", "check")
        else:
            note = _remarkable(step.before.board, step.move) if step.move else ""
        return MoveLabel(shown_san(step.text), note, is_check)


def _remarkable(board: chess.Board, move: chess.Move) -> str:
    if move.promotion:
        return _("promotion")
    if board.is_castling(move):
        return _("castling")
    if board.is_en_passant(move):
        return _("en passant")
    return _("capture") if board.is_capture(move) else ""
