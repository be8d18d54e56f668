"""Keeps slow answers on the disk between runs, for as long as the code that gave them is unchanged."""

import ast
import hashlib
import pickle
import sqlite3
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from platformdirs import user_cache_path

from tools import ROOT

PHYSICS = sorted((ROOT / "jeux" / "games" / "mikado" / "physics").glob("*.py"))
HERE = Path(__file__).parent

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


class DiskCache:
    """It keeps nothing until it is opened, so that checks and tests measure afresh."""

    def __init__(self) -> None:
        self._database: sqlite3.Connection | None = None

    def open(self, path: Path | None = None) -> None:
        path = path or user_cache_path("jeux-tools", ensure_exists=True) / "mikado_ladder.db"
        self._database = sqlite3.connect(path, isolation_level=None, timeout=60)
        self._database.execute("PRAGMA synchronous = OFF")
        self._database.execute("CREATE TABLE IF NOT EXISTS answers (question TEXT PRIMARY KEY, answer BLOB)")

    def keeps(self, *modules: str) -> Callable[[Callable[Arguments, Answer]], Callable[Arguments, Answer]]:
        """For a function that is decided by the `repr` of its arguments, the physics, and these modules."""

        def decorate(function: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
            @wraps(function)
            def remembered(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
                if self._database is None:
                    return function(*args, **kwargs)
                question = _digest(repr((_code_digest(modules), function.__name__, args, kwargs)))
                row = self._database.execute(
                    "SELECT answer FROM answers WHERE question = ?", (question,)
                ).fetchone()
                answer: Answer = pickle.loads(row[0]) if row else function(*args, **kwargs)
                if not row:
                    self._database.execute(
                        "INSERT OR REPLACE INTO answers VALUES (?, ?)", (question, pickle.dumps(answer))
                    )
                return answer

            return remembered

        return decorate


DISK = DiskCache()


@cache
def _code_digest(modules: tuple[str, ...]) -> str:
    paths = [*PHYSICS, *(path for module in modules for path in sorted(HERE.rglob(f"{module}.py")))]
    return _digest("".join(_code(path) for path in paths))


def _code(path: Path) -> str:
    """Without its layout, comments and docstrings."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = None
    return ast.dump(tree)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
