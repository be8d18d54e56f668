import pygame as pg
import pytest

from jeux.app.evening import schedule
from jeux.app.home.screen import Home
from jeux.core.language import LANGUAGES
from jeux.core.player import Player
from jeux.database.players import Profile
from jeux.ui.screens.stack import SMALLEST_WINDOW
from tests.app.evening.playing import FOUR, WIN_FOR_O, at_table, begin, play_heat, rush_round, totals
from tests.storing import WIN_FOR_X, start_between
from tests.support import misprints, moves


@pytest.fixture
def family(robot):
    """Zoé has beaten Max at tic-tac-toe, and Papa and Maman are next."""
    begin(robot, *FOUR)
    robot.click("tictactoe")
    assert "Zoé Max" in robot.words()
    assert "Next: Papa against Maman" in robot.words()
    play_heat(robot)
    return robot


def test_an_evening_goes_to_its_podium_through_a_restart_and_is_kept(family, launch):
    robot = launch()
    robot.app.open_evening()
    play_heat(robot, WIN_FOR_O)
    robot.click("tictactoe")
    play_heat(robot)
    play_heat(robot)
    assert totals(robot) == {"Zoé": 6, "Max": 6, "Maman": 12, "Papa": 0}
    rush_round(robot, "shutthebox")
    final = totals(robot)
    robot.click("end", "cancel", "end", "confirm")
    assert not robot.app.has_evening
    robot = launch()
    robot.app.open_evening()
    assert sorted(player.name for player in robot.stack.top.roster.players) == sorted(FOUR)
    robot.click("past", "evening:0")
    assert (totals(robot), sum(final.values())) == (final, 36)


def test_the_podium_celebrates_and_then_stops_redrawing(family):
    family.click("call off", "confirm", "end", "confirm")
    assert "Zoé wins the evening!" in family.words()
    assert family.stack.top.update(0.1)
    family.wait(4)
    assert not family.stack.top.update(0.1)


def test_the_first_result_stands_after_an_undo(robot):
    begin(robot, "Zoé", "Max")
    robot.click("tictactoe", "play")
    robot.play(*WIN_FOR_X)
    assert "This game counts for the evening." in robot.words()
    robot.click("undo")
    assert "The first result is the one that counts." in robot.words()
    robot.play(*WIN_FOR_O[-2:])
    robot.click("score sheet")
    assert totals(robot) == {"Zoé": 2, "Max": 0}


def test_a_game_left_in_the_middle_is_resumed_after_another_of_its_kind(family):
    family.click("play")
    family.play("b2")
    start_between(family, "Max", "Zoé")
    family.play(*WIN_FOR_X)
    assert "score sheet" not in family.controls()
    family.click("menu", "evening", "play")
    assert (at_table(family), moves(family.controller.match)) == (["Papa", "Maman"], ["b2"])


def test_a_game_that_was_deleted_starts_again(family):
    family.click("play")
    family.play("b2")
    family.click("menu", "home", "library", "delete:0", "confirm")
    family.app.open_evening()
    play_heat(family)
    assert totals(family)["Papa"] == 6


def test_the_menu_does_not_lead_out_of_the_evening_unawares(family):
    family.click("play", "menu")
    assert "new" not in family.controls()
    family.click("players")
    assert "those who began this game" in family.words()


def test_resigning_loses(family):
    family.click("play", "menu", "resign", "confirm")
    family.settle()
    family.click("score sheet")
    assert totals(family) == {"Zoé": 6, "Maman": 6, "Max": 0, "Papa": 0}


def test_a_game_that_is_stopped_keeps_its_points_and_draws_the_rest(family):
    family.click("call off", "confirm")
    family.click("chess", "play", "menu", "evening", "call off", "confirm")
    assert totals(family) == {"Zoé": 6, "Maman": 3, "Papa": 3, "Max": 0}
    assert [one.game for one in family.stack.top.evening.rounds] == ["tictactoe"]


def test_an_evening_with_no_result_leaves_no_trace(robot):
    begin(robot, *FOUR)
    robot.click("draw lots", "call off", "end")
    assert isinstance(robot.stack.top, Home)
    robot.app.open_evening()
    robot.click("past")
    assert robot.stack.top.evenings == []


def test_people_leave_arrive_and_come_back(family):
    family.click("players", "seat:Papa", "seat:Zoé", "add person")
    family.type("Mamie")
    family.press(pg.K_RETURN, pg.K_RETURN)
    assert totals(family) == {"Zoé": 6, "Maman": 3, "Papa": 3, "Max": 0, "Mamie": 0}
    family.click("shutthebox", "players", "seat:Zoé", "confirm", "play")
    assert at_table(family) == ["Zoé", "Max", "Maman", "Mamie"]
    family.click("menu", "evening")
    assert totals(family)["Zoé"] == 6


def test_the_sheet_follows_a_player_who_is_renamed_merged_or_removed(family):
    profiles = family.app.profiles
    profiles.edit("Zoé", Profile("Zoë", "pink", "cat"))
    profiles.seat([Player("Maxime")])
    profiles.merge("Max", "Maxime")
    profiles.edit("Papa", Profile("Luc", "teal", "boat"))
    profiles.remove("Luc")
    assert totals(family) == {"Zoë": 6, "Maman": 3, "Luc": 3, "Maxime": 0}
    profiles.merge("Maman", "Zoë")
    family.stack.refresh()
    family.click("shutthebox", "play")
    assert at_table(family) == ["Zoë", "Maxime"]
    assert [profile.name for profile in profiles.everyone()] == ["Zoë", "Maxime"]


def test_someone_left_alone_is_asked_who_else_plays(robot):
    begin(robot, "Zoé", "Max")
    robot.app.profiles.remove("Max")
    robot.stack.refresh()
    robot.click("draw lots", "add computer", "confirm", "chess", "play")
    assert robot.controller.match.players == (Player("Zoé"), Player(level=2))


def test_several_people_need_names_of_their_own_but_one_against_the_computer_needs_none(robot):
    robot.app.open_evening()
    assert "confirm" not in robot.controls()
    for field in ("name:0", "name:1"):
        robot.click(field)
        robot.type("Zoé")
    assert "same name" in robot.words()
    robot.click("leave:0", "leave:1", "add computer", "level:1:plus")
    assert "add computer" not in robot.controls()
    robot.click("confirm", "morris", "play")
    assert robot.controller.match.players == (Player(), Player(level=3))


def test_backgammon_is_one_game_with_no_cube_under_the_usual_rule_set(robot):
    robot.click("backgammon", "match_to:5", "rule set:classic", "play")
    begin(robot, "Zoé", "Max")
    robot.click("backgammon", "play")
    rules = robot.controller.match.rules
    assert (rules.rule_set, rules.options["match_to"], rules.options["cube"]) == ("classic", 0, False)
    assert robot.app.settings.setup("backgammon").options == {"match_to": 5}


@pytest.mark.parametrize("game", schedule.games())
def test_every_game_can_be_begun_by_five(robot, game):
    begin(robot, *FOUR, "Mamie")
    robot.click(game, "play")
    assert len(set(at_table(robot))) == min(5, robot.controller.match.rules.GAME.most_players)


def test_two_windows_keep_one_evening_and_one_result_for_each_heat(launch):
    one, other = launch(), launch()
    for robot in (one, other):
        robot.app.store.flush()
    begin(one, "Zoé", "Max")
    one.app.store.flush()
    begin(other, "Maman", "Papa")  # it has not heard of the first yet
    other.app.store.flush()
    other.app.open_evening()
    for robot, game in ((one, "tictactoe"), (other, "chess")):
        robot.click(game)
        robot.app.store.flush()
    other.stack.refresh()
    play_heat(one)
    for robot in (one, other):
        robot.app.store.flush()
    assert totals(other) == {"Zoé": 2, "Max": 0}
    assert [played.game for played in other.stack.top.evening.rounds] == ["tictactoe"]


def test_a_players_page_adds_up_their_games_and_leads_to_their_evenings(family):
    family.click("call off", "confirm", "end", "confirm")
    start_between(family, "Zoé", "Mamie", game="chess")
    family.click("menu", "resign", "confirm", "menu", "home", "players", "player:0")
    assert "2 games played 1 game won 1 evening won" in family.words()
    family.click("close", "player:4")
    assert "evening:0" not in family.controls()
    family.click("close", "player:0", "evening:0")
    assert "Zoé wins the evening!" in family.words()


def test_it_is_played_from_the_keyboard(robot):
    robot.app.open_evening()
    robot.tab_to("name:0")
    for name in ("Zoé", "Max", "Léa", ""):
        robot.type(name)
        robot.press(pg.K_RETURN)
    assert list(totals(robot)) == ["Zoé", "Max", "Léa"]
    robot.tab_to("morris")
    robot.press(pg.K_RETURN)
    robot.look()
    robot.press(pg.K_RETURN)
    assert at_table(robot) == ["Zoé", "Max"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("count", [2, 8])
def test_nothing_is_misprinted_in_the_smallest_window(launch, language, count):
    robot = launch(SMALLEST_WINDOW, language)
    robot.app.prefer("larger_text", True)
    begin(robot, *("Marie-Charlotte", *FOUR, "Mamie", "Papi", "Léa")[:count])
    for game in ("chess", "morris", "checkers", "mancala", "tictactoe", "shutthebox", "chess"):
        rush_round(robot, game)
    robot.click("tictactoe", "play")
    robot.play(*WIN_FOR_X)
    robot.wait(3)
    assert misprints(robot) == []
    robot.click("score sheet", *(["call off", "confirm"] if count > 2 else []))
    steps = ("earlier", "chess", "call off", "shutthebox", "players", "cancel", "call off", "end", "confirm")
    for name in (*steps, "past", "close", "evening", "close", "home", "players", "player:0"):
        robot.click(name)
        robot.wait(3)
        assert misprints(robot) == [], name
