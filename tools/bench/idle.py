"""Measure the share of a core that each screen and card takes when it is left alone. It needs a display."""

import argparse
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import pygame as pg

from jeux import GAMES
from jeux.app.cards.clock_choice import PRESETS
from jeux.app.cards.not_saved import NotSavedCard
from jeux.app.crash_handler import ErrorDialog
from jeux.app.window import IDLE_FRAME, get_ready
from jeux.core.player import Player
from jeux.ui.screens.stack import Screen
from tools.bench.watcher import Watcher, opened

SETTLING, SECONDS = 3.0, 3.0
NAMES = ("Zoé", "Max")

# Clicks from the home screen.
PATHS = (
    "",
    *GAMES,
    *(f"{game}, play" for game in GAMES),
    *("library", "library, delete:0", "statistics", "settings", "players", "players, add"),
    *("players, player:0", "players, player:0, edit, merge", "evening", "evening, past"),
    *("chess, rules", "chess, lesson", "chess, editor", "chess, play, menu", "chess, play, menu, players"),
    *("backgammon, play, throws", "backgammon, play, real dice"),
    *("mikado, ladder", "mikado, code", "daily:mikado", "next:mikado", "next:mikado, hint"),
    *("whose", "triangle, ladder, calendar", "triangle, endless"),
    *("triangle, shelf", "triangle, shelf, editor", "daily:triangle", "next:triangle"),
)


def share_of_core(turn: Callable[[], object]) -> float:
    start, end = time.process_time(), time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        turn()
    return (time.process_time() - start) / SECONDS


def bare_turn() -> None:
    pg.event.get()
    time.sleep(IDLE_FRAME)


def play(watcher: Watcher, game: str, *moves: str, clock: str | None = None, then: str = "") -> None:
    setup = replace(watcher.app.settings.setup(game), players=tuple(map(Player, NAMES)))
    watcher.app.start(setup.with_clock(PRESETS[clock] if clock else None))
    for move in moves:
        watcher.controller.play(move or watcher.controller.match.legal_moves()[0])
        watcher.wait(SETTLING)
    click(watcher, then)


def race(watcher: Watcher) -> None:
    setup = watcher.app.settings.setup("mikado")
    watcher.app.start(replace(setup, players=(Player(),), options={"mode": "clock"}))
    watcher.click("drop")
    watcher.wait(SETTLING)  # for the fall


def click(watcher: Watcher, path: str) -> None:
    watcher.click(*filter(None, path.split(", ")))


def evening(watcher: Watcher, then: str) -> None:
    watcher.app.open_evening()
    if not watcher.app.has_evening:
        watcher.click("confirm")
    click(watcher, then)


def places(watcher: Watcher) -> Iterator[tuple[str, Callable[[], object]]]:
    app, mate = watcher.app, ("f3", "e5", "g4", "Qh4")
    yield from ((path or "home", partial(click, watcher, path)) for path in PATHS)
    yield "a running clock", partial(play, watcher, "chess", "e4", clock=list(PRESETS)[-1])
    yield "a heap's code", partial(play, watcher, "mikado", "drop", then="code")
    yield "a race", partial(race, watcher)
    yield "a comment", partial(play, watcher, "chess", *mate, then="review, annotate")
    yield "scores", partial(play, watcher, "shutthebox", then="scores")
    yield "resigning", partial(play, watcher, "backgammon", "", "", then="menu, resign")
    yield "a file's games", partial(app.import_export.read, "1. e4 *\n\n1. d4 *")
    yield "a win", partial(play, watcher, "chess", *mate)
    yield "looking back", partial(play, watcher, "chess", *mate, then="review")
    yield "analysis", partial(play, watcher, "backgammon", "", "", then="menu, review, analysis")
    yield "an evening", partial(evening, watcher, "")
    yield "its score sheet", partial(evening, watcher, "tictactoe")
    yield "an error", lambda: app.stack.open(ErrorDialog(app))
    yield "not saved", lambda: app.stack.open(NotSavedCard(app.stack, app.store, app.dialogs, app.quit))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    with opened() as watcher:
        print(f"a bare window: {share_of_core(bare_turn):.1%}")
        get_ready()
        play(watcher, "tictactoe", "a1")
        seen: set[type[Screen]] = set()
        for name, reach in places(watcher):
            watcher.app.go_home()
            reach()
            watcher.wait(SETTLING)
            top = watcher.stack.top
            seen.update(type(top).__mro__)
            print(f"{name} ({type(top).__name__}): {share_of_core(watcher.window.turn):.1%}", flush=True)
    print("not visited:", *sorted(kind.__name__ for kind in subclasses(Screen) if kind not in seen))


def subclasses(kind: type[Screen]) -> Iterator[type[Screen]]:
    for child in kind.__subclasses__():
        yield child
        yield from subclasses(child)


if __name__ == "__main__":
    main()
