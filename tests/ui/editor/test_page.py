import chess
import pygame as pg
import pytest
from pygame import Vector2

from jeux import catalog
from jeux.core.history.clock import ClockSetting
from jeux.core.player import Player
from jeux.database.summary import counts_in_statistics
from jeux.ui.editor.opener import EDITOR
from jeux.ui.editor.page import EditorPage
from jeux.ui.editor.sketch import PieceKind
from jeux.ui.scenes.scene import PointerStep
from tests.ai.bots import random_states, rules_of
from tests.ui.editor.hands import Hands

GAMES = ["chess", "checkers", "morris", "backgammon"]
KINGS = "4k3/8/8/8/8/8/8/4K3 w - - 0 1"
WHITE_ROOK, BLACK_PAWN = PieceKind(0, chess.ROOK), PieceKind(1, chess.PAWN)


def placement(hands):
    return hands.text.split()[0]


@pytest.mark.parametrize("game", GAMES)
def test_it_opens_from_the_set_up_card_and_plays_with_its_seats(robot, game):
    robot.app.set_up(game)
    robot.click("swap", EDITOR, "to act:1", "play")
    match = robot.controller.match
    assert [player.level for player in match.players] == [2, None]
    assert match.start.to_act == 1
    assert not counts_in_statistics(match)


def test_it_opens_from_the_menu_on_the_position_shown_and_leaves_the_game_as_it_is(robot, sit):
    match = sit("chess")
    robot.play("e4", "e5")
    robot.press(pg.K_PAGEUP)
    robot.click("menu", EDITOR)
    assert robot.stack.top.match().state.key == match.steps[0].after.key
    robot.click("empty", "back", "cancel")
    assert isinstance(robot.stack.top, EditorPage)
    robot.click("back", "confirm")
    assert len(robot.stack.screens) == 1
    assert robot.controller.match is match
    assert match.cursor == 2


def test_the_new_game_has_the_clock_that_was_set(robot):
    page = Hands(robot, "chess").page
    page.kit.match.time_control = clock = ClockSetting((300, 600), 3)
    robot.click("play")
    assert robot.controller.match.time_control == clock


def test_a_game_with_no_editor_offers_none(robot, sit):
    sit("triangle")
    robot.click("menu")
    assert EDITOR not in robot.controls()


@pytest.mark.parametrize("game", GAMES)
def test_an_empty_board_cannot_be_played_and_the_usual_one_can(robot, game):
    hands = Hands(robot, game)
    usual = hands.text
    robot.click("empty")
    assert not hands.may_play
    assert hands.says(" needs ")
    robot.click("usual")
    assert hands.may_play
    assert hands.text == usual


@pytest.mark.parametrize("game", ["chess", "checkers", "morris"])
def test_a_position_comes_out_as_it_went_in(robot, game):
    rules, kit = rules_of(game), Hands(robot, game).page.kit
    for state in random_states(rules, games=2, plies=120):
        assert rules.parse_position(kit.position_text(kit.sketch_of(state))).key == state.key


def test_a_piece_is_dragged_on_then_along_then_off(robot):
    hands = Hands(robot, "chess", KINGS)
    hands.drag(WHITE_ROOK, "a2")
    assert placement(hands) == "4k3/8/8/8/8/8/R7/4K3"
    hands.drag("a2", "b3")
    assert placement(hands) == "4k3/8/8/8/8/1R6/8/4K3"
    hands.drag("b3", None)
    assert hands.text == KINGS


def test_a_chosen_kind_goes_on_each_square_clicked_and_a_second_click_takes_it_off(robot):
    hands = Hands(robot, "chess", KINGS)
    hands.click(BLACK_PAWN, "a7", "b7", "c7", "b7", WHITE_ROOK, "c7")
    assert placement(hands) == "4k3/p1R5/8/8/8/8/8/4K3"


def test_a_double_click_counts_once_and_a_later_click_takes_the_piece_off(robot):
    hands = Hands(robot, "chess", KINGS)
    hands.click(WHITE_ROOK, WHITE_ROOK, "a2", "a2")
    assert placement(hands) == "4k3/8/8/8/8/8/R7/4K3"
    robot.wait(1)
    hands.click("a2")
    assert hands.text == KINGS


def test_a_piece_is_moved_and_removed_by_clicks_alone(robot):
    hands = Hands(robot, "chess", KINGS)
    hands.click("e1", "a1", "e8")
    robot.do([PointerStep((2, 2), is_down=True), PointerStep((2, 2), is_down=False)])
    assert placement(hands) == "8/8/8/8/8/8/8/K7"


def test_a_right_click_removes_a_piece(robot):
    hands = Hands(robot, "chess", KINGS)
    board = robot.control("board")
    pixel = board.origin + Vector2(hands.spot("e8")) * board.scale
    robot.app.handle(pg.Event(pg.MOUSEBUTTONDOWN, pos=pixel, button=pg.BUTTON_RIGHT))
    assert hands.says("Black needs a king.")


def test_a_click_on_an_empty_square_says_what_to_do(robot):
    hands = Hands(robot, "chess", KINGS)
    hands.click("d4")
    assert hands.says("First choose a piece")


def test_every_change_is_undone_and_redone(robot):
    hands = Hands(robot, "chess")
    hands.drag("e2", "e4")
    robot.click("to act:1", "K", "empty")
    robot.click("undo")
    assert hands.text == "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b Qkq - 0 1"
    robot.press(pg.K_z, pg.K_z, pg.K_z, pg.K_z, command=True)
    assert hands.text == chess.STARTING_FEN
    assert "undo" not in robot.controls()
    robot.press(pg.K_y, command=True)
    assert "4P3" in hands.text


def test_it_works_from_the_keyboard(robot):
    hands = Hands(robot, "chess", KINGS)
    robot.look()
    robot.press(pg.K_DOWN)  # shows the cursor, on the first of the spare pieces
    robot.press(pg.K_UP, pg.K_RETURN, pg.K_LEFT, pg.K_RETURN, pg.K_LEFT, pg.K_RETURN)
    assert placement(hands).count("Q") == 2
    robot.press(pg.K_DELETE)
    assert placement(hands).count("Q") == 1
    robot.tab_to("play")
    robot.press(pg.K_RETURN)
    assert robot.controller.match.position == hands.text


def test_escape_lets_go_of_the_piece_before_it_closes_the_page(robot):
    hands = Hands(robot, "chess", KINGS)
    robot.do([PointerStep(hands.spot(square), is_down=True) for square in ("e1", "a1")])
    robot.press(pg.K_ESCAPE)
    robot.do([PointerStep(hands.spot("a1"), is_down=False)])
    assert robot.stack.top is hands.page
    assert hands.text == KINGS
    assert hands.page.board.chosen is None
    robot.press(pg.K_ESCAPE)
    assert not isinstance(robot.stack.top, EditorPage)


def test_a_game_that_would_be_over_is_not_started(robot):
    hands = Hands(robot, "chess", "k7/8/1K6/8/8/8/8/7R b - - 0 1")
    assert hands.may_play
    hands.drag("h1", "h8")
    assert hands.says("checkmate")
    assert not hands.may_play


def test_the_board_faces_the_only_person_and_turns(robot):
    match = Hands(robot, "chess").page.kit.match
    match.players = (Player(level=1), Player())
    catalog.description("chess").other_modes(robot.app, match)[0].do()
    areas = robot.stack.top.kit.areas
    assert areas()["e8"].y > areas()["e1"].y
    robot.click("turn")
    assert areas()["e8"].y < areas()["e1"].y


def test_left_alone_it_stops_drawing(robot):
    Hands(robot, "chess").drag("e2", "e4")
    robot.wait(1)
    robot.look()
    robot.step()
    robot.look()
    robot.wait(0.5)
    assert not robot.stack.is_stale


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_text_is_cut_in_the_smallest_window(launch, game, language):
    robot = launch((960, 600), language)
    robot.app.prefer("larger_text", True)
    hands = Hands(robot, game)
    for target in (None, next(iter(hands.page.kit.supply())), next(iter(hands.page.board.sketch.piles))):
        hands.page.board.chosen = target
        robot.stack.draw()
        assert not [line.text for line in robot.stack.lines if line.is_cut]
