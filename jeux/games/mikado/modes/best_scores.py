"""A player's best results alone: for each way of playing, and for each heap."""

from dataclasses import replace
from typing import NamedTuple

from jeux.core.language import _, clock_text, ngettext
from jeux.core.match import Match
from jeux.core.outcome import SoloScore
from jeux.games import mikado
from jeux.games.mikado.model.moves import Move
from jeux.games.mikado.model.solo_scores import clock_score, points_score
from jeux.games.mikado.rules import CLOCK, PRACTICE, MikadoRules, State, heap_code
from jeux.ui.services import AppServices

# Sections of a player's progress. The first is the one that the statistics show.
OF_ALL, OF_HEAP, OF_OLD_HEAP = "best", "heap {code}", "old heap {code}"


class Best(NamedTuple):
    """Points, or seconds against the clock."""

    of_all: float | None
    of_heap: float | None
    of_old_heap: float | None = None  # on the heap that this code gave in release 1.0, which was another


class BestScores:
    def __init__(self, services: AppServices, rules: MikadoRules, name: str = "") -> None:
        """With no name, those of the first player."""
        self._services, self._rules, self._name = services, rules, name
        self._contest = _contest(rules)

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
        progress = self._services.progress(mikado.GAME.id, self._name)
        sections = (OF_ALL, OF_HEAP.format(code=code), OF_OLD_HEAP.format(code=code))
        return Best(*(progress.get(section, {}).get(self._contest.title) for section in sections))

    def record(self, match: Match[State, Move]) -> bool:
        """Note a game that has ended, before it is saved. True if it beats every earlier one."""
        if self._rules.mode == PRACTICE or match.position is not None or not match.players[0].is_person:
            return False
        score, before = replace(self._contest, value=self.result(match.state)), self.best(None).of_all
        self._services.improve(mikado.GAME.id, self._name, OF_ALL, score)
        if code := heap_code(match):
            self._services.improve(mikado.GAME.id, self._name, OF_HEAP.format(code=code), score)
        return before is not None and self.beats(score.value, before)


def _contest(rules: MikadoRules) -> SoloScore:
    """A score of nothing under these rules' title, since results are compared only on equal terms."""
    is_timed = rules.mode == CLOCK
    named = clock_score(0, rules.tolerance) if is_timed else points_score(0, rules.tolerance)
    return named or SoloScore(f"{rules.mode} {rules.tolerance:g}", 0, lowest_wins=is_timed, is_time=is_timed)
