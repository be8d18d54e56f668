"""What goes wrong in the worker, and each fall-back to a weaker player, is written to jeux.log."""

import logging
import os
import subprocess
import sys
from functools import partial

import pytest

from jeux.ai import tasks
from jeux.ai.worker import Worker
from jeux.app import crash_handler
from jeux.core.player import ENGINE_LEVEL
from jeux.games.backgammon.engine import eval_bgsage
from jeux.games.chess.bot import ChessBot
from jeux.games.tictactoe.bot import TicTacToeBot
from jeux.ui.table.computer import Computer
from tests.ai import fake_engine
from tests.ai.bots import rules_of
from tests.ai.processes import wait_until
from tests.ai.test_worker import ROOT, answer_to

SUGGEST_WITH_A_BROKEN_BGSAGE = """
import jeux
from jeux.games.backgammon.engine import eval_bgsage

def broken():
    raise OSError("on purpose")

eval_bgsage._load = broken
match = jeux.start("backgammon", seed=1)
for _move in range(3):
    match.play(match.suggest(seconds=0))
assert eval_bgsage.evaluators.cache_info().misses
"""


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.stop()


@pytest.fixture
def read_log(tmp_path, monkeypatch):
    handlers = []
    monkeypatch.setattr(logging.getLogger("jeux"), "handlers", handlers)
    crash_handler.start_logging(tmp_path)
    yield partial((tmp_path / crash_handler.LOG).read_text, encoding="utf-8")
    for handler in handlers:
        handler.close()


def raise_in_the_worker(kind):
    raise kind("on purpose")


class BuggyBot(TicTacToeBot):
    def choose(self, state, level, seconds):
        raise_in_the_worker(KeyError)


class EnginelessBot(ChessBot):
    @classmethod
    def installed_engine(cls):
        return None


def load_bgsage(fault):
    """Runs in the worker, which no other test then uses."""
    eval_bgsage.is_cpu_supported = lambda: fault != "no AVX2"
    eval_bgsage.has_wheel = lambda: fault != "no wheel"
    sys.modules["bgbot_cpp"] = None
    if fault == "broken":
        eval_bgsage._load = partial(raise_in_the_worker, OSError)
    return eval_bgsage.evaluators()


def chess_reply(engine):
    rules = rules_of("chess")
    return partial(tasks.reply, EnginelessBot, rules, rules.start(), ENGINE_LEVEL, engine)


@pytest.mark.parametrize("kind", [ZeroDivisionError, OSError, EOFError])
def test_an_exception_is_logged_with_the_traceback_of_the_worker(worker, read_log, kind):
    assert answer_to(worker.ask(partial(raise_in_the_worker, kind)), worker) is None
    assert "in raise_in_the_worker" in read_log()
    assert f"{kind.__name__}: on purpose" in read_log()
    assert "exit code" not in read_log()


def test_an_answer_that_cannot_be_pickled_is_logged(worker, read_log):
    assert answer_to(worker.ask(partial(eval, "__import__('threading').Lock()")), worker) is None
    assert "cannot pickle" in read_log()


def test_a_worker_that_dies_is_logged_with_its_exit_code(worker, read_log):
    answer_to(worker.ask(partial(os._exit, 7)), worker)
    assert "exit code 7" in read_log()


def test_a_bug_in_a_bot_is_logged_and_so_is_the_random_move(robot, sit, worker, read_log):
    match = sit("tictactoe", levels=[5, None])
    computer = Computer(robot.app, match, BuggyBot)
    wait_until(lambda: worker.poll() or computer.think(1))
    assert computer.move() in match.legal_moves()
    assert "KeyError: 'on purpose'" in read_log()
    assert "a random move is played" in read_log()


@pytest.mark.parametrize(
    ("fault", "words", "level"),
    [
        ("no AVX2", "lacks AVX2", logging.INFO),
        ("no wheel", "not made for this platform", logging.INFO),
        ("left out", "ModuleNotFoundError", logging.WARNING),
        ("broken", "OSError: on purpose", logging.WARNING),
    ],
)
def test_doing_without_bgsage_is_logged_and_only_a_fault_warns(worker, read_log, caplog, fault, words, level):
    assert answer_to(worker.ask(partial(load_bgsage, fault)), worker) == ()
    assert words in read_log()
    assert [record.levelno for record in caplog.records] == [level]


def test_a_script_prints_nothing_when_bgsage_fails():
    command = [sys.executable, "-c", SUGGEST_WITH_A_BROKEN_BGSAGE]
    script = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert (script.returncode, script.stdout, script.stderr) == (0, "", "")


@pytest.mark.parametrize(("answer", "words"), [("die", "died"), ("bestmove (none)", "not a legal move")])
def test_a_uci_engine_that_fails_is_logged_and_so_is_giving_it_up(worker, read_log, tmp_path, answer, words):
    task = chess_reply(fake_engine.install(tmp_path, answer))
    for _move in range(4):
        assert answer_to(worker.ask(task), worker)
    assert words in read_log()
    assert "Traceback" in read_log()
    assert read_log().count("the built-in engine plays") == 4


def test_a_missing_uci_engine_is_logged(worker, read_log):
    assert answer_to(worker.ask(chess_reply("")), worker)
    assert "No UCI engine is installed" in read_log()
