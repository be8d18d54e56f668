"""The folders in tests/data/format1 were written by release 1.0, played with the mouse.

Beside each is what that release then showed: its games, statistics and best scores.
"""

import json
import shutil
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path

import pytest

import jeux
from jeux import catalog
from jeux.app.app import App
from jeux.app.selftest.robot import unseen_surface
from jeux.app.store.migration import Migration
from jeux.app.store.news import News
from jeux.app.store.profiles import Profiles
from jeux.app.store.saved_games import SavedGames
from jeux.core.outcome import SoloScore
from jeux.core.player import Player
from jeux.database import statistics
from jeux.database.players import key_of
from jeux.database.results import ALONE
from jeux.games.mikado.modes.best_scores import BestScores
from tests.storing import answer, fetched, kept, texts

FOLDERS = Path(__file__).parents[2] / "data" / "format1"
KILLED = """
import os, sys
from pathlib import Path
from jeux.app.store.data_folder import DataFolder
from jeux.app.store.migration import Migration
from jeux.app.store.store import Store
write = Migration.write
def write_and_die(migration, db):
    db.execute("PRAGMA cache_size = 1")  # so that the transaction has reached the disk
    write(migration, db)
    os._exit(9)
Migration.write = write_and_die
Store(DataFolder(Path(sys.argv[1]))).flush()
"""


def shown_by_release_1(name):
    return json.loads((FOLDERS / f"{name}.json").read_text(encoding="utf-8"))


def old_files(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("jeux."))
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


def games_in(store):
    saved_games = SavedGames(store)
    found = (fetched(saved_games, summary.id) for summary in saved_games.summaries())
    return {match.id: " ".join(texts(match.played)) for match in found}


@pytest.fixture
def family(home):
    shutil.copytree(FOLDERS / "family", home)
    return shown_by_release_1("family")


@pytest.mark.parametrize("name", ["family", "one_child"])
def test_every_game_and_statistic_comes_over_and_the_old_files_stay(open_store, home, name):
    shutil.copytree(FOLDERS / name, home)
    before, shown = old_files(home), shown_by_release_1(name)
    store = open_store()
    assert games_in(store) == shown["games"]
    assert sorted(SavedGames(store).in_progress()) == shown["in_progress"]
    old, new = Counter(), Counter()
    for game, player, against, *counts in shown["tallies"]:
        old.update({(game, key_of(player), against, kind): count for kind, count in enumerate(counts)})
    for game, player, against, *counts in answer(store, statistics.tallies):
        new.update({(game, key_of(player or ""), against, kind): count for kind, count in enumerate(counts)})
    solos = answer(store, statistics.solo_tallies)
    for solo in solos:
        counts = (solo.goals_met, 0, solo.played - solo.goals_met)
        new.update({(solo.game, key_of(solo.name), ALONE, kind): count for kind, count in enumerate(counts)})
    assert +new == +old
    bests = {(solo.game, solo.name, solo.best.title): solo.best for solo in solos if solo.best}
    for game, player, title, value in shown["bests"]:
        best = bests[game, player, title]
        assert best.value <= value if best.lowest_wins else best.value >= value
    store.close()
    assert old_files(home) == before


def test_spellings_of_one_name_become_one_player(family, open_store):
    names = [profile.name for profile in Profiles(open_store()).everyone()]
    assert sorted(names) == ["", "Léo'); --", "Maman", "Zoé"]


def test_settings_and_setups_come_over(family, launch):
    robot = launch()
    preferences, settings = robot.stack.preferences, robot.app.settings
    assert (preferences.larger_text, preferences.coach, preferences.volume, preferences.speed) == (
        True,
        True,
        0.6,
        1.8,
    )
    assert "Échecs" in robot.words()
    assert settings.window_size() == (1280, 720)
    assert settings.setup("mancala").players == (Player(level=3), Player("Zoé"))
    assert settings.setup("mancala").options == {"sweep": False}


def test_nameless_stars_go_to_the_first_player(family, open_store, home):
    store = open_store()
    stars = json.loads((home / "progress" / "triangle.json").read_text(encoding="utf-8"))
    del stars["format"]
    assert stars.items() <= Profiles(store).progress("triangle", "").items()
    assert list(store.news) == [News.NAMELESS_PROGRESS]


def test_a_child_who_always_gave_her_name_is_the_first_player(launch, home):
    shutil.copytree(FOLDERS / "one_child", home)
    robot = launch()
    robot.click("triangle", "ladder")
    assert "1 puzzle solved" in robot.words()
    assert [profile.name for profile in robot.app.profiles.everyone()] == ["Zoé"]


def test_mikado_bests_on_old_heaps_are_kept_apart_from_the_new_heaps(family, launch):
    app = launch().app
    best_scores = BestScores(app, catalog.rules("mikado")(1, "booklet", {"mode": "three_faults"}))
    for code, points in family["heaps"].items():
        assert (best_scores.best(), best_scores.best(code)) == (max(family["heaps"].values()), None)
        assert best_scores.best_on_old_heap(code) == points
        app.improve("mikado", "", f"heap {code}", SoloScore("Three faults", 0))
        assert (best_scores.best(code), best_scores.best_on_old_heap(code)) == (0, points)


@pytest.mark.parametrize(
    "best", [3, [1], {"clock 1": "soon"}, {"clock 1": -4}, {"clock 1": 1e300}, {"clock 1": True}]
)
def test_results_that_were_edited_into_nonsense_are_ignored(open_store, home, best):
    (home / "progress").mkdir(parents=True)
    (home / "progress" / "mikado.json").write_text(json.dumps({"format": 1, "best": best, "heaps": best}))
    assert Profiles(open_store()).progress("mikado", "") == {}


def test_it_is_done_once(family, open_store):
    saved_games = SavedGames(open_store())
    saved_games.delete(saved_games.summaries()[0].id)
    saved_games.store.close()
    assert len(games_in(open_store())) == len(family["games"]) - 1


def test_a_kill_leaves_nothing_half_done(family, open_store, home):
    assert subprocess.run([sys.executable, "-c", KILLED, home], check=False).returncode == 9
    assert len(jeux.read(home / "jeux.db")) == 0
    assert games_in(open_store()) == family["games"]


def test_on_a_full_disk_the_old_games_can_be_played_and_come_over_later(family, full_disk, open_store, home):
    with full_disk():
        saved_games = SavedGames(open_store())
        kept(saved_games, "g3", match=saved_games.resume("chess"))
    saved_games.store.close()
    assert texts(SavedGames(open_store()).resume("chess").played) == ["c4", "e5", "g3"]
    assert len(jeux.read(home / "jeux.db")) == len(family["games"])


def test_backups_stand_in_for_damaged_files_and_lost_summaries_are_made_again(family, open_store, home):
    (home / "saves" / "chess.jeux").write_text("{")
    (home / "progress" / "mikado.json").write_text("")
    (home / "progress" / "mikado.json.bak").write_text("[]")
    for summary in (home / "games").glob("*.json"):
        summary.write_text('{"format": 1, "game": 3}')
    store = open_store()
    assert games_in(store).keys() == family["games"].keys()
    assert News.OLD_FILES_LEFT in store.news


def test_a_long_migration_shows_its_progress_and_then_the_box(family, home, worker, monkeypatch):
    has_read, may_write, write = threading.Event(), threading.Event(), Migration.write

    def slow(migration, db):
        has_read.set()
        may_write.wait()
        write(migration, db)

    monkeypatch.setattr(Migration, "write", slow)
    monkeypatch.setattr("jeux.app.app.LAUNCH_WAIT", 0)
    app = App(unseen_surface(), home, "en", worker)
    app.go_home()
    has_read.wait()
    app.update(0)
    share = app.stack.top.share
    may_write.set()
    app.store.wait_until_open()
    app.update(0)
    app.stack.draw()
    app.store.close()
    assert 0 < share < 1
    assert "Échecs" in [line.text for line in app.stack.lines]
