import chess
import pygame as pg
import pytest

from jeux.core.language import set_language
from jeux.games.chess.art import SIZE, figure
from jeux.ui.scenes.marks import Mark
from jeux.ui.scenes.scene import click
from tests.pointing import beside, drag, marked, picture_on, point_at, spot
from tests.support import moves

CASTLING = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PROMOTING = "1r2k3/P7/8/8/8/8/8/4K3 w - - 0 1"
WHITE_PAWN, BLACK_PAWN = figure(chess.PAWN, chess.WHITE), figure(chess.PAWN, chess.BLACK)


def test_pieces_move_by_clicks_and_by_dragging_and_the_captured_lie_beside(robot, sit):
    match = sit("chess")
    point_at(robot, "e2")
    assert marked(robot, Mark.TARGET) == {"e3", "e4"}
    point_at(robot, "e4")
    drag(robot, "d7", "d5")
    drag(robot, "e4", "d5")
    assert moves(match) == ["e4", "d5", "exd5"]
    assert marked(robot, Mark.LAST) == {"e4", "d5"}
    assert beside(robot) == [BLACK_PAWN]
    assert [robot.controller.content.score(seat) for seat in (0, 1)] == ["+1", ""]
    robot.click("undo")
    assert (beside(robot), picture_on(robot, "d5")) == ([], BLACK_PAWN)


@pytest.mark.parametrize("gesture", [point_at, drag])
@pytest.mark.parametrize(
    ("target", "move", "king", "rook"),
    [("g1", "O-O", "g1", "f1"), ("h1", "O-O", "g1", "f1"), ("a1", "O-O-O", "c1", "d1")],
)
def test_the_king_castles_by_two_squares_or_onto_his_rook(robot, sit, gesture, target, move, king, rook):
    match = sit("chess", CASTLING)
    gesture(robot, "e1", target)
    assert moves(match) == [move]
    assert picture_on(robot, rook) == figure(chess.ROOK, chess.WHITE)
    assert marked(robot, Mark.LAST) == {"e1", king}


def test_a_pawn_taken_en_passant_leaves_its_own_square(robot, sit):
    match = sit("chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1")
    drag(robot, "e5", "d6")
    assert moves(match) == ["exd6"]
    assert (picture_on(robot, "d5"), beside(robot)) == (None, [BLACK_PAWN])


@pytest.mark.parametrize("letter", "qrbn")
def test_a_pawn_becomes_the_piece_that_is_clicked(robot, sit, letter):
    match = sit("chess", PROMOTING)
    drag(robot, "a7", "b8")
    assert not match.steps
    point_at(robot, letter)
    kind = chess.Piece.from_symbol(letter).piece_type
    assert match.last.move == chess.Move(chess.A7, chess.B8, kind)
    assert picture_on(robot, "b8") == figure(kind, chess.WHITE)


@pytest.mark.parametrize("way", ["click", "escape", "undo"])
def test_dismissing_the_promotion_puts_the_pawn_back(robot, sit, way):
    match = sit("chess", PROMOTING)
    elsewhere = spot(robot, "g4")
    point_at(robot, "a7", "b8")
    if way == "click":
        robot.do(click(elsewhere))
    elif way == "escape":
        robot.press(pg.K_ESCAPE)
    else:
        robot.click("undo")
    assert (match.steps, match.to_act) == ([], 0)
    assert picture_on(robot, "a7") == WHITE_PAWN
    assert picture_on(robot, "b8") == figure(chess.ROOK, chess.BLACK)


def test_black_promotes_from_the_keyboard(robot, sit):
    match = sit("chess", "4k3/8/8/8/8/8/p7/4K3 b - - 0 1")
    point_at(robot, "a2")
    robot.press(pg.K_DOWN, pg.K_RETURN, pg.K_UP, pg.K_RETURN)
    assert moves(match) == ["a1=R+"]


def test_a_hint_leads_through_the_promotion(robot, sit):
    sit("chess", PROMOTING)
    robot.controller.scene.hint = "axb8=N"
    assert marked(robot, Mark.HINT) == {"a7", "b8"}
    point_at(robot, "a7", "b8")
    assert marked(robot, Mark.HINT) == {"n"}


@pytest.mark.parametrize(
    ("position", "start", "end", "rule"),
    [
        (None, "e7", "e5", "your opponent's"),
        (None, "a1", "a3", "blocked"),
        (None, "g1", "g3", "A knight jumps in an L"),
        (None, "g1", "e2", "One of your own pieces"),
        ("4k3/4r3/8/8/8/8/4R3/4K3 w - - 0 1", "e2", "a2", "pinned"),
        ("4k3/5r2/8/8/8/8/8/4K2R w K - 0 1", "e1", "g1", "would cross a square that is attacked"),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "e1", "h1", "has already moved"),
    ],
)
def test_a_refused_piece_goes_home_and_the_rule_is_told(robot, sit, position, start, end, rule):
    match = sit("chess", position)
    piece = picture_on(robot, start)
    drag(robot, start, end)
    assert rule in robot.words()
    assert (match.steps, picture_on(robot, start)) == ([], piece)


def test_a_click_on_another_piece_chooses_it_or_says_why_it_cannot_move(robot, sit):
    match = sit("chess")
    point_at(robot, "e2", "a1")
    assert "blocked" in robot.words()
    point_at(robot, "e2", "g1", "f3")
    assert moves(match) == ["Nf3"]


def test_check_is_announced_and_moves_are_listed_in_french(robot, sit):
    sit("chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1")
    set_language("fr")
    robot.play("Ra8+")
    assert "Ta8+" in robot.words()
    assert robot.words().count("Échec\u00a0!") == 2  # on the king, and in the panel


def test_each_player_has_a_light_square_at_the_right_hand(robot, sit):
    sit("chess")
    near_right = spot(robot, "h1")
    assert near_right.x > spot(robot, "a1").x
    assert near_right.y > spot(robot, "h8").y
    robot.click("turn")
    assert spot(robot, "a8") == near_right
    assert picture_on(robot, "e2") == WHITE_PAWN


def test_a_piece_chosen_just_before_the_board_turns_stays_chosen(robot, sit):
    match = sit("chess")
    robot.stack.preferences.turn_board = True
    point_at(robot, "e2", "e4", "e7")
    robot.settle()
    assert robot.controller.scene.facing == 1
    point_at(robot, "e5")
    assert moves(match) == ["e4", "e5"]


def test_the_keyboard_stays_on_the_board_while_the_computer_plays(robot, sit):
    match = sit("chess", levels=[None, 1])
    point_at(robot, "h2", "h3")
    robot.press(pg.K_RIGHT, pg.K_RIGHT)
    assert marked(robot, Mark.CURSOR) == {"h3"}
    robot.press(pg.K_RETURN, pg.K_UP, pg.K_RETURN)
    assert moves(match)[2] == "h4"


def test_a_figure_is_painted_at_any_scale(robot):
    king = figure(chess.KING, chess.WHITE)
    for scale in (0.05, 0.2, 0.45, 0.59, 1, 2.4):
        assert king.at(scale).width == pytest.approx(SIZE * scale, abs=2)


def test_a_move_and_its_answer_share_a_number(robot, sit):
    sit("chess")
    robot.play("e4", "e5", "Nf3")
    assert "1 e4 e5 2 Nf3" in robot.words()


def test_captured_men_are_sorted_from_the_queen_down(robot, sit):
    sit("chess", "7k/q7/n7/p7/8/8/8/R6K w - - 0 1")
    robot.play("Rxa5", "Kg8", "Rxa6", "Kh8", "Rxa7")
    scene = robot.controller.scene
    kinds = (chess.QUEEN, chess.KNIGHT, chess.PAWN)
    assert [piece.picture for piece in scene.taken(scene.state)] == [
        figure(kind, chess.BLACK) for kind in kinds
    ]
