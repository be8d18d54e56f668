"""The computer at chess: our own engine, or at the sixth level one from outside the box."""

from typing import ClassVar

import chess

from jeux.ai.searching import Level, SearchingBot
from jeux.games.chess.fastboard import ChessBoard
from jeux.games.chess.reasons import describe
from jeux.games.chess.rules import ChessRules, State


class ChessBot(SearchingBot[State, chess.Move]):
    TAKES_ENGINE = True
    LEVELS: ClassVar = {
        1: Level(depth=0, whim=70),
        2: Level(depth=1, whim=45, lapses=0.15),
        3: Level(depth=2, nodes=1500, whim=25),
        4: Level(depth=4, nodes=3000, whim=10),
        5: Level(whim=3),
    }
    CLEAR_LEAD = 250

    rules: ChessRules

    def board(self, state: State) -> ChessBoard:
        return ChessBoard(self.rules.options)

    def explain(self, state: State, move: chess.Move) -> str:
        return describe(state.board, move, self.rules.apply(state, move).board)
