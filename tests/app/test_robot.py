import threading

import pytest

from jeux.app.selftest import robot as robot_module
from jeux.app.selftest.robot import Stuck


@pytest.fixture(autouse=True)
def _little_patience(monkeypatch):
    monkeypatch.setattr(robot_module, "LONGEST_WAIT", 0.1)


def test_the_robot_waits_for_a_slow_disk(robot, monkeypatch):
    store, is_awaited, answers = robot.app.store, threading.Event(), []
    wait_for_answers = store.wait_for_answers
    monkeypatch.setattr(store, "wait_for_answers", lambda: is_awaited.set() or wait_for_answers())
    store.ask(lambda db: is_awaited.wait(30), answers.append)
    robot.wait_until(lambda: answers)
    assert answers == [True]


def test_the_robot_gives_up_when_nothing_is_under_way(robot):
    with pytest.raises(Stuck):
        robot.wait_until(lambda: False)
