import io
from datetime import date
from random import Random

import chess.pgn
import pytest

import jeux
from jeux import formats
from jeux.core.match import Match
from jeux.core.player import Player
from jeux.games.chess.rules import ChessRules
from tests.reading import only, read, refusal, there_and_back
from tests.support import moves, played

MOVES = ["e4", "e5", "Nf3", "Nc6", "Bc4", "Nf6", "O-O", "Nxe4"]
PLAIN = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O Nxe4"
TAGS = '[Event "Noël"]\n[White "Zoé"]\n[Black "Léon"]\n[Result "*"]\n\n'
KINGS_AND_ROOK = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"

SPELLINGS = {
    "plain": f"{PLAIN} *",
    "no result": PLAIN,
    "no numbers": " ".join(MOVES),
    "a move a line": "\n".join(MOVES),
    "tight": "1.e4 e5 2.Nf3 Nc6 3.Bc4 Nf6 4.O-O Nxe4 1-0",
    "numbers with no dot": "1 e4 e5 2 Nf3 Nc6 3 Bc4 Nf6 4 O-O Nxe4",
    "every move numbered": "1. e4 1... e5 2. Nf3 2. ... Nc6 3. Bc4 3… Nf6 4. O-O 4...Nxe4",
    "commas": "1. e4, e5, 2. Nf3, Nc6, 3. Bc4, Nf6, 4. O-O, Nxe4.",
    "zeros": PLAIN.replace("O-O", "0-0"),
    "small letters for castling": PLAIN.replace("O-O", "o-o"),
    "typeset": PLAIN.replace("O-O", "O–O").replace("x", "×").replace(" ", "\u00a0") + " ½–½",
    "long algebraic": "1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-c4 Ng8-f6 4. O-O Nf6xe4",
    "coordinates": "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1 f6e4",
    "figurines": "1. e4 e5 2. ♘f3 ♞c6 3. ♗c4 ♞f6 4. O-O ♞xe4",
    "French": "1. e4 e5 2. Cf3 Cc6 3. Fc4 Cf6 4. 0-0 Cxe4",
    "praise": "1. e4! e5?! 2. Nf3 $1 Nc6$14 3. Bc4 += Nf6 N 4. O-O +/- Nxe4!! ∞",
    "comments": "{Start} 1. e4 {1-0 (so; they say} e5{}2. Nf3 {two\n\n1. lines} " + " ".join(MOVES[3:]),
    "nested comment": PLAIN.replace("2.", "{as in {Dupont} d4} 2."),
    "open brace in a comment": PLAIN.replace("2.", "{sad :{ } 2.").replace("3.", "{well} 3."),
    "brace doubled": PLAIN.replace("2.", "{well}} 2."),
    "tag in a comment": PLAIN.replace("2.", '{see\n[Event "Other"]\n} 2.'),
    "clocks": PLAIN.replace("2.", "{ [%eval 0.2] [%clk 0:03:00] } 2."),
    "variations": PLAIN.replace("2.", "(1... c5 (1... e6 {)} 2. d4) 2. Nf3 1-0) (1... d5) 2."),
    "variation of the first move": PLAIN.replace("e5", "(\n1. d4 d5 2. c4) 1... e5"),
    "stray brace in a variation": PLAIN.replace("2.", "(1... c5 $20}) 2."),
    "pass in a variation": PLAIN.replace("2.", "(1... -- 2. d4) 2."),
    "line comments": PLAIN.replace("2.", "; or { 2. d4\n% 2. f4 (\n2."),
    "misplaced result": PLAIN.replace("3.", "1-0 3."),
}


@pytest.mark.parametrize("tags", [TAGS, ""], ids=["tags", "no tags"])
@pytest.mark.parametrize("movetext", SPELLINGS.values(), ids=SPELLINGS)
def test_the_same_game_however_it_is_written(tmp_path, tags, movetext):
    assert only(tmp_path, "game.pgn", tags + movetext).moves == MOVES


@pytest.mark.parametrize("tags", [TAGS, ""], ids=["tags", "no tags"])
@pytest.mark.parametrize(
    "before", ["Sent by Paul, who likes e4.\n\n", "{A note}\n", "% x\n", "; x\n", "\n\n "]
)
def test_text_before_the_game_is_passed_over(tmp_path, before, tags):
    assert only(tmp_path, "game.pgn", before + tags + PLAIN).moves == MOVES


def test_text_after_the_result_is_passed_over(tmp_path):
    assert only(tmp_path, "game.pgn", f"{TAGS}{PLAIN} 1-0\n\nSent from my telephone\n").moves == MOVES


@pytest.mark.parametrize(
    "text",
    [
        f"{TAGS}1. e4 e5 *\n\n{TAGS}1. d4 d5 *",
        f"{TAGS}1. e4 e5\n{TAGS}1. d4 d5",
        f"{TAGS}1. e4 e5 1-0 {TAGS}1. d4 d5".replace("\n", " "),
        "1. e4 e5 1-0 1. d4 d5 0-1",
        "1. e4 e5\n\n1. d4 d5\n",
    ],
)
def test_games_are_told_apart(tmp_path, text):
    assert [match.moves for match in read(tmp_path, "games.pgn", text)] == [["e4", "e5"], ["d4", "d5"]]


def test_french_letters_are_decided_game_by_game(tmp_path):
    french, english = "1. e4 e5 2. Cf3 Cc6 3. Re2 *", "1. e4 e5 2. Nf3 Nc6 3. Rg1 *"
    only_kings = "1. e4 e5 2. Re2 Re7 *"
    matches = read(tmp_path, "games.pgn", "\n".join(TAGS + game for game in (french, english, only_kings)))
    assert [match.moves[-1] for match in matches] == ["Ke2", "Rg1", "Ke7"]


@pytest.mark.parametrize(
    ("movetext", "meant"), [("Rd1", ["Rd1"]), ("Rd1 Re7", ["Kd1", "Ke7"]), ("Td1", ["Rd1"])]
)
def test_a_lone_r_is_a_rook_unless_only_a_king_will_do(tmp_path, movetext, meant):
    assert only(tmp_path, "game.pgn", f'[FEN "{KINGS_AND_ROOK}"]\n{movetext}').moves == meant


@pytest.mark.parametrize("move", ["a8=Q", "a8Q", "a8=D", "a8D+", "a7a8q", "a8(Q)", "a8/Q", "a8=♕"])
def test_promotions(tmp_path, move):
    assert only(tmp_path, "game.pgn", f'[FEN "4k3/P7/8/8/8/8/8/4K3 w - - 0 1"]\n1. {move}').moves == ["a8=Q+"]


@pytest.mark.parametrize("move", ["exd6", "exd6 e.p.", "exd6e.p.", "exd6 ep", "exd6ep", "e:d6"])
def test_captures_en_passant(tmp_path, move):
    assert only(tmp_path, "game.pgn", f"1. e4 a6 2. e5 d5 3. {move} a5").moves[-2:] == ["exd6", "a5"]


def test_a_start_from_a_position_with_rights_that_it_cannot_have(tmp_path):
    match = only(tmp_path, "game.pgn", '[SetUp "1"]\n[FEN "4k3/8/8/8/8/8/8/R3K3 b KQkq e3 0 9"]\n9... Kd7 *')
    assert match.position == "8/3k4/8/8/8/8/8/R3K3 w Q - 1 10"


@pytest.mark.parametrize(
    ("movetext", "kept"),
    [("1. e4 -- 2. d4 e6", "d4 e6"), ("1. e4 -- 2. d4 -- 3. c4 e6", "c4 e6"), ("1. -- e5 2. d4", "e5 d4")],
)
def test_moves_given_as_odds_become_the_starting_position(tmp_path, movetext, kept):
    match = only(tmp_path, "odds.pgn", TAGS + movetext)
    assert match.moves == kept.split()
    assert match.position == chess.pgn.read_game(io.StringIO(movetext)).end().board().fen()


def test_a_game_that_plays_on_past_a_repetition_is_read_whole(tmp_path):
    match = only(tmp_path, "game.pgn", TAGS + "Nf3 Nf6 Ng1 Ng8 " * 3 + "e4")
    assert (len(match.moves), match.outcome) == (13, None)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('[Variant "Chess960"]\n1. e4', "Chess960"),
        ('[Variant "fischerandom"]\n1. e4', "Chess960"),
        ('[FEN "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1"]\n1. e4', "Chess960"),
        ('[Variant "Crazyhouse"]\n1. e4', "crazyhouse"),
        ("1. e4 d5 2. exd5 Qxd5 3. P@e4", "crazyhouse"),
        ('[Variant "Atomic"]\n1. e4', "Atomic"),
    ],
)
def test_other_games_are_declined_by_name(tmp_path, text, name):
    assert name in refusal(tmp_path, "game.pgn", text)


@pytest.mark.parametrize(
    ("movetext", "why"),
    [
        ("1. e4 e5 2. Nf3 Ke3 *", r"Game 2, move 2 \(Ke3\)"),
        ("1. d4 d5 2. Nf3 Nf6 3. Nd2 *", r"Game 2, move 3 \(Nd2\).*ambiguous.*Nbd2, Nfd2"),
        ("1. e4 e5 2. oops Nc6 *", r"Game 2, move 2 \(oops\)"),
        ("1. e4 e5 2. Nf3 -- 3. d4 *", r"Game 2, move 2 \(--\)"),
        ("1. e4 -- 2. d4 e6 3. d6 *", r"Game 2, move 3 \(d6\)"),
        ("1. f3 e5 2. g4 Qh4# 3. a3 *", r"Game 2, move 3 \(a3\).*over"),
        ("1. e4 e5 {never closed 2. Nf3 *", "Game 2: A comment.*move 2"),
        ("1. e4 e5 (1... c5 2. Nf3 *", "Game 2: A variation.*never closed"),
        ("1. e4 e5 ) 2. Nf3 *", "Game 2: Near move 2.*closes nothing"),
        ("1. e4 e5 Nf3 } Nc6 *", "Game 2: Near move 2.*closes nothing"),
        ('[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]\n*', "Game 2: .*king"),
        ('[JeuxRules "booklet flying=on"]\n*', "Game 2: .*flying"),
    ],
)
def test_a_bad_game_is_reported_and_spoils_no_other(tmp_path, movetext, why):
    good = f"{TAGS}{PLAIN} {{fine}} *\n\n"
    matches = read(tmp_path, "games.pgn", f"{good}{TAGS}{movetext}\n\n{good}")
    with pytest.raises(jeux.BadFile, match=why):
        matches[1]
    assert (len(matches), matches[0].moves, matches[2].moves) == (3, MOVES, MOVES)


@pytest.mark.parametrize("position", [None, "r3k2r/1P4p1/8/8/8/8/6p1/R3K2R b KQkq - 3 20"])
@pytest.mark.parametrize("seed", range(3))
def test_python_chess_reads_what_we_export(seed, position):
    luck, match = Random(seed), Match(ChessRules(), position)
    while not match.outcome and match.cursor < 150:
        match.play(luck.choice(match.legal_moves()))
    text = formats.export_text(match, ".pgn")
    game = chess.pgn.read_game(io.StringIO(text))
    assert not game.errors
    assert [node.san() for node in game.mainline()] == moves(match) == moves(there_and_back(match, ".pgn"))
    assert game.end().board().fen() == match.state.board.fen()
    assert max(map(len, text.splitlines())) < 80


def test_the_text_of_an_export():
    match = Match(ChessRules(), players=[Player("Zoé"), Player()])
    for move in ("f3", "e5", "g4", "Qh4"):
        match.play(move)
    match.date = date(2024, 12, 5)
    assert formats.export_text(match, ".pgn") == (
        '[Event "?"]\n[Site "?"]\n[Date "2024.12.05"]\n[Round "?"]\n[White "Zoé"]\n[Black "?"]\n'
        '[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n'
    )


def test_house_rules_come_back_through_a_tag(tmp_path):
    path = tmp_path / "game.pgn"
    played("chess", "e4 a6 e5 d5", en_passant=False).save(path)
    assert '[JeuxRules "booklet en_passant=off strict_castling=off"]' in path.read_text()
    assert "exd6" not in jeux.read(path)[0].legal_moves()


@pytest.mark.parametrize(("ending", "result"), [("resign", "1-0"), ("draw", "1/2-1/2")])
def test_an_early_ending_comes_back(tmp_path, ending, result):
    path, match = tmp_path / "game.pgn", played("chess", ["e4", ending])
    match.save(path)
    (back,) = jeux.read(path)
    assert (back.moves, back.outcome) == (match.moves, match.outcome)
    game = chess.pgn.read_game(io.StringIO(path.read_text()))
    assert (game.errors, game.headers["Result"]) == ([], result)


def test_a_recorded_result_holds_only_where_the_file_left_the_game():
    (match,) = formats.read_pasted(f'[ECO "C55"]\n[Termination "Time"]\n{PLAIN} 0-1')
    assert there_and_back(match, ".pgn").tags.items() >= {"Result": "0-1", "Termination": "Time"}.items()
    match.undo()
    match.play("Be7")
    tags = there_and_back(match, ".pgn").tags
    assert (tags["Result"], tags["ECO"], "Termination" in tags) == ("*", "C55", False)
