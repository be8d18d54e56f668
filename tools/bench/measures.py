"""The command line of a benchmark that is made of parts."""

import argparse
from collections.abc import Callable, Iterator
from typing import TypeVar

Figures = TypeVar("Figures")


def chosen(description: str | None, *measures: Callable[[], Figures]) -> list[Callable[[], Figures]]:
    """Those that the command line names, or else all."""
    parts = {part.__name__: part for part in measures}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(parts)} (default: all)")
    names = parser.parse_args().parts or list(parts)
    if unknown := [name for name in names if name not in parts]:
        parser.error(f"no such part: {', '.join(unknown)}")
    return [parts[name] for name in names]


def report(description: str | None, *measures: Callable[[], Iterator[str]]) -> None:
    for measure in chosen(description, *measures):
        for figure in measure():
            print(f"{measure.__name__}: {figure}", flush=True)
