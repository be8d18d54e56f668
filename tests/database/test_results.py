import pytest

from jeux import catalog
from jeux.core.match import Match
from jeux.core.outcome import SoloScore
from jeux.core.player import Player
from jeux.database import matches, statistics
from jeux.database.connections import with_empty_tables
from jeux.database.results import AMONG_PEOPLE
from jeux.database.snapshot import ScoreBy, Snapshot
from jeux.database.statistics import Tally
from jeux.database.summary import Summary, read_players
from tests.storing import WIN_FOR_X

ZOE, MAX = Player("Zoé"), Player("Max")


@pytest.fixture
def db():
    memory = with_empty_tables()
    yield memory
    memory.close()


def finished(players, winners, score=None, game="chess"):
    summary = Summary(Match(catalog.rules(game)()).id, game, players, 1, 0, winners, "", score, counts=True)
    seats = tuple((player,) for player in players)
    return Snapshot(summary, "{}", seats, solo_score=score and ScoreBy(players[0].name, score))


def test_results_are_tallied_by_player_and_level(db):
    for players, winners in [
        ((ZOE, Player(level=2)), (0,)),
        ((Player(level=2), ZOE), (0,)),
        ((ZOE, Player(level=5)), ()),
        ((ZOE, MAX), (1,)),
        ((MAX, Player()), (1,)),
        ((Player(), Player(level=1)), (0,)),
        ((Player(level=1), Player(level=2)), (0,)),
    ]:
        matches.save(db, finished(players, winners))
    assert statistics.tallies(db) == [
        Tally("chess", "", 1, won=1, drawn=0, lost=0),
        Tally("chess", "Max", AMONG_PEOPLE, won=1, drawn=0, lost=1),
        Tally("chess", "Zoé", AMONG_PEOPLE, won=0, drawn=0, lost=1),
        Tally("chess", "Zoé", 2, won=1, drawn=0, lost=1),
        Tally("chess", "Zoé", 5, won=0, drawn=1, lost=0),
        Tally("chess", None, AMONG_PEOPLE, won=1, drawn=0, lost=0),
    ]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ((ZOE, Player(level=1)), (ZOE, Player(level=5)), [("Zoé", 1)]),
        ((ZOE, Player(level=5)), (ZOE, Player(level=1)), [("Zoé", 1)]),
        ((Player(level=5), MAX), (ZOE, MAX), [("Max", AMONG_PEOPLE)]),
        ((Player(), Player(level=3)), (ZOE, Player(level=3)), [("Zoé", 3)]),
    ],
)
def test_a_result_records_who_really_held_each_seat(db, before, after, expected):
    match = Match(catalog.rules("tictactoe")(), players=before)
    for number, move in enumerate(WIN_FOR_X):
        match.players = before if number < 3 else after
        match.play(move)
    matches.save(db, Snapshot.of(match, 0))
    assert [(tally.name, tally.against) for tally in statistics.tallies(db)] == expected
    holders = [read_players(text) for (text,) in db.execute("SELECT holders FROM results ORDER BY seat")]
    assert holders == [tuple(dict.fromkeys(seat)) for seat in zip(before, after, strict=True)]


def test_the_best_score_is_the_highest_or_the_lowest(db):
    scores = [
        SoloScore("points", 90),
        SoloScore("points", 40),
        SoloScore("pegs", 3, True),
        SoloScore("pegs", 2, True),
    ]
    for score in scores:
        matches.save(db, finished((ZOE,), (), score))
    assert [(solo.best, solo.played) for solo in statistics.solo_tallies(db)] == [
        (scores[3], 2),
        (scores[0], 2),
    ]


def test_the_computer_sets_no_best_score(db):
    match = Match(catalog.rules("triangle")(), players=[Player(level=5)])
    while not match.outcome:
        match.players = (ZOE,) if match.cursor else match.players
        match.play(match.legal_moves()[0])
    matches.save(db, Snapshot.of(match, 0))
    assert statistics.solo_tallies(db) == []


def test_games_alone_are_neither_won_nor_lost(robot):
    timed = finished((ZOE,), (0,), SoloScore("time", 61.7, lowest_wins=True, is_time=True), "mikado")
    record = finished((ZOE,), (), SoloScore("Three faults", 120), "mikado")
    for snapshot in (timed, record, finished((ZOE,), (0,), game="mikado")):
        robot.app.store.change(lambda db, snapshot=snapshot: matches.save(db, snapshot))
    for card in ("statistics", "library"):
        robot.app.go_home()
        robot.click(card)
        assert all(words in robot.words() for words in ("time: 1:01", "Three faults: 120", "Practice"))
        assert not any(word in robot.words() for word in ("Won", "Lost", "Well done", "Game over"))
