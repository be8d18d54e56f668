"""The computer at chess: our own engine, or at the sixth level an external UCI engine."""

import logging
from typing import ClassVar

import chess

from jeux.ai import values
from jeux.ai.alphabeta import WIN_THRESHOLD
from jeux.ai.search_bot import SearchBot, SearchLevel
from jeux.core.player import ENGINE_LEVEL
from jeux.games.chess.engine.fastboard import ChessBoard
from jeux.games.chess.engine.openings import book_moves
from jeux.games.chess.reasons import describe
from jeux.games.chess.rules import ChessRules, State
from jeux.games.chess.stockfish import find_stockfish

FIRST_BOOK_LEVEL = 4  # the first level that uses the opening book

log = logging.getLogger(__name__)


class ChessBot(SearchBot[State, chess.Move]):
    TAKES_ENGINE = True
    LEVELS: ClassVar = {
        1: SearchLevel(depth=0, noise=70),
        2: SearchLevel(depth=1, noise=45, downgrade_rate=0.15),
        3: SearchLevel(depth=2, nodes=1500, noise=25),
        4: SearchLevel(depth=4, nodes=3000, noise=10),
        5: SearchLevel(noise=3),
    }
    CLEAR_LEAD = 250

    rules: ChessRules

    @classmethod
    def installed_engine(cls) -> str | None:
        return find_stockfish()

    def board(self, state: State) -> ChessBoard:
        return ChessBoard(self.rules.options)

    def value_text(self, state: State, value: int) -> str:
        return values.in_moves_to_mate(value) if abs(value) > WIN_THRESHOLD else values.in_pawns(value)

    def choose(self, state: State, level: int, seconds: float) -> chess.Move:
        """Our own best level stands in for an engine that is missing, or that fails."""
        if level == ENGINE_LEVEL and (move := self._engine_move(state, seconds)):
            return move
        if level >= FIRST_BOOK_LEVEL and (book := book_moves(state)):
            return self.random.choice(book)
        return super().choose(state, level, seconds)

    def _engine_move(self, state: State, seconds: float) -> chess.Move | None:
        path = self.engine or self.installed_engine()
        if not path:
            log.info("No UCI engine is installed: the built-in engine plays")
            return None
        from jeux.games.chess.uci import best_move  # which loads asyncio, and is seldom needed

        return best_move(path, self.rules, state, seconds)

    def explain(self, state: State, move: chess.Move) -> str:
        return describe(state.board, move, self.rules.apply(state, move).board)
