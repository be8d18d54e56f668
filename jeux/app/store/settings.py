"""The settings file: the player's preferences, and how each game was last set up."""

from dataclasses import asdict

from jeux.app.setup import Setup
from jeux.app.store.data_folder import DataFolder
from jeux.app.store.json_file import Entries, JsonFile
from jeux.core.errors import Error
from jeux.core.language import LANGUAGES
from jeux.core.record import damaged, field, optional_field
from jeux.ui.preferences import SPEEDS, Preferences


class Settings:
    def __init__(self, data_folder: DataFolder) -> None:
        self._file = JsonFile(data_folder, "settings.json", _check)
        self.preferences = _preferences(self._file.read())

    def save_preferences(self) -> None:
        self._file.update({"preferences": asdict(self.preferences)})

    def window_size(self) -> tuple[int, int] | None:
        match self._file.read().get("window"):
            case [int(width), int(height)]:
                return width, height
        return None

    def save_window_size(self, size: tuple[int, int]) -> None:
        self._file.update({"window": list(size)})

    def is_new(self, game_id: str) -> bool:
        """Whether the game has never been played here."""
        return game_id not in self._setups()

    def setup(self, game_id: str) -> Setup:
        try:
            return Setup.read(game_id, self._setups().get(game_id))
        except Error:
            return Setup.usual(game_id)

    def save_setup(self, setup: Setup) -> None:
        self._file.update({"setups": {**self._setups(), setup.game: setup.record()}})

    def _setups(self) -> Entries:
        return self._file.read().get("setups") or {}


def _check(entries: Entries) -> None:
    _preferences(entries)
    optional_field(entries, "setups", dict)


def _preferences(entries: Entries) -> Preferences:
    """A preference that the file does not name keeps its default."""
    defaults = asdict(Preferences())
    record = {**defaults, **(optional_field(entries, "preferences", dict) or {})}
    preferences = Preferences(**{name: field(record, name, type(value)) for name, value in defaults.items()})
    is_known = preferences.language in ("", *LANGUAGES) and preferences.speed in SPEEDS
    if not is_known or not 0 <= preferences.volume <= 1:
        raise damaged("preferences")
    return preferences
