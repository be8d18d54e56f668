import chess
import pytest

from jeux.ai.search_board import WON
from jeux.games.chess.bot import ChessBot
from jeux.games.chess.rules import ChessRules, State

BOT = ChessBot(ChessRules())
CROWDED, BARE = State(chess.Board()), State(chess.Board("7k/8/8/8/8/8/P7/K7 w - - 0 1"))


@pytest.mark.parametrize(
    ("played", "best", "is_clear"),
    [
        pytest.param(-110, 20, False, id="a gambit"),
        pytest.param(-300, 20, True, id="a piece"),
        pytest.param(-950, -600, True, id="a piece by the loser"),
        pytest.param(-1900, -1400, False, id="a rook when all is lost"),
        pytest.param(280, 540, False, id="a piece given back"),
        pytest.param(600, 1200, True, id="a queen for a piece by the winner"),
        pytest.param(0, 500, False, id="an attack that seems only to repeat"),
        pytest.param(0, 900, True, id="a draw with a queen more"),
        pytest.param(2000, WON - 3, True, id="a mate missed"),
        pytest.param(WON - 7, WON - 3, False, id="a slower mate"),
    ],
)
def test_what_is_a_clear_mistake(played, best, is_clear):
    assert BOT.is_clear(CROWDED, played, best) == is_clear
    assert not is_clear or BOT.is_suspect(BOT.share(CROWDED, best), BOT.share(CROWDED, played))


def test_a_draw_among_few_men_is_believed():
    assert BOT.is_clear(BARE, 0, 300)
