from jeux.app.store import statistics
from jeux.app.store.statistics import ALONE, AMONG_PEOPLE, Tally
from jeux.app.store.summary import Summary
from jeux.core.outcome import SoloScore
from jeux.core.player import Player

ZOE, MAX = Player("Zoé"), Player("Max")


def game(players, winners, score=None):
    return Summary.parse(Summary("id", "chess", players, 1, 0, winners, score).text().encode())


def test_results_are_tallied_by_name_and_level():
    games = [
        game((ZOE, Player(level=2)), (0,)),
        game((Player(level=2), ZOE), (0,)),
        game((ZOE, Player(level=5)), ()),
        game((ZOE, MAX), (1,)),
        game((MAX,), ()),
        game((Player(level=1), Player(level=2)), (0,)),
    ]
    assert statistics.tallies(games) == {
        ("Zoé", 2): Tally(won=1, lost=1),
        ("Zoé", 5): Tally(drawn=1),
        ("Zoé", AMONG_PEOPLE): Tally(lost=1),
        ("Max", AMONG_PEOPLE): Tally(won=1),
        ("Max", ALONE): Tally(lost=1),
    }


def test_the_best_score_is_the_highest_or_the_lowest_and_never_the_computers():
    scores = [
        SoloScore("points", 40),
        SoloScore("points", 90),
        SoloScore("pegs", 3, True),
        SoloScore("pegs", 2, True),
    ]
    games = [game((ZOE,), (), score) for score in scores] + [
        game((Player(level=5),), (0,), SoloScore("pegs", 1, True))
    ]
    assert statistics.best_solo_scores(games) == [("Zoé", scores[3]), ("Zoé", scores[1])]


def test_a_best_time_reads_as_the_clock_showed_it(robot, monkeypatch):
    timed = game((ZOE,), (0,), SoloScore("time", 61.7, lowest_wins=True, is_time=True))
    monkeypatch.setattr(robot.app.saved_games, "summaries", lambda: [timed])
    robot.click("statistics")
    assert "time: 1:01" in robot.words()
