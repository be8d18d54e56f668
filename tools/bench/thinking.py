"""Measure how well `suggest` keeps to its time, and the worker's memory and idle load."""

import argparse
import os
import time
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

import psutil

import jeux
from jeux import catalog
from jeux.ai import tasks
from jeux.ai.worker import Job, Worker
from jeux.core.match import Match
from jeux.core.player import BEST_LEVEL

TABLES = (*((game, catalog.rules(game)().players) for game in jeux.GAMES), ("chinesecheckers", 6))
PLIES = (0, 7, 8, 20, 41)  # of a random game, after which the computer is asked
SECONDS = (0.0, 0.1, 1.0)
LONG_THOUGHT = 10.0  # seconds; enough to fill the transposition table
FRAME = 1 / 60
REST = 3.0
MB = 1e6


def positions(game: str, players: int, seed: int = 0) -> Iterator[Any]:
    match, random = jeux.start(game, players=players, seed=seed), Random(seed)
    for ply in range(max(PLIES) + 1):
        if match.outcome:
            return
        if ply in PLIES:
            yield match
        moves = [move for move in match.legal_moves() if move != "double"]  # a drop would end the game
        match.play(random.choice(moves))


def time_taken(match: Any, seconds: float) -> float:
    started = time.perf_counter()
    match.suggest(BEST_LEVEL, seconds)
    return time.perf_counter() - started


def keeping_time() -> None:
    for game, players in TABLES:
        for match in positions(game, players, seed=1):  # warm-up, on another game so that no answer is cached
            match.suggest(BEST_LEVEL, 0.1)
        for seconds in SECONDS:
            longest = max(time_taken(match, seconds) for match in positions(game, players))
            print(f"{game} for {players}, given {seconds} s: at most {longest:.3f} s")


def watch(worker: Worker, job: Job[Any], process: psutil.Process) -> tuple[float, float]:
    """The worker's greatest memory while it answers, and the longest that it keeps the window waiting."""
    memory = wait = 0.0
    while not job.is_settled:
        time.sleep(FRAME)
        started = time.perf_counter()
        worker.poll()
        wait = max(wait, time.perf_counter() - started)
        memory = max(memory, process.memory_info().rss)
    return memory, wait


def worker_costs() -> None:
    """One worker serves every game in turn, as it does in the app."""
    worker = Worker()
    asked = worker.ask(os.getpid)
    watch(worker, asked, psutil.Process())
    process = psutil.Process(asked.answer)
    for game, players in TABLES:
        match, bot = Match(catalog.rules(game)(players), seed=0), catalog.bot(game)
        while not match.cursor or len(match.legal_moves()) <= 2:
            match.play(match.legal_moves()[0])  # out of the opening book, so that the bot must search
        rules, state = match.rules, match.state
        for name, task in (
            ("a move", partial(tasks.reply, bot, rules, state, BEST_LEVEL)),
            (f"{LONG_THOUGHT} s", partial(bot(rules).choose, state, BEST_LEVEL, LONG_THOUGHT)),
        ):
            memory, wait = watch(worker, worker.ask(task), process)
            print(f"{game} for {players}, {name}: {memory / MB:.0f} MB; longest poll {wait * 1000:.2f} ms")
    print(f"waiting for {REST} s: {process.cpu_percent(REST):.1f}% of a core")
    worker.stop()


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    keeping_time()
    worker_costs()


if __name__ == "__main__":
    main()
