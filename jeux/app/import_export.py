"""Games and positions that come and go: by file dialog, by drag and drop, and through the clipboard."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from jeux import catalog, formats
from jeux.app.navigation import Navigation
from jeux.app.platform.file_dialogs import FileDialogs
from jeux.app.store.settings import Settings
from jeux.core.errors import BadFile, BadPosition, Error
from jeux.core.language import _
from jeux.core.match import GUEST, AnyMatch, Match
from jeux.core.player import Player
from jeux.core.rules import AnyRules
from jeux.database.reading import DATABASE_SUFFIX
from jeux.ui import clipboard
from jeux.ui.table.side_lines import on_main_line
from jeux.ui.widgets.buttons import Action
from jeux.ui.widgets.card import ConfirmDialog


class ImportExport:
    def __init__(self, navigation: Navigation, settings: Settings, dialogs: FileDialogs) -> None:
        self.navigation, self.stack = navigation, navigation.stack
        self.settings, self.dialogs = settings, dialogs

    # Coming in

    def choose_file(self) -> None:
        suffixes = (*formats.readable_suffixes(), DATABASE_SUFFIX)
        self.dialogs.ask_to_open(_("Open a file…"), suffixes, self.open)

    def open(self, path: Path) -> None:
        self._trying(_("This cannot be opened"), partial(self._open, path))

    def _open(self, path: Path) -> None:
        if path.suffix.lower() == formats.TEXT_SUFFIX:
            with suppress(BadPosition):
                self.navigation.open_match(self._from_position(formats.read_text(path)).variation(GUEST))
                return
        self._offer(formats.read_matches(path), path.name)

    def paste(self) -> None:
        self.read(clipboard.paste())

    def read(self, text: str) -> None:
        self._trying(_("This cannot be pasted"), partial(self._read, text.strip()))

    def _read(self, text: str) -> None:
        """A position, if it can be. Otherwise the text must hold games."""
        if not text:
            raise BadFile(_("The clipboard is empty. Copy a position or a game first."))
        try:
            match = self._from_position(text)
        except BadPosition:
            is_position = "\n" not in text or formats.game_of_position(text)
            if is_position and not _is_game(text):
                raise  # one line was more likely meant as a position
            self._offer(formats.read_pasted(text), _("Pasted games"))
        else:
            self.navigation.open_match(match.variation(GUEST))

    def _from_position(self, text: str) -> AnyMatch:
        """For the players at the table, or else for whichever game has such positions."""
        refusal = BadPosition(_("This is neither a position nor a game that Jeux knows."))
        if controller := self.navigation.controller:
            try:
                return _set_up(controller.match.rules, text, controller.match.players)
            except BadPosition as error:
                refusal = error
        for setup in map(self.settings.setup, catalog.GAMES):
            try:
                return _set_up(setup.rules(), text, setup.players)
            except BadPosition as error:
                if setup.rules().GAME.id == formats.game_of_position(text):
                    refusal = error
        raise refusal

    def _offer(self, games: formats.Collection, title: str) -> None:
        if len(games) == 1:
            self._show(games, 0)
        else:
            self.navigation.open_file_games(title, games.headings, partial(self._choose, games))

    def _choose(self, games: formats.Collection, index: int) -> None:
        self._trying(_("This cannot be opened"), partial(self._show, games, index))

    def _show(self, games: formats.Collection, index: int) -> None:
        # The file may be an old copy of a saved match, which playing on must not replace.
        match = games[index].variation(GUEST)
        self.navigation.open_match(match)
        is_resumed = (
            match.date and not match.outcome
        )  # only a game that was begun in Jeux has a date of its own
        if (controller := self.navigation.controller) and match.cursor and not is_resumed:
            controller.look_at(0)
        if "\n" in match.warning:  # too much for a notice that goes away by itself
            self.stack.open(ConfirmDialog(self.stack, _("This file has faults"), match.warning))
        elif match.warning:
            self.stack.notify(match.warning)

    # Going out

    def copy_position(self, match: AnyMatch) -> None:
        clipboard.copy(match.rules.position_text(match.state))
        self.stack.notify(_("The position is on the clipboard."))

    def copy_xgid(self, xgid: str) -> None:
        clipboard.copy(xgid)
        self.stack.notify(_("The position is on the clipboard."))

    def copy_game(self, match: AnyMatch) -> None:
        self._trying(_("This cannot be copied"), partial(self._copy_game, match))

    def _copy_game(self, match: AnyMatch) -> None:
        clipboard.copy(formats.export_text(on_main_line(match), match.rules.GAME.suffix))
        self.stack.notify(_("The game is on the clipboard."))

    def export(self, match: AnyMatch) -> None:
        own, *others = formats.suffixes(match.rules.GAME.id)
        match = match.at(match.cursor)
        if not others:
            self._export_as(match, own)
            return
        answers = [
            Action(suffix, formats.name_of(suffix), partial(self._export_as, match, suffix), "export")
            for suffix in (own, others[0])
        ]
        text = _("A Jeux file keeps everything. Other programs read {format}.", format=answers[-1].label)
        self.stack.open(ConfirmDialog(self.stack, _("Export…"), text, *answers))

    def _export_as(self, match: AnyMatch, suffix: str) -> None:
        game = match.rules.GAME
        others = [other for other in formats.suffixes(game.id) if other != suffix]
        stem = f"{_(game.name)} {date.today()}"
        self.dialogs.ask_to_save(_("Export…"), stem, [suffix, *others], partial(self._save, match))

    def _save(self, match: AnyMatch, path: Path) -> None:
        self._trying(_("This cannot be saved"), partial(self._write, match, path))

    def _write(self, match: AnyMatch, path: Path) -> None:
        is_own = path.suffix.lower() == formats.OWN_SUFFIX
        formats.write_match(path, match if is_own else on_main_line(match))
        self.stack.notify(_("{name} is saved.", name=path.name))

    def _trying(self, failure: str, do: Callable[[], object]) -> None:
        try:
            do()
        except Error as error:
            self.stack.open(ConfirmDialog(self.stack, failure, str(error)))


def _set_up(rules: AnyRules, position: str, players: Sequence[Player]) -> AnyMatch:
    """At backgammon no side is special, so whoever pasted a problem gets to play it."""
    match = Match(rules, position, players=players)
    if rules.GAME.id == formats.BACKGAMMON and match.people and match.state.to_act not in match.people:
        match.players = match.players[::-1]
    return match


def _is_game(text: str) -> bool:
    try:
        return bool(formats.read_pasted(text))
    except BadFile:
        return False
