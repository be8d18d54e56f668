"""The app: it owns the screens, the worker and the player's data, and is their AppServices and Navigation."""

import copy
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pygame as pg

from jeux import catalog
from jeux.ai.worker import Worker
from jeux.app.cards.file_games import FileGamesCard
from jeux.app.cards.my_games import MyGamesCard
from jeux.app.cards.settings import SettingsCard
from jeux.app.cards.setup import SetupCard
from jeux.app.cards.statistics import StatisticsCard
from jeux.app.cards.table_menu import TableMenu
from jeux.app.home.screen import Home
from jeux.app.import_export import ImportExport
from jeux.app.platform.file_dialogs import FileDialogs
from jeux.app.setup import Setup, rematch
from jeux.app.store.data_folder import DataFolder
from jeux.app.store.json_file import JsonFile
from jeux.app.store.saved_games import SavedGames
from jeux.app.store.settings import Settings
from jeux.app.teaching.lesson import start_lesson
from jeux.app.teaching.page import RulesPage
from jeux.core.language import set_language
from jeux.core.match import AnyMatch
from jeux.core.rules import AnyRules
from jeux.formats import Heading
from jeux.ui.audio import playback
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.table.controller import MatchController
from jeux.ui.table.screen import Table


class App:
    def __init__(
        self, surface: pg.Surface, folder: Path, language: str, worker: Worker | None = None
    ) -> None:
        """`language` is the system's, which holds unless the player chooses one."""
        self.system_language = language
        self.data_folder = DataFolder(folder)
        self.settings = Settings(self.data_folder)
        self.saved_games = SavedGames(self.data_folder)
        self.stack = ScreenStack(surface, self.settings.preferences)
        self.worker = worker or Worker()
        self.dialogs = FileDialogs(self.stack.notify)
        self.import_export = ImportExport(self, self.settings, self.dialogs)
        self._progress = {game: JsonFile(self.data_folder, f"progress/{game}.json") for game in catalog.GAMES}
        self._follow_language()
        self._follow_volume()

    @property
    def controller(self) -> MatchController | None:
        return next((screen.controller for screen in self.stack.screens if isinstance(screen, Table)), None)

    def handle(self, event: pg.Event) -> None:
        if event.type == pg.DROPFILE:
            self.import_export.open(Path(event.file))
        elif event.type == pg.DROPTEXT:
            self.import_export.read(event.text)
        else:
            self.stack.handle(event)

    def update(self, seconds: float) -> None:
        self.worker.poll()
        self.dialogs.poll()
        while self.data_folder.problems:
            self.stack.notify(self.data_folder.problems.popleft()())
        self.stack.update(seconds)

    def close(self) -> None:
        self._leave_table()
        self.dialogs.close()
        self.worker.stop()
        self.saved_games.flush()

    # Preferences

    def prefer(self, name: str, value: object) -> None:
        """Change a preference, with effect at once."""
        setattr(self.settings.preferences, name, value)
        self.settings.save_preferences()
        if name == "language":
            self._follow_language()
        self._follow_volume()
        self.stack.refresh()

    def _follow_language(self) -> None:
        set_language(self.settings.preferences.language or self.system_language)

    def _follow_volume(self) -> None:
        preferences = self.settings.preferences
        playback.set_volume(0 if preferences.is_muted else preferences.volume)

    # Navigation

    def go_home(self) -> None:
        self.stack.show(Home(self, self.saved_games, self.import_export))

    def open_my_games(self) -> None:
        self.stack.open(MyGamesCard(self, self.saved_games, self.import_export))

    def open_statistics(self) -> None:
        self.stack.open(StatisticsCard(self.stack, self.saved_games))

    def open_settings(self) -> None:
        self.stack.open(SettingsCard(self, self.dialogs))

    def open_file_games(self, title: str, headings: Sequence[Heading], choose: Callable[[int], None]) -> None:
        self.stack.open(FileGamesCard(self.stack, title, headings, choose))

    def set_up(self, game_id: str) -> None:
        other_modes = partial(catalog.description(game_id).other_modes, self)
        self.stack.open(SetupCard(self, game_id, self.settings, self.saved_games, other_modes))

    def start(self, setup: Setup) -> None:
        self._leave_table()
        self.settings.save_setup(setup)
        match = setup.new_match()
        self.save(match)
        self.open_match(match)

    def resume(self, game_id: str) -> None:
        """The unfinished game, or else a new one set up as last time."""
        self._leave_table()
        if match := self.saved_games.resume(game_id):
            self.open_match(match)
        else:
            self.start(self.settings.setup(game_id))

    def open_match(self, match: AnyMatch) -> MatchController:
        table = self._table(match)
        self.stack.show(table)
        return table.controller

    def _leave_table(self) -> None:
        """Before a saved game is read or replaced, so that it holds the gesture that was under way."""
        if controller := self.controller:
            controller.scene.leave()

    def prerender(self, match: AnyMatch) -> None:
        """Draw a table where nobody sees it, so that its pictures are ready when it is wanted."""
        self._table(match).draw(Canvas(pg.Surface(self.stack.surface.get_size()), self.stack.scale))

    def _table(self, match: AnyMatch) -> Table:
        game_id = match.rules.GAME.id
        return Table(
            MatchController(self, match, catalog.scene(game_id), catalog.panel(game_id), catalog.bot(game_id))
        )

    def play_again(self, match: AnyMatch) -> None:
        self.open_match(rematch(match))

    def teach(self, game_id: str) -> None:
        self.settings.save_setup(self.settings.setup(game_id))  # the lesson is not offered again
        start_lesson(self, game_id)

    def open_rules(self, rules: AnyRules) -> None:
        self.stack.open(RulesPage(self, rules))

    def open_menu(self) -> None:
        if controller := self.controller:
            self.stack.open(TableMenu(self, controller, self.import_export))

    def copy_position(self, match: AnyMatch) -> None:
        self.import_export.copy_position(match)

    def paste(self) -> None:
        self.import_export.paste()

    # The player's data

    def save(self, match: AnyMatch) -> None:
        self.saved_games.save(match)

    def progress(self, game_id: str) -> dict[str, Any]:
        return copy.deepcopy(self._progress[game_id].read())

    def save_progress(self, game_id: str, progress: dict[str, Any]) -> None:
        self._progress[game_id].write(copy.deepcopy(progress))
