import random
import subprocess
import sys
import time

import pygame as pg
import pytest

from jeux import catalog
from jeux.app.store.saved_games import SavedGames
from jeux.core.match import Match
from jeux.core.player import Player
from jeux.database import matches
from jeux.database.results import AMONG_PEOPLE
from tests.storing import WIN_FOR_X, fetched, kept, on_disk, start_between, tallies, texts

FOOLS_MATE = ["f3", "e5", "g4", "Qh4#"]
# It goes on as soon as its last move but one is written, so that every kill falls during a write.
WRITER = """
import sys
from pathlib import Path
from jeux import catalog
from jeux.app.store.data_folder import DataFolder
from jeux.app.store.saved_games import SavedGames
from jeux.app.store.store import Store
from jeux.core.match import Match
saved_games = SavedGames(Store(DataFolder(Path(sys.argv[1]))))
match = Match(catalog.rules("chinesecheckers")())
while True:
    match.play(match.legal_moves()[0])
    saved_games.flush()
    saved_games.save(match)
    print(match.cursor, flush=True)
"""


@pytest.fixture
def opened(open_store):
    return lambda *folder: SavedGames(open_store(*folder))


def test_a_resumed_game_has_its_seats_options_future_dice_and_undone_moves(opened, tmp_path):
    folder = tmp_path / "Données d'Éloïse #1 100%"
    rules = catalog.rules("backgammon")(2, "classic", {"match_to": 5})
    match = Match(rules, players=[Player("Zoé", colour=1), Player(level=4)])
    match.play("roll")
    match.play(match.legal_moves()[0])
    match.undo()
    saved_games = opened(folder)
    saved_games.save(match)
    saved_games.flush()
    resumed = opened(folder).resume("backgammon")
    assert (resumed.players, resumed.rules.options) == (match.players, rules.options)
    assert (texts(resumed.steps), resumed.cursor) == (texts(match.steps), 1)
    assert resumed.redo()
    assert match.redo()
    assert resumed.play("roll").result == match.play("roll").result


def test_a_new_game_puts_the_unfinished_one_aside_and_resuming_that_swaps_them(opened):
    first = kept(opened(), "a7", "d7")
    saved_games = opened()
    second = kept(saved_games, "g1")
    assert texts(saved_games.resume("morris").steps) == ["g1"]
    kept(saved_games, "g7", match=fetched(saved_games, first.id))
    assert texts(saved_games.resume("morris").steps) == ["a7", "d7", "g7"]
    assert [(one.id, one.winners) for one in saved_games.summaries()] == [(first.id, None), (second.id, None)]


def test_a_finished_game_leaves_the_table_and_keeps_its_result_when_deleted(opened):
    saved_games = opened()
    match = kept(saved_games, "a7", "resign", names=("Zoé", "Max"))
    assert not saved_games.is_in_progress("morris")
    assert texts(fetched(saved_games, match.id).steps) == ["a7", "resign"]
    saved_games.delete(match.id)
    assert (saved_games.summaries(), fetched(saved_games, match.id)) == ([], None)
    assert tallies(saved_games.store)["morris", "Zoé", AMONG_PEOPLE] == (1, 0, 0)


@pytest.mark.parametrize("text", ['../"{\n名', "x'); DROP TABLE players; --", "%", ":key", "?"])
def test_an_id_and_a_name_stay_text(opened, text):
    match = Match(catalog.rules("morris")(), players=[Player(text), Player("Max")])
    match.id = text
    saved_games = opened()
    kept(saved_games, "resign", match=match)
    tidy = " ".join(text.split())
    assert [player.name for player in fetched(saved_games, text).players] == [tidy, "Max"]
    assert tallies(saved_games.store)["morris", tidy, AMONG_PEOPLE] == (0, 0, 1)


@pytest.mark.parametrize("way_back", ["play from here", "undo"])
def test_a_result_outlasts_playing_on_and_a_new_game(launch, way_back):
    robot = launch()
    start_between(robot, "Zoé", "Max", game="chess")
    robot.play(*FOOLS_MATE)
    finished = robot.controller.match.id
    if way_back == "undo":
        robot.press(pg.K_z, pg.K_z, command=True)
    else:
        robot.click("move:2", "from here")
    robot.play("e4")
    start_between(robot, game="chess")
    robot.play("d4")
    app = launch().app
    assert texts(fetched(app.saved_games, finished).main_line) == FOOLS_MATE
    assert tallies(app.store) == {("chess", "Max", 0): (1, 0, 0), ("chess", "Zoé", 0): (0, 0, 1)}


def test_the_running_score_of_backgammon_is_kept_before_the_first_roll(launch):
    robot = launch()
    start_between(robot, game="backgammon")
    robot.play("roll")
    robot.click("menu", "resign", "confirm")
    robot.settle()
    scores = robot.controller.match.state.scores
    robot.click("again")
    robot = launch()
    robot.click("resume:backgammon")
    assert any(scores)
    assert (robot.controller.match.cursor, robot.controller.match.state.scores) == (0, scores)


def test_a_seat_handed_to_level_5_at_the_end_is_no_win_against_level_5(robot):
    start_between(robot, "Zoé", "Max")
    robot.play(*WIN_FOR_X[:-1])
    robot.click("menu", "players", "add computer", *["level:1:plus"] * 3, "confirm")
    robot.play(WIN_FOR_X[-1])
    assert robot.controller.match.players[1].level == 5
    assert tallies(robot.app.store) == {
        ("tictactoe", "Zoé", 0): (1, 0, 0),
        ("tictactoe", "Max", 0): (0, 0, 1),
    }


def test_a_garbled_record_is_explained_and_kept(robot, home):
    kept(robot.app.saved_games, "a7", "d7")
    robot.app.store.change(lambda db: db.execute("UPDATE records SET record = replace(record, 'd7', 'z9')"))
    robot.app.go_home()
    robot.click("resume:morris")
    assert "cannot be opened" in robot.words()
    robot.click("cancel", "library", "open:0")
    assert "Move 2" in robot.words()


def test_a_long_list_is_fetched_as_it_is_scrolled(robot):
    for number in range(100):
        match = Match(catalog.rules("tictactoe")(), players=[Player(f"Child {number}"), Player(level=1)])
        match.play("b2")
        robot.app.save(match)
    robot.click("library")
    assert "Child 99" in robot.words()
    assert len(robot.stack.top.games) < 100
    robot.mouse(robot.control("sheet").rect.center, is_down=False)
    robot.wheel(-1000)
    assert "Child 0 " in robot.words()


@pytest.mark.parametrize("batch", range(4))
def test_killed_at_any_moment_it_loses_at_most_the_last_move(opened, tmp_path, batch):
    moments = random.Random(batch)
    for kill in range(5):
        folder = tmp_path / str(kill)
        with subprocess.Popen([sys.executable, "-c", WRITER, folder], stdout=subprocess.PIPE) as writer:
            lines = [writer.stdout.readline() for _move in range(2)]
            time.sleep(moments.uniform(0, 0.02))
            writer.kill()
            played = int([*lines, *writer.stdout][-1])
        assert len(on_disk(folder)[0]) >= played - 1
        saved_games = opened(folder)
        assert saved_games.resume("chinesecheckers").cursor >= played - 1
        assert not saved_games.store.news


def test_a_change_at_fault_holds_up_no_other(opened, home):
    def only_on_the_mirror(db):
        assert db is saved_games.store.mirror
        matches.put_aside(db, "chess")

    saved_games = opened()
    saved_games.store.change(only_on_the_mirror)
    kept(saved_games, "a7")
    assert on_disk(home) == [["a7"]]
