"""The owner of a scene: it holds the match, and decides whether a move may be played."""

from abc import ABC, abstractmethod
from functools import partial

from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.services import AppServices
from jeux.ui.widgets.buttons import Action


class SceneHost(ABC):
    def __init__(self, services: AppServices) -> None:
        self.services = services
        self.refusal = ""  # why the last thing that the player tried would not do

    @property
    @abstractmethod
    def may_play(self) -> bool:
        """Whether a person is to decide now, in the position shown."""

    @abstractmethod
    def play(self, text: str, result: str | None = None) -> None:
        """Play a move. The scene must then `animate` it, or `show` the match again if it is refused."""

    @abstractmethod
    def go_to(self, cursor: int) -> None:
        """Play on from another move. The scene is then asked to `show` the match."""

    @abstractmethod
    def repeat_prompt(self) -> None:
        """Refuse what the player tried, by saying again what they should do."""

    def refuse(self, reason: str) -> None:
        """Tell the player why that cannot be done. With no reason, take the last one back."""
        self.refusal = reason
        if reason:
            play(Sound.REFUSAL)

    def move_action(self, text: str, label: str, icon: str | None = None, is_main: bool = True) -> Action:
        """A button that plays a move, and is named after it."""
        return Action(text, label, partial(self.play, text), icon, is_main)


class ReadOnlyHost(SceneHost):
    """For a scene that is only drawn, as a diagram is."""

    def __init__(self, services: AppServices, shows_guidance: bool = False) -> None:
        super().__init__(services)
        self._shows_guidance = shows_guidance

    @property
    def may_play(self) -> bool:
        """A scene only points moves out to someone who may play."""
        return self._shows_guidance

    def play(self, text: str, result: str | None = None) -> None: ...

    def go_to(self, cursor: int) -> None: ...

    def repeat_prompt(self) -> None: ...
