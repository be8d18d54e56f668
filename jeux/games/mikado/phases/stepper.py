"""A fixed-timestep loop: it runs a fall or an attempt in step with the clock, and makes it heard."""

from collections.abc import Callable

from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.physics.attempt import Attempt
from jeux.games.mikado.physics.drop import Drop
from jeux.games.mikado.physics.world import STEP
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound

MOST_STEPS = 6  # in a frame; a slow computer plays slowly rather than ever later
LOUDEST_KNOCK = 900.0  # millimetres a second


class Stepper:
    def __init__(self, action: Drop | Attempt) -> None:
        self._action = action
        self._ahead = 0.0  # of the clock, in simulated seconds
        self._before, self._last_step = action.ends, STEP

    @property
    def ends(self) -> Floats:
        """Interpolated between two steps, so that slow motion is smooth."""
        now = self._action.ends
        return now + (self._before - now) * min(1.0, self._ahead / self._last_step)

    def run(self, seconds: float, must_wait: Callable[[], bool] = lambda: False) -> None:
        action, hardest = self._action, 0.0
        self._ahead -= seconds
        for _step in range(MOST_STEPS):
            if self._ahead >= 0 or action.is_over or must_wait():
                break
            self._before, began = action.ends, action.seconds
            action.step()
            self._last_step = action.seconds - began if action.seconds > began else STEP
            self._ahead += self._last_step
            hardest = max([hardest, *(knock.speed for knock in action.knocks)])
        self._ahead = max(self._ahead, 0.0)
        if hardest:
            play(Sound.STICK, min(1.0, 0.25 + hardest / LOUDEST_KNOCK))

    def finish(self) -> None:
        """At once. No hand may still be waiting to be steered."""
        while not self._action.is_over:
            self._action.step()
