"""The neural networks of bgsage, on the machines that can run them."""

import ctypes
import logging
import os
import sys
import sysconfig
from contextlib import suppress
from functools import cache, partial
from typing import Any

from jeux.games.backgammon.engine.odds import Evaluators, Odds
from jeux.games.backgammon.model.board import BAR, POINTS, SET_UP, Board

PLIES = (1, 2, 3)
MAX_CACHED = 20_000  # positions, for each depth
MODULES = ("bgsage", "bgbot_cpp")
# Where it has a wheel, as in pyproject.toml.
PLATFORMS, FIRST_PYTHON_WITHOUT = ("macosx", "linux-x86_64", "win-amd64"), (3, 15)
# Any of these will do, in numpy's names: ARM's, and Intel's before and since numpy 2.4.
INSTRUCTION_SETS = ({"ASIMD"}, {"AVX2", "FMA3"}, {"X86_V3"})
LONGEST_PATH = 32_767

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # or `logging` would print warnings in a script that keeps no log


@cache
def evaluators() -> Evaluators:
    """Loaded once, when first needed. There are none where bgsage is missing or cannot run."""
    if not is_cpu_supported():
        log.info("This processor lacks AVX2 or FMA3, which bgsage needs: the fallback evaluator plays")
        return ()
    try:
        return _load()
    except (ImportError, OSError, RuntimeError) as error:
        # A warning fails `jeux --check`, so it is kept for where bgsage should have loaded.
        if isinstance(error, ModuleNotFoundError) and error.name in MODULES and not has_wheel():
            log.info("bgsage is not made for this platform: the fallback evaluator plays")
        else:
            log.warning("bgsage has failed to load: the fallback evaluator plays", exc_info=True)
        return ()


def has_wheel() -> bool:
    """Asked of this Python, not of the machine, which may have 64 bits where Python has 32."""
    is_known_python = sys.implementation.name == "cpython" and sys.version_info < FIRST_PYTHON_WITHOUT
    return is_known_python and sys.maxsize > 2**32 and sysconfig.get_platform().startswith(PLATFORMS)


def is_cpu_supported() -> bool:
    """On an Intel or AMD processor without AVX2, bgsage does not raise: it kills the process."""
    import numpy as np  # only now: the window imports this module, and opens before numpy has loaded

    extensions: Any = np.show_config(mode="dicts").get("SIMD Extensions", {})
    present = {*extensions.get("baseline", ()), *extensions.get("found", ())}
    return any(needed <= present for needed in INSTRUCTION_SETS)


def _narrow(path: str) -> bytes:
    """A path as bgsage's C++ can open it. Windows reads it in its code page, and not as UTF-8.

    Relative paths would do too, but the working directory is shared with every thread of a script.
    """
    if sys.platform != "win32":
        return os.fsencode(path)
    with suppress(UnicodeEncodeError):
        return path.encode("mbcs")
    short = ctypes.create_unicode_buffer(LONGEST_PATH)  # the 8.3 name has no letter that the code page lacks
    ctypes.windll.kernel32.GetShortPathNameW(path, short, LONGEST_PATH)
    return short.value.encode("mbcs", "replace")


def _load() -> Evaluators:
    # The package's own analyser starts two threads at least, so its engine is called directly.
    import bgbot_cpp
    from bgsage.weights import bearoff_db_path, default_weights

    weights = default_weights()
    paths = [_narrow(path) for path in weights.weight_paths_list]
    networks = (weights.strategy_type, paths, weights.hidden_sizes_list)
    bearoffs = bgbot_cpp.BearoffDB()
    if not bearoffs.load(_narrow(bearoff_db_path() or "")):
        raise OSError("the bear-off table cannot be read")
    engines = [bgbot_cpp.create_multipy(*networks, n_plies=plies, parallel_threads=1) for plies in PLIES]
    for engine in engines:
        bgbot_cpp.multipy_set_bearoff_db(engine, bearoffs)
    loaded = [partial(_evaluate, engine, bearoffs) for engine in engines]
    for evaluate in loaded:
        evaluate(Board(SET_UP, SET_UP))  # the first answer is slow, and must not use up the time of a move
    return loaded


def _evaluate(engine: Any, _kept_alive: object, board: Board) -> Odds:
    """The engine only points at the bear-off table, which must therefore be held here."""
    if engine.cache_size() > MAX_CACHED:
        engine.clear_cache()
    points = [
        board.theirs[BAR],
        *(board.mine[point] - board.enemies(point) for point in POINTS),
        board.mine[BAR],
    ]
    return Odds(*engine.evaluate_board(points, points)["probs"])
