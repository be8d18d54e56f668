"""Comments, signs and variations, into PGN and PDN and out of them."""

import io
import sys
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import chess.pgn
import pytest

import jeux
from jeux import catalog, formats
from jeux.core.history.annotation import Annotation
from jeux.core.history.tree import ROOT
from jeux.core.language import set_language
from jeux.core.match import LONGEST_GAME, Match
from jeux.core.notation.movetext import DEEPEST_VARIATION
from jeux.core.player import ENGINE_LEVEL, Player
from tests.reading import annotations, lines, only, refusal, there_and_back
from tests.support import moves

ANNOTATED = Path(__file__).parents[2] / "data" / "annotated.pgn"
COMMENTS = [
    "a } b { c",
    "} 1. d4 1-0 {",
    "(unclosed ; and % more",
    'x [Event "Other"] ' * 12,
    "% " * 60 + "``` " * 30 + "end",
    "under_score × – … 李小龍 🙂",
    "w" * 200,
]


def pasted(text):
    (match,) = formats.read_pasted(text)
    return match


def movetext(match, suffix=".pgn"):
    return " ".join(formats.export_text(match, suffix).split("\n\n")[1].split())


def as_python_chess_sees(text):
    game = chess.pgn.read_game(io.StringIO(text))
    assert not game.errors
    return game.accept(chess.pgn.StringExporter(headers=False)).split()


def test_a_game_is_read_with_all_that_its_annotator_wrote():
    (match,) = formats.read_matches(ANNOTATED)
    opening = "e4 e5 Nf3 Nc6 Bc4 Nf6"
    assert lines(match)[1:] == [
        f"{opening} d3 Bc5 c3",
        f"{opening} Ng5 d5 exd5 Na5 Bb5+",
        f"{opening} d3 Be7 O-O",
    ]
    written = annotations(match)
    assert (match.comment, match.warning) == ("A lesson on f7.", "")
    assert written["e4 e5"] == Annotation("The oldest answer.")
    assert written[f"{opening} Ng5"] == Annotation(signs=(5,))
    assert written[f"{opening} d3"] == Annotation(preface="Quieter is")
    assert match.last.annotation == Annotation("Black resigns.", (18,))


@pytest.mark.parametrize("suffix", [".pgn", ".jeux"])
def test_it_all_comes_back(suffix):
    (match,) = formats.read_matches(ANNOTATED)
    back = there_and_back(match, suffix)
    assert (lines(back), annotations(back), back.comment) == (lines(match), annotations(match), match.comment)


def test_python_chess_finds_in_the_export_what_it_finds_in_the_file():
    (match,) = formats.read_matches(ANNOTATED)
    original = ANNOTATED.read_text(encoding="utf-8").replace("+-", "$18")
    assert as_python_chess_sees(formats.export_text(match, ".pgn")) == as_python_chess_sees(original)


@pytest.mark.parametrize(
    ("written", "exported"),
    [
        ("1. e4 ; so { they say\ne5", "1. e4 {so \uff5b they say} 1... e5 *"),
        ("1. e4\n% not for us\ne5", "1. e4 e5 *"),
        ("1. e4 {one} {two\n  lines} e5", "1. e4 {one two lines} 1... e5 *"),
        ("1. e4 { [%clk 0:03:00] } e5", "1. e4 {[%clk 0:03:00]} 1... e5 *"),
        ("1. e4 (1. d4) {after} e5", "1. e4 {after} (1. d4) 1... e5 *"),
        ("1… {é – è} e4 {a} 1… e5 {b} 1-0 {Time.}", "{é – è} 1. e4 {a} 1... e5 {b Time.} 1-0"),
        (
            "1. e4 $1 $146 e5?!± 2. Qh5 (!) g6 N 3. Qxe5+ ∞",
            "1. e4! $146 e5?! $16 2. Qh5! g6 $146 3. Qxe5+ $13 *",
        ),
        ("1. e4 e5 (1... e5 2. Nf3) 1-0", "1. e4 e5 (1... e5 2. Nf3) 1-0"),
        ("1. e4 e5 ((1... c5) 1... e6)", "1. e4 e5 (1... e6) (1... c5) *"),
        ("1. e4 e5 (1... Cf6 2. Re2)", "1. e4 e5 (1... Nf6 2. Ke2) *"),
        ('[Event "?"]\n{Only a comment.} *', "{Only a comment.} *"),
    ],
)
def test_how_annotations_are_written_again(written, exported):
    assert movetext(pasted(written)) == exported


def test_checkers_keeps_them_too():
    match = pasted("{Old Fourteenth} 1. 11-15* 23-19! {solid} (1... 22-18 2. 15:22 {forced}) 2. 8-11 1-0")
    exported = "{Old Fourteenth} 1. 11-15 $7 23-19! {solid} (1... 22-18 2. 15x22 {forced}) 2. 8-11 1-0"
    assert movetext(match, ".pdn") == movetext(there_and_back(match, ".pdn"), ".pdn") == exported


def test_games_with_no_tags_keep_their_own_comments():
    games = formats.read_pasted("{First} 1. e4 {a} e5 1-0\n\n{Second}\n1. d4 {b} d5 0-1 {Flag}")
    assert list(map(movetext, games)) == [
        "{First} 1. e4 {a} 1... e5 1-0",
        "{Second} 1. d4 {b} 1... d5 {Flag} 0-1",
    ]


@pytest.mark.parametrize(
    ("written", "named", "exported"),
    [
        (
            "1. e4 e5 (1... c5 2. Ke3 {bold} (2. Nf3 (2. c3)) d6) 2. Nf3",
            "2 (Ke3)",
            "1. e4 e5 (1... c5 {(2. Ke3 bold (2. Nf3 (2. c3)) d6)}) 2. Nf3 *",
        ),
        ("1. e4 e5 ({idle} 1... -- 2. d4) 2. Nf3", "1 (--)", "1. e4 e5 {(idle 1... -- 2. d4)} 2. Nf3 *"),
        ('[Event "?"]\n1. e4 (see below) e5', "1 (see)", "1. e4 {(see below)} 1... e5 *"),
        ("1. e4 e5 (1... c5 draw)", "2 (draw)", "1. e4 e5 (1... c5 {(draw)}) *"),
        ('[Event "?"]\n(1. d4) 1. e4', "1 (d4)", "{(1. d4)} 1. e4 *"),
    ],
)
def test_what_cannot_be_played_in_a_variation_is_named_and_kept_as_a_comment(written, named, exported):
    match = pasted(written)
    assert f"move {named} cannot be played" in match.warning
    assert movetext(match) == exported


@pytest.mark.parametrize(("game", "suffix"), [("chess", ".pgn"), ("checkers", ".pdn"), ("morris", ".jeux")])
@pytest.mark.parametrize("comment", COMMENTS)
def test_a_comment_stays_text(game, suffix, comment):
    match = Match(catalog.rules(game)())
    match.comment = comment = comment.strip()
    for _move in range(2):
        step = match.play(match.legal_moves()[0])
        match.tree[match.node] = replace(step, annotation=Annotation(comment))
    back = there_and_back(match, suffix)
    assert (moves(back), annotations(back), back.comment) == (moves(match), annotations(match), comment)
    if game == "chess":
        text = formats.export_text(match, suffix)
        assert [node.san() for node in chess.pgn.read_game(io.StringIO(text)).mainline()] == moves(match)
        assert not any(line.startswith(("[", "%")) for line in text.split("\n\n")[1].splitlines())


@pytest.mark.parametrize(
    ("player", "language", "name"),
    [
        (Player(level=3), "en", "Computer (level 3)"),
        (Player(level=3), "fr", "Ordinateur (niveau 3)"),
        (Player("Robby", 5), "en", "Robby (level 5)"),
        (Player(level=ENGINE_LEVEL), "en", "Computer (engine)"),
    ],
)
def test_an_export_names_the_computer_with_its_level(player, language, name):
    set_language(language)
    match = Match(catalog.rules("chess")(), players=[Player("Zoé"), player])
    assert f'[Black "{name}"]' in formats.export_text(match, ".pgn")


def test_an_export_names_all_who_held_a_seat():
    match = Match(catalog.rules("chess")(), players=[Player("Zoé"), Player("Léon")])
    match.play("e4")
    match.players = (Player(level=2), Player("Léon"))
    match.play("e5")
    match.play("Nf3")
    assert '[White "Zoé / Computer (level 2)"]\n[Black "Léon"]' in formats.export_text(match, ".pgn")


@pytest.mark.parametrize(("tag", "date"), [('[Date "1858.??.??"]', "1858.??.??"), ("", "????.??.??")])
def test_an_imported_game_is_not_given_todays_date(tag, date):
    match = there_and_back(pasted(f"{tag}\n1. e4 e5"), ".jeux")
    assert f'[Date "{date}"]' in formats.export_text(match, ".pgn")


def test_a_script_sees_one_line_and_replaces_what_it_undoes(tmp_path):
    (match,) = jeux.read(ANNOTATED)
    assert (len(match.moves), match.redo()) == (15, False)
    while len(match.moves) > 8:
        match.undo()
    match.save(tmp_path / "short.pgn")
    assert jeux.read(tmp_path / "short.pgn")[0].moves == match.moves
    match.play("d4")
    match.save(tmp_path / "other.jeux")
    (saved,) = formats.read_matches(tmp_path / "other.jeux")
    assert (lines(saved)[0], match.redo()) == (" ".join(match.moves), False)
    assert not any("exd5" in line for line in lines(saved))


def test_the_moves_of_variations_count_towards_the_limit(tmp_path):
    widest = '[Event "?"]\n1. 11-15 ' + "(1. 9-13) " * (LONGEST_GAME - 1)
    only(tmp_path, "wide.pdn", widest).save(tmp_path / "wide.jeux")
    assert len(formats.read_matches(tmp_path / "wide.jeux")[0].tree) == LONGEST_GAME
    assert "longer than 20000 moves" in refusal(tmp_path, "wide.pdn", widest + "(1. 9-14)")


def staircase(depth):
    """Each side line branches off the one before."""
    match = Match(catalog.rules("chess")())
    node = ROOT
    for move in islice(cycle(["Nf3", "Nf6", "Ng1", "Ng8"]), depth):
        match.tree.add(node, match.step_after(node, "a6" if match.tree.ply(node) % 2 else "a3"))
        node = match.tree.add(node, match.step_after(node, move))
    match.follow(match.main_end)
    return match


def test_the_deepest_tree_that_can_be_read_can_be_written():
    match = staircase(DEEPEST_VARIATION)
    assert lines(there_and_back(match, ".pgn")) == lines(match)
    with pytest.raises(jeux.BadFile, match="more than 200 deep"):
        formats.export_text(staircase(DEEPEST_VARIATION + 1), ".pgn")


def test_a_jeux_file_holds_any_depth():
    match = staircase(sys.getrecursionlimit() + 1)
    back = there_and_back(match, ".jeux")
    assert (back.merge(match), back.tree.lines()[-1].parent, len(back.tree)) == (
        True,
        sys.getrecursionlimit(),
        len(match.tree),
    )
