"""The flow of a lesson: it judges the pupil's moves, answers them, and takes the wrong ones back."""

from collections.abc import Sequence

from jeux import catalog
from jeux.app.teaching.exercises import PUPIL, Exercise, Turn
from jeux.core.errors import IllegalMove
from jeux.core.language import _
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.scenes.host import SceneHost
from jeux.ui.services import AppServices
from jeux.ui.table.controller import PAUSE_BETWEEN_MOVES

SECOND_LOOK = 0.9  # seconds for which a wrong move stays on the board


class Tutor(SceneHost):
    """It keeps its matches to itself: none is saved, and none counts in the statistics."""

    def __init__(self, services: AppServices, exercises: Sequence[Exercise]) -> None:
        super().__init__(services)
        self.exercises = exercises
        self.passed: set[int] = set()
        self.turn_to(0)

    def turn_to(self, number: int) -> None:
        """Set an exercise up afresh."""
        self.number = number
        self.match = self.exercise.new_match()
        self.refusal = ""
        self.is_mistaken = False  # a wrong move is on the board
        self.is_done = False
        self._idle_seconds = 0.0
        self.scene = catalog.scene(self.exercise.game_id)(self, self.match)
        self.content = catalog.panel(self.exercise.game_id)(self.scene)
        self.scene.show(self.match)
        self._first_prompt = self.content.prompt()

    @property
    def exercise(self) -> Exercise:
        return self.exercises[self.number]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.exercises) - 1

    @property
    def turn(self) -> Turn | None:
        """What is to be played now."""
        turns, cursor = self.exercise.turns, self.match.cursor
        return turns[cursor] if cursor < len(turns) and not self.is_mistaken else None

    @property
    def may_play(self) -> bool:
        return self.turn is not None and self.match.to_act == PUPIL

    @property
    def guidance(self) -> str:
        """What the scene asks for once the pupil is under way. Until then the task says it better."""
        prompt = self.content.prompt() if self.may_play else ""
        return "" if prompt == self._first_prompt else prompt

    def play(self, text: str, result: str | None = None) -> None:
        turn = self.turn
        if turn is None:
            return
        try:
            is_allowed = turn.allows(self.match, text)
            step = self.match.play(text, turn.dice if is_allowed and turn.dice else result)
        except IllegalMove as error:
            self.scene.show(self.match)
            self.refuse(str(error))
            return
        self.is_mistaken = not (is_allowed and turn.is_met_by(step))
        retry = self.exercise.retry or _("Try again, as the lesson asks.")
        self.refusal = retry if self.is_mistaken else ""
        self._idle_seconds, self.scene.hint = 0, None
        self.scene.animate(step)

    def go_to(self, cursor: int) -> None:
        """An exercise is only played forwards."""

    def repeat_prompt(self) -> None:
        self.refuse(self.content.prompt())

    def show_me(self) -> None:
        """Point the move out, and if that is not enough, make it."""
        if self.turn and self.may_play:
            self.scene.take_back()
            self.refusal = ""
            if self.scene.hint:
                self.scene.perform(self.turn.model)
            else:
                self.scene.hint = self.turn.model

    def update(self, seconds: float) -> bool:
        has_changed = self.scene.update(seconds)
        if self.scene.is_busy or self.may_play or self.is_done:
            return has_changed
        self._idle_seconds += seconds * self.services.stack.preferences.speed
        if self.is_mistaken:
            return self._take_back() or has_changed
        if self.turn:
            return self._reply(self.turn) or has_changed
        self.is_done = True
        self.passed.add(self.number)
        play(Sound.WIN if self.is_last else Sound.END)
        return True

    def _take_back(self) -> bool:
        if self._idle_seconds < SECOND_LOOK:
            return False
        self.is_mistaken = False
        self.match.undo()
        self.scene.show(self.match)
        return True

    def _reply(self, turn: Turn) -> bool:
        if self._idle_seconds < PAUSE_BETWEEN_MOVES:
            return False
        self.scene.perform(turn.model)
        return True
