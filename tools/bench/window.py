"""Measure the window's speed and memory, beside those of a bare pygame-ce window in the same run.

It opens real windows, so it needs a display: `xvfb-run -s "-screen 0 3840x2160x24"` will do.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

import psutil

from jeux import GAMES, catalog
from jeux.app.platform.display import first_size, open_display
from jeux.app.selftest.check import play_through
from jeux.app.selftest.robot import Robot
from jeux.app.window import FRAME, get_ready
from jeux.core.player import Player
from jeux.ui.gfx.points import Size
from jeux.ui.screens.stack import SMALLEST_WINDOW
from tools import ROOT
from tools.bench.measures import chosen
from tools.bench.watcher import DENSE, FULL_HD, GLANCE, ULTRA_HD, Frame, afresh, ms, opened, spread, timed

LAUNCHES = 9
FRAMES = 900
THOUGHTFUL = ("chess", "checkers", "backgammon", "mancala", "morris", "chinesecheckers")
OUT_OF_BOOK = 4  # moves, each the first that is listed
PACED_FRAMES = 300
ROUNDS, RESIZES = 3, 50
KIBIBYTE, MEGABYTE = 1024, 1_000_000

BARE_LAUNCH = """
import os, pygame as pg
pg.display.init()
window = pg.Window(size={size})
window.get_surface().fill("green")
window.flip()
os._exit(0)
"""
OUR_LAUNCH = """
import os
from jeux.__main__ import main
import pygame as pg
class Watched(pg.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pg.Window = Watched
main(["--lang", "fr"])
"""


def size_at_launch() -> Size:
    open_display()
    return first_size()


def launch() -> None:
    def run(script: str, folder: Path) -> float:
        with tempfile.TemporaryDirectory() as home:
            environment = {**os.environ, "JEUX_HOME": home}
            return timed(
                lambda: subprocess.check_call([sys.executable, "-c", script], cwd=folder, env=environment)
            )

    same_size = BARE_LAUNCH.format(size=afresh(size_at_launch))
    with tempfile.TemporaryDirectory() as copy:
        for folder in ("jeux", "assets"):
            shutil.copytree(ROOT / folder, Path(copy, folder), ignore=shutil.ignore_patterns("__pycache__"))
        first = run(OUR_LAUNCH, Path(copy))
        pairs = [(run(same_size, ROOT), run(OUR_LAUNCH, Path(copy))) for _launch in range(LAUNCHES)]
    bare, ours = map(median, zip(*pairs, strict=True))
    print(
        f"launch: {ms(ours)}, {ours / bare:.2f} times a bare window's {ms(bare)}; the very first {ms(first)}"
    )


def clicks_of(game_id: str) -> list[float]:
    with opened() as watcher:
        get_ready()
        return [watcher.answer_to(name) for name in (game_id, "play")]


def resuming(game_id: str, size: Size = FULL_HD) -> float:
    """In a process that has not shown this game yet."""
    with opened(size) as watcher:
        get_ready()
        match = watcher.app.settings.setup(game_id).new_match()
        match.play(match.legal_moves()[0])
        watcher.app.save(match)
        watcher.app.go_home()
        return watcher.answer_to(f"resume:{game_id}")


def clicks() -> None:
    for game_id in GAMES:
        card, table = afresh(clicks_of, game_id)
        resumed = afresh(resuming, game_id)
        print(
            f"click, {game_id}: {ms(card)} to its card, {ms(table)} on to its table, {ms(resumed)} to resume"
        )


def sharpness() -> None:
    """A table's first frame is already sharp, so this is Resume again, in a new process and data folder."""
    for game_id in GAMES:
        print(f"sharp, {game_id}: {ms(afresh(resuming, game_id, DENSE))} after the click, at {DENSE}")


def frames_of(game_id: str, size: Size) -> list[Frame]:
    with opened(size) as watcher:
        setup, random = watcher.app.settings.setup(game_id), Random(1)
        while len(watcher.frames) < FRAMES:
            match = setup.new_match()
            match.players, match.seed = (Player(),) * len(match.players), len(watcher.frames)
            controller = watcher.app.open_match(match)
            watcher.look()
            while not match.outcome and len(watcher.frames) < FRAMES:
                cursor = match.cursor
                move = catalog.bot(game_id)(match.rules, random).choose(match.state, 3, FRAME)
                watcher.glide(controller.scene.input_script(match.rules.move_text(match.state, move)))
                while match.cursor == cursor or controller.scene.is_busy or controller.is_showing_move:
                    watcher.frame()
        return watcher.frames


def frames(size: Size = FULL_HD) -> None:
    with opened(size) as watcher:
        surface, picture = watcher.stack.surface, watcher.stack.surface.copy()
        blit = median(timed(lambda: surface.blit(picture)) for _frame in range(FRAMES))
        flip = median(timed(watcher.window.window.flip) for _frame in range(FRAMES // 10))
    print(
        f"frame, bare: {ms(blit)} to fill the window; the display then takes {ms(flip)} more of every frame"
    )
    for game_id in GAMES:
        print(f"frame, {game_id}: {spread(afresh(frames_of, game_id, size))}")


def dense_frames() -> None:
    frames(DENSE)


def paces_of(game_id: str) -> list[list[float]]:
    """Frame intervals under forced redraws: with the worker at rest, then while it seeks hints."""

    def pace(is_thinking: bool) -> list[float]:
        moments = [time.perf_counter()]
        for _frame in range(PACED_FRAMES):
            if is_thinking and not controller.adviser.is_thinking:
                controller.ask_hint()
            watcher.stack.refresh()
            watcher.window.turn()
            moments.append(time.perf_counter())
        return [later - earlier for earlier, later in pairwise(moments)]

    with opened() as watcher:
        match = watcher.app.settings.setup(game_id).new_match()
        match.players, match.seed = (Player(),) * len(match.players), 1
        while match.cursor < OUT_OF_BOOK or len(match.legal_moves()) <= 2:
            match.play(match.legal_moves()[0])
        controller = watcher.app.open_match(match)
        watcher.wait(3 * GLANCE)
        return [pace(is_thinking) for is_thinking in (False, True)]


def thinking() -> None:
    def rate(frames: list[float]) -> str:
        return f"{len(frames) / sum(frames):.1f} frames a second, the longest {ms(max(frames))}"

    for game_id in THOUGHTFUL:
        at_rest, in_thought = map(rate, afresh(paces_of, game_id))
        print(f"thinking, {game_id}: {in_thought}; with the worker at rest, {at_rest}")


def resizes_of(game_id: str | None) -> float:
    """A corner is dragged from the smallest window to the largest: the time of a step."""
    with opened() as watcher:
        sizes = [(960 + 960 * step // RESIZES, 600 + 480 * step // RESIZES) for step in range(RESIZES + 1)]
        watcher.resize(sizes[0])
        if game_id:
            watcher.app.resume(game_id)
        watcher.wait(GLANCE)
        moments = [time.perf_counter()]
        for size in sizes[1:]:
            watcher.resize(size)
            moments.append(time.perf_counter())
        return median(later - earlier for earlier, later in pairwise(moments))


def resizes() -> None:
    for game_id in (None, *GAMES):
        print(f"resize, {game_id or 'home'}: {ms(afresh(resizes_of, game_id))} a step")


def memory_used(size: Size) -> tuple[list[float], float]:
    """After each round, and at the peak."""
    used, random = [], Random(1)
    with opened(size) as watcher:
        get_ready()
        for _round in range(ROUNDS):
            for game_id in GAMES:
                watcher.app.go_home()
                watcher.wait(GLANCE)
                play_through(Robot(watcher.app), game_id)
                for _resize in range(RESIZES // len(GAMES)):
                    width, height = map(random.randint, SMALLEST_WINDOW, size)
                    watcher.resize((width, height))
                watcher.resize(size)
            used.append(psutil.Process().memory_info().rss / MEGABYTE)
    return used, peak_memory()


def peak_memory() -> float:
    """The high-water mark that Linux keeps, which no sampling can miss."""
    lines = Path("/proc/self/status").read_text(encoding="ascii").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) * KIBIBYTE / MEGABYTE


def bare_memory(size: Size) -> float:
    bare = BARE_LAUNCH.format(size=size)
    bare = bare.replace("os._exit(0)", "import psutil; print(psutil.Process().memory_info().rss)")
    return int(subprocess.check_output([sys.executable, "-c", bare]).split()[-1]) / MEGABYTE


def memory() -> None:
    for size in (FULL_HD, ULTRA_HD):
        used, peak = afresh(memory_used, size)
        rounds = ", ".join(f"{megabytes:.0f}" for megabytes in used)
        print(
            f"memory at {size}: {peak:.0f} MB at the peak, {rounds} after each round of ten games and "
            f"{RESIZES} resizes; a bare window {bare_memory(size):.0f} MB"
        )


def run_parts(description: str | None, *measures: Callable[[], None]) -> None:
    """Run those that the command line names."""
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_FRAMEBUFFER_ACCELERATION="0")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # only a very first launch should have to compile
    for measure in chosen(description, *measures):
        measure()


def main() -> None:
    run_parts(__doc__, launch, clicks, sharpness, frames, dense_frames, thinking, resizes, memory)


if __name__ == "__main__":
    main()
