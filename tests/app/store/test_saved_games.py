import errno
import json
import os
import random
import subprocess
import sys
import time

import pytest

from jeux import catalog
from jeux.app.store.data_folder import DataFolder
from jeux.app.store.saved_games import SavedGames
from jeux.core.match import Match
from jeux.core.player import Player

DAMAGE = {
    "empty": lambda text: "",
    "cut short": lambda text: text[: len(text) // 2],
    "garbled": lambda text: text.replace("d7", "z9"),
    "newer": lambda text: text.replace('"format": 1', '"format": 99'),
    "another game's": lambda text: json.dumps(
        {**json.loads(text), "game": "chess", "options": {}, "moves": [], "cursor": 0}
    ),
}
WRITER = """
import sys
from pathlib import Path
from jeux import catalog
from jeux.app.store.data_folder import DataFolder
from jeux.app.store.saved_games import SavedGames
from jeux.core.match import Match
saved_games = SavedGames(DataFolder(Path(sys.argv[1])))
match = Match(catalog.rules("chinesecheckers")())
while True:
    match.play(match.legal_moves()[0])
    saved_games.save(match)
    print(match.cursor, flush=True)
"""


def opened(folder):
    return SavedGames(DataFolder(folder))


def kept(saved_games, *moves, game="morris", match=None):
    match = match or Match(catalog.rules(game)())
    for move in moves:
        match.play(move)
        saved_games.save(match)
    saved_games.flush()
    return match


def texts(match):
    return [step.text for step in match.steps]


def told(saved_games):
    return [trouble() for trouble in saved_games.data_folder.problems]


def test_a_resumed_game_has_its_seats_options_future_dice_and_undone_moves(tmp_path):
    folder = tmp_path / "Données d'Éloïse"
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
    assert (texts(resumed), resumed.cursor) == (texts(match), 1)
    assert resumed.redo()
    assert match.redo()
    assert resumed.play("roll").result == match.play("roll").result


def test_a_new_game_puts_the_unfinished_one_aside_and_resuming_that_swaps_them(tmp_path):
    first = kept(opened(tmp_path), "a7", "d7")
    saved_games = opened(tmp_path)
    second = kept(saved_games, "g1")
    assert texts(saved_games.resume("morris")) == ["g1"]
    assert [(summary.id, summary.winners) for summary in saved_games.summaries()] == [(first.id, None)]
    kept(saved_games, "g7", match=saved_games.fetch(first.id))
    assert texts(saved_games.resume("morris")) == ["a7", "d7", "g7"]
    assert (saved_games.holds(first.id), saved_games.holds(second.id)) == (False, True)


def test_a_finished_game_leaves_the_table_and_keeps_its_summary_when_deleted(tmp_path):
    saved_games = opened(tmp_path)
    match = kept(saved_games, "a7", "resign")
    assert not saved_games.is_in_progress("morris")
    assert texts(saved_games.fetch(match.id)) == ["a7", "resign"]
    saved_games.delete(match.id)
    assert not saved_games.holds(match.id)
    assert [summary.winners for summary in saved_games.summaries()] == [(0,)]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_kept_aside_and_the_good_copy_used(tmp_path, damage):
    kept(opened(tmp_path), "a7", "d7")
    save = tmp_path / "saves" / "morris.jeux"
    damaged = DAMAGE[damage](save.read_text())
    save.write_text(damaged)
    saved_games = opened(tmp_path)
    kept(saved_games, "g7", match=saved_games.resume("morris"))
    assert texts(opened(tmp_path).resume("morris")) == ["a7", "g7"]
    assert [path.read_text() for path in (tmp_path / "damaged").iterdir()] == [damaged]
    assert ["last good copy" in text for text in told(saved_games)] == [True]
    assert not saved_games.summaries()


def test_a_damaged_save_is_not_written_over_by_a_new_game(tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / "morris.jeux").write_text('{"format": 2}')
    saved_games = opened(tmp_path)
    kept(saved_games, "a7")
    assert [path.read_text() for path in (tmp_path / "damaged").iterdir()] == ['{"format": 2}']
    assert "newer version" in told(saved_games)[0]


def test_a_damaged_summary_is_made_again(tmp_path):
    kept(opened(tmp_path), "resign")
    next((tmp_path / "games").glob("*.json")).write_text('{"format": 1, "game": 3}')
    assert [summary.winners for summary in opened(tmp_path).summaries()] == [(1,)]


def test_a_full_disk_gives_one_notice_and_loses_nothing_once_there_is_room(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    saved_games = opened(tmp_path)
    first = kept(saved_games, "a7")
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", full)
        second = kept(saved_games, "g1", "d1")
        assert texts(opened(tmp_path).resume("morris")) == ["a7"]
    assert len(told(saved_games)) == 1
    kept(saved_games, "a1", match=second)
    assert (texts(saved_games.fetch(first.id)), texts(saved_games.resume("morris"))) == (
        ["a7"],
        ["g1", "d1", "a1"],
    )
    assert not list(tmp_path.rglob("*.tmp"))


def test_play_goes_on_where_the_folder_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    saved_games = opened(tmp_path / "file" / "home")
    kept(saved_games, "a7", "d7", "resign")
    assert (saved_games.summaries(), saved_games.resume("morris"), len(told(saved_games))) == ([], None, 1)


@pytest.mark.parametrize("is_same_match", [False, True])
def test_two_copies_of_the_app_keep_both_their_games(tmp_path, is_same_match):
    one, other = opened(tmp_path), opened(tmp_path)
    ours = kept(one, "a7")
    theirs = other.resume("morris") if is_same_match else kept(other, "b6")
    for our_move, their_move in (("d7", "g1"), ("a4", "d1")):
        kept(one, our_move, match=ours)
        kept(other, their_move, match=theirs)
    third = opened(tmp_path)
    aside = [texts(third.fetch(summary.id)) for summary in third.summaries() if third.holds(summary.id)]
    assert texts(third.resume("morris")) == texts(theirs)
    assert aside == [texts(ours)]


def test_neither_an_id_nor_a_name_becomes_part_of_a_path(tmp_path):
    match = Match(catalog.rules("morris")(), players=[Player('../"{\n名'), Player()])
    match.id = "../../escape"
    saved_games = opened(tmp_path / "home")
    kept(saved_games, "resign", match=match)
    assert {path.parent for path in tmp_path.rglob("*.*")} == {tmp_path / "home" / "games"}
    assert saved_games.fetch(match.id).players == match.players


@pytest.mark.parametrize("batch", range(4))
def test_killed_at_any_moment_it_loses_at_most_the_last_move(tmp_path, batch):
    moments = random.Random(batch)
    for kill in range(25):
        folder = tmp_path / str(kill)
        with subprocess.Popen([sys.executable, "-c", WRITER, folder], stdout=subprocess.PIPE) as writer:
            lines = [writer.stdout.readline() for _move in range(2)]
            time.sleep(moments.uniform(0, 0.02))
            writer.kill()
            played = int([*lines, *writer.stdout][-1])
        saved_games = opened(folder)
        assert saved_games.resume("chinesecheckers").cursor >= played - 1
        assert not told(saved_games)
