"""Every screen, in the smallest window, with larger text, in both languages."""

from dataclasses import replace
from random import Random

import pytest

from jeux import GAMES, catalog
from jeux.app.cards.not_saved import NotSavedCard
from jeux.app.crash_handler import ErrorDialog
from jeux.core.language import LANGUAGES
from jeux.core.match import Match
from jeux.core.player import Player
from jeux.ui.gfx.typography import BODY
from jeux.ui.screens.stack import SMALLEST_WINDOW, Screen
from jeux.ui.theme import INK, PAPER, RULE
from tests.support import misprints

MOST_SEATS = 8


@pytest.fixture(params=LANGUAGES)
def robot(launch, request):
    cramped = launch(SMALLEST_WINDOW, request.param)
    cramped.app.prefer("larger_text", True)
    return cramped


def assert_well_printed(robot):
    assert misprints(robot) == []
    if "card:bar" in robot.controls():
        robot.mouse(robot.control("sheet").rect.center, is_down=False)
        robot.wheel(-100)
        assert misprints(robot) == []


def test_the_audit_finds_each_kind_of_misprint(launch):
    class Botched(Screen):
        def draw(self, canvas):
            canvas.surface.fill(PAPER)
            canvas.text("far too long a line", (10, 20), BODY, INK, width=30)
            canvas.text("one", (10, 60), BODY, INK)
            canvas.text("two", (20, 64), BODY, INK)
            canvas.text("faint", (10, 100), BODY, RULE)

    robot = launch()
    robot.stack.show(Botched())
    assert [fault.split()[0] for fault in misprints(robot)] == ["cut:", "overlap:", "contrast"]


def test_home_and_its_cards(robot):
    for game, moves in (
        ("chess", ["e4"]),
        ("chess", ["d4"]),
        ("morris", ["resign"]),
        ("chinesecheckers", []),
    ):
        match = Match(catalog.rules(game)(), players=[Player("Marie-Charlotte"), Player(level=3)])
        for move in moves or match.legal_moves()[:1]:
            match.play(move)
            robot.app.save(match)
    assert_well_printed(robot)
    player = ["players", "player:0", "edit"]
    robot.app.profiles.seat([Player("Max")])
    for path in (
        ["library"],
        ["library", "delete:0"],
        ["statistics"],
        ["settings"],
        ["players"],
        ["players", "add"],
        player[:-1],
        player,
        [*player, "remove"],
        [*player, "merge"],
        [*player, "merge", "player:0"],
    ):
        robot.app.go_home()
        robot.click(*path)
        assert_well_printed(robot)
    app = robot.app
    for screen in (ErrorDialog(app), NotSavedCard(app.stack, app.store, app.dialogs, app.quit)):
        robot.stack.open(screen)
        assert_well_printed(robot)


@pytest.mark.parametrize("game", GAMES)
def test_the_set_up_card_and_its_other_modes(robot, game):
    robot.click(game)
    if "house rules" in robot.controls():
        robot.click("house rules")
    assert_well_printed(robot)
    for mode in robot.stack.top.other_modes():
        robot.app.go_home()
        robot.click(game, mode.name)
        assert_well_printed(robot)
    robot.app.settings.save_setup(crowded(robot, game))
    robot.app.go_home()
    robot.click(game)
    assert_well_printed(robot)


def crowded(robot, game):
    players = (Player(),) * min(MOST_SEATS, catalog.game(game).most_players)
    return replace(robot.app.settings.setup(game), players=players)


@pytest.mark.parametrize("game", GAMES)
def test_the_table_from_its_first_move_to_looking_back(robot, game):
    match, random = crowded(robot, game).new_match(), Random(1)
    match.seed = 1
    for moves in (0, 3, 6):
        while match.cursor < moves and not match.outcome:
            match.play(random.choice(match.legal_moves()))
        robot.app.open_match(match)
        assert_well_printed(robot)
    robot.app.open_match(match.at(3))
    robot.click("hint")
    robot.settle()
    assert_well_printed(robot)
    if robot.stack.top.IS_CARD:  # a game may have its own way of helping
        robot.click("close")
    for name in ("menu", "players"):
        robot.click(name)
        assert_well_printed(robot)
    robot.click("cancel", "menu", "review")
    robot.settle()
    assert_well_printed(robot)
    if "resign" in match.rules.endings():
        robot.controller.go_to(3)
        robot.controller.play("resign")
        robot.settle()
        assert_well_printed(robot)
