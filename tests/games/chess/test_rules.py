import chess
import pytest

import jeux
from jeux.games.chess.letters import FRENCH, french_san
from jeux.games.chess.rules import ChessRules
from tests.support import counts, played

RULES = ChessRules()
CASTLING = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"
PROMOTION = "7k/P7/8/8/8/8/8/K7 w - - 0 1"


def test_counts():
    assert counts(RULES, 4) == [20, 400, 8902, 197281]


def test_a_move_leaves_its_state_as_it_was():
    start = RULES.start()
    after = RULES.apply(start, RULES.parse_move(start, "e4"))
    assert start == RULES.start()
    assert after.board.move_stack == []


@pytest.mark.parametrize("text", ["Nf3", "g1f3", "Ng1-f3", "Nf3!?"])
def test_san_and_uci_are_read_and_san_is_shown(text):
    assert played("chess", text).moves == ["Nf3"]


def test_french_letters():
    english, french = "Kf1 Qxb7 Rae1 Bb5+ bxc8=N O-O", "Rf1 Dxb7 Tae1 Fb5+ bxc8=C O-O"
    assert (french_san(english), FRENCH.to_english(french)) == (french, english)


def test_castling_is_pointed_out_by_the_kings_square_or_the_rooks():
    paths = RULES.paths(RULES.parse_position(CASTLING))
    assert paths["e1", "g1"] == paths["e1", "h1"] == chess.Move.from_uci("e1g1")
    assert paths["e1", "c1"] == paths["e1", "a1"] == chess.Move.from_uci("e1c1")


def test_a_promotion_is_no_move_until_the_piece_is_chosen():
    paths = RULES.paths(RULES.parse_position(PROMOTION))
    assert {path for path in paths if path[0] == "a7"} == {("a7", "a8", letter) for letter in "qrbn"}


def test_a_position_counts_from_the_double_step_if_no_capture_en_passant_was_possible():
    match = played("chess", "e4 e5 Be2 Be7 Bf1 Bf8 Bd3 Bd6 Bf1 Bf8")
    assert match.outcome == jeux.Outcome((), (0.5, 0.5), "third repetition")


@pytest.mark.parametrize("en_passant", [True, False])
def test_a_possible_capture_en_passant_makes_another_position(en_passant):
    match = played("chess", "e4 a6 e5 d5 " + "Nf3 Nf6 Ng1 Ng8 " * 2, en_passant=en_passant)
    assert (match.outcome is None) == en_passant


def test_lost_castling_rights_make_another_position():
    assert played("chess", "Rh2 Kd8 Rh1 Ke8 " * 2, position=CASTLING).outcome is None


@pytest.mark.parametrize(("en_passant", "text"), [(True, "g4+"), (False, "g4#")])
def test_without_en_passant_a_double_step_may_mate(en_passant, text):
    match = played("chess", "g4", position="8/8/R7/6pk/7p/7P/6P1/K7 w - - 0 1", en_passant=en_passant)
    assert match.moves == [text]
    assert match.legal_moves() == (["hxg3"] if en_passant else [])


@pytest.mark.parametrize("strict", [True, False])
def test_strict_castling_minds_the_square_beside_the_rook(strict):
    match = jeux.start("chess", position="1r2k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", strict_castling=strict)
    assert "O-O" in match.legal_moves()
    assert ("O-O-O" in match.legal_moves()) != strict


@pytest.mark.parametrize(
    ("position", "move", "winners", "reason"),
    [
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8", (0,), "checkmate"),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra7", (), "fifty moves with no capture and no pawn moved"),
        ("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", (), "stalemate"),
        ("7k/8/8/8/8/8/r7/KB6 w - - 0 1", "Kxa2", (), "too few pieces to mate"),
    ],
)
def test_endings(position, move, winners, reason):
    outcome = played("chess", move, position=position).outcome
    assert (outcome.winners, outcome.reason) == (winners, reason)


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (None, "e4e5", "no piece on this square"),
        (None, "e7e5", "your opponent's"),
        (None, "Nd2", "your own pieces"),
        (None, "Ng3", "in an L"),
        (None, "Bf4", "in the way"),
        (None, "c1c3", "diagonals"),
        (None, "Rb3", "rank or its file"),
        (None, "Qe3", "a file or a diagonal"),
        (None, "Ke3", "one square, in any"),
        (None, "e5", "one square straight ahead"),
        (None, "exd3", "only to capture"),
        (None, "e4=Q", "Only a pawn that reaches"),
        (None, "--", "not a move"),
        (None, "Cf3", "not a move"),
        (CASTLING, "Qd4", "no such piece"),
        (CASTLING, "Kg1", "written O-O"),
        (PROMOTION, "a8", "say which"),
        (PROMOTION, "a7a8", "say which"),
        (PROMOTION, "a8=K", "say which"),
        (PROMOTION, "a6", "backwards"),
        ("4k3/8/8/8/8/4P3/8/4K3 w - -", "e5", "first move"),
        ("4k3/8/8/8/8/4p3/4P3/4K3 w - -", "e4", "way is blocked"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - -", "exd6", "just after"),
        ("4k3/8/8/r2pP2K/8/8/8/8 w - d6", "exd6", "pinned"),
        ("4r1k1/8/8/8/8/8/4N3/N3K3 w - -", "Nd4", "pinned"),
        ("4r1k1/8/8/8/8/8/8/N3K3 w - -", "Nb3", "is in check"),
        ("3r2k1/8/8/8/8/8/8/4K3 w - -", "Kd1", "would be in check"),
        ("4k3/8/8/8/8/8/8/N1N1K2R w - -", "Nb3", "ambiguous. Say which: Nab3, Ncb3"),
        ("4k3/8/8/8/8/8/8/R3K3 w Q -", "O-O", "not in its corner"),
        ("4k3/8/8/8/8/8/8/R3K2R w Q -", "e1h1", "already moved"),
        ("4k3/8/8/8/8/8/8/RN2K3 w Q -", "O-O-O", "stands between"),
        ("4r1k1/8/8/8/8/8/8/4K2R w K -", "O-O", "while your king is in check"),
        ("4k2r/8/8/8/8/8/8/4KR2 b k -", "0-0", "cross a square"),
        ("4k1r1/8/8/8/8/8/8/4K2R w K -", "e1g1", "end in check"),
    ],
)
def test_refusals_name_the_rule(position, move, reason):
    with pytest.raises(jeux.IllegalMove, match=reason):
        jeux.start("chess", position=position).play(move)


@pytest.mark.parametrize(
    ("position", "move", "options"),
    [
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", {"en_passant": False}),
        ("1r2k3/8/8/8/8/8/8/R3K3 w Q -", "O-O-O", {"strict_castling": True}),
    ],
)
def test_refusals_name_the_house_rule(position, move, options):
    with pytest.raises(jeux.IllegalMove, match="house rules"):
        jeux.start("chess", position=position, **options).play(move)


@pytest.mark.parametrize(
    ("position", "square", "reason"),
    [
        (chess.STARTING_FEN, "a1", "blocked"),
        ("4r1k1/8/8/8/8/8/4N3/4K3 w - -", "e2", "pinned"),
        ("4r1k1/8/8/8/8/8/8/N3K3 w - -", "a1", "cannot save him"),
        ("6k1/8/8/8/8/1q6/7P/K7 w - -", "a1", "wherever he went"),
    ],
)
def test_a_piece_that_cannot_move_says_why(position, square, reason):
    assert reason in RULES.refusal(RULES.parse_position(position), (square,))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a position"),
        ("4k3/8/8/8/8/8/4K3 w - -", "not a position"),
        ("4k3/8/8/8/8/8/8/4K3 w - - ² 1", "not a position"),
        ("8/8/8/8/8/8/8/4K3 w - -", "Black needs a king"),
        ("4k3/8/8/8/8/8/8/K3K3 w - -", "White can have only one king"),
        ("8/8/8/8/8/8/4k3/4K3 w - -", "next to each other"),
        ("4k2R/8/8/8/8/8/8/4K2r w - -", "both be in check"),
        ("qq2k3/pppppppp/8/8/8/8/8/4K3 w - -", "Black has too many pieces"),
        ("P3k3/8/8/8/8/8/8/4K3 w - -", "a8 .* last rank"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", "White can have only eight pawns"),
        ("4k3/8/8/8/8/8/4R3/4K3 w - -", "must be Black's move"),
        ("4k3/8/3N1N2/8/8/8/4R3/4K3 b - -", "this check"),
    ],
)
def test_bad_positions(text, reason):
    with pytest.raises(jeux.BadPosition, match=reason):
        jeux.start("chess", position=text)
