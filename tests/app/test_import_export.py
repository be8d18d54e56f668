import pygame as pg
import pytest

import jeux
from jeux.ui import clipboard
from tests.support import moves

TWO_GAMES = '[White "Anne"]\n[Black "Bob"]\n\n1. e4 e5 *\n\n[White "Cléo"]\n\n1. e4 e4 *\n'


@pytest.fixture
def choose(robot, monkeypatch):
    """Stands in for the system's dialog, and answers it with a path."""
    return lambda path: monkeypatch.setattr(robot.app.dialogs, "_ask", lambda request, then: then(path))


def test_a_dropped_file_of_many_games_is_listed_and_its_bad_game_spoils_no_other(robot, tmp_path):
    (tmp_path / "club.PGN").write_text(TWO_GAMES, encoding="utf-8")
    robot.app.handle(pg.Event(pg.DROPFILE, file=str(tmp_path / "club.PGN")))
    assert "Anne – Bob" in robot.words()
    robot.click("game:1")
    assert "Game 2" in robot.words()
    robot.click("cancel", "game:0")
    assert moves(robot.controller.match) == ["e4", "e5"]
    robot.click("move:1", "from here")
    robot.play("c5")
    assert moves(robot.controller.match) == ["e4", "c5"]


def test_the_keyboard_goes_down_a_long_list(robot):
    robot.app.import_export.read("1. e4 *\n\n" * 30 + "1. d4 *\n\n" * 2000)
    robot.look()
    robot.press(*[pg.K_DOWN] * 30, pg.K_RETURN)
    assert moves(robot.controller.match) == ["d4"]


@pytest.mark.parametrize(
    ("name", "written"), [("a.pdn", "a.pdn"), ("a.jeux", "a.jeux"), ("a 1.2", "a 1.2.pdn")]
)
def test_a_game_is_exported_from_the_menu_and_opened_again(robot, sit, choose, tmp_path, name, written):
    sit("checkers")
    robot.play("11-15")
    choose(tmp_path / name)
    robot.click("menu", "export", ".pdn")
    assert jeux.read(tmp_path / written)[0].moves == ["11-15"]
    choose(tmp_path / written)
    robot.click("menu", "home", "library", "open")
    assert moves(robot.controller.match) == ["11-15"]


def test_a_file_that_the_dialog_asked_about_is_replaced_with_no_second_question(robot, sit, choose, tmp_path):
    sit("morris")
    (tmp_path / "mine.jeux").write_text("old")
    choose(tmp_path / "mine.jeux")
    robot.click("menu", "export")
    assert jeux.read(tmp_path / "mine.jeux")[0].game == "morris"


def test_a_file_that_the_dialog_did_not_see_is_replaced_only_after_a_question(robot, sit, choose, tmp_path):
    sit("morris")
    (tmp_path / "mine.jeux").write_text("precious")
    choose(tmp_path / "mine")
    robot.click("menu", "export")
    assert "mine.jeux already exists" in robot.words()
    robot.press(pg.K_RETURN)
    assert (tmp_path / "mine.jeux").read_text() == "precious"
    robot.click("menu", "export", "confirm")
    assert jeux.read(tmp_path / "mine.jeux")[0].game == "morris"


def test_a_bad_move_in_a_variation_is_told_and_the_game_opens(robot):
    robot.app.import_export.read("1. e4 e5 (1... c5 2. Ke3) 2. Nf3 *")
    assert moves(robot.controller.match) == ["e4", "e5", "Nf3"]
    assert "move 2 (Ke3) cannot be played" in robot.stack.notices.waiting[0]


@pytest.mark.parametrize("game", jeux.GAMES)
def test_a_position_is_copied_and_pasted(robot, sit, game):
    match = sit(game)
    robot.controller.play(match.legal_moves()[0])
    position = match.rules.position_text(match.state)
    robot.click("menu", "copy position")
    assert clipboard.paste() == position
    robot.app.go_home()
    robot.press(pg.K_v, command=True)
    pasted = robot.controller.match
    assert (pasted.rules.GAME.id, pasted.rules.position_text(pasted.state)) == (game, position)


def test_playing_again_after_a_position_that_was_already_over_sets_the_board_up(robot):
    robot.app.import_export.read("R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1")
    robot.click("again")
    assert (robot.controller.match.position, robot.controller.may_play) == (None, True)


def test_a_whole_game_is_copied_and_pasted(robot, sit):
    sit("chess")
    robot.play("e4")
    robot.click("menu", "copy game", "menu", "home", "library", "paste")
    assert moves(robot.controller.match) == ["e4"]


@pytest.mark.parametrize(
    ("text", "why"), [("", "empty"), ("8/8/8/8/8/8/8/8 w - - 0 1", "king"), ("Dear all,\nHello", "no game")]
)
def test_what_cannot_be_pasted_is_explained_and_the_game_stays(robot, sit, text, why):
    match = sit("chess")
    robot.app.import_export.read(text)
    assert why in robot.words()
    assert robot.controller.match is match


@pytest.mark.parametrize(
    ("text", "why"), [("1. e4 e5 2. Ke3", "Ke3"), ("https://lichess.org/abcdEFGH", "Paste the game's PGN")]
)
def test_one_pasted_line_is_refused_for_what_it_is_at_any_table(robot, sit, text, why):
    sit("morris")
    robot.app.import_export.read(text)
    assert why in robot.words()
