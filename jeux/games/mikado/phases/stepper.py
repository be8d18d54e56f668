"""Runs a fall or an attempt in step with the clock, and makes it heard."""

from collections.abc import Callable

from jeux.games.mikado.physics.attempt import Attempt
from jeux.games.mikado.physics.drop import Drop
from jeux.games.mikado.physics.world import STEP
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound

MOST_STEPS = 8  # in a frame; a slow computer plays slowly rather than ever later
LOUDEST_KNOCK = 900.0  # millimetres a second


class Stepper:
    def __init__(self, action: Drop | Attempt) -> None:
        self._action = action
        self._owed = 0.0

    def run(self, seconds: float, must_wait: Callable[[], bool] = lambda: False) -> None:
        steps, self._owed = divmod(self._owed + min(seconds, MOST_STEPS * STEP), STEP)
        hardest = 0.0
        for _step in range(int(steps)):
            if self._action.is_over or must_wait():
                break
            self._action.step()
            hardest = max([hardest, *(knock.speed for knock in self._action.knocks)])
        if hardest:
            play(Sound.STICK, min(1.0, 0.25 + hardest / LOUDEST_KNOCK))

    def finish(self) -> None:
        """At once. No hand may still be waiting to be steered."""
        while not self._action.is_over:
            self._action.step()
