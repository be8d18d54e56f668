"""Measure the player's database: a large one, a migration, two windows and kills. It needs no display."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from multiprocessing import get_context
from multiprocessing.sharedctypes import Synchronized
from multiprocessing.synchronize import Barrier
from pathlib import Path
from random import Random
from statistics import median, quantiles

import jeux
from jeux import catalog
from jeux.app.app import App
from jeux.app.selftest.robot import Robot, unseen_surface
from jeux.app.store.data_folder import DataFolder
from jeux.app.store.saved_games import SavedGames
from jeux.app.store.store import Store
from jeux.app.window import FRAME
from jeux.core.match import AnyMatch, Match, new_id
from jeux.core.player import BEST_LEVEL, Player
from jeux.database import connections, matches, schema
from jeux.database.snapshot import Snapshot
from tools import ROOT
from tools.bench.watcher import FULL_HD, ms, timed
from tools.bench.window import LAUNCHES, MEGABYTE, OUR_LAUNCH, run_parts

STORED, MIGRATED, AT_ONCE, KILLS = 30_000, 3_000, 120, 100
OLD_FOLDER = ROOT / "tests" / "data" / "format1" / "family"
NAMES = ("Maman", "Papa", "Zoé", "Léo", "Mamie", "Papi")
SAMPLES = 60  # games that are really played; the others are copies of them
LONGEST_SAMPLE = 120  # moves
SCROLLS = 300
LONGEST_LIFE = 0.7  # seconds of play before a kill


@contextmanager
def empty_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def random_game(game_id: str, random: Random) -> AnyMatch:
    """Played to its end, or else resigned where the game allows it."""
    rules = catalog.rules(game_id)()
    opponent = random.choice([Player(random.choice(NAMES)), Player(level=random.randint(1, BEST_LEVEL))])
    match = Match(rules, players=[Player(random.choice(NAMES)), opponent][: rules.players])
    while not match.outcome and match.cursor < LONGEST_SAMPLE:
        match.play(random.choice(match.legal_moves()))
    if not match.outcome and "resign" in rules.endings():
        match.play("resign")
    return match


def samples() -> list[Snapshot]:
    """Of every game but Mikado, whose physics would take longer than the whole benchmark."""
    random, games = Random(1), cycle(game for game in catalog.GAMES if game != "mikado")
    return [Snapshot.of(random_game(game, random), 0) for game in islice(games, SAMPLES)]


def copies(count: int) -> Iterator[Snapshot]:
    for number, sample in enumerate(islice(cycle(samples()), count)):
        summary = replace(sample.summary, id=new_id(), played_at=int(time.time()) - number)
        assert sample.record
        record = sample.record.replace(sample.summary.id, summary.id)
        yield replace(sample, summary=summary, record=record, is_in_progress=False)


def fill(folder: Path, count: int) -> None:
    with (
        closing(connections.open_for_writing(DataFolder(folder).database)) as db,
        connections.transaction(db),
    ):
        schema.create(db)
        for snapshot in copies(count):
            matches.save(db, snapshot)


def launch_time(folder: Path) -> float:
    environment = {**os.environ, "JEUX_HOME": str(folder), "SDL_VIDEODRIVER": "dummy"}
    return timed(lambda: subprocess.check_call([sys.executable, "-c", OUR_LAUNCH], cwd=ROOT, env=environment))


def open_and_scroll(robot: Robot, link: str) -> str:
    def open_card() -> None:
        robot.click(link)
        robot.look()

    def scroll(turns: int) -> None:
        robot.wheel(turns)
        robot.app.update(FRAME)
        robot.stack.draw()

    robot.app.go_home()
    robot.look()
    opening = timed(open_card)
    robot.mouse(robot.control("sheet").rect.center, is_down=False)
    frames = []
    for turns in [-1] * SCROLLS + [1] * SCROLLS:
        frames.append(timed(partial(scroll, turns)))
        time.sleep(max(0, FRAME - frames[-1]))
    slow = quantiles(frames, n=100)[-1]
    return f"opens in {ms(opening)}; a frame of scrolling takes {ms(median(frames))}, and 1 in 100 {ms(slow)}"


def large() -> None:
    with empty_folder() as full, empty_folder() as empty:
        fill(full, STORED)
        for folder in (full, empty):
            with closing(Store(DataFolder(folder))) as store:
                store.flush()
        size = DataFolder(full).database.stat().st_size / MEGABYTE
        pairs = [(launch_time(full), launch_time(empty)) for _launch in range(LAUNCHES)]
        with_games, without = map(median, zip(*pairs, strict=True))
        print(f"launch: {ms(with_games)} with {STORED} games ({size:.0f} MB), {ms(without)} with none")
        app = App(unseen_surface(FULL_HD), full, "fr")
        print(f"checking that database, in the background at launch: {ms(timed(app.store.flush))}")
        robot = Robot(app)
        print("My games:", open_and_scroll(robot, "library"))
        print("Statistics:", open_and_scroll(robot, "statistics"))
        match = random_game("chess", Random(2))
        saves = [timed(lambda: app.save(match)) for _save in range(SCROLLS)]
        print(f"saving a game of {match.cursor} moves holds the window for {ms(median(saves))}")
        app.store.flush()
        print(f"quitting, with its spare copy: {ms(timed(app.close))}")


def write_format_1(folder: Path, count: int) -> None:
    """A real old folder, with more games in its archive."""
    shutil.copytree(OLD_FOLDER, folder, dirs_exist_ok=True)
    for snapshot in copies(count):
        assert snapshot.record
        summary, record = snapshot.summary, {**json.loads(snapshot.record), "format": 1}
        entries = {name: record[name] for name in ("format", "id", "game", "players")}
        entries |= {"moves": summary.moves, "played_at": summary.played_at, "winners": summary.winners}
        path = folder / "games" / summary.id
        path.with_suffix(".jeux").write_text(json.dumps(record, indent=1), encoding="utf-8")
        path.with_suffix(".json").write_text(json.dumps({**entries, "counts": True}), encoding="utf-8")


def migration() -> None:
    with empty_folder() as folder:
        write_format_1(folder, MIGRATED)
        start = time.perf_counter()
        store = Store(DataFolder(folder))
        store.flush()
        seconds = time.perf_counter() - start
        store.close()
        print(f"migration: {len(jeux.read(store.data_folder.database))} games in {seconds:.1f} s")


def finish_games(folder: Path, count: int, start: Barrier) -> None:
    start.wait()
    saved_games, random = SavedGames(Store(DataFolder(folder))), Random()
    for _game in range(count):
        match = Match(catalog.rules("tictactoe")(), players=[Player("Zoé"), Player("Léo")])
        while not match.outcome:
            match.play(random.choice(match.legal_moves()))
            saved_games.save(match)
    saved_games.store.close()


def two_windows() -> None:
    spawn = get_context("spawn")
    with empty_folder() as folder:
        start = spawn.Barrier(2)
        windows = [
            spawn.Process(target=finish_games, args=(folder, AT_ONCE // 2, start)) for _window in range(2)
        ]
        for window in windows:
            window.start()
        for window in windows:
            window.join()
        finished = sum(match.outcome is not None for match in jeux.read(DataFolder(folder).database))
        print(f"two processes finish {AT_ONCE} games at once: {finished} are kept")


def play_until_killed(folder: Path, played: "Synchronized[int]", start: Barrier) -> None:
    """A move in every frame, far faster than anyone plays, and never waiting for the disk."""
    saved_games = SavedGames(Store(DataFolder(folder)))
    saved_games.flush()
    match = Match(catalog.rules("chinesecheckers")())
    while True:
        match.play(match.legal_moves()[0])
        saved_games.save(match)
        played.value = match.cursor
        if match.cursor == 2:
            start.wait()
        time.sleep(FRAME)


def kills() -> None:
    spawn, random, losses = get_context("spawn"), Random(1), []
    with empty_folder() as folder:
        for kill in range(KILLS):
            played, start = spawn.Value("i", lock=False), spawn.Barrier(2)
            window = spawn.Process(target=play_until_killed, args=(folder, played, start))
            window.start()
            start.wait()
            time.sleep(random.uniform(0, LONGEST_LIFE))
            window.kill()
            window.join()
            games = jeux.read(DataFolder(folder).database)
            losses.append(max(0, played.value - (len(games[kill].moves) if len(games) > kill else 0)))
    print(f"{KILLS} kills: {losses.count(0)} lose nothing, and the worst loses {max(losses)} of its moves")


def main() -> None:
    run_parts(__doc__, large, migration, two_windows, kills)


if __name__ == "__main__":
    main()
