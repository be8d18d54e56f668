"""The computer at chess: our own engine, or an external UCI engine for the sixth level and for advice."""

import logging
from collections.abc import Sequence
from typing import ClassVar

import chess

from jeux.ai import values
from jeux.ai.bot import Proof, Shares, Variation
from jeux.ai.negamax import WIN_THRESHOLD
from jeux.ai.search_board import Position
from jeux.ai.search_bot import SearchBot, SearchLevel
from jeux.core.player import ENGINE_LEVEL
from jeux.games.chess.engine import blame
from jeux.games.chess.engine.fastboard import ChessBoard
from jeux.games.chess.engine.openings import book_moves
from jeux.games.chess.reasons import describe, reasons
from jeux.games.chess.rules import ChessRules, State
from jeux.games.chess.stockfish import find_stockfish

FIRST_BOOK_LEVEL = 4  # the first level that uses the opening book
# How deep a UCI engine looks. A proof goes from the first of its depths to the second, with its effort.
SURVEY_DEPTH, HINT_DEPTH, PROOF_DEPTHS = 10, 16, (12, 16)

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
    SURVEY_NODES, PROOF_NODES = 1500, 80_000

    rules: ChessRules

    @classmethod
    def installed_engine(cls) -> str | None:
        return find_stockfish()

    @classmethod
    def can_consult(cls, engine: str) -> bool:
        from jeux.games.chess.uci import analyses

        rules = ChessRules()
        start = rules.start()
        return bool(analyses(engine, rules, [(start, rules.legal_moves(start))], depth=1))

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
        path = self.engine_to_consult(self.engine)
        if not path:
            log.info("No UCI engine is installed: the built-in engine plays")
            return None
        from jeux.games.chess.uci import best_move  # which loads asyncio, and is seldom needed

        return best_move(path, self.rules, state, seconds)

    def advise(self, state: State, seconds: float) -> Variation[chess.Move]:
        if found := self._engine_analyses([(state, self.rules.legal_moves(state))], HINT_DEPTH):
            return self._engine_variation(state, *found[0])
        return super().advise(state, seconds)

    def survey(self, states: Sequence[State]) -> list[Shares]:
        questions = [(state, self.rules.legal_moves(state)) for state in states]
        if found := self._engine_analyses(questions, SURVEY_DEPTH):
            return [self.shares(state, value) for state, (value, _moves) in zip(states, found, strict=True)]
        return super().survey(states)

    def prove_mistake(
        self, state: State, move: chess.Move, after: State, effort: float
    ) -> Proof[chess.Move] | None:
        others = [other for other in self.rules.legal_moves(state) if other != move]
        least, most = PROOF_DEPTHS
        found = self._engine_analyses(
            [(state, [move]), (state, others)], least + round(effort * (most - least))
        )
        if not found:
            return super().prove_mistake(state, move, after, effort)
        proof = Proof.of(*(self._engine_variation(state, *analysis) for analysis in found))
        played, best = (value for value, _moves in found)
        is_clear = proof.loss >= blame.ENGINE_CLEAR_LOSS or blame.misses_mate(played, best)
        return proof if is_clear else None

    def _engine_analyses(
        self, questions: Sequence[tuple[State, list[chess.Move]]], depth: int
    ) -> Sequence[tuple[int, list[chess.Move]]] | None:
        if not self.engine or not questions:
            return None
        from jeux.games.chess.uci import analyses

        return analyses(self.engine, self.rules, questions, depth)

    def _engine_variation(self, state: State, value: int, moves: list[chess.Move]) -> Variation[chess.Move]:
        return Variation(moves, self.share(state, value), self.value_text(state, value))

    def is_suspect(self, before: float, after: float) -> bool:
        return blame.is_suspect(before, after, by_engine=bool(self.engine))

    def is_clear(self, state: State, played: int, best: int, line: Sequence[Position]) -> bool:
        loss = self.share(state, best) - self.share(state, played)
        return blame.is_clear([self.board(state).position(state), *line], played, best, loss)

    def explain(self, state: State, move: chess.Move) -> str:
        return describe(state.board, move, self.rules.apply(state, move).board)

    def is_true_of(self, reason: str, state: State, move: chess.Move) -> bool:
        return reason in reasons(state.board, move, self.rules.apply(state, move).board)
