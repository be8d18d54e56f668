"""The move list, and what one can do with it while looking back."""

import pygame as pg
import pytest

from jeux import formats
from jeux.core.history.tree import ROOT
from jeux.ui.table import side_lines
from jeux.ui.table.study import outline
from tests.reading import lines, there_and_back
from tests.support import moves

GAME = "{Hello.} 1. e4 {[%clk 0:03:00] Best.} e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6) 2. Nf3 Nc6 *"


@pytest.fixture
def match(robot):
    robot.resize((1600, 900))
    robot.app.import_export.read(GAME)
    robot.stack.notices.waiting.clear()
    robot.controller.look_at(0)
    return robot.controller.match


def shown(robot):
    return " ".join(moves(robot.controller.scene.match))


def click_move(robot, line):
    match, node = robot.controller.match, ROOT
    for move in line.split():
        node = next(child for child in match.tree.children(node) if match.tree[child].text == move)
    robot.click(f"other move:{node}")


def movetext(match):
    return " ".join(formats.export_text(side_lines.on_main_line(match), ".pgn").split("\n\n")[1].split())


def saved(robot):
    robot.app.saved_games.flush()
    return robot.app.saved_games.resume("chess")


def test_the_rows_are_those_of_a_score_sheet(match):
    rows = outline.tree_rows(match, in_pairs=True)
    assert [
        (row.depth, row.comment or " ".join(match.tree[node].text for node in row.nodes)) for row in rows
    ] == [
        (0, "Hello."),
        (0, "e4"),
        (0, "Best."),
        (0, "e5"),
        (1, "c5"),
        (1, "Nf3"),
        (2, "c3"),
        (1, "d6"),
        (1, "e6"),
        (0, "Nf3 Nc6"),
    ]


def test_a_book_of_comments_is_abridged(match, monkeypatch):
    monkeypatch.setattr(outline, "ALL_COMMENTS", 8)
    assert [row.comment for row in outline.tree_rows(match, in_pairs=True) if row.comment] == [
        "Hell…",
        "Best…",
    ]


def test_side_lines_only_show_while_looking_back(robot, match):
    assert "c5" in robot.words()
    robot.click("return")
    assert ("c5" in robot.words(), "annotate" in robot.controls()) == (False, False)


def test_the_keys_step_through_the_game_wherever_the_focus_is(robot, match):
    for key, line in [
        (pg.K_RIGHT, "e4"),
        (pg.K_END, "e4 e5 Nf3 Nc6"),
        (pg.K_RIGHT, "e4 e5 Nf3 Nc6"),
        (pg.K_LEFT, "e4 e5 Nf3"),
        (pg.K_UP, "e4 e6"),
        (pg.K_UP, "e4 c5 Nf3 d6"),
        (pg.K_LEFT, "e4 c5 Nf3"),
        (pg.K_DOWN, "e4 c5 c3"),
        (pg.K_HOME, ""),
    ]:
        robot.press(pg.K_TAB, key)
        assert shown(robot) == line
    assert moves(match) == ["e4", "e5", "Nf3", "Nc6"]


@pytest.mark.parametrize("over", ["board", "move:1"])
def test_the_wheel_steps_and_its_fractions_add_up(robot, match, over):
    robot.mouse(robot.control(over).rect.center, is_down=False)
    for turns in (-1, -0.5, -0.5, -1, 1):
        robot.wheel(turns)
    assert shown(robot) == "e4 e5"


def test_one_can_play_on_from_a_side_line_and_lose_nothing(robot, match):
    before = lines(match)
    click_move(robot, "e4 c5")
    robot.click("from here")
    robot.play("d4")
    assert sorted(lines(match)) == sorted([*before, "e4 c5 d4"])
    assert not match.tree.taken_back


@pytest.mark.parametrize(
    ("way_out", "comment"), [("confirm", "Best. {Oui}"), ("close", "Best. {Oui}"), ("cancel", "Best.")]
)
def test_a_comment_is_written_beside_the_clock_and_saved(robot, match, way_out, comment):
    robot.click("move:1", "annotate")
    robot.type(" {Oui}")
    robot.click(way_out)
    assert comment in robot.words()
    for copy in (there_and_back(match, ".pgn"), *([saved(robot)] if way_out != "cancel" else [])):
        assert copy.steps[0].annotation.comment == f"[%clk 0:03:00] {comment}"


def test_a_side_line_is_promoted(robot, match):
    before = sorted(lines(match))
    click_move(robot, "e4 c5 c3")
    robot.click("annotate", "promote")
    assert (shown(robot), lines(saved(robot))[0], sorted(lines(match))) == ("e4 c5 c3", "e4 c5 c3", before)
    robot.click("annotate")
    assert "promote" not in robot.controls()


@pytest.mark.parametrize("is_being_played", [False, True])
def test_a_side_line_is_deleted_after_a_question(robot, match, is_being_played):
    click_move(robot, "e4 c5 Nf3")
    if is_being_played:
        robot.click("from here", "move:3")
    robot.click("annotate", "delete line", "cancel")
    assert "c5" in movetext(match)
    robot.click("annotate", "delete line", "confirm")
    assert (shown(robot), lines(saved(robot))) == ("e4", ["e4 e5 Nf3 Nc6", "e4 e6"])


def test_a_turning_points_own_move_is_in_view(robot):
    robot.resize((960, 600))
    knights = "1. Nf3 Nf6 2. Nc3 Nc6 3. Nb1 Nb8 4. Ng1 Ng8 5. a3 a6 6. b3 b6 7. c3 c6 8. a4 a5 9. f3 e5"
    robot.app.import_export.read(f"{knights} 10. g4 Qh4# 0-1")
    robot.controller.look_back()
    robot.wait_until(lambda: robot.controller.review.is_done)
    robot.controller.look_at(0)
    robot.look()
    robot.click(f"turning point:{len(robot.controller.review.turning_points) - 1}")
    assert robot.controller.viewing == 18
    assert robot.control("move:19").visible.height >= robot.control("move:19").rect.height - 1


def right_drag(robot, start, end):
    board, spots = robot.control("board"), robot.controller.scene.spots()
    for kind, place in ((pg.MOUSEBUTTONDOWN, start), (pg.MOUSEBUTTONUP, end)):
        robot.app.handle(
            pg.Event(kind, pos=board.origin + spots[place] * board.scale, button=pg.BUTTON_RIGHT)
        )
    robot.look()
    return robot.stack.top.arrows.drawn


def test_the_right_button_draws_arrows_on_the_position_that_is_looked_at(robot, match):
    right_drag(robot, "e2", "e4")
    assert right_drag(robot, "f7", "f7") == [("e2", "e4"), ("f7", "f7")]
    assert right_drag(robot, "e2", "e4") == [("f7", "f7")]
    robot.click("return")
    assert right_drag(robot, "e2", "e4") == []
