"""Time Mikado's frames in a real window: in the fall, while the view turns, and with a stick in hand."""

import argparse
import math
import os
from random import Random

from pygame import Vector2

from jeux.app.window import FRAME
from jeux.core.match import Match
from jeux.games.mikado.bot import MikadoBot
from jeux.games.mikado.rules import MikadoRules
from jeux.games.mikado.scene import MikadoScene
from jeux.ui.scenes.scene import PointerStep
from tools.bench.watcher import DENSE, FULL_HD, Frame, Watcher, ms, opened, spread

HEAPS = 6
TURNING_FRAMES, TRIES = 150, 6  # on each heap
SWING = Vector2(300, 110)  # of the pointer, as it turns and tilts the view


def play(watcher: Watcher, scene: MikadoScene, move: str) -> list[Frame]:
    """The frames until the move is on the record."""
    first, cursor = len(watcher.frames), scene.match.cursor
    watcher.glide(scene.input_script(move))
    while scene.match.cursor == cursor:
        watcher.frame()
    frames = watcher.frames[first:]
    while scene.is_busy:
        watcher.frame()
    return frames


def turn(watcher: Watcher, scene: MikadoScene) -> tuple[list[Frame], float]:
    """The frames of a drag on the cloth, and how long the picture then takes to be sharp."""
    first, start = len(watcher.frames), Vector2(scene.camera.view.window.topleft)
    watcher.do([PointerStep(start, is_down=True)])
    for step in range(TURNING_FRAMES):
        angle = math.tau * step / TURNING_FRAMES
        watcher.do([PointerStep(start + SWING.elementwise() * math.sin(angle), is_down=True)])
        watcher.frame()
    last = len(watcher.frames)
    while watcher.stack.is_stale:
        watcher.frame()
    watcher.do([PointerStep(start, is_down=False)])
    return watcher.frames[first:last], sum(max(frame.seconds, FRAME) for frame in watcher.frames[last:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dense", action="store_true", help=f"at {DENSE}, and not {FULL_HD}")
    size = DENSE if parser.parse_args().dense else FULL_HD
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    falling, turning, holding, sharpenings = [], [], [], []
    with opened(size) as watcher:
        for seed in range(HEAPS):
            match = Match(MikadoRules(1), seed=seed)
            scene, bot = watcher.app.open_match(match).scene, MikadoBot(match.rules, Random(seed))
            assert isinstance(scene, MikadoScene)
            watcher.look()
            falling += play(watcher, scene, "drop")
            frames, sharpening = turn(watcher, scene)
            turning += frames
            sharpenings.append(sharpening)
            for _try in range(TRIES):
                frames = play(watcher, scene, bot.choose(match.state, 1, 0).text)
                holding += [frame for frame in frames if frame.has_stick]
    for name, frames in (("the fall", falling), ("the view turning", turning), ("a stick in hand", holding)):
        print(f"{name}: {spread(frames)}, in {len(frames)} frames")
    print(f"sharp at most {ms(max(sharpenings))} after the view stops")


if __name__ == "__main__":
    main()
