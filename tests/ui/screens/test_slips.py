"""No button is pressed by a hand that was aiming at another."""

import pygame as pg
import pytest
from pygame import FRect, Vector2

from jeux.ui.controls import Zone
from jeux.ui.screens.stack import Screen
from tests.support import moves

PLACE = FRect(100, 300, 200, 60)


class Hand:
    """Sends events as a real window does, and draws between them."""

    def __init__(self, robot):
        self.robot, self.pixel = robot, Vector2()

    def move(self, pixel):
        self.pixel = Vector2(pixel)
        self.robot.app.handle(pg.Event(pg.MOUSEMOTION, pos=self.pixel))
        self.robot.look()

    def go_to(self, name):
        self.move(self.robot.control(name).rect.center)

    def wait(self, seconds):
        self.robot.look()
        for _tenth in range(round(seconds * 10)):
            self.robot.wait(0.1)
            self.robot.look()

    def click(self, after=0, clicks=1):
        self.wait(after)
        for kind in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP):
            self.robot.app.handle(pg.Event(kind, pos=self.pixel, button=pg.BUTTON_LEFT, clicks=clicks))

    def enter(self, after=0, is_repeat=False):
        self.wait(after)
        self.robot.app.handle(pg.Event(pg.KEYDOWN, key=pg.K_RETURN, mod=0, is_repeat=is_repeat))


class OnePlace(Screen, Zone):
    """It shows one control, or none. A button that is pressed gives way to the next that is waiting."""

    def __init__(self, *names):
        super().__init__()
        self.names, self.pressed = list(names), []

    def draw(self, canvas):
        name = self.names[0]
        if name == "board":
            canvas.control(name, PLACE, zone=self)
        elif name:
            canvas.control(name, PLACE, lambda: self.pressed.append(self.names.pop(0)))

    def press(self, point):
        self.pressed.append("board")

    def key(self, key):
        self.pressed += ["board"] * (self.names[0] == "board")


@pytest.fixture
def hand(robot):
    return Hand(robot)


@pytest.fixture
def show(robot, hand):
    def shown(*names):
        robot.stack.show(OnePlace(*names, None))
        hand.go_to(names[0])
        hand.wait(1)
        return robot.stack.top

    return shown


def go_on(robot):
    robot.stack.top.names.pop(0)
    robot.stack.refresh()


@pytest.mark.parametrize(("after", "clicks"), [(0, 2), (0.2, 2), (0.5, 1), (0.9, 2)])
def test_a_double_click_on_double_does_not_drop(hand, show, after, clicks):
    screen = show("double", "drop")
    hand.click()
    hand.click(after, clicks)
    assert screen.pressed == ["double"]
    hand.click(after=3)
    assert screen.pressed == ["double", "drop"]


@pytest.mark.parametrize("beat", [0.2, 1, 3])
def test_take_is_not_pressed_by_someone_who_keeps_clicking_throw(robot, hand, show, beat):
    screen = show("throw", None, "take")
    for _click in range(3):
        hand.click(after=beat)
    go_on(robot)
    for tremor in (3, -4, 5, -2):
        hand.move(hand.pixel + Vector2(tremor))
        hand.click(after=beat)
    assert screen.pressed == ["throw"]
    assert "move the mouse" in robot.stack.notices.waiting[0]
    hand.move(hand.pixel + Vector2(30, 0))
    hand.click()
    assert screen.pressed == ["throw", "take"]


def test_a_rest_ends_the_drumming(robot, hand, show):
    screen = show("throw", None, "take")
    hand.click()
    hand.click(after=1)
    go_on(robot)
    hand.click(after=5)
    assert screen.pressed == ["throw", "take"]


def test_the_button_that_is_waited_for_is_pressed_at_once(robot, hand, show):
    screen = show("throw", "pass", None, "throw")
    for _click in range(4):
        hand.click(after=1)
    go_on(robot)
    hand.click(after=0.7)
    assert screen.pressed == ["throw", "pass", "throw"]


def test_a_button_must_have_been_there_long_enough_to_be_read(robot, hand, show):
    screen = show("board", "again")
    go_on(robot)
    hand.click(after=0.2)
    assert screen.pressed == []
    hand.click(after=0.7)
    assert screen.pressed == ["again"]


def test_quick_repeats_of_one_button_all_count(hand, show):
    screen = show(*["plus"] * 6)
    for clicks in (1, 2, 3):
        hand.click(0.1, clicks)
    for is_repeat in (False, True, True):
        hand.enter(0.1, is_repeat)
    assert screen.pressed == ["plus"] * 6


def test_undo_stays_under_a_pointer_at_its_edge(robot, sit, hand):
    match = sit("chess")
    robot.play("e4", "e5", "d4")
    hand.move(robot.control("undo").rect.move(-2, 0).midright)
    for clicks in (1, 2, 3):
        hand.click(0.1, clicks)
    assert moves(match) == []


def test_a_board_loses_no_click(hand, show):
    screen = show("stop", "board")
    for clicks in range(1, 6):
        hand.click(0.1, clicks)
    assert screen.pressed == ["stop", *["board"] * 4]


def test_a_double_click_that_opens_a_table_plays_no_move(robot, hand, show):
    show("play")
    hand.click()
    robot.stack.show(table := OnePlace("board"))
    hand.click(0.1, clicks=2)
    assert table.pressed == []
    hand.click(0.1, clicks=3)
    assert table.pressed == ["board"]


@pytest.mark.parametrize("second", ["drop", "board"])
def test_a_held_enter_presses_one_thing(hand, show, second):
    screen = show("double", second)
    hand.enter()
    for _repeat in range(20):
        hand.enter(0.1, is_repeat=True)
    assert screen.pressed == ["double"]
    hand.enter(after=0.3)
    assert screen.pressed == ["double", second]


def test_enter_pressed_again_and_again_does_not_answer_a_question(robot, hand, show):
    screen = show("board", "take back")
    for _press in range(3):
        hand.enter(after=1)
    go_on(robot)
    hand.enter(after=1)
    assert "take back" not in screen.pressed
    hand.enter(after=5)
    assert screen.pressed[-1] == "take back"
