"""The best results of a lone player: for each way of playing, and for the heaps that were played last."""

from typing import Any, NamedTuple

from jeux.core.language import _, clock_text, ngettext
from jeux.core.match import Match
from jeux.games import mikado
from jeux.games.mikado.model.moves import Move
from jeux.games.mikado.rules import CLOCK, PRACTICE, MikadoRules, State, heap_code
from jeux.ui.services import AppServices

MOST_HEAPS = 200
LARGEST_RESULT = 1e9


class Best(NamedTuple):
    """Points, or seconds against the clock."""

    of_all: float | None
    of_heap: float | None


class BestScores:
    def __init__(self, services: AppServices, rules: MikadoRules) -> None:
        self._services, self._rules = services, rules
        self._contest = f"{rules.mode} {rules.tolerance:g}"  # results are compared only on equal terms

    def result(self, state: State) -> float:
        return state.seconds if self._rules.mode == CLOCK else state.scores[0]

    def text(self, result: float | None) -> str:
        if result is None:
            return _("none yet")
        if self._rules.mode == CLOCK:
            return clock_text(result)
        return ngettext("{count} point", "{count} points", round(result))

    def beats(self, result: float, best: float | None) -> bool:
        return best is None or (result < best if self._rules.mode == CLOCK else result > best)

    def best(self, code: str | None) -> Best:
        progress = self._services.progress(mikado.GAME.id)
        of_all, heaps = _table(progress, "best"), _table(progress, "heaps")
        return Best(of_all.get(self._contest), heaps.get(self._on(code)))

    def record(self, match: Match[State, Move]) -> bool:
        """Note a game that has ended. True if it beats every earlier one."""
        code, result = heap_code(match), self.result(match.state)
        if self._rules.mode == PRACTICE or code is None or not match.players[0].is_person:
            return False
        progress, best = self._services.progress(mikado.GAME.id), self.best(code)
        of_all, heaps = _table(progress, "best"), _table(progress, "heaps")
        if is_record := self.beats(result, best.of_all):
            of_all[self._contest] = result
        if self.beats(result, best.of_heap):
            heaps.pop(self._on(code), None)
            heaps[self._on(code)] = result
        progress.update(best=of_all, heaps=dict(list(heaps.items())[-MOST_HEAPS:]))
        self._services.save_progress(mikado.GAME.id, progress)
        return is_record and best.of_all is not None

    def _on(self, code: str | None) -> str:
        return f"{self._contest} {code}"


def _table(progress: dict[str, Any], name: str) -> dict[str, float]:
    """Whatever makes sense in it, since the file may have been edited."""
    table = progress.get(name)
    entries = table.items() if isinstance(table, dict) else ()
    return {
        key: value for key, value in entries if type(value) in (int, float) and 0 <= value < LARGEST_RESULT
    }
