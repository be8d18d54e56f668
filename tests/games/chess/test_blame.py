import pytest

from jeux.ai.search_board import WON
from jeux.core.match import Match
from jeux.games.chess.bot import ChessBot
from jeux.games.chess.rules import ChessRules

BOT = ChessBot(ChessRules())
OPENING = "r1bqkbnr/pppppppp/2n5/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2"
QUIET, A_PAWN, A_PIECE = "e6 Nf3 d5 e5", "b5 Bxb5 e6 Nf3", "Nxd4 Qxd4 e6 Nf3"


def is_clear(moves, played, best, position=OPENING):
    match = Match(BOT.rules, position)
    line = [BOT.board(match.start).position(match.play(move).after) for move in moves.split()]
    return BOT.is_clear(match.start, played, best, line)


@pytest.mark.parametrize(
    ("moves", "played", "best", "is_blamed"),
    [
        pytest.param(A_PAWN, -150, -20, False, id="a gambit"),
        pytest.param(QUIET, -10, 180, False, id="a bait declined"),
        pytest.param(QUIET, -190, -5, True, id="as wide a gap, in a level game"),
        pytest.param(A_PIECE, -210, -20, True, id="a piece for a pawn"),
        pytest.param(A_PIECE, -120, -20, False, id="a piece for a pawn and an attack"),
        pytest.param(A_PIECE, -950, -600, True, id="a piece by the loser"),
        pytest.param(A_PIECE, -1200, -950, False, id="a gap that is small beside the lead"),
        pytest.param(QUIET, -1100, -500, True, id="a wide gap, with nothing taken yet"),
        pytest.param(A_PIECE, -1900, -1400, False, id="a piece when all is lost"),
        pytest.param(QUIET, -300, 20, True, id="a loss that is still to come"),
        pytest.param(A_PIECE, 0, 500, False, id="an attack that seems only to repeat"),
        pytest.param(A_PIECE, -300, 0, True, id="a piece, where a draw was to be had"),
        pytest.param(QUIET, 0, 900, True, id="a draw with a queen more"),
        pytest.param(QUIET, 2000, WON - 3, True, id="a mate missed"),
        pytest.param(QUIET, WON - 7, WON - 3, False, id="a slower mate"),
    ],
)
def test_what_is_a_clear_mistake(moves, played, best, is_blamed):
    assert is_clear(moves, played, best) == is_blamed
    start = BOT.rules.start()
    assert not is_blamed or BOT.is_suspect(BOT.share(start, best), BOT.share(start, played))


def test_a_wide_gap_in_an_ending_may_be_only_a_late_promotion():
    assert not is_clear("Kb6 f6", -1232, -455, "8/2k5/8/3P1P1p/2P2P2/4K3/8/8 b - - 0 29")


def test_a_queen_dropped_in_a_dead_level_position_is_blamed():
    match = Match(BOT.rules, "rn2kb1r/1p1qpp1p/2pp2p1/p4R2/b1BNP3/3P4/PPP3PP/RNBQ2K1 b kq - 0 10")
    step = match.play("Qxf5")
    assert BOT.prove_mistake(step.before, step.move, step.after, effort=1)


def test_a_draw_among_few_men_is_believed():
    assert is_clear("Kb1", 0, 300, "7k/8/8/8/8/8/P7/K7 w - - 0 1")
