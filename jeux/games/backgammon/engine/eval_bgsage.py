"""The neural networks of bgsage, on the machines that can run them."""

import logging
import platform
from functools import cache, partial
from importlib import import_module
from typing import Any

from jeux.games.backgammon.engine.odds import Evaluators, Odds
from jeux.games.backgammon.model.board import BAR, POINTS, SET_UP, Board

PLIES = (1, 2, 3)
MAX_CACHED = 20_000  # positions, for each depth
MODULES = ("bgsage", "bgbot_cpp")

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
        # Some platforms have no wheel. That is no fault, and a warning would fail `jeux --check`.
        if isinstance(error, ModuleNotFoundError) and error.name in MODULES:
            log.info("bgsage is not installed: the fallback evaluator plays", exc_info=True)
        else:
            log.warning("bgsage has failed to load: the fallback evaluator plays", exc_info=True)
        return ()


def is_cpu_supported() -> bool:
    """On an Intel or AMD processor without AVX2, bgsage does not raise: it kills the process."""
    if platform.machine().lower() in ("arm64", "aarch64"):
        return True
    features = getattr(import_module("numpy._core._multiarray_umath"), "__cpu_features__", {})
    return bool(features.get("AVX2") and features.get("FMA3"))


def _load() -> Evaluators:
    # The package's own analyser starts two threads at least, so its engine is called directly.
    import bgbot_cpp
    from bgsage.weights import bearoff_db_path, default_weights

    weights = default_weights()
    networks = (weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list)
    bearoffs = bgbot_cpp.BearoffDB()
    if not bearoffs.load(bearoff_db_path() or ""):
        raise OSError("the bear-off table is missing")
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
