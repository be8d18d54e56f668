"""My games: in progress, put aside or finished, to resume, replay, export or delete."""

import time
from collections.abc import Callable
from functools import partial

from pygame import FRect

from jeux import catalog
from jeux.app.cards import solo_words
from jeux.app.import_export import ImportExport
from jeux.app.navigation import Navigation
from jeux.app.store.listing import Listing
from jeux.app.store.saved_games import SavedGames
from jeux.core.errors import BadFile
from jeux.core.language import _, ngettext
from jeux.core.match import AnyMatch
from jeux.core.outcome import Outcome
from jeux.core.puzzles.ladder import RUNG_TAG
from jeux.core.puzzles.progress import read_day
from jeux.database.matches import StoredMatch
from jeux.database.summary import Summary
from jeux.ui.dates import day_text
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY
from jeux.ui.table.names import announcement, name_of
from jeux.ui.theme import MUTED
from jeux.ui.widgets import buttons, list_rows
from jeux.ui.widgets.buttons import Action
from jeux.ui.widgets.card import Card, ConfirmDialog

BUTTONS_WIDTH, BUTTONS_HEIGHT = 250, 42
MOST_NAMES = 3


class MyGamesCard(Card):
    WIDTH = 900.0

    def __init__(self, navigation: Navigation, saved_games: SavedGames, import_export: ImportExport) -> None:
        super().__init__(navigation.stack)
        self.navigation, self.saved_games, self.import_export = navigation, saved_games, import_export
        self.listing = Listing(saved_games.store)
        self.in_progress = set(saved_games.in_progress().values())

    @property
    def games(self) -> list[Summary]:
        return self.listing.fetched()

    def title(self) -> str:
        return _("My games")

    def actions(self) -> list[Action]:
        import_export = self.import_export
        return [
            Action("open", _("Open a file…"), import_export.choose_file, "folder"),
            Action("paste", _("Paste a position or game"), import_export.paste, "paste"),
        ]

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        if not self.listing.is_loaded:
            return canvas.paragraph(_("One moment…"), area, BODY, MUTED)
        if not self.listing.ids:
            text = _("Nothing yet. Each game that you play will be kept here.")
            return canvas.paragraph(text, area, BODY, MUTED)
        return list_rows.draw_rows(canvas, area, self.scroller, len(self.listing.ids), self._draw_row)

    def _draw_row(self, canvas: Canvas, row: FRect, index: int) -> None:
        summary = self.listing.summary(index)
        if summary is None:
            return
        is_finished = summary.winners is not None and summary.id not in self.in_progress
        take = partial(self._fetch, summary, self._replay if is_finished else self.navigation.open_match)
        words = row.move_to(width=row.width - BUTTONS_WIDTH)
        list_rows.entry(canvas, words, f"game:{index}", _title(summary), _details(summary), take)
        label = _("Look back") if is_finished else _("Resume")
        actions = [
            Action(f"open:{index}", label, take, is_main=not is_finished),
            Action(f"export:{index}", "", partial(self._fetch, summary, self.import_export.export), "export"),
            Action(f"delete:{index}", "", partial(self._confirm_deletion, summary), "trash"),
        ]
        strip = FRect(0, 0, BUTTONS_WIDTH, BUTTONS_HEIGHT).move_to(midright=row.midright)
        buttons.buttons(canvas, strip, actions)

    def _fetch(self, summary: Summary, then: Callable[[AnyMatch], object]) -> None:
        self.saved_games.fetch(summary.id, partial(self._fetched, summary, then))

    def _fetched(
        self, summary: Summary, then: Callable[[AnyMatch], object], stored: StoredMatch | None
    ) -> None:
        if self.stack.top is not self:
            return  # the player has moved on while the disk was slow
        if stored is None:
            self.listing.remove(summary.id)
            return
        try:
            match = self.saved_games.replay(stored)
        except BadFile as error:
            self.stack.open(ConfirmDialog(self.stack, _("This cannot be opened"), str(error)))
        else:
            then(match)

    def _replay(self, match: AnyMatch) -> None:
        match.follow(match.main_end)
        self.navigation.open_match(match).look_back()

    def _confirm_deletion(self, summary: Summary) -> None:
        delete = Action("confirm", _("Delete"), partial(self._delete, summary), "trash", is_main=True)
        which = f"{_title(summary)}\n{_details(summary)}"
        self.stack.open(ConfirmDialog(self.stack, _("Delete this game?"), which, delete))

    def _delete(self, summary: Summary) -> None:
        self.saved_games.delete(summary.id)
        self.listing.remove(summary.id)


def _title(summary: Summary) -> str:
    count = len(summary.players)
    if count > MOST_NAMES:
        who = _("{count} players", count=count)
    else:
        who = " – ".join(name_of(summary.players, seat) for seat in range(count))
    return " · ".join(filter(None, (_(catalog.game(summary.game).name), _puzzle_name(summary), who)))


def _puzzle_name(summary: Summary) -> str:
    tags, game = summary.tags, catalog.game(summary.game)
    if not game.daily:
        return ""
    if RUNG_TAG in tags and (place := catalog.ladder(game.id).place_of(tags[RUNG_TAG])):
        return f"{_(place.chapter.title)} {place.index + 1}"
    day = read_day(tags.get("Day") or tags.get("day", ""))  # each game spells its own tag
    return day_text(day) if day else ""


def _details(summary: Summary) -> str:
    date = time.strftime(_("%Y-%m-%d, %H:%M"), time.localtime(summary.played_at))
    if summary.winners is None:
        result = _("Unfinished")
    elif len(summary.players) == 1:
        result = solo_words.ending_text(summary)
    else:
        result = announcement(summary.players, Outcome(summary.winners, (), ""))
    return " · ".join((date, ngettext("{count} move", "{count} moves", summary.moves), result))
