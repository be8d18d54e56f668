from datetime import date

import pytest

import jeux
from jeux import formats
from jeux.core.match import Match
from jeux.games.checkers.rules import CheckersRules
from tests.reading import only, read, refusal, there_and_back
from tests.support import moves

MOVES = ["11-15", "22-18", "15x22", "25x18", "8-11", "29-25"]
PLAIN = "1. 11-15 22-18 2. 15x22 25x18 3. 8-11 29-25"
TAGS = '[Event "Club"]\n[Black "Zoé"]\n[White "Léon"]\n\n'
CHAIN = '[FEN "B:W14,23,30:B9"]\n'

SPELLINGS = {
    "plain": f"{PLAIN} *",
    "a win": f"{PLAIN} 1-0",
    "a win by two points": f"{PLAIN} 0-2",
    "a draw": f"{PLAIN} 1/2-1/2",
    "a draw by a point each": f"{PLAIN} 1-1",
    "no numbers": " ".join(MOVES),
    "commas": ", ".join(MOVES) + ".",
    "tight": "1.11-15 22-18 2.15x22 25x18 3.8-11 29-25",
    "numbers with no dot": "1 11-15 22-18 2 15x22 25x18 3 8-11 29-25",
    "all dashes": PLAIN.replace("x", "-"),
    "all crosses": PLAIN.replace("-", "x"),
    "capitals": PLAIN.replace("x", "X"),
    "colons": PLAIN.replace("x", ":"),
    "spaced": PLAIN.replace("-", " - ").replace("x", " x "),
    "padded": PLAIN.replace("8-11", "08-11"),
    "typeset": PLAIN.replace("-", "–").replace("x", "×"),
    "praise": "1. 11-15! 22-18?! 2. 15x22* 25x18 $1 3. 8-11 29-25",
    "comments": PLAIN.replace("2.", "{Single Corner, or 23-19} (1... 24-20 2. 8-11) 2."),
}


@pytest.mark.parametrize("tags", [TAGS, '[GameType "21,B,8,8,N1,0"]\n', ""], ids=["tags", "type", "no tags"])
@pytest.mark.parametrize("movetext", SPELLINGS.values(), ids=SPELLINGS)
def test_the_same_game_however_it_is_written(tmp_path, tags, movetext):
    assert only(tmp_path, "game.pdn", tags + movetext).moves == MOVES


def test_a_game_without_our_tag_is_classic(tmp_path):
    assert only(tmp_path, "game.pdn", "1. 11-15 22-18").legal_moves() == ["15x22"]


@pytest.mark.parametrize("move", ["9x18x27", "9x27", "9-27", "9-18-27"])
def test_a_chain_may_be_given_by_its_ends(tmp_path, move):
    assert only(tmp_path, "game.pdn", f"{CHAIN}1. {move} *").moves == ["9x18x27"]


def test_ends_that_fit_two_chains_are_reported(tmp_path):
    why = refusal(tmp_path, "game.pdn", '[FEN "B:W6,7,14,15:B2"]\n1. 2x18 *')
    assert why.startswith("Game 1, move 1 (2x18)")
    assert "2x9x18" in why
    assert "2x11x18" in why


@pytest.mark.parametrize("fen", ["W:W21,22,K23:B1,2", "W:WK23,22,21:B2,1.", "W:B1-2:W21, 22, K23"])
def test_positions_as_people_write_them(tmp_path, fen):
    assert only(tmp_path, "game.pdn", f'[FEN "{fen}"]\n1. 23-26 1-5').position == "W:W21,22,K26:B2,5"


@pytest.mark.parametrize("movetext", ["", "*\n", "1-0\n", "{White to win}\n"])
def test_games_with_no_moves(tmp_path, movetext):
    positions = ["B:W14:B1", "W:W15:B2", "B:W16:B3"]
    text = "\n".join(f'[Event "Problem"]\n[FEN "{position}"]\n{movetext}' for position in positions)
    assert [match.position for match in read(tmp_path, "problems.pdn", text)] == positions


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('[GameType "20,W,10,10,N1,0"]\n1. 32-28', "10×10"),
        ("1. 32-28 19-23", "10×10"),
        ('[FEN "W:W31-50:B1-20"]\n*', "10×10"),
        ('[GameType "25"]\n1. c3-d4', "Russian"),
        ('[GameType "30"]\n*', "“30”"),
    ],
)
def test_other_games_are_declined_by_name(tmp_path, text, name):
    assert name in refusal(tmp_path, "game.pdn", text)


def test_a_missed_capture_is_reported_and_spoils_no_other_game(tmp_path):
    matches = read(tmp_path, "games.pdn", f"{TAGS}1. 11-15 22-18 2. 8-11 *\n{TAGS}{PLAIN}")
    with pytest.raises(jeux.BadFile, match=r"Game 1, move 2 \(8-11\): Capturing is compulsory"):
        matches[0]
    assert matches[1].moves == MOVES


def test_a_game_that_plays_on_past_a_repetition_is_read_whole(tmp_path):
    assert len(only(tmp_path, "game.pdn", '[FEN "B:WK32:BK1"]\n' + "1-5 32-28 5-1 28-32 " * 4).moves) == 16


@pytest.mark.parametrize("rule_set", ["booklet", "classic"])
@pytest.mark.parametrize("forced", [False, True])
def test_the_rules_come_back(rule_set, forced):
    match = Match(CheckersRules(2, rule_set, {"forced_capture": forced}), "B:W14,23,30:B9")
    match.play("9x18x27" if forced else "9x18")
    back = there_and_back(match, ".pdn")
    assert (back.rules.rule_set, back.rules.options) == (rule_set, match.rules.options)
    assert (moves(back), back.state) == (moves(match), match.state)


def test_the_text_of_an_export():
    match = Match(CheckersRules(2, "classic"), "W:W18:B14")
    match.play("18x9")
    match.date = date(2024, 12, 5)
    assert formats.export_text(match, ".pdn") == (
        '[Event "?"]\n[Site "?"]\n[Date "2024.12.05"]\n[Round "?"]\n[Black "?"]\n[White "?"]\n'
        '[Result "0-1"]\n[GameType "21"]\n[SetUp "1"]\n[FEN "W:W18:B14"]\n\n1... 18x9 0-1\n\n'
    )


@pytest.mark.parametrize(
    ("closing", "result"), [("0-0", "*"), ("Drawn", "1/2-1/2"), ("Drawn.", "1/2-1/2"), ("White wins", "0-1")]
)
def test_closing_words_are_kept_as_a_comment_and_give_the_result(closing, result):
    (match,) = formats.read_pasted(f"1. 11-15 23-19 2. 8-11 22-17 {closing}")
    assert formats.export_text(match, ".pdn").strip().endswith(f"22-17 {{{closing.rstrip('.')}}} {result}")


@pytest.mark.parametrize(
    "start",
    [
        '[FEN "W:WK3,18:B9,K30:H0:F1"]\n',
        '[FEN "W:W3,18:B9,30."]\n',
        "/FEN W:WK3,18:B9,K30/\n",
        '[Event "?"]\n/FEN "W:WK3,18:B9,K30"/ ',
    ],
)
def test_starting_positions_as_programs_and_books_write_them(tmp_path, start):
    assert only(tmp_path, "game.pdn", f"{start}1. 3-7 30-26").position == "W:WK7,18:B9,K26"


def test_a_set_up_in_the_middle_of_a_game_is_refused(tmp_path):
    assert "FEN" in refusal(tmp_path, "game.pdn", '[Event "?"]\n1. 11-15 /FEN W:W23:B9/ 23-19')


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("1. c3-d4 f6-e5 2. d4:f6 g7:e5", "Russian"),
        ('[Variant "Russian"]\n1. 22-18 11-15', "Russian"),
        ('[GameType "Italian"]\n1. 22-18 11-15', "Italian"),
        ("1. 22-18 11-15 2. 21-17", "Italian"),
    ],
)
def test_russian_and_italian_draughts_are_declined_without_their_number(tmp_path, text, name):
    assert f"{name} draughts" in refusal(tmp_path, "game.pdn", text)


def test_a_game_that_white_begins_is_only_suspected_to_be_italian(tmp_path):
    assert "White moves first here (22-18)" in refusal(tmp_path, "game.pdn", "1. 22-18 11-15")


@pytest.mark.parametrize(("closing", "result"), [("and White wins", "0-1"), ("2 - 0", "1-0")])
def test_a_result_in_words_or_with_spaces(closing, result):
    (match,) = formats.read_pasted(f"1. 11 - 15 23 - 19 {closing}")
    assert (match.cursor, formats.export_text(match, ".pdn").split()[-1]) == (2, result)


@pytest.mark.parametrize("text", ['[FEN "W:WK1,21:B5."]', '"W:WK1,21:B5"'])
def test_a_position_in_its_tag_or_in_quotes(text):
    assert jeux.start("checkers", position=text).position == "W:WK1,21:B5"
