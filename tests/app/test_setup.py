import pygame as pg
import pytest

from jeux import catalog
from jeux.app.seating import coloured
from jeux.core.options import Option
from jeux.core.player import Player
from tests.storing import start_between

FOUR = ("Zoé", "Max", "Maman", "Papa")


def test_an_option_may_be_on_at_the_table_and_another_kept_off_the_card(robot, monkeypatch):
    rules = catalog.rules("tictactoe")
    options = (Option("on", "On", False, at_table=True), Option("unseen", "Unseen", False, hidden=True))
    monkeypatch.setattr(rules, "OPTIONS", options)
    assert rules().options == {"on": False, "unseen": False}
    robot.app.set_up("tictactoe")
    card = robot.stack.top
    assert card.rules.options == {"on": True, "unseen": False}
    robot.click("house rules")
    assert "unseen" not in robot.controls()
    robot.click("on")
    assert card.chosen.options == {"on": False}
    assert not card.rules.options["on"]
    robot.click("on")
    assert card.chosen.options == {}


def seated(robot):
    return [player.name or player.level for player in robot.stack.top.roster.players]


def opened(robot, game):
    robot.app.go_home()
    robot.click(game)
    return seated(robot)


def colours(robot):
    match, description = robot.controller.match, robot.controller.scene.DESCRIPTION
    return {player.name: description.side(match.players, seat) for seat, player in enumerate(match.players)}


@pytest.fixture
def family(robot):
    start_between(robot, *FOUR, game="shutthebox")
    return robot


def test_the_same_four_start_another_game_in_two_clicks_in_their_own_colours(family, launch):
    robot = launch()
    robot.click("chinesecheckers", "play")
    own = dict(zip(FOUR, ("Red", "Blue", "Green", "Yellow"), strict=True))
    assert colours(robot) == own
    opened(robot, "chinesecheckers")
    robot.click("seat:Zoé", "seat:Max", "seat:Zoé", "play")
    assert colours(robot) == {name: own[name] for name in ("Maman", "Papa", "Zoé")}


def test_those_who_waited_get_the_next_game_for_two_and_nobody_is_forgotten(family):
    assert opened(family, "tictactoe") == ["Zoé", "Max"]
    family.click("play")
    assert opened(family, "morris") == ["Maman", "Papa"]
    assert opened(family, "tictactoe") == ["Zoé", "Max"]
    assert sorted(opened(family, "chinesecheckers")) == sorted(FOUR)


def test_two_clicks_seat_any_pair_or_anyone_against_the_computer(family):
    opened(family, "chess")
    family.click("seat:Papa", "seat:Maman")
    assert seated(family) == ["Maman", "Papa"]
    family.click("seat:Max", "add computer")
    assert seated(family) == [2, "Max"]


def test_a_usual_opponent_outlasts_the_games_of_others(robot):
    robot.click("chess", "name:0")
    robot.type("Papa")
    robot.click("level:1:plus", "play")
    start_between(robot, *FOUR, game="shutthebox")
    assert opened(robot, "chess") == ["Papa", 3]
    robot.click("seat:Zoé", "play")
    opened(robot, "chess")
    robot.click("add computer")
    assert seated(robot) == ["Papa", 3]


def test_someone_left_alone_clears_the_table_and_needs_no_name(family):
    opened(family, "shutthebox")
    family.click("clear", "play")
    assert [player.name for player in family.controller.match.players] == [""]
    assert opened(family, "chess") == [None, 2]


def test_enter_goes_to_the_next_name_and_then_plays(robot):
    robot.click("tictactoe", "add person", "name:0")
    for name in ("Zoé", "Max"):
        robot.type(name)
        robot.press(pg.K_RETURN)
    assert robot.controller.match.players == (Player("Zoé"), Player("Max"))


def test_a_lesson_changes_nobodys_seat(family):
    opened(family, "morris")
    family.click("lesson")
    assert family.app.settings.company() == FOUR


def test_pieces_keep_their_colours_when_a_seat_changes_hands(family):
    opened(family, "chinesecheckers")
    family.click("seat:Max", "play", "menu", "players", "leave:1", "seat:Max", "confirm")
    assert colours(family) == {"Zoé": "Red", "Max": "Green", "Papa": "Yellow"}


@pytest.mark.parametrize(
    ("own", "chosen", "offered", "given"),
    [
        (["red", "red"], None, "Red Blue White Black", "Red White"),
        (["pink", "", "blue"], None, "Red Blue White Black", "White Red Blue"),
        (["blue", "green"], None, "White Black Red", "White Black"),
        (["", "red"], None, "White Black Red", "White Red"),
        (["red", "blue"], 1, "Red Blue White", "Blue White"),
    ],
)
def test_clashes_of_colour_are_settled(own, chosen, offered, given):
    players = [Player(colour=chosen), *[Player()] * (len(own) - 1)]
    names = offered.split()
    assert [names[player.colour] for player in coloured(players, own, names)] == given.split()
