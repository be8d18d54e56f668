"""The box: it holds the stage, the worker and the player's data, and leads from one screen to another."""

import copy
import logging
from pathlib import Path
from typing import Any

import pygame as pg

from jeux import catalog
from jeux.ai.worker import Worker
from jeux.app.setup import Setup, rematch
from jeux.app.store.cabinet import Cabinet
from jeux.app.store.ledger import Ledger
from jeux.app.store.settings import Settings
from jeux.app.store.shelf import Shelf
from jeux.core.language import _, set_language
from jeux.core.match import AnyMatch
from jeux.core.rules import AnyRules
from jeux.ui import sound
from jeux.ui.card import Question
from jeux.ui.stage import Stage
from jeux.ui.table.screen import Table
from jeux.ui.table.sitting import Sitting

log = logging.getLogger(__name__)


class App:
    def __init__(
        self, surface: pg.Surface, folder: Path, language: str, worker: Worker | None = None
    ) -> None:
        """`language` holds until the player chooses one."""
        set_language(language)
        self.cabinet = Cabinet(folder)
        self.settings = Settings(self.cabinet)
        self.shelf = Shelf(self.cabinet)
        self.stage = Stage(surface, self.settings.preferences)
        self.worker = worker or Worker()
        self._progress = {game: Ledger(self.cabinet, f"progress/{game}.json") for game in catalog.GAMES}
        set_language(self.settings.preferences.language or language)
        sound.set_volume(self.settings.preferences.volume)

    @property
    def sitting(self) -> Sitting | None:
        return next((screen.sitting for screen in self.stage.screens if isinstance(screen, Table)), None)

    def handle(self, event: pg.Event) -> None:
        self.stage.handle(event)

    def update(self, seconds: float) -> None:
        self.worker.poll()
        while self.cabinet.troubles:
            self.stage.notify(self.cabinet.troubles.popleft()())
        self.stage.update(seconds)

    def close(self) -> None:
        self.shelf.flush()
        self.worker.stop()

    def prefer(self, name: str, value: object) -> None:
        """Change a preference, with effect at once."""
        preferences = self.settings.preferences
        setattr(preferences, name, value)
        if name == "language":
            set_language(preferences.language)
        sound.set_volume(preferences.volume)
        self.settings.keep_preferences()
        self.stage.refresh()

    # The way through

    def go_home(self) -> None:
        pass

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

    def sit(self, match: AnyMatch) -> None:
        game_id = match.rules.GAME.id
        self.stage.show(Table(Sitting(self, match, catalog.scene(game_id), catalog.bot(game_id))))

    def play_again(self, match: AnyMatch) -> None:
        self.sit(rematch(match))

    def open_rules(self, rules: AnyRules) -> None:
        pass

    def open_menu(self) -> None:
        pass

    # The player's data

    def keep(self, match: AnyMatch) -> None:
        self.shelf.keep(match)

    def progress(self, game_id: str) -> dict[str, Any]:
        return copy.deepcopy(self._progress[game_id].read())

    def keep_progress(self, game_id: str, progress: dict[str, Any]) -> None:
        self._progress[game_id].write(copy.deepcopy(progress))
