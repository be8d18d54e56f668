import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

from jeux.ai.worker import Worker
from tests.ai import fake_engine
from tests.ai.processes import has_ended, wait_until

ROOT = Path(__file__).parents[2]

# It says which process its worker is, sets it a task, and ends when it is told to.
APP = """
import os, sys
from functools import partial
from jeux.ai.worker import Worker

worker = Worker()
job = worker.ask(os.getpid)
while not job.is_settled:
    worker.poll()
worker.ask(partial(exec, sys.argv[1]))
print(job.answer, flush=True)
input()
"""
ASK_ENGINE = """
from jeux import catalog
from jeux.ai import tasks
from jeux.games.chess import uci
uci.STARTUP_SECONDS = 100
rules = catalog.rules("chess")()
tasks.reply(catalog.bot("chess"), rules, rules.start(), 6, {path!r})
"""


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.stop()


def answer_to(job, worker):
    wait_until(lambda: worker.poll() or job.is_settled)
    return job.answer


def failing_once(fault, folder):
    """A task whose answer is 42, but for the first time that it is tried."""
    mark = repr(str(folder / "tried"))
    exists, touch = f"__import__('os').path.exists({mark})", f"open({mark}, 'w').close()"
    return partial(eval, f"42 if {exists} else ({touch}, {fault})")


def test_jobs_are_run_in_turn_by_one_other_process(worker):
    first, second, third = worker.ask(os.getpid), worker.ask(partial(pow, 2, 5)), worker.ask(os.getpid)
    assert worker.is_busy
    assert answer_to(third, worker) == first.answer != os.getpid()
    assert second.answer == 32
    assert not worker.is_busy


@pytest.mark.parametrize("fault", ["__import__('os')._exit(1)", "1 / 0"])
def test_a_worker_that_dies_is_replaced_and_asked_again(worker, tmp_path, fault):
    assert answer_to(worker.ask(failing_once(fault, tmp_path)), worker) == 42


def test_a_worker_that_is_killed_between_jobs_is_replaced(worker):
    killed = answer_to(worker.ask(os.getpid), worker)
    psutil.Process(killed).kill()
    wait_until(lambda: has_ended(killed))
    assert answer_to(worker.ask(os.getpid), worker) not in (killed, None)


def test_a_worker_that_hangs_is_replaced_and_asked_again(worker, tmp_path, monkeypatch):
    hung = answer_to(worker.ask(os.getpid), worker)
    job = worker.ask(failing_once("__import__('time').sleep(120)", tmp_path))
    wait_until((tmp_path / "tried").exists)
    now = time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: now() + worker.timeout)
    assert answer_to(job, worker) == 42
    assert has_ended(hung)


def test_a_job_that_no_worker_survives_is_given_up_and_the_next_is_answered(worker):
    fatal, following = worker.ask(partial(os._exit, 1)), worker.ask(partial(pow, 2, 5))
    assert answer_to(following, worker) == 32
    assert (fatal.is_settled, fatal.answer) == (True, None)


def test_the_answer_to_a_dropped_job_is_thrown_away(worker, tmp_path):
    sent, waiting = worker.ask(partial(pow, 2, 3)), worker.ask(partial(os.mkdir, tmp_path / "asked"))
    sent.drop()
    waiting.drop()
    assert answer_to(worker.ask(partial(pow, 2, 5)), worker) == 32
    assert sent.answer is None
    assert not (tmp_path / "asked").exists()


def start_app(task):
    pipe = subprocess.PIPE
    return subprocess.Popen([sys.executable, "-c", APP, task], stdin=pipe, stdout=pipe, text=True, cwd=ROOT)


@pytest.mark.parametrize("task", ["pass", "while True: pass"])
def test_the_worker_ends_when_the_app_is_killed(tmp_path, task):
    begun = tmp_path / "begun"
    with start_app(f"open({str(begun)!r}, 'w').close()\n{task}") as app:
        pid = int(app.stdout.readline())
        wait_until(begun.exists)
        assert not has_ended(pid)
        app.kill()
    wait_until(lambda: has_ended(pid))


def wait_for_the_engine_to_hang(folder):
    wait_until(lambda: any(line.startswith("go") for line in fake_engine.diary(folder)))
    return int(fake_engine.diary(folder)[0])


@pytest.mark.parametrize("is_killed", [True, False])
def test_an_engine_that_hangs_does_not_outlive_the_app(tmp_path, is_killed):
    with start_app(ASK_ENGINE.format(path=fake_engine.install(tmp_path, "hang"))) as app:
        engine = wait_for_the_engine_to_hang(tmp_path)
        assert not has_ended(engine)
        if is_killed:
            app.kill()
        else:
            app.communicate("\n")
    wait_until(lambda: has_ended(engine))


def test_an_engine_that_hangs_does_not_outlive_its_worker(worker, tmp_path):
    worker.ask(partial(exec, ASK_ENGINE.format(path=fake_engine.install(tmp_path, "hang"))))
    engine = wait_for_the_engine_to_hang(tmp_path)
    worker.stop()
    wait_until(lambda: has_ended(engine))
