"""Measure how true the advice of Look back is. Times are the processor's, so a busy machine will do."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from jeux.games.chess.stockfish import find_stockfish
from tools.bench.review import by_reference, by_search, by_stockfish, games
from tools.bench.review.stockfish import stockfish

PARTS = ("masters", "chess", "checkers", "morris", "mancala", "backgammon")


def figures(part: str, arguments: argparse.Namespace) -> Iterator[str]:
    is_held_out, chosen = not arguments.tuning, (arguments.skip, arguments.skip + arguments.games)
    if part == "mancala":
        yield from by_reference.mancala(is_held_out)
    elif part == "backgammon":
        yield from by_reference.backgammon(is_held_out)
    elif part in ("checkers", "morris"):
        yield by_search.figures(islice(games.between_levels(part, is_held_out), *chosen))
    else:
        is_masters = part == "masters"
        matches = (
            games.of_masters(arguments.records, is_held_out)
            if is_masters
            else games.between_levels("chess", is_held_out)
        )
        with stockfish(arguments.stockfish) as judge:
            yield from by_stockfish.figures(islice(matches, *chosen), judge, arguments.engine)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.review", description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS, help="`chess` is between levels 1 to 3")
    parser.add_argument("--records", type=Path, help="a folder of PGN collections, for `masters`")
    parser.add_argument("--games", type=int, default=9, help="how many, at most (default: %(default)s)")
    parser.add_argument("--skip", type=int, default=0, help="how many games to pass over first")
    parser.add_argument("--tuning", action="store_true", help="take the half that is not held out")
    parser.add_argument("--stockfish", default=find_stockfish(), help="the judge at chess")
    parser.add_argument("--engine", default="", help="a UCI engine to review with, in place of our own")
    arguments = parser.parse_args()
    if arguments.games < 1 or arguments.skip < 0:
        parser.error("--games is at least 1, and --skip at least 0")
    if "masters" in arguments.parts and not (arguments.records and any(arguments.records.glob("*.pgn"))):
        parser.error("`masters` needs --records, a folder of PGN files")
    if {"masters", "chess"} & set(arguments.parts) and not arguments.stockfish:
        parser.error("chess is judged by Stockfish: install it, or give --stockfish")
    for part in arguments.parts:
        for figure in figures(part, arguments):
            print(f"{part}: {figure}", flush=True)


if __name__ == "__main__":
    main()
