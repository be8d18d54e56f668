import pygame as pg
import pytest
from pygame import Vector2

from jeux.games.backgammon import geometry, texts
from jeux.games.backgammon.geometry import DICE_FLOOR, LEFT
from jeux.games.backgammon.model.board import BAR, CHECKERS, OFF, POINTS
from jeux.games.backgammon.model.state import TurnPhase
from jeux.ui.dice import EBONY_DIE, IVORY_DIE
from jeux.ui.scenes.scene import PointerStep, click
from tests.games.backgammon.tables import START, position
from tests.pointing import drag, point_at, spot
from tests.support import moves

OPENING = {24: 2, 13: 5, 8: 3, 6: 5}
FAR_AWAY = {6: 5}


def touch_dice(robot):
    robot.do(click(DICE_FLOOR.center))


def shown(robot, place, seat=0):
    """How many of a seat's checkers lie on a place, once all is still."""
    robot.settle()
    scene = robot.controller.scene
    area = geometry.area(place, seat == scene.facing)
    return sum(
        piece.picture == scene.token(seat) and area.collidepoint(piece.at) for piece in scene.motion.layout
    )


def test_the_opening_throw_has_a_die_of_each_colour_and_says_who_starts(robot, sit):
    match = sit("backgammon", rules="classic")
    robot.play("roll")
    scene = robot.controller.scene
    assert scene.tray.values == match.last.move.faces
    assert scene.finishes() == [IVORY_DIE, EBONY_DIE]
    assert f"{scene.side(match.to_act)} starts" in robot.words()
    assert match.state.phase is TurnPhase.PLAY


def test_real_dice_that_tie_are_thrown_again(robot, sit):
    match = sit("backgammon")
    robot.play("roll 4-4")
    assert "A tie" in robot.words()
    robot.play("roll 2-5")
    assert (match.to_act, match.state.phase) == (1, TurnPhase.ROLL)


def click_it(robot, origin, _target):
    point_at(robot, origin)


@pytest.mark.parametrize("move", [click_it, drag])
def test_a_play_is_made_only_when_the_dice_are_picked_up(robot, sit, move):
    match = sit("backgammon", position(OPENING, OPENING, (3, 1)))
    scene = robot.controller.scene
    move(robot, 8, 5)
    assert list(scene.spent()) == [0]
    assert "You still have the 1" in robot.words()
    move(robot, 6, 5)
    assert (shown(robot, 5), moves(match)) == (2, [])
    assert "163 pips" in robot.words()
    touch_dice(robot)
    assert moves(match) == ["8/5 6/5"]


def test_a_checker_goes_the_way_of_both_dice_at_once_and_hits_nothing_in_passing(robot, sit):
    match = sit("backgammon", position({13: 2}, {18: 1, 6: 2}, (6, 2)))
    robot.do([PointerStep(spot(robot, 13), is_down=True)])
    assert set(robot.controller.scene.targets()) == {7, 11, 5}
    robot.do([PointerStep(spot(robot, 5), is_down) for is_down in (True, False)])
    robot.click("stop")
    assert moves(match) == ["13/11 11/5"]


def test_a_double_is_counted_down(robot, sit):
    match = sit("backgammon", position(OPENING, OPENING, (2, 2)))
    drag(robot, 13, 7)
    robot.settle()
    assert "×1" in robot.words()
    assert list(robot.controller.scene.spent()) == [0]
    point_at(robot, 6)
    touch_dice(robot)
    robot.settle()
    assert match.cursor == 1
    assert "13/7 6/4" in robot.words()


def test_a_hit_goes_to_the_bar_and_comes_in_again(robot, sit):
    match = sit("backgammon", position({8: 2}, {20: 1, 6: 2}, (3, 1)))
    robot.play("8/5* 8/7")
    assert shown(robot, BAR, seat=1) == 1
    robot.play("roll 5-2")
    assert "on the bar" in robot.words()
    drag(robot, BAR, 20)
    point_at(robot, 20)
    touch_dice(robot)
    assert match.state.checkers[0][BAR] == 2


def test_bearing_off_the_last_checker_ends_the_game_and_the_points_carry_over(robot, sit):
    match = sit(
        "backgammon", position({5: 1, 2: 1}, {13: 15}, (6, 2), stake=2, cube_owner=0), rules="classic"
    )
    drag(robot, 5, OFF)
    assert shown(robot, OFF) == CHECKERS - 1
    point_at(robot, 2)
    robot.settle()
    assert match.outcome.scores == (4, 0)
    assert "A gammon" in robot.words()
    robot.click("again")
    state = robot.controller.match.state
    assert (state.scores, state.phase, state.stake) == ((4, 0), TurnPhase.OPENING, 1)


class TestPuttingBack:
    @pytest.fixture(autouse=True)
    def _with_both_dice_played(self, robot, sit):
        sit("backgammon", position(OPENING, {**OPENING, 24: 1, 20: 1}, (3, 1)))
        point_at(robot, 8, 24)

    def test_one_die_at_a_time(self, robot):
        robot.click("put back")
        assert (shown(robot, 23), shown(robot, 5)) == (0, 1)
        robot.tab_to("board")
        robot.press(pg.K_BACKSPACE)
        assert (shown(robot, 5), shown(robot, BAR, seat=1)) == (0, 0)

    def test_by_dragging_a_checker_back(self, robot):
        drag(robot, 5, 8)
        assert (shown(robot, 8), shown(robot, 23), shown(robot, 20, seat=1)) == (3, 1, 1)

    def test_all_at_once_with_undo(self, robot):
        robot.click("undo")
        assert (shown(robot, 8), shown(robot, 24)) == (3, 2)

    def test_but_not_by_a_stray_click(self, robot):
        robot.do(click(LEFT.center))
        point_at(robot, 23)
        assert "played all your dice" in robot.words()
        assert (shown(robot, 23), shown(robot, 5)) == (1, 1)


@pytest.mark.parametrize(
    ("where", "places", "rule"),
    [
        (START, [13], "Throw the dice first"),
        (position(OPENING, OPENING, (5, 1)), [12], "holds this point"),
        (position(OPENING, OPENING, (5, 1)), [15], "none of your checkers can go there"),
        (position(OPENING, OPENING, (5, 1)), [OFF], "all your checkers are home"),
        (position(OPENING, OPENING, (5, 1)), [13, 12], "holds this point"),
        (position(OPENING, OPENING, (5, 1)), [13, 10], "no die that moves a checker by 3"),
        (position(OPENING, OPENING, (5, 1)), [13, 15], "only move forward"),
        (position(OPENING, OPENING, (6, 1)), [6, OFF], "all your checkers are home"),
        (position(OPENING, OPENING, (5, 5)), [24], "is blocked"),
        (position({BAR: 1, 6: 2}, FAR_AWAY, (3, 1)), [6], "must come in first"),
        # 13/7 leaves no 5 to play, while 24/18/13 plays both dice.
        (position({24: 1, 13: 1}, {6: 2, 17: 2, 23: 2}, (6, 5)), [13], "must play both dice"),
    ],
)
def test_a_refusal_gives_its_rule(robot, sit, where, places, rule):
    match = sit("backgammon", where)
    (drag if len(places) == 2 else point_at)(robot, *places)
    assert rule in robot.words()
    assert (match.cursor, robot.controller.scene.play.moved) == (0, ())


def test_the_dice_cannot_be_picked_up_with_one_unplayed(robot, sit):
    match = sit("backgammon", position(OPENING, OPENING, (3, 1)))
    point_at(robot, 8)
    touch_dice(robot)
    assert "must play both dice" in robot.words()
    assert match.cursor == 0


def test_a_player_who_cannot_come_in_is_told_and_passes(robot, sit):
    match = sit("backgammon", position({BAR: 1}, dict.fromkeys(range(1, 7), 2)))
    touch_dice(robot)
    touch_dice(robot)  # a double click only cuts the throw short
    assert "cannot come in from the bar" in robot.words()
    touch_dice(robot)
    assert moves(match) == ["roll", "pass"]
    assert "White cannot play" in robot.words()


class TestTheCube:
    def test_it_is_offered_and_taken_by_a_click_and_goes_past_64(self, robot, sit):
        match = sit("backgammon", position(OPENING, OPENING, stake=64, cube_owner=0))
        robot.do(click(geometry.cube_spot(is_near=True)))
        robot.do(click(LEFT.center))
        robot.settle()
        assert (match.state.stake, match.state.cube_owner) == (128, 1)
        cube = robot.controller.scene.motion.layout[-1]
        assert (cube.picture.details, cube.at) == (("128",), geometry.cube_spot(is_near=False))
        robot.do(click(cube.at))
        assert "only its owner may double" in robot.words()

    def test_a_drop_ends_the_game(self, robot, sit):
        match = sit("backgammon", START)
        robot.play("double", "drop")
        assert match.outcome.scores == (1, 0)
        assert "The double was dropped. The game is worth 1 point." in robot.words()

    def test_its_answers_lie_where_no_click_of_a_turn_does(self, robot, sit):
        sit("backgammon", START)
        before = [control.rect for name, control in robot.controls().items() if name in ("roll", "double")]
        board = robot.control("board")
        robot.play("double")
        for answer in map(robot.control, ("take", "drop")):
            assert answer.rect.collidelist(before) == -1
            assert LEFT.contains(board.local(answer.rect.topleft), Vector2(answer.rect.size) / board.scale)

    def test_any_stake_fits_on_it(self):
        assert [texts.on_the_cube(stake) for stake in (1, 2, 8192, 2**40)] == ["64", "2", "8192", "2^40"]


def test_in_a_match_the_last_board_stays_a_moment_and_the_crawford_game_has_no_cube(robot, sit):
    match = sit("backgammon", position({1: 1}, FAR_AWAY, (2, 1), match_to=3, scores=(1, 0)))
    scene = robot.controller.scene
    point_at(robot, 1)
    robot.wait(1.5)
    assert "White wins the game" in robot.words()
    assert "0 pips" in robot.words()
    assert shown(robot, 6) == 5
    assert all(text in robot.words() for text in ("2/3", "Crawford"))
    robot.play("roll 6-1")
    assert "double" not in robot.controls()
    assert len(scene.motion.layout) == 2 * CHECKERS
    assert match.state.is_crawford


def test_a_match_ends_on_its_own_length(robot, sit):
    where = position({1: 1}, FAR_AWAY, (2, 1), match_to=5, scores=(3, 2), stake=4, cube_owner=0)
    match = sit("backgammon", where)
    robot.play("1/off")
    assert match.outcome.scores == (7, 2)
    assert all(text in robot.words() for text in ("5/5", "The match ends 5 to 2."))
    assert "7/5" not in robot.words()


def test_the_board_can_be_played_turned_round(robot, sit):
    match = sit("backgammon", position(OPENING, OPENING, (6, 1)))
    before = spot(robot, 1)
    robot.click("turn")
    assert spot(robot, 24) == before
    robot.play("13/7 8/7")
    assert match.state.checkers[0][7] == 2


@pytest.mark.parametrize("is_near", [True, False])
def test_fifteen_checkers_fit_on_any_place_and_each_answers_as_that_place(is_near):
    for place in (OFF, *POINTS, BAR):
        slots = [geometry.slot(place, is_near, index) for index in range(CHECKERS)]
        assert all(geometry.area(place, is_near).collidepoint(slot) for slot in slots)
        assert {geometry.place_at(Vector2(slot), is_near) for slot in slots} == {place}


def test_a_hint_is_drawn_until_it_is_no_longer_followed(robot, sit, monkeypatch):
    sit("backgammon", position(OPENING, OPENING, (3, 1)))
    robot.controller.scene.hint = "8/5 6/5"

    def arrows():
        drawn = []
        monkeypatch.setattr("jeux.ui.gfx.canvas.Canvas.arrow", lambda *details: drawn.append(details))
        robot.settle()
        robot.stack.draw()
        return len(drawn)

    assert arrows() == 2
    drag(robot, 6, 5)
    assert arrows() == 1
    drag(robot, 13, 10)
    assert arrows() == 0


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([(6, 5)], "You then hold point 5"),
        ([(6, 5), (8, 5)], "Click the dice to pick them up"),
        ([(8, 5), (6, 5)], "Click the dice to pick them up"),
        ([(6, 5), (13, 10)], "You have played otherwise"),
    ],
)
def test_a_hint_says_what_is_left_to_do_once_the_dice_are_played(robot, sit, moves, words):
    sit("backgammon", position(OPENING, OPENING, (3, 1)))
    robot.click("hint")
    robot.settle()
    for origin, target in moves:
        drag(robot, origin, target)
    robot.settle()
    assert words in robot.words()


def test_the_computer_is_seen_to_throw(robot, sit):
    match = sit("backgammon", position(OPENING, OPENING, (3, 1)), levels=[None, 1], cube=False)
    robot.do(robot.controller.scene.input_script("8/5 6/5"))
    robot.wait_until(lambda: robot.controller.scene.tray.rolling)
    assert (match.last.seat, robot.controller.scene.finishes()) == (1, [EBONY_DIE])
    robot.settle()
    assert (match.to_act, match.cursor) == (0, 3)


def test_a_game_by_keyboard(robot, sit):
    match = sit("backgammon", position({8: 1, 3: 1}, {7: 1, 2: 1}))
    scene = robot.controller.scene

    def go_to(place):
        while scene.cursor != place:
            way = scene.spots()[place] - scene.spots().get(scene.cursor, Vector2())
            across = pg.K_RIGHT if way.x > 0 else pg.K_LEFT
            robot.press(across if way.y == 0 else pg.K_DOWN if way.y > 0 else pg.K_UP)

    robot.tab_to("double")
    robot.press(pg.K_RETURN)
    robot.settle()
    robot.tab_to("take")
    robot.press(pg.K_RETURN)
    robot.tab_to("board")
    while not match.outcome:
        robot.settle()
        if following := scene.picker.following():
            go_to(following[0])
        robot.press(pg.K_RETURN)
    assert max(match.outcome.scores) == 2
