"""At the table, no move destroys another."""

from pathlib import Path
from random import Random

import pygame as pg
import pytest

import jeux
from jeux import catalog, formats
from jeux.core.match import Match
from jeux.core.outcome import Outcome
from jeux.core.player import Player
from jeux.core.record import write_record
from jeux.ui import clipboard
from jeux.ui.table import side_lines
from tests.reading import lines, there_and_back
from tests.support import moves

ANNOTATED = Path(__file__).parents[2] / "data" / "annotated.pgn"
MATE = ["f3", "e5", "g4", "Qh4#"]


def copied(robot):
    """The movetext that another program is given."""
    robot.click("menu", "copy game")
    return " ".join(clipboard.paste().split("\n\n")[1].split())


def played(line, match=None):
    match = match or Match(catalog.rules("chess")())
    for move in line.split():
        if move == "undo":
            match.undo()
        else:
            side_lines.play(match, move)
    return match


@pytest.mark.parametrize("way", ["play from here", "undo"])
def test_a_finished_game_stays_the_main_line_with_its_result(robot, sit, way):
    match = sit("chess")
    robot.play(*MATE)
    if way == "undo":
        robot.press(pg.K_z, pg.K_z, command=True)
    else:
        robot.click("move:2", "from here")
    robot.play("e4")
    for copy in (match, there_and_back(match, ".jeux")):
        assert (moves(copy), copy.outcome) == (["f3", "e5", "e4"], None)
        assert (lines(copy), copy.result) == ([" ".join(MATE), "f3 e5 e4"], Outcome.win(1, "checkmate"))
    assert copied(robot) == "1. f3 e5 2. g4 (2. e4) 2... Qh4# 0-1"
    robot.click("main line")
    assert (moves(match), "wins" in robot.words()) == (MATE, True)
    robot.click("side line")
    assert moves(match) == ["f3", "e5", "e4"]


def test_another_move_in_an_annotated_game_loses_nothing(robot):
    robot.app.import_export.open(ANNOTATED)
    robot.click("return")
    match = robot.controller.match
    whole, exported = moves(match), copied(robot)
    robot.stack.notices.waiting.clear()
    robot.press(*[pg.K_PAGEUP] * 7)
    robot.click("from here")
    robot.play("d4")
    assert copied(robot) == exported.replace("5. exd5 Nxd5", "5. exd5 (5. d4) 5... Nxd5")
    robot.click("main line")
    assert moves(match) == whole


def test_someone_who_only_uses_undo_sees_no_side_line(robot, sit):
    match = sit("chess")
    robot.play("e4", "e5")
    controls = set(robot.controls())
    robot.click("undo")
    robot.play("c5")
    assert set(robot.controls()) == controls
    assert copied(robot) == "1. e4 c5 *"
    robot.click("undo")
    assert copied(robot) == "1. e4 *"
    assert lines(there_and_back(match, ".jeux")) == ["e4 c5", "e4 e5"]


def test_the_first_line_to_be_finished_becomes_the_main_line(robot, sit):
    match = sit("chess")
    robot.play("f3", "e5", "e4")
    robot.click("move:2", "from here")
    robot.play("g4")
    assert "main line" in robot.controls()
    robot.play("Qh4#")
    assert "main line" not in robot.controls()
    assert lines(match) == [" ".join(MATE), "f3 e5 e4"]


def test_a_move_has_the_time_that_it_took(robot, sit):
    match = sit("tictactoe")
    robot.wait(5)
    robot.play("a1", "b2")
    first, second = there_and_back(match, ".jeux").steps
    assert second.seconds < 5 <= first.seconds < 7


def test_the_comment_and_signs_of_the_move_shown_are_in_the_list(robot):
    robot.app.import_export.open(ANNOTATED)
    robot.click("return")
    assert "Black resigns." in robot.words()
    robot.press(*[pg.K_PAGEUP] * 5)
    assert "Nxd5?" in robot.words()
    assert "should have gone to a5" in robot.words()
    robot.press(*[pg.K_PAGEUP] * 10)
    assert "A lesson on f7." in robot.words()


def test_clocks_are_no_comments_to_show(robot):
    robot.app.import_export.read("1. e4 {[%clk 0:03:00]} e5 {[%eval 0.2] [%clk 0:02:58]}")
    assert "clk" not in robot.words()


def test_a_second_ending_does_not_change_the_result():
    match = played("f3 e5 g4 Qh4# undo resign")
    assert (match.outcome.winners, match.result.winners) == ((0,), (1,))


def test_the_same_move_again_is_no_new_line():
    match = played("f3 e5 g4 Qh4# undo undo g4")
    assert (lines(match), match.redo(), moves(match)) == ([" ".join(MATE)], True, MATE)


def test_a_move_that_was_taken_back_comes_back_with_all_that_followed():
    match = played("e4 e5 undo undo d4 undo e4")
    assert (lines(match), match.redo(), len(match.tree.taken_back)) == (["e4 e5", "d4"], True, 1)


def test_a_move_made_again_after_undo_is_its_new_players():
    match = played("e4 undo")
    match.players = (Player(level=5), Player())
    assert played("e4", match).last.player == Player(level=5)


@pytest.mark.parametrize(
    ("game", "line", "exported"),
    [
        ("1. e4 e5 1-0", "Nf3 undo Nc3", "1. e4 e5 (1... e5 2. Nc3) 1-0"),
        ("1. e4 e5 *", "Nf3", "1. e4 e5 2. Nf3 *"),
        ("1. f3 e5 2. e4 *", "undo g4 Qh4#", "1. f3 e5 2. e4 (2. g4 Qh4#) *"),
        ("1. e4 e5 *", "resign undo Nf3", "1. e4 e5 (1... e5 2. Nf3) 0-1"),
    ],
)
def test_playing_on_from_a_file(game, line, exported):
    match = played(line, formats.read_pasted(game)[0])
    assert formats.export_text(side_lines.on_main_line(match), ".pgn").endswith(f"\n\n{exported}\n\n")


def test_a_full_game_gives_up_what_was_taken_back_and_then_refuses(monkeypatch):
    monkeypatch.setattr("jeux.core.match.LONGEST_GAME", 6)
    match = played("f3 e6 undo e5 g4 Qh4# undo undo e4 d5")
    assert lines(match) == [" ".join(MATE), "f3 e5 e4 d5"]
    with pytest.raises(jeux.IllegalMove, match="full"):
        played("d4", match)


@pytest.mark.parametrize("game", ["tictactoe", "shutthebox", "triangle"])
@pytest.mark.parametrize("seed", range(5))
def test_wandering_at_random_loses_no_move_and_no_result(game, seed):
    luck, match = Random(seed), Match(catalog.rules(game)(), seed=seed)
    ever_played, first_ending = set(), None
    for _turn in range(150):
        if match.outcome or luck.random() < 0.1:
            if luck.random() < 0.3:
                match.tree.keep(match.node)
            match.go_to(luck.randrange(match.cursor + 1))
        else:
            side_lines.play(match, luck.choice(match.legal_moves()))
            ever_played.add(tuple(moves(match)))
            first_ending = first_ending or (match.outcome and moves(match))
        assert not first_ending or [step.text for step in match.main_line] == first_ending
        assert not match.tree.taken_back & {*match.line, *match.tree.kept}
    assert len(match.tree) == len(ever_played)
    assert write_record(there_and_back(match, ".jeux")) == write_record(match)
