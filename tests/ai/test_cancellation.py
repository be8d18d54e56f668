"""A dropped job stops. Each job here would think for an hour, so no test has to time anything."""

import math
import os
from functools import partial

import pytest

from jeux import catalog
from jeux.ai import analysis, tasks
from jeux.ai.cancellation import JobCancelled, cancel_requested
from jeux.ai.playouts import PlayoutBot
from jeux.ai.worker import Worker
from jeux.core.match import Match
from jeux.core.player import BEST_LEVEL, ENGINE_LEVEL
from tests.ai import fake_engine
from tests.ai.bots import rules_of
from tests.ai.processes import has_ended, wait_until
from tests.ai.test_worker import answer_to, wait_for_the_engine_to_hang

HOUR = 3600
CHESS = rules_of("chess")
MIDDLEGAME = CHESS.parse_position("r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9")


@pytest.fixture
def worker():
    worker = Worker(timeout=math.inf)
    yield worker
    worker.stop()


@pytest.fixture
def cancelled():
    cancel_requested.set()
    yield
    cancel_requested.clear()


def chess_reply(level=BEST_LEVEL, engine="", seconds=HOUR):
    return partial(tasks.reply, catalog.bot("chess"), CHESS, MIDDLEGAME, level, engine, seconds)


def announced(mark, task):
    mark.touch()
    return task()


def test_a_dropped_search_stops_and_the_same_process_runs_the_next_job(worker, tmp_path, caplog):
    pid = answer_to(worker.ask(os.getpid), worker)
    search = worker.ask(partial(announced, tmp_path / "begun", chess_reply()))
    wait_until((tmp_path / "begun").exists)
    search.drop()
    assert answer_to(worker.ask(os.getpid), worker) == pid
    assert search.answer is None
    assert not caplog.records


def test_a_job_that_is_dropped_before_the_worker_has_started_stops(worker):
    worker.ask(chess_reply()).drop()
    wait_until(lambda: worker.poll() or not worker.is_busy)


def test_a_cancellation_does_not_reach_the_next_job(worker):
    for task in (os.getpid, chess_reply()):  # the first has ended, or nearly, when it is dropped
        worker.ask(task).drop()
        assert answer_to(worker.ask(chess_reply(seconds=0.02)), worker)


def test_a_dropped_job_ends_its_uci_engine_which_is_not_blamed(worker, tmp_path, caplog):
    for _attempt in range(3):  # as many as would have it given up
        (tmp_path / "diary").unlink(missing_ok=True)
        job = worker.ask(chess_reply(ENGINE_LEVEL, fake_engine.install(tmp_path, "hang")))
        engine = wait_for_the_engine_to_hang(tmp_path)
        job.drop()
        wait_until(lambda: worker.poll() or not worker.is_busy)
        assert has_ended(engine)
    path = fake_engine.install(tmp_path, "bestmove h2h4")
    assert answer_to(worker.ask(chess_reply(ENGINE_LEVEL, path)), worker) == "h4"
    assert not caplog.records


def position_with_a_choice(game, players):
    match = Match(rules_of(game, players=players), seed=1)
    while len(match.legal_moves()) < 3:
        match.play(match.legal_moves()[0])
    return match.rules, match.state


@pytest.mark.parametrize(
    ("game", "players"),
    [
        *((game, 2) for game in ("checkers", "morris", "mancala", "chinesecheckers", "backgammon", "mikado")),
        ("chinesecheckers", 3),
    ],
)
def test_every_bot_that_thinks_for_long_sees_a_cancellation(game, players, cancelled):
    rules, state = position_with_a_choice(game, players)
    with pytest.raises(JobCancelled):
        tasks.reply(catalog.bot(game), rules, state, BEST_LEVEL)


@pytest.mark.parametrize("bot", [catalog.bot("chess"), PlayoutBot])
def test_hints_and_analysis_see_a_cancellation(bot, cancelled):
    step = tasks.foreseen(CHESS, MIDDLEGAME, CHESS.parse_move(MIDDLEGAME, "h4"))
    for task in (
        partial(tasks.advice, bot, CHESS, MIDDLEGAME, "en"),
        partial(analysis.judge, bot, CHESS, step, "en"),
        partial(analysis.accepts_draw, bot, CHESS, MIDDLEGAME),
    ):
        with pytest.raises(JobCancelled):
            task()
