"""The command line of a benchmark that is a list of measures."""

import argparse
from collections.abc import Callable, Iterator


def report(description: str | None, *measures: Callable[[], Iterator[str]]) -> None:
    """Print the figures of every measure, or of those that `--only` names."""
    by_name = {measure.__name__: measure for measure in measures}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", nargs="+", choices=by_name, default=list(by_name))
    for name in parser.parse_args().only:
        for figure in by_name[name]():
            print(f"{name}: {figure}", flush=True)
