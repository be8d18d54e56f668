"""Plays a solution in the real app with mouse events, since a slow hand may fail where a set gesture wins."""

import math
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random

import numpy as np
from pygame import Vector2

from jeux.app.app import App
from jeux.app.selftest.robot import Robot, unseen_surface
from jeux.core.language import SOURCE_LANGUAGE
from jeux.core.match import Match
from jeux.games.mikado.model.geometry import heading, to_the_left
from jeux.games.mikado.model.moves import Move, read_move
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.state import State
from jeux.games.mikado.phases.holding import Holding
from jeux.games.mikado.rules import MikadoRules
from jeux.games.mikado.scene import MikadoScene
from jeux.ui.scenes.scene import PointerStep

WINDOW = (1280, 720)
WOBBLE_HERTZ = (1.5, 4.0)
LONGEST_WOBBLE = 10.0  # seconds; a pointer that has got nowhere by then steadies itself


@contextmanager
def at_the_table(size: tuple[int, int] = WINDOW) -> Iterator[Robot]:
    with tempfile.TemporaryDirectory() as folder:
        app = App(unseen_surface(size), Path(folder), SOURCE_LANGUAGE)
        try:
            yield Robot(app)
        finally:
            app.close()


def sit_at(robot: Robot, position: str) -> Match[State, Move]:
    match = Match(MikadoRules(1), position, seed=0)
    robot.app.open_match(match)
    robot.settle()
    return match


def verdict_by_mouse(
    robot: Robot, position: str, solution: Sequence[str], wobble: float = 0.0, seed: int = 0
) -> Verdict | None:
    """TAKEN if it clears the heap. Otherwise that of the first fault, or None if a move found no grip."""
    match, random = sit_at(robot, position), Random(seed)
    scene = robot.controller.scene
    assert isinstance(scene, MikadoScene)
    for played, move in enumerate(solution):
        if scene.rules.refusal(match.state, read_move(move)):
            return None
        robot.do(_wobbling(scene, scene.input_script(move), wobble, random))
        robot.settle()
        made = match.played[-1].move if match.cursor > played else None
        result = made.result if made else None
        if result is None or result.verdict != Verdict.TAKEN:
            return result.verdict if result else None
    return Verdict.TAKEN


def _wobbling(
    scene: MikadoScene, script: Iterator[PointerStep | str], wobble: float, random: Random
) -> Iterator[PointerStep | str]:
    """While it drags a stick out from under others, the pointer swings so many millimetres to each side."""
    rate = random.choice((-math.tau, math.tau)) * random.uniform(*WOBBLE_HERTZ)
    seconds, offset, pressed_at = 0.0, Vector2(), None
    for step in script:
        if isinstance(step, PointerStep) and isinstance(scene.phase, Holding):
            attempt, view = scene.phase.attempt, scene.camera.view
            if step.point != pressed_at and attempt.is_covered and seconds < LONGEST_WOBBLE:
                seconds += step.seconds
                aside = to_the_left(heading(attempt.ends[attempt.stick])) * wobble * math.sin(rate * seconds)
                offset = view.spot(np.append(aside, 0.0)) - view.spot(np.zeros(3))
            step = step._replace(point=offset + step.point)
        elif isinstance(step, PointerStep):
            pressed_at = step.point
        yield step
