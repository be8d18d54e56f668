"""A UCI engine with one fault, for the tests. It keeps a diary, whose first line is its process id."""

import itertools
import os
import shutil
import sys
import time
from pathlib import Path


def install(folder, answer, name="an engine"):
    """The path of a program that answers `go` with this text, or that can `die`, `hang` or `babble`.

    Answers that are joined by `|` are given in turn.
    """
    if sys.platform == "win32":
        return install_on_windows(folder / f"{name}.exe", answer)
    program = folder / name
    arguments = f"'{answer}' '{folder / 'diary'}'"
    program.write_text(f"#!/bin/sh\nexec '{sys.executable}' -IS '{__file__}' {arguments}\n")
    program.chmod(0o755)
    return str(program)


def install_on_windows(program, answer):
    """A copy of Python that serves as it starts. A batch file would put cmd.exe between us and the engine."""
    home, folder = Path(sys.base_prefix), program.parent
    if not program.exists():
        shutil.copy(home / "python.exe", program)
        for library in (*home.glob("python3*.dll"), *home.glob("vcruntime*.dll"), *home.glob("zlib.dll")):
            shutil.copy(library, folder)
    program.with_suffix("._pth").write_text(f"{home / 'Lib'}\n.\nimport site\n", encoding="utf-8")
    start = f"import sys; sys.argv[1:] = {[answer, str(folder / 'diary')]!r}\n"
    script = Path(__file__).read_text(encoding="utf-8").replace('"__main__"', '"sitecustomize"')
    (folder / "sitecustomize.py").write_text(f"{start}{script}os._exit(0)\n", encoding="utf-8")
    shutil.rmtree(folder / "__pycache__", ignore_errors=True)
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
        os._exit(1)
    if answer == "hang":
        time.sleep(120)
    while answer == "babble":
        os.write(sys.stdout.fileno(), b"\xff\xfe\nbla bla\n")
        time.sleep(0.01)
    print(answer, flush=True)


if __name__ == "__main__":
    serve(sys.argv[1], Path(sys.argv[2]))
