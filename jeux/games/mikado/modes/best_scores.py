"""A player's best results alone: for each way of playing, and for each heap."""

from dataclasses import replace

from jeux.core.language import _, clock_text, ngettext
from jeux.games import mikado
from jeux.games.mikado.model.solo import contest
from jeux.games.mikado.model.state import State
from jeux.games.mikado.rules import MikadoRules
from jeux.ui.services import AppServices

# Sections of a player's progress. The first is the one that the statistics show.
OF_ALL, OF_HEAP, OF_OLD_HEAP = "best", "heap {code}", "old heap {code}"


def points_text(points: float) -> str:
    return ngettext("{count} point", "{count} points", round(points))


class BestScores:
    """A result is points, or else seconds against the clock."""

    def __init__(self, services: AppServices, rules: MikadoRules, name: str = "") -> None:
        """With no name, those of the first player."""
        self._services, self._rules, self._name = services, rules, name
        self._contest = rules.contest
        self._earlier = contest(rules.mode, rules.tolerance, forfeits=False)

    def result(self, state: State) -> float:
        return state.seconds if self._contest.is_time else state.scores[0]

    def text(self, result: float | None) -> str:
        if result is None:
            return _("none yet")
        return clock_text(result) if self._contest.is_time else points_text(result)

    def beats(self, result: float, best: float) -> bool:
        return result < best if self._contest.lowest_wins else result > best

    def best(self, code: str | None = None) -> float | None:
        """On that heap, or else on any."""
        return self._read(_section(code), self._contest.title)

    def best_without_forfeits(self, code: str | None = None) -> float | None:
        """Where the rules now have them."""
        return self._read(_section(code), self._earlier.title) if self._rules.forfeits else None

    def best_on_old_heap(self, code: str) -> float | None:
        """On the heap that this code gave in release 1.0, which was another."""
        return self._read(OF_OLD_HEAP.format(code=code), self._earlier.title)

    def record(self, state: State, code: str | None) -> None:
        score = replace(self._contest, value=self.result(state))
        for section in {OF_ALL, _section(code)}:
            self._services.improve(mikado.GAME.id, self._name, section, score)

    def _read(self, section: str, title: str) -> float | None:
        return self._services.progress(mikado.GAME.id, self._name).get(section, {}).get(title)


def _section(code: str | None) -> str:
    return OF_HEAP.format(code=code) if code else OF_ALL
