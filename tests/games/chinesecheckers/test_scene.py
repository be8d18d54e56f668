import pygame as pg
import pytest

from jeux.app.setup import Setup
from jeux.core.match import Match
from jeux.core.player import Player
from jeux.database.players import Profile
from jeux.games.chinesecheckers import art
from jeux.games.chinesecheckers.art import CENTRE, PAINTS
from jeux.games.chinesecheckers.board import CORNERS, HOLES, JUMPS
from jeux.games.chinesecheckers.rules import ChineseCheckersRules
from jeux.ui.table.controller import PAUSE_BETWEEN_MOVES
from jeux.ui.table.screen import BOARD
from tests.games.chinesecheckers.test_rules import nearly_home, position
from tests.pointing import point_at
from tests.storing import type_in
from tests.support import moves

GAME = "chinesecheckers"
CHAIN = position([80], [70, 52])  # 80-61-42


def test_a_step_by_clicks_and_a_jump_by_dragging_during_its_animation(robot, sit):
    match = sit(GAME)
    point_at(robot, 112, 103)
    spots = robot.controller.scene.spots()
    robot.drag(spots[4], spots[15])
    assert moves(match) == ["112-103", "4-15"]


@pytest.mark.parametrize("holes", [(80, 61, 42), (80, 42)])
def test_a_chain_hop_by_hop_or_by_its_last_hole(robot, sit, holes):
    match = sit(GAME, CHAIN)
    point_at(robot, *holes)
    assert moves(match) == ["80-61-42"]
    robot.settle()
    assert "2 jumps" in robot.words()


def test_a_hole_that_two_chains_lead_to_can_be_picked_at_once(robot, sit):
    ways = [(80, 61, 63), (80, 82, 63)]
    overs = [JUMPS[way[hop]][way[hop + 1]] for way in ways for hop in (0, 1)]
    match = sit(GAME, position([80], overs))
    point_at(robot, 80, 63)
    assert 63 in match.state.pegs[0]


def test_a_chain_is_stopped_half_way_by_the_button_or_by_a_second_click(robot, sit):
    match = sit(GAME, CHAIN)
    point_at(robot, 80, 61)
    assert not match.steps
    robot.click("stop")
    assert moves(match) == ["80-61"]
    robot.click("undo")
    point_at(robot, 80, 61, 61)
    assert moves(match) == ["80-61"]


def test_undo_puts_back_a_chain_that_is_under_way(robot, sit):
    match = sit(GAME, CHAIN)
    point_at(robot, 80, 61)
    robot.click("undo")
    scene = robot.controller.scene
    robot.settle()
    assert not match.steps
    assert scene.piece_near(scene.spots()[80])


def test_a_swap(robot, sit):
    match = sit(GAME, position([15], [7]))
    point_at(robot, 15)
    assert "take its place" in robot.words()
    point_at(robot, 7)
    robot.settle()
    assert (7 in match.state.pegs[0], 15 in match.state.pegs[1]) == (True, True)
    assert "1/10" in robot.words()
    assert "Swap" in robot.words()


def test_a_player_with_no_move_passes(robot, sit):
    walls = {"1": CORNERS[1], "3": [*range(103, 108), *range(1, 6)], "5": [*range(90, 96), *range(6, 10)]}
    digits = {hole: digit for digit, holes in walls.items() for hole in holes}
    match = sit(GAME, "".join(digits.get(hole, ".") for hole in HOLES) + " 1", [None] * 3)
    assert "you must pass" in robot.words()
    robot.play("pass")
    assert moves(match) == ["pass"]


def test_a_refusal_names_the_rule(robot, sit):
    sit(GAME)
    point_at(robot, 121)
    assert "shut in" in robot.words()


def test_the_last_peg_home_wins(robot, sit):
    sit(GAME, position([*sorted(CORNERS[4] - {7}), 15]))
    robot.play("15-7")
    assert "Player 1 wins!" in robot.words()
    assert "10/10" in robot.words()


@pytest.mark.parametrize("players", [3, 4])
def test_turning_the_board_brings_each_seat_to_the_bottom(robot, sit, players):
    match = sit(GAME, levels=[None] * players)
    for seat in range(players):
        tip = max(HOLES, key=lambda hole: robot.controller.scene.spots()[hole].y)
        assert tip in match.start.pegs[seat]
        assert robot.controller.scene.spots()[tip].x == pytest.approx(CENTRE.x)
        robot.play(match.legal_moves()[0])
        robot.click("turn")
    assert match.cursor == players


def test_players_have_the_colours_that_they_chose(robot):
    robot.app.open_match(Match(ChineseCheckersRules(), players=[Player(colour=5), Player(colour=2)]))
    scene = robot.controller.scene
    assert scene.piece_near(scene.spots()[121]).picture == art.peg(PAINTS[5], None)
    assert "Black" in robot.words()
    assert "Yellow" in robot.words()


def test_a_hint_is_a_move_that_the_mouse_can_make_and_the_computer_replies(robot, sit):
    match = sit(GAME, levels=[None, 1])
    robot.click("hint")
    robot.settle()
    hint = robot.controller.scene.hint
    robot.play(hint)
    assert (moves(match)[0], match.cursor) == (hint, 2)


def test_a_chain_by_keyboard(robot, sit):
    match = sit(GAME, position([59], [60, 62]))
    robot.press(pg.K_LEFT)  # the first key brings the cursor to the first peg that can move
    robot.press(pg.K_RETURN, *[pg.K_RIGHT] * 2, pg.K_RETURN, *[pg.K_RIGHT] * 2, pg.K_RETURN)
    assert moves(match) == ["59-61-63"]


def test_the_up_arrow_leads_to_the_next_row(robot, sit):
    match = sit(GAME)
    robot.press(pg.K_UP, pg.K_RETURN, pg.K_UP, pg.K_RETURN)
    assert moves(match) == ["112-104"]


def test_pegs_start_on_the_colour_that_their_player_chose(robot):
    robot.app.open_match(Match(ChineseCheckersRules(), players=[Player(colour=1), Player(colour=0)]))
    robot.look()
    board, spots = robot.control(BOARD), robot.controller.scene.spots()
    for holes, primary in (((121, 119, 120), 2), ((1, 2, 3), 0)):
        between = sum((spots[hole] for hole in holes), pg.Vector2()) / len(holes)
        colour = robot.stack.surface.get_at(board.origin + between * board.scale)
        assert colour[primary] == max(colour[:3])


def test_at_the_table_a_game_is_played_for_places():
    assert Setup(GAME, (Player(),) * 3, "booklet", {}).rules().options["places"]


def test_whoever_has_finished_is_shown_with_their_place(robot, sit):
    match = sit(GAME, nearly_home(1, 3, to_move=3), [None] * 3, places=True)
    robot.play("65-75")
    assert "1st" in robot.words()
    assert "2nd" not in robot.words()
    robot.play(match.legal_moves()[0], "15-7")
    assert [robot.controller.scene.place_of(seat) for seat in range(3)] == ["2nd", "1st", "3rd"]
    assert match.outcome.winners == (1,)


def test_computers_make_no_pauses_once_every_person_has_finished(robot, sit):
    match = sit(GAME, nearly_home(1, to_move=1), [None, 1, 1], places=True)
    robot.do(robot.controller.scene.input_script("15-7"))
    robot.wait_until(lambda: match.cursor == 2)
    controller = robot.controller
    robot.wait_until(lambda: not controller.scene.is_busy and not robot.app.worker.is_busy)
    robot.wait(PAUSE_BETWEEN_MOVES / 4)
    assert match.cursor > 2


def test_pegs_bear_their_players_emblem_unless_another_has_it_too(robot):
    for name, emblem in (("Zoé", "cat"), ("Max", "fish"), ("Léa", "fish")):
        robot.app.profiles.edit(name, Profile(name, "pink", emblem))
    robot.click("chinesecheckers")
    type_in(robot, "Zoé", "Max", "Léa")
    robot.click("play")
    assert [robot.controller.scene.token(seat).details[1] for seat in range(3)] == ["cat", None, None]
