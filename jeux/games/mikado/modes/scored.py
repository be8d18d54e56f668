"""A scored game: its par, worked out in the background, the records, and how it went."""

import re
from functools import partial
from statistics import median_low

from jeux.ai.worker import Job
from jeux.core.language import _, clock_text, ngettext
from jeux.games.mikado import par
from jeux.games.mikado.model.moves import Move, Pick
from jeux.games.mikado.model.solo import MODE_NAMES
from jeux.games.mikado.model.state import State
from jeux.games.mikado.modes import daily
from jeux.games.mikado.modes.best_scores import BestScores, points_text
from jeux.games.mikado.modes.book import MikadoBook
from jeux.games.mikado.modes.mode import Mode
from jeux.games.mikado.render.camera import View
from jeux.games.mikado.render.score_card import draw_score_card
from jeux.games.mikado.render.tray import Notice
from jeux.games.mikado.rules import MikadoRules, heap_code
from jeux.ui.dates import day_text
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.puzzles.calendar import streak_text
from jeux.ui.scenes.scene import Scene

PAR_TAG, BEST_TAG = "Par", "BestBefore"
UNKNOWN = "…"


class ScoredGame(Mode):
    """What it finds out goes into the match's tags, so that a finished game shows the same when reopened."""

    def __init__(self, scene: Scene[State, Move], rules: MikadoRules) -> None:
        super().__init__(scene)
        self.rules, self.day = rules, daily.day_of(self.match)
        self.is_another_try = self.day is not None and not daily.is_first_try(self.book, self.match)
        self._par_jobs: list[Job[int]] = []

    @property
    def book(self) -> MikadoBook:
        return MikadoBook.of(self.services, self.match)

    @property
    def scores(self) -> BestScores:
        return BestScores(self.services, self.rules, self.book.name)

    @property
    def name(self) -> str:
        return self._with_try(daily.name_of_heap(self.day)) if self.day else _(MODE_NAMES[self.rules.mode])

    def _with_try(self, heap: str) -> str:
        return _("{heap}, another try", heap=heap) if self.is_another_try else heap

    def _number(self, tag: str) -> float | None:
        text = self.match.tags.get(tag, "")
        return float(text) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,2})?", text) else None

    # Par

    @property
    def par(self) -> float | None:
        return self._number(PAR_TAG)

    @property
    def par_text(self) -> str:
        return UNKNOWN if self.par is None else f"{self.par:g}"

    @property
    def over_par(self) -> float | None:
        """In points, of which more is better."""
        return None if self.par is None else self.match.state.scores[0] - self.par

    def update(self, seconds: float) -> bool:
        if self.par is not None or not self.rules.forfeits:
            return False
        self._par_jobs = self._par_jobs or self._ask_for_par()
        scores = [job.answer for job in self._par_jobs if job.answer is not None]
        if len(scores) < par.GAMES:
            return False
        self.match.tags[PAR_TAG] = str(median_low(scores))
        if self.match.line:
            self.services.save(self.match)
        return True

    def _ask_for_par(self) -> list[Job[int]]:
        """Once the bundle has fallen."""
        states = (self.match.start, *(step.after for step in self.match.played))
        first = next((state for state in states if state.heap), None)
        if first is None:
            return []
        play = partial(par.computers_score, self.rules, self.rules.position_text(first))
        return [self.services.worker.ask(partial(play, game)) for game in range(par.GAMES)]

    def leave(self) -> None:
        while self._par_jobs:
            self._par_jobs.pop().drop()

    # The end

    def carry_on(self) -> None:
        if self.match.last and isinstance(self.match.last.move, Pick) and not self.match.outcome:
            daily.record(self.book, self.match)

    def ended(self) -> None:
        if self.match.position is not None or not all(step.player.is_person for step in self.match.played):
            return
        if (before := self.scores.best()) is not None:
            self.match.tags[BEST_TAG] = f"{before:.2f}"
        self.scores.record(self.match.state, heap_code(self.match))
        daily.record(self.book, self.match)

    @property
    def is_record(self) -> bool:
        before = self._number(BEST_TAG)
        return before is not None and self.scores.beats(self.scores.result(self.match.state), before)

    @property
    def deserves_flourish(self) -> bool:
        has_made_par = self.over_par is not None and self.over_par >= 0
        return self.is_record or has_made_par or not self.match.state.faults[0]

    def notice(self) -> Notice | None:
        if not self.scene.state.is_before_drop:
            return None
        if self.day and not self.is_another_try:
            return Notice(_("{heap}: your first try counts.", heap=self.name))
        return Notice(_("A fault costs you the stick that you hold.")) if self.rules.forfeits else None

    def draw(self, canvas: Canvas, view: View, is_over: bool) -> None:
        if is_over:
            result = self.scores.text(self.scores.result(self.match.state))
            draw_score_card(canvas, view.window, self.name, result, self._rows())

    def _rows(self) -> list[tuple[str, str]]:
        state, scores, rows = self.match.state, self.scores, []
        if self.rules.contest.is_time:
            rows.append((_("Points"), str(state.scores[0])))
        if self.rules.forfeits:
            rows.append((_("Par: the computer's score"), self.par_text))
        rows.append((_("Faults"), str(state.faults[0])))
        if not self.rules.contest.is_time:
            rows.append((_("Time"), clock_text(state.seconds)))
        rows.append((_("Your best before"), scores.text(self._number(BEST_TAG))))
        if (earlier := scores.best_without_forfeits()) is not None:
            rows.append((_("Your best without forfeits"), scores.text(earlier)))
        return rows + self._day_rows()

    def _day_rows(self) -> list[tuple[str, str]]:
        progress = self.book.progress()
        if self.day not in progress.days:
            return []
        if not self.is_another_try:
            return [(_("Your streak"), streak_text(progress.streak(self.day)))]
        return [(_("Your first try, which counts"), points_text(progress.days[self.day]))]

    def result_line(self, code: str) -> str:
        """For a friend, who may paste the whole of it as a code."""
        state = self.match.state
        name = self._with_try(_("Heap of {day}", day=day_text(self.day))) if self.day else self.name
        figures = [
            points_text(state.scores[0]),
            *([] if self.par is None else [_("par {par}", par=self.par_text)]),
            ngettext("{count} fault", "{count} faults", state.faults[0]),
            clock_text(state.seconds),
        ]
        return " · ".join(["Jeux", _(self.rules.GAME.name), name, *figures, _("code {code}", code=code)])
