"""What the benchmarks of the real window share."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from statistics import median, quantiles
from typing import NamedTuple, TypeVar

from pygame import Vector2

from jeux.app.selftest.robot import Robot
from jeux.app.window import FRAME, Window
from jeux.games.mikado.phases.holding import Holding
from jeux.ui.gfx.points import Size
from jeux.ui.scenes.scene import PointerStep

Figure = TypeVar("Figure")

FULL_HD, DENSE, ULTRA_HD = (1920, 1080), (2880, 1620), (3840, 2160)
GLIDE = 12  # frames that the pointer takes from one place to the next
GLANCE = 1.0  # seconds that a player spends on a screen before clicking


class Frame(NamedTuple):
    seconds: float
    has_stick: bool  # in the hand


def ms(seconds: float) -> str:
    return f"{1000 * seconds:.1f} ms"


def timed(do: Callable[[], object]) -> float:
    start = time.perf_counter()
    do()
    return time.perf_counter() - start


def afresh(measure: Callable[..., Figure], *details: object) -> Figure:
    """Cold start: measure in a spawned process, so that no import or cached surface flatters the figure."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(measure, *details).result()


class Watcher(Robot):
    """A robot that runs the real event loop in real time, and times every frame."""

    def __init__(self, window: Window) -> None:
        super().__init__(window.app)
        self.window = window
        self.frames: list[Frame] = []

    def wait(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self.window.turn()

    def answer_to(self, name: str) -> float:
        """How long after a click its screen is shown."""
        self.wait(GLANCE)
        start = time.perf_counter()
        self.click(name)
        self.look()
        self.window.window.flip()
        return time.perf_counter() - start

    def frame(self) -> None:
        """The physics and the drawing, without the copy to the display."""
        start = time.perf_counter()
        self.app.update(FRAME)
        if self.stack.is_stale:
            self.stack.draw()
            seconds, phase = time.perf_counter() - start, getattr(self.controller.scene, "phase", None)
            self.frames.append(Frame(seconds, isinstance(phase, Holding)))

    def glide(self, script: Iterator[PointerStep | str]) -> None:
        """Play an input script with the pointer interpolated, so that a drag draws every frame."""
        last: PointerStep | None = None
        for action in script:
            if isinstance(action, str):
                self.click(action)
                continue
            for step in range(GLIDE if last and last.point != action.point and not action.seconds else 0):
                assert last
                self.do([PointerStep(Vector2(last.point).lerp(action.point, step / GLIDE), last.is_down)])
                self.frame()
            self.do([action._replace(seconds=0)])
            for _frame in range(max(1, round(action.seconds / FRAME))):
                self.frame()
            last = action

    def resize(self, size: Size) -> None:
        self.window.window.size = size
        self.window.turn()
        while self.stack.surface.get_size() != size:
            self.window.turn()


@contextmanager
def opened(size: Size = FULL_HD) -> Iterator[Watcher]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JEUX_HOME"] = folder
        watcher = Watcher(Window("fr"))
        watcher.resize(size)
        try:
            yield watcher
        finally:
            watcher.app.close()


def spread(some: list[Frame]) -> str:
    seconds = [frame.seconds for frame in some]
    return f"{ms(median(seconds))} at the median, {ms(quantiles(seconds, n=100)[-1])} at the 99th percentile"
