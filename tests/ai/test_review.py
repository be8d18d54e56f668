import os
import subprocess
import sys

import pytest

from jeux import catalog
from jeux.ai import analysis, cancellation
from jeux.ai.review import GameReview
from jeux.core.match import Match
from tests.ai.bots import rules_of
from tools import ROOT

FOUR_PIECES_DROPPED = "e4 e5 Ba6 Ba3 Nxa3 Nxa6 Nh3 Nh6 Ng5 Ng4 Qxg4 Qxg5"
MATE_IN_ONE = "7k/8/6K1/8/8/8/R7/8 w - - 0 1"
LEGALS_TRAP = "r2qkbnr/ppp2ppp/2np4/4p2b/2B1P3/2N2N1P/PPPP1PP1/R1BQK2R w KQkq - 1 6"

PRINT_REVIEWS = """
from random import Random
from jeux import catalog
from jeux.ai.review import GameReview
from jeux.core.match import Match

for game in ("morris", "checkers", "mancala", "tictactoe", "chinesecheckers", "triangle", "shutthebox"):
    match, random, bot = Match(catalog.rules(game)(), seed=1), Random(2), catalog.bot(game)
    bot.SURVEY_NODES, bot.PROOF_NODES, bot.CLOCK_TICK = 200, 1500, 0.1
    while not match.outcome and match.cursor < 8:
        match.play(random.choice(sorted(match.legal_moves())))
    review = GameReview(bot, match)
    review.run()
    print(review.standings)
    for cursor, (loss, better, refutation, _value) in review.turning_points.items():
        print("blamed", game, cursor, loss, [step.text for step in (*better.line, *refutation)])
"""


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr(catalog.bot("chess"), "PROOF_NODES", 12_000)


def match_of(game, moves, position=None):
    match = Match(rules_of(game), position)
    for move in moves.split():
        match.play(move)
    return match


def reviewed(game, moves, position=None):
    review = GameReview(catalog.bot(game), match_of(game, moves, position))
    review.run()
    return review


def test_a_sound_opening_has_no_turning_point():
    review = reviewed("chess", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6")
    assert (len(review.standings), review.turning_points) == (11, {})


def test_every_blunder_is_found_however_many_there_are():
    mistakes = reviewed("chess", FOUR_PIECES_DROPPED).turning_points
    assert {2, 3, 8, 11} <= set(mistakes)
    assert list(mistakes) == sorted(mistakes)
    assert mistakes[11].answer.text == "Qxg5"
    assert mistakes[3].better.move in ("Nxa6", "bxa6")


def test_a_sound_sacrifice_is_not_blamed_but_taking_it_is():
    mistakes = reviewed("chess", "Nxe5 Bxd1 Bxf7+ Ke7 Nd5#", LEGALS_TRAP).turning_points
    assert list(mistakes) == [1]


def test_a_short_mate_that_is_missed_is_shown_even_in_a_won_game():
    (mistake,) = reviewed("chess", "Kf5", MATE_IN_ONE).turning_points.values()
    assert mistake.better.value == "You can mate in 1 move."


def test_a_slower_mate_is_no_mistake():
    assert not reviewed("chess", "Rb7", "7k/8/6K1/8/8/8/R7/1R6 w - - 0 1").turning_points


def test_a_fall_in_the_graph_is_not_enough_to_be_blamed():
    review = GameReview(catalog.bot("chess"), match_of("chess", "e4"))
    tasks = review.tasks()
    next(tasks)
    proof = tasks.send([(0.9, 0.1), (0.1, 0.9)])
    assert (proof.func, proof()) == (analysis.judge, None)


def test_a_review_goes_on_when_the_worker_has_no_answer():
    review = GameReview(catalog.bot("chess"), match_of("chess", "e4 e5 Ba6 Nxa6 Nf3"))
    assert len(list(review.tasks())) == 2
    assert (review.standings, review.turning_points) == ([(0.5, 0.5)] * 6, {})


def test_many_suspects_share_the_budget_of_a_few():
    review = GameReview(catalog.bot("chess"), match_of("chess", FOUR_PIECES_DROPPED))
    tasks = review.tasks()
    task = next(tasks)
    while task.func is analysis.survey:
        task = tasks.send([(0.1, 0.9) if state.to_act else (0.9, 0.1) for state in task.args[2]])
    assert review.effort < 0.6


def test_a_review_never_looks_at_the_time(monkeypatch):
    match = match_of("chess", "e4 e5 Ba6")
    monkeypatch.setattr(catalog.bot("chess"), "clock", None)
    monkeypatch.setattr(cancellation, "time", None)
    review = GameReview(catalog.bot("chess"), match)
    review.run()
    assert list(review.turning_points) == [2]


def test_a_review_is_the_same_whatever_the_order_of_sets():
    def printed(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", PRINT_REVIEWS]
        return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, env=environment, check=True)

    first = printed("1").stdout
    assert first.count("blamed") > 3
    assert printed("2").stdout == first
