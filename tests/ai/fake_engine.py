"""A UCI engine with one fault, for the tests. It keeps a diary, whose first line is its process id."""

import itertools
import os
import sys
import time
from pathlib import Path


def install(folder, answer):
    """The path of a program that answers `go` with this text, or that can `die`, `hang` or `babble`.

    Answers that are joined by `|` are given in turn.
    """
    program = folder / "an engine"
    arguments = f"'{answer}' '{folder / 'diary'}'"
    program.write_text(f"#!/bin/sh\nexec '{sys.executable}' -IS '{__file__}' {arguments}\n")
    program.chmod(0o755)
    return str(program)


def diary(folder):
    path = folder / "diary"
    return path.read_text().splitlines() if path.exists() else []


def serve(answer, path):
    answers = itertools.cycle(answer.split("|"))
    with path.open("w", buffering=1) as heard:
        print(os.getpid(), file=heard)
        for line in sys.stdin:
            heard.write(line)
            if line.startswith("uci\n"):
                print("uciok", flush=True)
            elif line.startswith("isready"):
                print("readyok", flush=True)
            elif line.startswith("go"):
                go(next(answers))


def go(answer):
    if answer == "die":
        sys.exit(1)
    if answer == "hang":
        time.sleep(120)
    while answer == "babble":
        os.write(sys.stdout.fileno(), b"\xff\xfe\nbla bla\n")
        time.sleep(0.01)
    print(answer, flush=True)


if __name__ == "__main__":
    serve(sys.argv[1], Path(sys.argv[2]))
