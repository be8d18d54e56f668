import pytest

from jeux.app.setup import Setup
from jeux.app.store.profiles import Profiles
from jeux.app.store.saved_games import SavedGames
from jeux.app.store.settings import Settings
from jeux.core.outcome import SoloScore
from jeux.database.players import Profile
from tests.storing import WIN_FOR_X, fetched, kept, on_disk, start_between, tallies, texts


@pytest.fixture
def windows(open_store):
    return open_store(), open_store()


def lines(match):
    return [[match.tree[node].text for node in line.nodes] for line in match.tree.lines()]


@pytest.mark.parametrize("later_moves", [["c3"], ["c3", "c2"]], ids=["one move", "another ending"])
def test_a_game_won_in_one_window_outlasts_moves_in_the_other(launch, later_moves):
    one = launch()
    start_between(one, "Zoé", "Max")
    one.play(*WIN_FOR_X[:-1])
    other = launch()
    other.click("resume:tictactoe")
    one.play(WIN_FOR_X[-1])
    one.app.store.flush()
    other.play(*later_moves)
    app = launch().app
    assert lines(fetched(app.saved_games, one.controller.match.id)) == [list(WIN_FOR_X), later_moves]
    assert tallies(app.store) == {("tictactoe", "Zoé", 0): (1, 0, 0), ("tictactoe", "Max", 0): (0, 0, 1)}


def test_delete_leaves_the_game_that_the_other_window_has_just_begun(launch, home):
    one = launch()
    start_between(one)
    one.play("a1")
    other = launch()
    other.click("library", "delete:0")
    start_between(one)
    one.play("b2")
    one.app.store.flush()
    other.click("confirm")
    assert texts(launch().app.saved_games.resume("tictactoe").steps) == ["b2"]
    assert on_disk(home) == [["b2"]]


def test_each_keeps_the_settings_and_stars_of_the_other(windows, open_store):
    one, other = map(Settings, windows)
    one.prefer("coach", True)
    other.prefer("volume", 0.2)
    one.save_setup(Setup.usual("chess"))
    other.save_setup(Setup.usual("morris"))
    for store, puzzle, stars in zip(windows, "AB", (3, 1), strict=True):
        Profiles(store).improve("triangle", "Zoé", "ladder", SoloScore(puzzle, stars))
        Profiles(store).improve("triangle", "zoé", "ladder", SoloScore("both", stars))
        store.flush()
    store = open_store()
    settings = Settings(store)
    assert (settings.preferences.coach, settings.preferences.volume) == (True, 0.2)
    assert (settings.is_new("chess"), settings.is_new("morris")) == (False, False)
    assert Profiles(store).progress("triangle", "Zoé") == {"ladder": {"A": 3, "B": 1, "both": 3}}


@pytest.mark.parametrize("is_same_match", [False, True])
def test_turn_by_turn_they_keep_both_their_lines(windows, open_store, is_same_match):
    one, other = map(SavedGames, windows)
    ours = kept(one, "a7")
    other.flush()
    theirs = other.resume("morris") if is_same_match else kept(other, "b6")
    for our_move, their_move in (("d7", "g1"), ("a4", "d1")):
        kept(one, our_move, match=ours)
        kept(other, their_move, match=theirs)
    third = SavedGames(open_store())
    assert texts(third.resume("morris").steps) == texts(theirs.steps)
    assert lines(fetched(third, ours.id))[-1][-2:] == ["d7", "a4"]


def test_a_player_renamed_in_one_window_keeps_the_game_under_way_in_the_other(windows):
    one, other = windows
    saved_games = SavedGames(one)
    match = kept(saved_games, "a7", names=("Zoe", "Max"))
    other.flush()
    Profiles(other).edit("Zoe", Profile("Zoé", "pink", "cat"))
    other.flush()
    kept(saved_games, "resign", match=match)
    assert [profile.name for profile in Profiles(one).everyone()] == ["Zoé", "Max"]
    assert tallies(one)["morris", "Zoé", 0] == (1, 0, 0)
