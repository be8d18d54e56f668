"""Help at a puzzle: which stick to take, with which gesture, or the whole solution played."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from jeux.ai.worker import Job
from jeux.core.language import _
from jeux.core.puzzles.stars import Aid
from jeux.games.mikado.model import names
from jeux.games.mikado.model.moves import Gesture, Move, Pick, Technique, read_move
from jeux.games.mikado.model.state import State
from jeux.games.mikado.puzzles import solver
from jeux.games.mikado.rules import MikadoRules
from jeux.ui.puzzles.attempt import PuzzleAttempt
from jeux.ui.puzzles.help_card import Degree
from jeux.ui.scenes.scene import Scene
from jeux.ui.widgets.buttons import Action

BEAT = 1.1  # seconds for which each gesture of a solution is shown before it is made


class _Question(NamedTuple):
    job: Job[list[str] | None]
    aid: Aid


class Guide:
    """The proof holds for the start. After the player's own gestures, the worker looks for a way on."""

    def __init__(
        self, scene: Scene[State, Move], rules: MikadoRules, attempt: PuzzleAttempt, proof: Sequence[str]
    ) -> None:
        self.scene, self.rules, self.attempt, self.proof = scene, rules, attempt, proof
        self.match = attempt.match
        self.words = ""
        self.stick: int | None = None
        self.is_stuck = False
        self.is_demonstrating = False
        self._question: _Question | None = None
        self._clock = 0.0

    def degrees(self) -> list[Degree]:
        return [
            Degree(
                Action("stick", _("Which stick should I take?"), partial(self._ask, Aid.NUDGE)), Aid.NUDGE
            ),
            Degree(Action("gesture", _("How should I take it?"), partial(self._ask, Aid.CLUE)), Aid.CLUE),
            Degree(Action("solution", _("Play the whole solution"), self._demonstrate), Aid.SOLUTION),
        ]

    def stop(self) -> None:
        self.is_demonstrating = False
        self.forget()

    def forget(self) -> None:
        """What was said of a position that has gone."""
        if self._question:
            self._question.job.drop()
        self.words, self.stick, self.is_stuck, self._question, self._clock = "", None, False, None, 0
        self.scene.hint = None

    def update(self, seconds: float) -> bool:
        if self._question and self._question.job.is_settled:
            self._answer(self._question.aid, self._question.job.answer)
            return True
        return self.is_demonstrating and not self.scene.is_busy and self._go_on(seconds)

    def _ask(self, aid: Aid) -> None:
        """After a fault, the question is about the move that made it."""
        match = self.match
        self.scene.host.go_to(match.cursor - bool(match.outcome))
        if not match.cursor and self.proof:
            self._answer(aid, self.proof)
            return
        taken = [step.move.stick for step in match.played if isinstance(step.move, Pick)]
        likely = solver.remaining(match.start.heap, self.proof, taken)
        task = partial(solver.solve, self.rules, match.state, likely)
        self._question = _Question(self.scene.host.services.worker.ask(task), aid)
        self.words = _("Let me see…")

    def _answer(self, aid: Aid, solution: Sequence[str] | None) -> None:
        self.forget()
        if not solution:
            self.attempt.take(Aid.NUDGE)
            self.words, self.is_stuck = _("I find no way on from here. Start again, in another order."), True
            return
        self.attempt.take(aid)
        self._point_out(solution[0], shows_gesture=aid > Aid.NUDGE)

    def _point_out(self, text: str, shows_gesture: bool) -> None:
        gesture = read_move(text)
        assert isinstance(gesture, Gesture)
        colour = self.match.state.heap[gesture.stick].colour
        self.stick = gesture.stick
        if shows_gesture:
            self.words, self.scene.hint = f"{names.how(gesture.technique, colour)}.", text
            if gesture.technique == Technique.FLICK and not self.is_demonstrating:
                self.words += " " + _("Click Lever first.")
        else:
            self.words = _("Take {stick}: it is lit up.", stick=_(names.STICKS[colour]))

    def _demonstrate(self) -> None:
        self.scene.host.go_to(0)
        self.attempt.take(Aid.SOLUTION)
        self.is_demonstrating = True

    def _go_on(self, seconds: float) -> bool:
        """Show the next gesture, and then make it."""
        if [step.text for step in self.match.played] != list(
            self.proof[: self.match.cursor]
        ) or self.match.outcome:
            self.stop()
            return True
        text, was_shown = self.proof[self.match.cursor], self.stick is not None
        self._point_out(text, shows_gesture=True)
        self._clock += seconds
        if self._clock >= BEAT:
            self.scene.perform(text)
        return not was_shown or self._clock >= BEAT
