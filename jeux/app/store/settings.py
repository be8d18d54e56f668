"""The player's preferences, and how each game was last set up. A value that makes no sense is passed over."""

from dataclasses import asdict
from functools import partial
from pathlib import Path

from jeux.app.seating import Company, company_after, with_company
from jeux.app.setup import Setup
from jeux.app.store import setting_names
from jeux.app.store.store import Store
from jeux.core.errors import Error
from jeux.core.language import LANGUAGES
from jeux.database import settings
from jeux.database.players import tidy
from jeux.ui.preferences import SPEEDS, Preferences


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.preferences = Preferences()
        self.load_preferences()

    def load_preferences(self) -> None:
        for name, default in asdict(Preferences()).items():
            value = self._read(setting_names.of_preference(name))
            if type(value) is type(default) and _is_offered(name, value):
                setattr(self.preferences, name, value)

    def prefer(self, name: str, value: object) -> None:
        setattr(self.preferences, name, value)
        self._write(setting_names.of_preference(name), value)

    def window_size(self) -> tuple[int, int] | None:
        match self._read(setting_names.WINDOW_SIZE):
            case [int(width), int(height)]:
                return width, height
        return None

    def save_window_size(self, size: tuple[int, int]) -> None:
        if size != self.window_size():
            self._write(setting_names.WINDOW_SIZE, list(size))

    def last_folder(self) -> Path | None:
        """Where a file was last opened or saved through a dialog."""
        folder = self._read(setting_names.LAST_FOLDER)
        return Path(folder) if isinstance(folder, str) and folder else None

    def save_last_folder(self, folder: Path) -> None:
        if folder != self.last_folder():
            self._write(setting_names.LAST_FOLDER, str(folder))

    def is_new(self, game_id: str) -> bool:
        """Whether the game has never been played here."""
        return self._read(setting_names.of_setup(game_id)) is None

    def mark_tried(self, game_id: str) -> None:
        if self.is_new(game_id):
            self._write(setting_names.of_setup(game_id), Setup.usual(game_id).record())

    def company(self) -> Company:
        names = self._read(setting_names.COMPANY)
        return tuple(tidy(name) for name in names if isinstance(name, str)) if isinstance(names, list) else ()

    def save_company(self, company: Company) -> None:
        self._write(setting_names.COMPANY, company)

    def setup(self, game_id: str) -> Setup:
        """As last time, with the people who are there now."""
        return with_company(self._last_setup(game_id), self.company())

    def _last_setup(self, game_id: str) -> Setup:
        try:
            return Setup.read(game_id, self._read(setting_names.of_setup(game_id)))
        except Error:
            return Setup.usual(game_id)

    def save_setup(self, setup: Setup) -> None:
        self._write(setting_names.of_setup(setup.game), setup.record())
        self.save_company(company_after(setup, self.company()))

    def _read(self, name: str) -> object:
        return settings.read(self._store.mirror, name)

    def _write(self, name: str, value: object) -> None:
        self._store.change(partial(settings.write, name=name, value=value))


def _is_offered(name: str, value: object) -> bool:
    match name, value:
        case "language", _:
            return value in ("", *LANGUAGES)
        case "speed", _:
            return value in SPEEDS
        case "volume", float(volume):
            return 0 <= volume <= 1
    return True
