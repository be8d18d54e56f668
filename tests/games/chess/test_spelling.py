import random

import chess
import pytest

import jeux
from jeux import formats
from jeux.games.chess.letters import ENGLISH, LANGUAGES
from tests.reading import lines, only, refusal

BOTH_TAKE_ON_C3 = '[FEN "4k3/8/8/8/8/2p5/1P1B4/4K1N1 w - - 0 1"]\n'
ABOUT_TO_PROMOTE = '[FEN "4k3/P7/8/8/8/8/8/4K3 w - - 0 1"]\n'


def random_game(seed):
    board, luck, moves = chess.Board(), random.Random(seed), []
    while len(moves) < 120 and not board.is_game_over():
        moves.append(board.san_and_push(luck.choice(list(board.legal_moves))))
    return moves


def numbered(moves, space=" "):
    turns = (moves[ply : ply + 2] for ply in range(0, len(moves), 2))
    return space.join(f"{number}.{space}{space.join(turn)}" for number, turn in enumerate(turns, 1))


@pytest.mark.parametrize("letters", LANGUAGES, ids=lambda letters: letters.name)
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_in_each_language(letters, seed):
    moves = random_game(seed)
    text = numbered(moves).translate(str.maketrans(ENGLISH.pieces, letters.pieces))
    (match,) = formats.read_pasted(text)
    assert (lines(match), match.warning) == ([" ".join(moves)], "")


@pytest.mark.parametrize("seed", range(5))
def test_a_whole_game_with_no_spaces(tmp_path, seed):
    moves = random_game(seed)[:41]
    assert only(tmp_path, "game.pgn", '[Event "?"]\n' + numbered(moves, space="")).moves == moves


@pytest.mark.parametrize(
    ("movetext", "meant"),
    [
        ("1. e4 e5 2. Pf3 Pc6 3. d4 exd4 *", "e4 e5 Nf3 Nc6 d4 exd4"),
        ("1. Pe4 Pe5 2. Pf3 Pc6", "e4 e5 f3 c6"),
        ("1. Pf3 Pc6", "Nf3 Nc6"),
        ("1. Pe4 e5 2. Nf3", "e4 e5 Nf3"),
        ("1. e4 e5 2. Sf3 Sc6 3. Lb5 a6 4. La4 Sf6 5. 0-0 Le7 *", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7"),
        ("1. e4 e5 2. Cf3 Cc6 3. Ac4 Ac5 *", "e4 e5 Nf3 Nc6 Bc4 Bc5"),
        ("1. e4 nf6 2. e5 nd5 *", "e4 Nf6 e5 Nd5"),
        ("1. e4 e5 2. bc4 bc5 3. qh5", "e4 e5 Bc4 Bc5 Qh5"),
        ("1. e4 e5 2. cf3 cc6 3. fc4 dh4", "e4 e5 Nf3 Nc6 Bc4 Qh4"),
        ("1. b1c3 b7b5", "Nc3 b5"),
        (f"{BOTH_TAKE_ON_C3}1. bxc3", "bxc3"),
        ("1. e4 Z0 2. d4 d5 *", "d4 d5"),
        ("1. d4 e6 2. c4Bb4+ 3. Bd2 *", "d4 e6 c4 Bb4+ Bd2"),
        ('[FEN "4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 1"]\n1. e7e5 2. e2e4', "e5 e4"),
        ("1. e4e5 2. Nf3d5 3. d2d4", "e4 e5 Nf3 d5 d4"),
        ("1. e4 e5 2. Nf3 a6N 3. Bc4 *", "e4 e5 Nf3 a6 Bc4"),
        ("1. Nf3 e5 2. Ng1TN Bb4□ 3. e4→ Bxd2ch", "Nf3 e5 Ng1 Bb4 e4 Bxd2+"),
        ("1. Pf3 Pf6 2. Pc3 Pc6", "Nf3 Nf6 Nc3 Nc6"),
        ("1. e4 e5 2. sf3 sc6 3. lb5 *", "e4 e5 Nf3 Nc6 Bb5"),
        (f"{ABOUT_TO_PROMOTE}1. a8=d+ rf7", "a8=Q+ Kf7"),
        (f"{ABOUT_TO_PROMOTE}1. a8t", "a8=R+"),
        (f"{ABOUT_TO_PROMOTE}1. a7a8r Rf7", "a8=R+ Kf7"),
        (f"{BOTH_TAKE_ON_C3}1. cf3 re7 2. bxc3", "Nf3 Ke7 bxc3"),
        (f"{BOTH_TAKE_ON_C3}1. nf3 ke7 2. bxc3 ke6 3. b4", "Nf3 Ke7 Bxc3 Ke6 b4"),
        (f"{BOTH_TAKE_ON_C3}1. nf3 ke7 2. bxc3 ke6 3. c4", "Nf3 Ke7 bxc3 Ke6 c4"),
        ("1.d4d5 2.c4c6 *", "d4 d5 c4 c6"),
        ("1.Nf3Nf6 2.g3g6 *", "Nf3 Nf6 g3 g6"),
        ("1.e4 e5 2.Nf3 Nc6 3.Bb5a6 *", "e4 e5 Nf3 Nc6 Bb5 a6"),
        ("1.e4 e5 2.Bb5 c6 3.Bb5a6 *", "e4 e5 Bb5 c6 Ba6"),
        ("1) e4 e5 2) Nf3 Nc6 3) Bc4 Bc5 4) OO", "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O"),
        ("1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.00 *", "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O"),
        ("1. f3 e5 2. g4 Dh4 mat", "f3 e5 g4 Qh4#"),
        ('[FEN "4k3/P7/7p/8/8/8/8/4K3 w - - 0 1"]\n1. a8N', "a8=N"),
    ],
)
def test_what_people_write(tmp_path, movetext, meant):
    assert only(tmp_path, "game.pgn", movetext).moves == meant.split()


def test_a_game_that_is_legal_in_two_languages_says_so():
    (match,) = formats.read_pasted("1. e4 e5 2. Pf3 Pc6")
    assert "read in Dutch letters. It is also legal in English letters, where Pf3" in match.warning


def test_a_small_b_that_could_be_a_bishop_or_a_pawn_is_refused(tmp_path):
    assert "Say which: bxc3, Bxc3" in refusal(tmp_path, "game.pgn", f"{BOTH_TAKE_ON_C3}1. nf3 ke7 2. bxc3")


def test_an_ambiguous_move_is_named_in_the_game_s_own_letters(tmp_path):
    why = refusal(tmp_path, "game.pgn", "1. c4 d5 2. cc3 cf6 3. cxd5 e6")
    assert why == "Game 1, move 3 (cxd5): This move is ambiguous. Say which: cxd5, Cxd5."


def test_two_languages_that_give_one_game_leave_no_doubt():
    (match,) = formats.read_pasted("1. e2-e4 e7-e5 2. Pg1-f3 Pb8-c6")
    assert (lines(match), match.warning) == (["e4 e5 Nf3 Nc6"], "")


def test_moves_run_together_in_and_around_a_variation():
    (match,) = formats.read_pasted("1.d4d5 (1...Nf6 2.c4c6) 2.c4c6 *")
    assert lines(match) == ["d4 d5 c4 c6", "d4 Nf6 c4 c6"]


def test_a_null_move_in_the_main_line_is_refused_as_one(tmp_path):
    assert "move 2 (Z0): This is a null move" in refusal(tmp_path, "game.pgn", "1. e4 e5 2. Nf3 Z0 3. Nxe5")


@pytest.mark.parametrize(
    ("text", "is_reported"),
    [
        ("1.e4, e5; 2.Nf3, Nc6;", True),
        ("1.e4 e5; 2.Nf3 is usual here", False),
        ("1.e4 e5 {2.Nf3 Nc6}", False),
    ],
)
def test_moves_that_a_semicolon_hides_are_reported(text, is_reported):
    (match,) = formats.read_pasted(text)
    assert (lines(match), "not played: 2.Nf3" in match.warning) == (["e4 e5"], is_reported)


@pytest.mark.parametrize(
    ("written", "result"),
    [
        *((written, "1-0") for written in ("1:0", "1 - 0", "1 : 0", "(1-0)", "and White wins")),
        *((written, "0-1") for written in ("0:1", "0 - 1", "(0 : 1).", "White resigns.")),
        *((written, "1/2-1/2") for written in ("1/2", "½:½", "0.5-0.5", "0,5 : 0,5", "(½-½)", "nulle")),
        ("(2... d6 (1-0))", "*"),
    ],
)
def test_results(written, result):
    (match,) = formats.read_pasted(f"1. e4 e5 2. Nf3 Nc6 {written}")
    assert formats.export_text(match, ".pgn").split()[-1] == result


BACK_RANK = "6k1/5ppp/8/8/8/8/5PPP/R5K1"


@pytest.mark.parametrize(
    "text",
    [
        f"{BACK_RANK} w - - - -",
        f'{BACK_RANK} w - - bm Ra8#; id "back rank; 1/3";',
        f"{BACK_RANK} w - - bm Ra8#",
        f"{BACK_RANK} w KQkq - 0 1",
        f"{BACK_RANK} w - e6 0 0",
        f"{BACK_RANK} w - - bm Ra8# Ra7",
        f'{BACK_RANK} w - - bm Ra8#; id "x"',
        f'{BACK_RANK} w - - c0 "hmvc 99"; c1 "a; fmvn 9";',
        f"{BACK_RANK} w - - ;D1 20 ;D2 400",
        f"{BACK_RANK} w - - 0 1 ;D1 20 ;D2 400",
        f"{BACK_RANK} w kqKQ - 0 1",
        f'[FEN "{BACK_RANK} w - - 0 1"]',
        f'"{BACK_RANK} w - - 0 1"',
        f"https://lichess.org/fr/analysis/{BACK_RANK}_w_-_-_0_1",
        f"<https://lichess.org/editor/{BACK_RANK}_w_-_-_0_1?variant=standard>",
        f"FEN: {BACK_RANK} w - - 0 1",
        f"https://lichess.org/analysis/{BACK_RANK}_w_-_-_0_1",
        f"lichess.org/analysis/standard/{BACK_RANK}_w_-_-_0_1?color=black#0",
        f"https://lichess.org/editor/{BACK_RANK}%20w%20-%20-%200%201",
        f"https://lichess.org/editor?fen={BACK_RANK.replace('/', '%2F')}+w+-+-+0+1&color=white",
    ],
)
def test_positions_as_people_paste_them(text):
    assert jeux.start("chess", position=text).position == f"{BACK_RANK} w - - 0 1"


def test_epd_s_counters_and_castling_rights_by_file():
    rooks = "r3k2r/8/8/8/8/8/8/R3K2R"
    assert (
        jeux.start("chess", position=f"{rooks} w HAh - hmvc 7; fmvn 30;").position == f"{rooks} w KQk - 7 30"
    )


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1", "Chess960"),
        ("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1", "Chess960"),
        ("https://lichess.org/abcdEFGH", "Paste the game's PGN"),
        (f"https://lichess.org/editor/{BACK_RANK}_w_-_-_0_1?variant=atomic", "atomic"),
        (f"https://lichess.org/analysis/kingOfTheHill/{BACK_RANK}_w_-_-_0_1", "kingOfTheHill"),
        (f"{BACK_RANK} w - - 0 1 h3 h6", "position"),
        (f"{BACK_RANK} black", "position"),
        (f"{BACK_RANK} w - - 0 1 moves a1a8", "position"),
        (f"{BACK_RANK} w - - bm Ra8#;\n{BACK_RANK} b - - bm h6;", "position"),
    ],
)
def test_what_is_more_or_other_than_a_position_is_refused(text, why):
    with pytest.raises(jeux.BadPosition, match=why):
        jeux.start("chess", position=text)
