import pygame as pg
import pytest

from jeux.core.player import Player
from jeux.database.players import COLOURS, EMBLEMS, Profile
from jeux.ui.widgets import emblems
from tests.games.triangle.playing import solve
from tests.storing import WIN_FOR_X, retype, start_between, tallies, type_in


def names(robot):
    return [profile.name for profile in robot.app.profiles.everyone()]


def open_card_of(robot, name):
    robot.app.go_home()
    robot.click("players", f"player:{names(robot).index(name)}", "edit")


def solve_puzzle(robot, name, number):
    robot.app.go_home()
    robot.click("triangle")
    type_in(robot, name)
    robot.click("ladder", f"puzzle:{number}")
    solve(robot)


def solved(robot, name):
    return len(robot.app.progress("triangle", name).get("ladder", ()))


@pytest.fixture
def family(robot):
    start_between(robot, "Zoé", "Maman")
    robot.play(*WIN_FOR_X)
    return robot


def test_every_colour_and_emblem_can_be_drawn():
    assert (tuple(emblems.PAINTS), tuple(emblems.SHAPES)) == (COLOURS, EMBLEMS)


def test_a_typed_name_finds_its_player_whatever_its_case_or_form(family):
    start_between(family, "ZOE\u0301", " maman")
    assert [player.name for player in family.controller.match.players] == ["Zoé", "Maman"] == names(family)
    assert len({profile.colour for profile in family.app.profiles.everyone()}) == 2


def test_the_names_in_an_imported_game_make_no_players(robot):
    robot.app.import_export.read('[White "Morphy"]\n[Black "Isouard"]\n\n1. e4 e5 *')
    robot.click("return")
    robot.play("Nf3")
    assert names(robot) == []


def test_a_player_is_renamed_everywhere_and_keeps_their_colour_and_emblem(family, launch):
    start_between(family)
    family.play("b2", "a1")
    open_card_of(family, "Maman")
    retype(family, "name", "Claire")
    family.click("colour:teal", "emblem:cat", "confirm")
    robot = launch()
    assert robot.app.profiles.find("claire") == Profile("Claire", "teal", "cat")
    assert [player.name for player in robot.app.settings.setup("tictactoe").players] == ["Zoé", "Claire"]
    robot.click("library")
    assert "Maman" not in robot.words()
    robot.click("close", "resume:tictactoe")
    assert [step.player.name for step in robot.controller.match.steps] == ["Zoé", "Claire"]
    robot.play("b1", "a2", "b3")
    assert (names(robot), tallies(robot.app.store)["tictactoe", "Claire", 0]) == (
        ["Zoé", "Claire"],
        (0, 0, 2),
    )


@pytest.mark.parametrize("way", ["merge", "rename"])
def test_merged_players_add_up_their_results_and_stars(family, way):
    start_between(family, "Zoe", "Maman")
    family.play(*WIN_FOR_X)
    solve_puzzle(family, "Zoé", 1)
    solve_puzzle(family, "Zoe", 2)
    open_card_of(family, "Zoe")
    if way == "merge":
        family.click("merge", "player:0")
    else:
        retype(family, "name", "zoé")
        family.press(pg.K_RETURN)
    assert "same person" in family.words()
    family.click("confirm")
    assert (names(family), solved(family, "Zoé")) == (["Zoé", "Maman"], 2)
    assert tallies(family.app.store)["tictactoe", "Zoé", 0] == (2, 0, 0)


def test_a_double_click_does_not_answer_the_question_that_it_brings_up(family):
    open_card_of(family, "Zoé")
    family.click("merge", "player:0")
    for kind in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP):
        pixel = family.control("confirm").rect.center
        family.app.handle(pg.Event(kind, pos=pixel, button=pg.BUTTON_LEFT, clicks=2))
    assert "same person" in family.words()
    assert names(family) == ["Zoé", "Maman"]


def test_a_name_that_is_all_selected_is_replaced_by_typing(family):
    open_card_of(family, "Zoé")
    family.click("name")
    family.press(pg.K_a, command=True)
    family.type("Léa")
    family.press(pg.K_RETURN)
    assert "Léa" in names(family)


def test_a_player_is_removed_after_a_question_and_the_others_keep_their_results(family):
    solve_puzzle(family, "Zoé", 1)
    open_card_of(family, "Zoé")
    family.click("remove", "cancel")
    assert names(family) == ["Zoé", "Maman"]
    family.click("remove", "confirm")
    assert (names(family), solved(family, "Zoé")) == (["Maman"], 0)
    assert tallies(family.app.store) == {("tictactoe", "Maman", 0): (0, 0, 1)}
    assert len(family.app.saved_games.summaries()) == 2
    assert [player.name for player in family.app.settings.setup("tictactoe").players] == ["Maman", ""]


def test_a_player_is_added_once_and_needs_a_name(robot):
    robot.click("players", "add")
    assert "confirm" not in robot.controls()
    for _twice in range(2):
        retype(robot, "name", "Papi")
        robot.click("emblem:boat", "confirm")
        if "add" in robot.controls():
            robot.click("add")
    assert [(profile.name, profile.emblem) for profile in robot.app.profiles.everyone()] == [("Papi", "boat")]


def test_stars_are_each_players_own_and_the_name_is_on_the_card_next_time(robot, launch):
    solve_puzzle(robot, "Zoé", 1)
    assert (solved(robot, "Zoé"), solved(robot, "Max"), solved(robot, "")) == (1, 0, 0)
    robot = launch()
    robot.click("triangle", "ladder")
    assert "1 puzzle solved" in robot.words()


def test_someone_alone_needs_no_name_and_keeps_their_stars_when_they_take_one(robot):
    solve_puzzle(robot, "", 1)
    open_card_of(robot, "")
    retype(robot, "name", "Papa")
    robot.click("confirm")
    solve_puzzle(robot, "", 2)
    assert (names(robot), solved(robot, "Papa")) == (["Papa"], 2)


@pytest.mark.parametrize(("named", "solver"), [(["Hélène"], "Hélène"), (["Hélène", "Max"], "")])
def test_a_first_puzzle_is_the_only_players_and_is_not_guessed_among_several(robot, named, solver):
    robot.app.profiles.seat([Player(name) for name in named])
    robot.app.go_home()
    assert ("whose" in robot.controls()) == (len(named) > 1)
    robot.click("next:triangle")
    assert robot.controller.match.players[0].name == solver
