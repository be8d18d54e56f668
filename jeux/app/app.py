"""The app: it owns the screens, the worker and the player's data, and is their AppServices and Navigation.

Whatever leads to a table is imported where it is used, so that the launch does not wait for it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame as pg

from jeux import catalog
from jeux.ai.worker import Worker
from jeux.app.cards.file_games import FileGamesCard
from jeux.app.cards.my_games import MyGamesCard
from jeux.app.cards.not_saved import NotSavedCard
from jeux.app.cards.past_evenings import PastEveningsCard
from jeux.app.cards.player_page import PlayerPage
from jeux.app.cards.players import PlayerListCard
from jeux.app.cards.settings import SettingsCard
from jeux.app.cards.statistics import StatisticsCard
from jeux.app.evening.host import EveningHost
from jeux.app.evening.members import MembersCard
from jeux.app.evening.screen import EveningScreen
from jeux.app.home.opening import OpeningScreen
from jeux.app.home.screen import Home
from jeux.app.import_export import ImportExport
from jeux.app.platform.file_dialogs import FileDialogs
from jeux.app.prerender import draw_unseen
from jeux.app.rematch import rematch
from jeux.app.setup import Setup
from jeux.app.store.data_folder import DataFolder
from jeux.app.store.evenings import Evenings
from jeux.app.store.news import GRAVE_NEWS, News
from jeux.app.store.profiles import Profiles
from jeux.app.store.saved_games import SavedGames
from jeux.app.store.settings import Settings
from jeux.app.store.store import Store
from jeux.core.errors import BadFile
from jeux.core.language import _, set_language
from jeux.core.match import AnyMatch
from jeux.core.outcome import SoloScore
from jeux.core.rules import AnyRules
from jeux.database.matches import StoredMatch
from jeux.database.players import Profile
from jeux.database.scoring import Evening
from jeux.formats import Heading
from jeux.ui.audio import playback
from jeux.ui.screens.stack import Screen, ScreenStack
from jeux.ui.table.tally import tally_before
from jeux.ui.widgets.buttons import Action
from jeux.ui.widgets.card import ConfirmDialog
from jeux.ui.widgets.emblems import Badge

if TYPE_CHECKING:
    from jeux.ui.table.controller import MatchController
    from jeux.ui.table.screen import Table

LAUNCH_WAIT = 0.5  # seconds for the settings to be read, after which the window opens without them


class App:
    def __init__(
        self, surface: pg.Surface, folder: Path, language: str, worker: Worker | None = None
    ) -> None:
        """`language` is the system's, which holds unless the player chooses one."""
        self.system_language = language
        self.data_folder = DataFolder(folder)
        self.store = Store(self.data_folder)
        self.store.wait_until_open(LAUNCH_WAIT)
        self.settings = Settings(self.store)
        self.saved_games = SavedGames(self.store)
        self.profiles = Profiles(self.store)
        self.evenings = Evenings(self.store)
        self.evening_host = EveningHost(self, self.evenings, self.settings, self.saved_games, self.profiles)
        self.is_ready = self.store.is_open
        self.has_quit = False
        self._mirror_shown = self.store.mirror
        self.stack = ScreenStack(surface, self.settings.preferences)
        self.worker = worker or Worker()
        self.dialogs = FileDialogs(self.stack, self.settings)
        self.import_export = ImportExport(self, self.settings, self.dialogs)
        self._follow_language()
        self._follow_volume()

    @property
    def controller(self) -> "MatchController | None":
        from jeux.ui.table.screen import Table

        return next((screen.controller for screen in self.stack.screens if isinstance(screen, Table)), None)

    def handle(self, event: pg.Event) -> None:
        if not self.is_ready:
            return
        if event.type == pg.DROPFILE:
            self.import_export.open(Path(event.file))
        elif event.type == pg.DROPTEXT:
            self.import_export.read(event.text)
        else:
            self.stack.handle(event)

    def update(self, seconds: float) -> None:
        self.worker.poll()
        self.dialogs.poll()
        self.follow_store()
        self.stack.update(seconds)

    def quit(self) -> None:
        """Set `has_quit` once everything is on the disk, or else once the player has chosen what to do."""
        self._leave_table()
        if self.is_ready:
            self.store.after_writing(self._quit_if_saved)
        else:
            self._quit_now()

    def _quit_if_saved(self) -> None:
        if not self.store.has_unsaved_changes:
            self._quit_now()
        elif not any(isinstance(screen, NotSavedCard) for screen in self.stack.screens):
            self.stack.open(NotSavedCard(self.stack, self.store, self.dialogs, self._quit_now))

    def _quit_now(self) -> None:
        self.has_quit = True

    def close(self) -> None:
        self._leave_table()
        self.dialogs.close()
        self.worker.stop()
        self.store.close()

    # Preferences

    def prefer(self, name: str, value: object) -> None:
        """Change a preference, with effect at once."""
        self.settings.prefer(name, value)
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
        if self.is_ready:
            self.stack.show(Home(self, self, self.saved_games, self.import_export))
        else:
            self.stack.show(OpeningScreen(self.store.migration))

    @property
    def has_evening(self) -> bool:
        return self.evenings.current() is not None

    def open_evening(self) -> None:
        if evening := self.evenings.current():
            self.show_evening(evening)
        else:
            self.stack.open(MembersCard(self.evening_host))

    def open_past_evenings(self) -> None:
        self.stack.open(PastEveningsCard(self, self.evenings))

    def show_evening(self, evening: Evening) -> None:
        self.stack.show(EveningScreen(self.evening_host, evening))

    def open_my_games(self) -> None:
        self.stack.open(MyGamesCard(self, self.saved_games, self.import_export))

    def open_statistics(self) -> None:
        self.stack.open(StatisticsCard(self.stack, self.store))

    def open_players(self) -> None:
        self.stack.open(PlayerListCard(self.stack, self.profiles, self._open_player_page))

    def _open_player_page(self, profile: Profile) -> None:
        self.stack.open(PlayerPage(self, profile, self.store, self.profiles, self.evenings))

    def open_settings(self) -> None:
        self.stack.open(SettingsCard(self, self.dialogs))

    def open_file_games(self, title: str, headings: Sequence[Heading], choose: Callable[[int], None]) -> None:
        self.stack.open(FileGamesCard(self.stack, title, headings, choose))

    def set_up(self, game_id: str) -> None:
        from jeux.app.cards.setup import SetupCard

        other_modes = partial(catalog.description(game_id).other_modes, self)
        self.stack.open(SetupCard(self, game_id, self.settings, self.saved_games, self.profiles, other_modes))

    def start(self, setup: Setup) -> None:
        self._leave_table()
        setup = replace(setup, players=self.profiles.seat(setup.players)).with_clock(setup.clock)
        self.settings.save_setup(setup)
        match = replace(setup, players=self.profiles.in_own_colours(setup.players, setup.game)).new_match()
        self.save(match)
        self.open_match(match)

    def resume(self, game_id: str) -> None:
        """The unfinished game, or else a new one set up as last time."""
        self._leave_table()
        try:
            match = self.saved_games.resume(game_id)
        except BadFile as error:
            self.stack.open(ConfirmDialog(self.stack, _("This cannot be opened"), str(error)))
            return
        if match:
            self.open_match(match)
        else:
            self.start(self.settings.setup(game_id))

    def in_progress(self, game_id: str) -> AnyMatch | None:
        self._leave_table()
        try:
            match = self.saved_games.resume(game_id)
        except BadFile:
            return None
        return match if match and not match.outcome else None

    def reopen(self, match_id: str, otherwise: Callable[[], object]) -> None:
        self._leave_table()
        self.saved_games.fetch(match_id, partial(self._reopen, self.stack.top, otherwise))

    def _reopen(self, asker: Screen, otherwise: Callable[[], object], stored: StoredMatch | None) -> None:
        if self.stack.top is not asker:
            return  # the player has moved on while the disk was slow
        try:
            match = stored and self.saved_games.replay(stored)
        except BadFile:
            match = None
        if match:
            self.open_match(match)
        else:
            otherwise()

    def open_match(self, match: AnyMatch) -> "MatchController":
        table = self._table(match)
        self.stack.show(table)
        return table.controller

    def _leave_table(self) -> None:
        """Before a saved game is read or replaced, so that it holds the gesture that was under way."""
        if controller := self.controller:
            controller.leave()

    def prerender(self, match: AnyMatch) -> None:
        draw_unseen(self.stack, self._table(match), with_board=True)

    def prerender_pieces(self, game_id: str) -> None:
        draw_unseen(self.stack, self._table(self.settings.setup(game_id).new_match()), with_board=False)

    def _table(self, match: AnyMatch) -> "Table":
        from jeux.ui.table.controller import MatchController
        from jeux.ui.table.screen import Table

        game_id = match.rules.GAME.id
        return Table(
            MatchController(self, match, catalog.scene(game_id), catalog.panel(game_id), catalog.bot(game_id))
        )

    def play_again(self, match: AnyMatch) -> None:
        again = rematch(match)
        if match.rules.next_game(match.state) or tally_before(again):  # worth keeping before any move
            self.saved_games.save(again, even_unplayed=True)
        self.open_match(again)

    def evening_action(self, match: AnyMatch) -> Action | None:
        return self.evening_host.action_after(match)

    def teach(self, game_id: str) -> None:
        from jeux.app.teaching.lesson import start_lesson

        self.settings.mark_tried(game_id)  # the lesson is not offered again
        start_lesson(self, game_id)

    def open_rules(self, rules: AnyRules) -> None:
        from jeux.app.teaching.page import RulesPage

        self.stack.open(RulesPage(self, rules))

    def open_menu(self) -> None:
        from jeux.app.cards.table_menu import TableMenu

        if controller := self.controller:
            self.stack.open(TableMenu(self, controller, self.import_export, self.profiles))

    def copy_position(self, match: AnyMatch) -> None:
        self.import_export.copy_position(match)

    def paste(self) -> None:
        self.import_export.paste()

    # The player's data

    def save(self, match: AnyMatch) -> None:
        self.saved_games.save(match)
        self.evenings.record(match)

    def player_names(self) -> list[str]:
        return [profile.name for profile in self.profiles.everyone()]

    @property
    def solo_name(self) -> str:
        return self.profiles.solo_name

    @solo_name.setter
    def solo_name(self, name: str) -> None:
        self.profiles.choose_solo(name)

    def badge(self, name: str) -> Badge | None:
        profile = self.profiles.find(name)
        return Badge(profile.colour, profile.emblem) if profile else None

    def progress(self, game_id: str, name: str = "") -> dict[str, dict[str, float]]:
        return self.profiles.progress(game_id, name)

    def improve(self, game_id: str, name: str, section: str, score: SoloScore) -> None:
        self.profiles.improve(game_id, name, section, score)

    def follow_store(self) -> None:
        """Show what the store's thread has found out since the last frame."""
        self.stack.is_stale |= self.store.poll()
        if self.store.mirror is not self._mirror_shown:  # even what lies behind a card may have changed
            self._mirror_shown = self.store.mirror
            if not (self.controller and self.controller.timer.is_ticking):  # its next second is soon enough
                self.stack.refresh()
        if self.store.is_open and not self.is_ready:
            self._finish_opening()
        while self.is_ready and self.store.news:
            self._tell(self.store.news.popleft())

    def _finish_opening(self) -> None:
        self.is_ready = True
        self.settings.load_preferences()
        self._follow_language()
        self._follow_volume()
        self.go_home()

    def _tell(self, news: News) -> None:
        if news in GRAVE_NEWS:
            self.stack.open(ConfirmDialog(self.stack, _("Your saved games"), _(news.value)))
        else:
            self.stack.notify(_(news.value))
