import csv
import os
import re
import warnings
from pathlib import Path

import pygame as pg
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jeux
from jeux import formats
from jeux.core.match import LONGEST_GAME

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

MATCH = """; [Event "Noël"]
; [EventDate "2024.12.25"]

 5 point match

 Game 1
 Zoé : 0                        Léon : 0
  1)                             62: 24/18 13/11
  2) 62: 13/7* 24/22             66:
  3)  Doubles => 2                Takes
  4) 44: 13/9 13/9 8/4 8/4       51: 25/20 6/5
      Wins 4 points

 Game 2
 Zoé : 4                        Léon : 0
  1) 31: 8/5 6/5                 65: 24/18 18/13
                                  Wins 1 point

 Game 3
 Zoé : 4                        Léon : 1
  1) 42: 8/4 6/4                  Doubles => 2
  2)  Takes                      61: 13/7 8/7
  3) 21:
      Wins 2 points and the match
"""
MOVES = [
    *("roll 2-6", "24/18 13/11", "roll 6-2", "24/22 13/7*", "roll 6-6", "pass", "double", "take"),
    *("roll 4-4", "13/9 13/9 8/4 8/4", "roll 5-1", "bar/20 6/5", "opponent resigns gammon"),
    *("roll 3-1", "8/5 6/5", "roll 6-5", "24/18 18/13", "resign"),
    *("roll 4-2", "8/4 6/4", "double", "take", "roll 6-1", "13/7 8/7", "roll 2-1", "opponent resigns"),
]
ONE_GAME = "{length} point match\n Game 1\n Zoé : 0                        Léon : 0\n{rows}\n"


@pytest.fixture
def read(tmp_path):
    def opened(text, name="match.mat", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return jeux.read(tmp_path / name)

    return opened


WRITINGS = {
    "as it is": MATCH,
    "Windows lines": MATCH.replace("\n", "\r\n"),
    "no stars": MATCH.replace("*", ""),
    "words for places": MATCH.replace("25/", "Bar/"),
    "shorthand": MATCH.replace("13/9 13/9 8/4 8/4", "13/9(2) 8/4 (2)  ").replace("24/18 18/13", "24/13"),
    "dashes": re.sub(r"(\d)/(\d)", r"\1-\2", MATCH),
    "cannot move": MATCH.replace("66:", "66: Cannot Move").replace("21:", "21: ???"),
    "other verbs": MATCH.replace("Takes ", "Accepts"),
    "small letters": MATCH.lower(),
    "tabs": re.sub(r" {8}", "\t", MATCH),
    "ratings": MATCH.replace("Zoé :", "Zoé,1650.2 :"),
    "prose and comments": f"Here is our match.\n\n{MATCH}\nWell played!".replace("  2)", "; 65: 24/13\n  2)"),
    "colours": MATCH.replace("  2) 62", "\x1b[1;31m  2)\x1b[0m 62"),
    "only the next score": MATCH.replace("      Wins 4 points\n", ""),
    "a resignation": MATCH.replace("  3) 21:\n      Wins 2 points and the match", f"  3) {'21:':29}Resigns"),
    "a win beside the dice": MATCH.replace("21:\n", "21: "),
    "a row for the win": MATCH.replace("      Wins 4", "  5)  Wins 4"),
}


@pytest.mark.parametrize("text", WRITINGS.values(), ids=WRITINGS)
def test_the_same_match_however_it_is_written(read, text):
    (match,) = read(text)
    assert (match.moves, match.outcome.scores) == (MOVES, (6, 1))


@pytest.mark.parametrize(("name", "encoding"), [("a.MAT", "cp1252"), ("a.txt", "utf-16")])
def test_a_list_shows_the_players_and_the_event(read, tmp_path, name, encoding):
    read(MATCH, name, encoding)
    heading = formats.Heading("backgammon", ("Zoé", "Léon"), "Noël", "2024.12.25", "")
    assert formats.read_matches(tmp_path / name).headings == [heading]


def test_a_money_session_is_a_match_for_each_game_and_a_bad_one_spoils_no_other(read):
    games = read(MATCH.replace("5 point", "0 point").replace("Takes\n", "Beavers => 4\n"))
    with pytest.warns(UserWarning, match=r"Game 1, move 3 \(Beavers => 4\): Beavers"):
        assert games[0].moves == MOVES[:7]
    assert [game.outcome.scores for game in games[1:]] == [(4, 1), (6, 1)]


def test_several_matches_and_one_that_begins_late(read):
    late = " 5 point match\n" + MATCH[MATCH.index(" Game 2") :]
    assert [match.moves for match in read(MATCH + late)] == [MOVES, MOVES[13:]]


def test_a_text_file_of_another_game_is_read_by_its_content(read):
    assert read("Game 1\nA nice one.\n\n1. e4 e5 2. Nf3 *", "game.txt")[0].moves == ["e4", "e5", "Nf3"]


@pytest.mark.parametrize(
    ("length", "rows", "last", "scores"),
    [
        (7, "  1) 42: 8/4 6/4                  Losses 7 point\n      Wins 7 point", "resign match", (7, 0)),
        (0, "  1) 42: 8/4 6/4                  Resigns gammon", "resign gammon", (2, 0)),
        (0, "  1) 42: 8/4 6/4                  Wins 3 points", "opponent resigns backgammon", (0, 3)),
        (0, "  1) 42: 8/4 6/4                  Doubles => 2\n  2)  Passes", "drop", (0, 1)),
    ],
)
def test_a_game_keeps_the_worth_that_it_had(read, length, rows, last, scores):
    (match,) = read(ONE_GAME.format(length=length, rows=rows))
    assert (match.moves[-1], match.outcome.scores) == (last, scores)


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ("31: 8/5 6/5", "31: 8/5 6/8", r"Game 2, move 1 \(31: 8/5 6/8\): This play is illegal"),
        ("31: 8/5 6/5", "31:        ", r"Game 2, move 1 \(31:\): This play is illegal"),
        ("Léon : 1", "Léon : 0", "Game 3: The file's score"),
        ("  4) 44", "  5) 44", "Game 1: Move 4 is missing"),
        ("  3) 21:", "> 3) 21: 6/4 6/5", "Game 3: This line is left out"),
    ],
)
def test_a_fault_is_reported_and_the_rest_is_read(read, tmp_path, old, new, report):
    with pytest.warns(UserWarning, match=report):
        (match,) = read(MATCH.replace(old, new))
    assert match.outcome.scores == (6, 1)
    match.save(tmp_path / "kept.jeux")
    assert jeux.read(tmp_path / "kept.jeux")[0].moves == match.moves


def test_squeezed_columns_still_show_who_can_have_won_the_match(read):
    (match,) = read(re.sub(" +", " ", MATCH))
    assert match.moves == MOVES


@pytest.mark.parametrize(("spaces", "squeezed"), [(" +", " "), (" {3,}", "\t"), ("(?m)^ +", "")])
@pytest.mark.parametrize(
    ("rows", "winner", "scores"),
    [
        (
            "  1) 21: 6/4 6/5                 66: 24/18(2) 13/7(2)\n  2) 21: 6/4 6/5\n      Wins 1 point",
            "Zoé",
            (1, 0),
        ),
        (f"  1) 65: 24/18 18/13             21: 13/11 6/5\n{'':33}Wins 1 point", "Léon", (0, 1)),
    ],
)
def test_a_winner_that_no_column_shows_is_the_one_who_was_waiting(
    read, spaces, squeezed, rows, winner, scores
):
    with pytest.warns(UserWarning, match=f"Game 1: Its columns do not show who won.* {winner},"):
        (match,) = read(re.sub(spaces, squeezed, ONE_GAME.format(length=0, rows=rows)))
    assert match.outcome.scores == scores


@pytest.mark.parametrize(
    ("old", "new", "why", "kept"),
    [
        ("8/5 6/5", "9/6 6/5", r"Game 2, move 1 \(31: 9/6 6/5\): You have no checker there", 14),
        ("8/5 6/5", "eight  ", r"Game 2, move 1 \(31: eight\): 'eight' is not a move", 14),
        ("8/5 6/5", "Illegal play (5;0;0;1)", "Game 2, move 1 .* does not say how", 14),
        ("65: 24/18 18/13", "Doubles => 2", "Game 2, move 1 .* Crawford", 15),
        ("  2) 62", "  2) 92", "Game 1: Move 2 cannot be read", 2),
        (MATCH[MATCH.index(": 13/9") :], "", "Game 1: Move 4 cannot be read", 8),
        ("  66:", "", "Game 1, move 3 .* a move is missing", 4),
        ("Wins 4", "Wins 3", "Game 1: It cannot be worth 3", 12),
        ("Léon : 1", "Léon", "Game 3: Its line of names", 18),
        ("Zoé : 4                        Léon : 1", "Léon : 1   Zoé : 4", "Game 3: The players have", 18),
        ("5 point", "3 point", "Game 2: The match was over", 13),
    ],
    ids=range(11),
)
def test_a_match_opens_up_to_what_cannot_be_played(read, old, new, why, kept):
    with pytest.warns(UserWarning, match=f"{why}.*\nThe match is read up to there"):
        (match,) = read(MATCH.replace(old, new))
    assert match.moves == MOVES[:kept]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("24/18 13/11", "24/x", r"Game 1, move 1 \(62: 24/x\)"),
        ('Event "Noël"', 'Variation "Nackgammon"', "Nackgammon, which is not in the box"),
    ],
)
def test_a_match_with_nothing_to_play_is_refused(read, old, new, why):
    with pytest.raises(jeux.BadFile, match=why):
        read(MATCH.replace(old, new))[0]


@pytest.mark.parametrize("name", ["match.sgf", "match.txt", "match.mat"])
def test_sgf_is_declined_by_name(read, name):
    with pytest.raises(jeux.BadFile, match="SGF"):
        read("(;FF[4]GM[6]CA[UTF-8];B[63aglo])", name)


def test_a_match_beyond_the_limit_is_refused(read):
    with pytest.raises(jeux.BadFile, match="longer than"):
        read(ONE_GAME.format(length=3, rows="  1) 21: 6/4 6/5   21: 6/4 6/5\n" * LONGEST_GAME))[0]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.integers(0, len(MATCH)), st.integers(0, 40), st.text(" \n:/()0126*Wins", max_size=4))
def test_a_damaged_file_is_refused_or_can_be_written_again(start, length, patch):
    try:
        matches = list(formats.read_pasted(MATCH[:start] + patch + MATCH[start + length :]))
    except jeux.BadFile:
        return
    for match in matches:
        assert formats.read_pasted(formats.export_text(match, ".jeux"))[0].state == match.state


def test_a_dropped_file_opens_and_its_faults_stay_in_sight(robot, tmp_path):
    path = tmp_path / "match.mat"
    path.write_text(MATCH.replace("8/5 6/5", "8/5 6/8").replace("8/4 6/4", "8/4 6/3"), encoding="utf-8")
    robot.app.handle(pg.Event(pg.DROPFILE, file=str(path)))
    assert all(place in robot.words() for place in ("Game 2, move 1", "Game 3, move 1"))
    robot.click("cancel")
    assert robot.controller.match.result.scores == (6, 1)


def public_files():
    """They are not ours to ship: $JEUX_RECORDS names their folder, or one beside it."""
    records = os.environ.get("JEUX_RECORDS")
    for table in Path(records).resolve().parent.glob("*/expected.tsv") if records else ():
        rows = csv.DictReader(table.read_text(encoding="utf-8").splitlines(), delimiter="\t")
        yield from (pytest.param(table.parent, row, id=row["file"]) for row in rows if "final_score" in row)


@pytest.mark.parametrize(("folder", "row"), list(public_files()))
def test_the_files_of_other_programs(folder, row):
    path = folder / row["file"]
    if path.suffix == ".sgf":
        with pytest.raises(jeux.BadFile, match="SGF"):
            jeux.read(path)
        return
    with warnings.catch_warnings(record=True) as reported:
        warnings.simplefilter("always")
        matches = list(jeux.read(path))
    names, scores = formats.read_matches(path).headings[-1].players, matches[-1].outcome.scores
    assert len(matches) == (int(row["games"]) if row["match_length"] == "0" else 1)
    assert f"{names[0]} {scores[0]}, {names[1]} {scores[1]}" == row["final_score"]
    assert matches[-1].position.startswith(row["position_id_at_end"])
    assert bool(reported) == ("illegal" in row["note"])
