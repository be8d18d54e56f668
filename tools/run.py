"""Run Jeux from this checkout, in a virtual environment of its own. Only Python is needed.

    python3 tools/run.py [ARGUMENTS]         open the box; the arguments go to jeux
    python3 tools/run.py test [ARGUMENTS]    run the tests; the arguments go to pytest
    python3 tools/run.py lint                check the style, the types and the imports
    python3 tools/run.py bundle [--check]    build the app for this system, in dist/

On Linux, `test --windows` and `bundle --windows` do the same for Windows, under Wine.

Keep to syntax that Python 3.6 can read, so that an old Python gets as far as being told so.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECEIPT = ENVIRONMENT / "installed.txt"  # written last, so that an install cut short leaves none
INTERRUPTED = 130
IS_32_BIT = sys.maxsize < 2**32

PLAY, DEVELOP = ".", ".[dev]"
LINTERS = (
    ("-m", "ruff", "check"),
    ("-m", "ruff", "format", "--check"),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"),
)

TOO_OLD = "Jeux needs Python {needed} or newer, and this is {found}. See https://www.python.org/downloads/"
NO_VENV = """Python could not make a virtual environment in {folder}.
On Debian or Ubuntu, that part of Python comes separately: sudo apt install python{major}.{minor}-venv
Otherwise, check that you may write to that folder."""
NO_INSTALL = """The libraries could not be installed; pip says why above.
The first run needs the internet. Run the same command to try again."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def read_receipt() -> "list[str]":
    try:
        return RECEIPT.read_text(encoding="ascii").splitlines()
    except (OSError, ValueError):
        return []


def starts() -> bool:
    """An environment breaks when the Python that it came from is removed or upgraded."""
    check = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pygame'))"
    try:
        return subprocess.call([str(PYTHON), "-c", check], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def make_environment() -> None:
    say(f"Making a virtual environment in {ENVIRONMENT}")
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)]):
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        major, minor = sys.version_info[:2]
        sys.exit(NO_VENV.format(folder=ENVIRONMENT, major=major, minor=minor))


def installs(wanted: str) -> "list[list[str]]":
    """pip's arguments. bgsage has no 32-bit wheel, and no environment marker tells such a Python apart."""
    if not IS_32_BIT:
        return [["--editable", wanted]]
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    libraries = [line for line in project["dependencies"] if not line.startswith("bgsage")]
    if wanted == DEVELOP:
        libraries += project["optional-dependencies"]["dev"]
    return [libraries, ["--no-deps", "--editable", PLAY]]


def prepare(wanted: str) -> None:
    place = fingerprint(os.fsencode(ROOT))  # an environment holds its own path, and cannot be moved
    project = fingerprint((ROOT / "pyproject.toml").read_bytes())
    receipt = read_receipt()
    if place in receipt and starts():
        if project in receipt and (wanted in receipt or DEVELOP in receipt):
            return
        RECEIPT.unlink()
    else:
        make_environment()
    say("Installing the libraries. This takes a minute, and is done only once.")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for arguments in installs(wanted):
        if subprocess.call([*pip, *arguments], cwd=ROOT):
            sys.exit(NO_INSTALL)
    RECEIPT.write_text(f"{place}\n{project}\n{wanted}\n", encoding="ascii")


def lint() -> int:
    """Every linter runs, so that one run shows all that is wrong."""
    prepare(DEVELOP)
    failures = [subprocess.call([str(PYTHON), *linter], cwd=ROOT) for linter in LINTERS]
    return int(any(failures))


def test(arguments: "list[str]") -> int:
    prepare(DEVELOP)
    # pytest starts from the root, unless it is given a path from where the caller is.
    # Path.exists would raise on a long -k expression.
    has_path = any(os.path.exists(argument.partition("::")[0]) for argument in arguments)  # noqa: PTH110
    folder = None if has_path else ROOT
    wine = ["-m", "tools.wine"] if "--windows" in arguments and os.name != "nt" else []
    for_pytest = [argument for argument in arguments if argument != "--windows"]
    return subprocess.call([str(PYTHON), *wine, "-m", "pytest", "-n", "auto", *for_pytest], cwd=folder)


def bundle(arguments: "list[str]") -> int:
    prepare(DEVELOP)
    return subprocess.call([str(PYTHON), "-m", "tools.bundle", *arguments], cwd=ROOT)


def play(arguments: "list[str]") -> int:
    prepare(PLAY)
    # -P keeps a jeux.py or random.py in the caller's folder from being taken for the real one.
    command = [str(PYTHON), "-P", "-m", "jeux", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)  # so that whoever stops this process stops the app
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        needed, found = (".".join(map(str, version[:2])) for version in (OLDEST_PYTHON, sys.version_info))
        sys.exit(TOO_OLD.format(needed=needed, found=found))
    try:
        if arguments[:1] == ["test"]:
            return test(arguments[1:])
        if arguments[:1] == ["bundle"]:
            return bundle(arguments[1:])
        return lint() if arguments == ["lint"] else play(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
