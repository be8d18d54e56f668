"""Time the reading of large files and the refusal of those beyond the limits, with their peak memory."""

import argparse
import json
import re
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import jeux
from jeux import catalog, formats
from jeux.core.history.tree import ROOT
from jeux.core.match import LONGEST_GAME, AnyMatch, Match
from jeux.core.notation.movetext import DEEPEST_VARIATION
from jeux.core.player import Player
from jeux.core.system.files import LARGEST_FILE, MEGABYTE

MANY_GAMES, USUAL_LENGTH, LONG_GAME = 10_000, 80, 2_000
SERVER_TAGS = 10
HEADER = '[Event "?"]\n'
KNIGHTS = ("Nf3", "Nf6", "Ng1", "Ng8")
PAWNS = ("a3", "a6")


class Case(NamedTuple):
    name: str
    suffix: str
    text: str
    work: Callable[[Path], object]


def usual_game(game_id: str, suffix: str) -> str:
    luck = Random(1)
    match = Match(catalog.rules(game_id)(), players=[Player("Zoé"), Player("Léon")])
    match.tags = {"Event": "Noël", "Site": "Paris", "Date": "2024.12.25", "Annotator": "Léon"}
    while match.cursor < USUAL_LENGTH and not match.outcome:
        match.play(luck.choice(match.legal_moves()))
    return formats.export_text(match, suffix)


def with_clocks(game: str) -> str:
    """As a chess server exports it: more tags, and a comment after each move."""
    more_tags = "".join(f'[Extra{number} "1500"]\n' for number in range(SERVER_TAGS))
    return more_tags + re.sub(r"([a-h][1-8]\S*)", r"\1 { [%eval 0.24] [%clk 0:05:00] }", game)


def long_game(length: int) -> AnyMatch:
    match = Match(catalog.rules("chess")())
    for move in islice(cycle(KNIGHTS), length):
        match.replay(move)
    return match


def staircase(count: int) -> AnyMatch:
    """Each side line branches off the one before."""
    match, node = long_game(0), ROOT
    for move, other in islice(zip(cycle(KNIGHTS), cycle(PAWNS)), count // 2):
        match.tree.add(node, match.step_after(node, other))
        node = match.tree.add(node, match.step_after(node, move))
    match.follow(match.main_end)
    return match


def with_moves(count: int) -> str:
    record = json.loads(formats.export_text(long_game(0), ".jeux"))
    return json.dumps(record | {"moves": list(islice(cycle(KNIGHTS), count))})


def filled(piece: str, opening: str = "") -> str:
    """A game as large as a file may be."""
    return HEADER + opening + piece * ((LARGEST_FILE - len(HEADER + opening)) // len(piece))


def open_first(path: Path) -> jeux.Match:
    return jeux.read(path)[0]


def refuse(path: Path) -> None:
    try:
        open_first(path)
    except jeux.BadFile:
        return
    sys.exit("A file beyond the limits was opened.")


def listings() -> Iterator[Case]:
    for game_id, suffix in (("chess", ".pgn"), ("checkers", ".pdn")):
        game = usual_game(game_id, suffix)
        for count in (MANY_GAMES, 4 * MANY_GAMES):
            yield Case(f"list {count} games", suffix, game * count, jeux.read)
    games = with_clocks(usual_game("chess", ".pgn")) * MANY_GAMES
    yield Case(f"list {MANY_GAMES} with clocks", ".pgn", games, jeux.read)


def long_games() -> Iterator[Case]:
    for length in (LONG_GAME, LONGEST_GAME):
        match = long_game(length)
        for suffix in (".pgn", ".jeux"):
            yield Case(f"open {length} moves", suffix, formats.export_text(match, suffix), open_first)
    late = long_game(LONG_GAME)

    def play_and_save(path: Path) -> None:
        late.go_to(LONG_GAME)
        late.replay("e4")
        formats.write_match(path, late)

    yield Case(f"play and save after {LONG_GAME} moves", ".jeux", "", play_and_save)


def side_lines() -> Iterator[Case]:
    """Each shape of tree at a tenth of the limit and at the limit, to show that time grows in step."""

    def open_and_save(path: Path) -> None:
        open_first(path).save(path.with_stem("copy"))

    for count in (LONG_GAME, LONGEST_GAME):
        (wide,) = formats.read_pasted(HEADER + "1. e4 " + "(1. d4 $1 {Or this.}) " * (count - 1))
        nest = "(1. d4 " * DEEPEST_VARIATION + ")" * DEEPEST_VARIATION
        nested = HEADER + "1. e4 " + nest * (count // DEEPEST_VARIATION - 1)
        for suffix in (".pgn", ".jeux"):
            yield Case(f"open, save {count} wide", suffix, formats.export_text(wide, suffix), open_and_save)
        yield Case(f"open, save {count} nested", ".pgn", nested, open_and_save)
        deep = formats.export_text(staircase(count), ".jeux")
        yield Case(f"open, save {count} deep", ".jeux", deep, open_and_save)
    remarks = filled("{ A remark of ordinary length, as annotators write. }\n", "1. e4 ")
    yield Case("open a full file of comments", ".pgn", remarks, open_first)


def refusals() -> Iterator[Case]:
    def case(name: str, suffix: str, text: str) -> Case:
        return Case(f"refuse {name}", suffix, text, refuse)

    for suffix in (".pgn", ".jeux"):
        yield case("a byte too many", suffix, " " * (LARGEST_FILE + 1))
    too_deep = DEEPEST_VARIATION + 1
    yield case("a variation too deep", ".pgn", HEADER + "1. e4 " + "(1. d4 " * too_deep + ")" * too_deep)
    yield case("a full file of variations", ".pgn", filled("(\n1. d4 "))
    yield case("a full file of side lines", ".pgn", filled("(1. d4) ", "1. e4 "))
    yield case("a full file of brackets", ".jeux", "[" * LARGEST_FILE)
    yield case("a move too many", ".pgn", HEADER + "Nf3 " * (LONGEST_GAME + 1))
    yield case("a move too many", ".jeux", with_moves(LONGEST_GAME + 1))
    yield case("a full file of moves", ".pgn", filled("Nf3 { [%clk 0:03:00] }\r\n"))
    yield case("a full file of moves", ".pdn", filled("1-5 32-28 5-1 28-32 "))
    yield case("a full file of moves", ".jeux", with_moves(LARGEST_FILE // len('"Nf3", ') - LONGEST_GAME))


def measure(case: Case, folder: Path) -> None:
    """One run for the time and another for the memory, because tracemalloc slows what it traces."""
    path = folder / f"games{case.suffix}"
    path.write_bytes(case.text.encode())
    began, began_work = time.perf_counter(), time.process_time()
    case.work(path)
    seconds, work = time.perf_counter() - began, time.process_time() - began_work
    tracemalloc.start()
    case.work(path)
    megabytes = tracemalloc.get_traced_memory()[1] / MEGABYTE
    tracemalloc.stop()
    size = path.stat().st_size / MEGABYTE
    figures = f"{size:8.2f}{seconds:9.3f}{work:12.3f}{megabytes:9.1f}"
    print(f"{case.name:34}{case.suffix:6}{figures}", flush=True)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(f"{'':40}{'file MB':>8}{'clock s':>9}{'processor s':>12}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as folder:
        for case in chain(listings(), long_games(), side_lines(), refusals()):
            measure(case, Path(folder))


if __name__ == "__main__":
    main()
