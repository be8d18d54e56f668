"""The box: it holds the stage, the worker and the player's data, and leads from one screen to another."""

import copy
from collections.abc import Callable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec

import pygame as pg

from jeux import catalog
from jeux.ai.worker import Worker
from jeux.app.cards.setup import SetupCard
from jeux.app.cards.table_menu import Menu
from jeux.app.home.screen import Home
from jeux.app.import_export import Exchange
from jeux.app.platform.file_dialogs import Dialogs
from jeux.app.setup import Setup, rematch
from jeux.app.store.data_folder import Cabinet
from jeux.app.store.json_file import Ledger
from jeux.app.store.saved_games import Shelf
from jeux.app.store.settings import Settings
from jeux.app.teaching.lesson import start_lesson
from jeux.app.teaching.page import RulesPage
from jeux.core.language import set_language
from jeux.core.match import AnyMatch
from jeux.core.rules import AnyRules
from jeux.ui.audio import playback
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.screens.stack import Screen, Stage
from jeux.ui.table.controller import Sitting
from jeux.ui.table.screen import Table

Details = ParamSpec("Details")


class App:
    def __init__(
        self, surface: pg.Surface, folder: Path, language: str, worker: Worker | None = None
    ) -> None:
        """`language` is the system's, which holds unless the player chooses one."""
        self.system_language = language
        self.cabinet = Cabinet(folder)
        self.settings = Settings(self.cabinet)
        self.shelf = Shelf(self.cabinet)
        self.stage = Stage(surface, self.settings.preferences)
        self.worker = worker or Worker()
        self.dialogs = Dialogs(self.stage.notify)
        self.exchange = Exchange(self)
        self._progress = {game: Ledger(self.cabinet, f"progress/{game}.json") for game in catalog.GAMES}
        self._follow_language()
        self._follow_volume()

    @property
    def sitting(self) -> Sitting | None:
        return next((screen.sitting for screen in self.stage.screens if isinstance(screen, Table)), None)

    def handle(self, event: pg.Event) -> None:
        if event.type == pg.DROPFILE:
            self.exchange.open(Path(event.file))
        elif event.type == pg.DROPTEXT:
            self.exchange.read(event.text)
        else:
            self.stage.handle(event)

    def update(self, seconds: float) -> None:
        self.worker.poll()
        self.dialogs.poll()
        while self.cabinet.troubles:
            self.stage.notify(self.cabinet.troubles.popleft()())
        self.stage.update(seconds)

    def close(self) -> None:
        self.dialogs.close()
        self.worker.stop()
        self.shelf.flush()

    # Preferences

    def prefer(self, name: str, value: object) -> None:
        """Change a preference, with effect at once."""
        setattr(self.settings.preferences, name, value)
        self.settings.keep_preferences()
        if name == "language":
            self._follow_language()
        self._follow_volume()
        self.stage.refresh()

    def _follow_language(self) -> None:
        set_language(self.settings.preferences.language or self.system_language)

    def _follow_volume(self) -> None:
        preferences = self.settings.preferences
        playback.set_volume(0 if preferences.is_muted else preferences.volume)

    # The way through

    def go_home(self) -> None:
        self.stage.show(Home(self))

    def open(
        self,
        card: Callable[Concatenate["App", Details], Screen],
        *details: Details.args,
        **named: Details.kwargs,
    ) -> None:
        self.stage.open(card(self, *details, **named))

    def set_up(self, game_id: str) -> None:
        self.open(SetupCard, game_id)

    def start(self, setup: Setup) -> None:
        self.settings.keep_setup(setup)
        match = setup.new_match()
        self.keep(match)
        self.sit(match)

    def resume(self, game_id: str) -> None:
        """The unfinished game, or else a new one set up as last time."""
        if match := self.shelf.resume(game_id):
            self.sit(match)
        else:
            self.start(self.settings.setup(game_id))

    def sit(self, match: AnyMatch) -> Sitting:
        table = self._table(match)
        self.stage.show(table)
        return table.sitting

    def rehearse(self, match: AnyMatch) -> None:
        """Draw a table where nobody sees it, so that its pictures are ready when it is wanted."""
        self._table(match).draw(Canvas(pg.Surface(self.stage.surface.get_size()), self.stage.scale))

    def _table(self, match: AnyMatch) -> Table:
        game_id = match.rules.GAME.id
        return Table(Sitting(self, match, catalog.scene(game_id), catalog.bot(game_id)))

    def play_again(self, match: AnyMatch) -> None:
        self.sit(rematch(match))

    def teach(self, game_id: str) -> None:
        self.settings.keep_setup(self.settings.setup(game_id))  # the lesson is not offered again
        start_lesson(self, game_id)

    def open_rules(self, rules: AnyRules) -> None:
        self.open(RulesPage, rules)

    def open_menu(self) -> None:
        if sitting := self.sitting:
            self.open(Menu, sitting)

    def copy_position(self, match: AnyMatch) -> None:
        self.exchange.copy_position(match)

    def paste(self) -> None:
        self.exchange.paste()

    # The player's data

    def keep(self, match: AnyMatch) -> None:
        self.shelf.keep(match)

    def progress(self, game_id: str) -> dict[str, Any]:
        return copy.deepcopy(self._progress[game_id].read())

    def keep_progress(self, game_id: str, progress: dict[str, Any]) -> None:
        self._progress[game_id].write(copy.deepcopy(progress))
