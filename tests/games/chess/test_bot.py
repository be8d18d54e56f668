import pytest

from jeux.ai.alphabeta import Search
from jeux.ai.negamax import Budget
from jeux.ai.search_board import LOST, WON
from jeux.core.language import set_language
from jeux.core.player import LEVELS
from jeux.games.chess.engine.fastboard import ChessBoard
from jeux.games.chess.engine.openings import OPENINGS, book_moves
from tests.ai.bots import (
    assert_same_moves,
    bot_for,
    chosen,
    every_choice_of_options,
    explained,
    play_out,
    rules_of,
    win_shares,
)

RULES = rules_of("chess")
HANGING_QUEEN = "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 1"
POISONED_PAWN = "4k3/1p3ppp/2p5/3p4/8/8/5PPP/3QK3 w - - 0 1"


@pytest.mark.parametrize("options", every_choice_of_options("chess"), ids=str)
@pytest.mark.parametrize(
    "position",
    [
        "r3k2r/1b4p1/8/5P2/2p5/8/1P4B1/R3K2R w KQkq - 0 1",  # castling, and pawns that may be passed
        "r3k2r/8/8/4B3/4b3/8/8/R3K2R b KQkq - 0 1",  # the squares beside the rooks are attacked
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b - - 0 1",  # to take en passant would uncover the king
        "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
    ],
)
def test_the_fast_board_has_the_rarer_moves_too(position, options):
    rules = rules_of("chess", **options)
    board, state = ChessBoard(rules.options), rules.parse_position(position)
    assert_same_moves(rules, board, state)
    for move in rules.legal_moves(state):
        assert_same_moves(rules, board, rules.apply(state, move))


@pytest.mark.parametrize("depth", [0, 1])
def test_a_line_that_is_given_up_is_not_taken_for_worse_than_it_is(depth):
    board = ChessBoard(RULES.options)
    for text in ("4k3/7p/8/3n4/8/8/7P/3RK3 w", "r3k3/7p/8/1N6/8/8/7P/R3K3 w"):
        position = board.position(RULES.parse_position(text))
        value = Search(board, Budget())._negamax(position, depth, LOST, WON, 0)
        assert Search(board, Budget())._negamax(position, depth, 2000, 2001, 0) >= value


def test_both_colours_are_judged_alike():
    board = ChessBoard(RULES.options)
    for position in (HANGING_QUEEN, POISONED_PAWN, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b - - 0 1"):
        state = RULES.parse_position(position)
        mirrored = RULES.parse_position(state.board.mirror().fen())
        assert board.evaluate(board.position(state)) == board.evaluate(board.position(mirrored))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_mates_in_one_rather_than_take_a_queen(level):
    assert chosen(RULES, "6k1/5ppp/8/7q/8/6N1/8/R5K1 w - - 0 1", level) == "Ra8#"


def test_a_beginner_takes_what_is_offered_and_does_not_see_the_reply():
    assert chosen(RULES, HANGING_QUEEN, level=1) == "Nxh4"
    assert "Qxd5" in {chosen(RULES, POISONED_PAWN, level=1, seed=seed) for seed in range(10)}
    assert "Qxd5" not in {chosen(RULES, POISONED_PAWN, level=3, seed=seed) for seed in range(3)}


def test_the_best_level_gives_its_queen_to_mate():
    assert chosen(RULES, "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1") == "Qg8+"


@pytest.mark.parametrize(("level", "piece"), [(1, "R"), (5, "R"), (2, "Q")])
def test_a_bare_king_is_mated(level, piece):
    state = RULES.parse_position(f"8/8/8/3k4/8/8/8/{piece}3K3 w - - 0 1")
    outcome = play_out(RULES, state, (level, 5), plies=100, seconds=0.06)
    assert (outcome.winners, outcome.reason) == ((0,), "checkmate")


def test_the_openings_are_sound_under_every_house_rule():
    rules = rules_of("chess", en_passant=False, strict_castling=True)
    for line in OPENINGS.values():
        state = rules.start()
        for text in line.split():
            move = rules.parse_move(state, text)
            assert move in book_moves(state)
            state = rules.apply(state, move)


def test_a_strong_player_opens_as_in_a_club():
    first_moves = {chosen(RULES, RULES.position_text(RULES.start()), 4, seed=seed) for seed in range(20)}
    assert {"e4", "d4"} <= first_moves <= {"e4", "d4", "c4", "Nf3"}


def test_a_lost_game_is_saved_by_a_third_repetition():
    state = RULES.parse_position("7k/8/8/8/8/8/qq6/6NK b - - 0 1")
    for move in ["Kg8", "Nf3", "Kh8", "Ng1", "Kg8", "Nf3", "Kh8"]:
        state = RULES.apply(state, RULES.parse_move(state, move))
    assert RULES.move_text(state, bot_for(RULES).choose(state, 5, 0.02)) == "Ng1"
    assert bot_for(RULES).win_shares(state, 0.02) == (0.5, 0.5)


def test_win_shares_see_what_is_about_to_happen():
    assert win_shares(RULES, HANGING_QUEEN)[0] > 0.9
    assert win_shares(RULES, "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1") == (0, 1)
    assert win_shares(RULES, "4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1")[0] == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8", "This move gives checkmate."),
        ("7k/8/8/8/8/8/8/K5Q1 w", "Qg6", "This move draws by stalemate."),
        ("8/P6k/8/8/8/8/8/K7 w", "a8=R", "This move promotes a pawn to a rook."),
        ("7k/8/8/3pP3/8/8/8/K7 w - d6", "exd6", "This move captures a pawn en passant."),
        (HANGING_QUEEN, "Nxh4", "This move captures a queen, and cannot be taken back."),
        (POISONED_PAWN, "Qxd5", "This move captures a pawn."),
        ("7k/8/2p5/3r4/4P3/8/8/K7 w", "exd5", "This move captures a rook with a pawn."),
        (
            "4k3/8/8/8/8/8/8/4K2R w K",
            "O-O",
            "This move castles: the king leaves the centre, and a rook comes into play.",
        ),
        ("4k3/8/8/8/8/8/8/r3K3 w", "Ke2", "This move gets your king out of check."),
        ("r3k3/8/8/3N4/8/8/8/4K3 w", "Nc7", "This move attacks the king and a rook at once."),
        ("4k3/8/8/8/8/8/8/R3K3 w", "Ra8", "This move gives check."),
        ("6k1/5ppp/8/8/8/8/P7/R5K1 w", "Rb1", "This move threatens checkmate."),
        ("r5k1/8/8/8/8/8/5PPP/6K1 w", "h3", "This move stops a threat of checkmate."),
        ("4k3/8/8/2p5/3N4/8/8/4K3 w", "Nf3", "This move gets a knight out of danger."),
        ("3rk3/8/8/8/3N4/8/2P5/4K3 w", "c3", "This move protects a knight."),
        ("4k3/8/8/1n6/8/8/P7/7K w", "a4", "This move attacks a knight."),
        ("4k3/8/8/8/8/8/P7/7K w", "a4", "This move advances a pawn that no enemy pawn can stop."),
        ("4k3/8/8/8/1p6/8/P7/7K w", "a4", "This move gains ground with a pawn."),
        ("", "e4", "This move puts a pawn in the centre."),
        ("", "g3", "This move opens a diagonal for a bishop."),
        ("", "Nf3", "This move brings a knight into play."),
        ("4k3/p7/8/8/8/8/P7/R6K w", "Rc1", "This move puts a rook on an open file."),
        ("4k3/p7/8/8/8/8/P7/7K w", "Kg2", "This move brings the king nearer to the enemy king."),
    ],
)
def test_reasons(position, move, reason):
    assert explained(RULES, position, move) == reason


def test_a_reason_names_its_pieces_in_french():
    set_language("fr")
    assert (
        explained(RULES, "r3k3/8/8/3N4/8/8/8/4K3 w", "Nc7") == "Ce coup attaque à la fois le roi et une tour."
    )
