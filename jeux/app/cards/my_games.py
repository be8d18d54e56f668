"""My games: in progress, put aside or finished, to resume, replay, export or delete."""

import time
from collections.abc import Callable
from functools import partial

from pygame import FRect

from jeux import catalog
from jeux.app.import_export import ImportExport
from jeux.app.navigation import Navigation
from jeux.app.store.saved_games import SavedGames
from jeux.app.store.summary import Summary
from jeux.core.language import _, ngettext
from jeux.core.match import AnyMatch
from jeux.core.outcome import Outcome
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
        self.in_progress = saved_games.in_progress()
        stored = [summary for summary in saved_games.summaries() if saved_games.holds(summary.id)]
        self.games = [*self.in_progress, *stored]

    def title(self) -> str:
        return _("My games")

    def actions(self) -> list[Action]:
        import_export = self.import_export
        return [
            Action("open", _("Open a file…"), import_export.choose_file, "folder"),
            Action("paste", _("Paste a position or game"), import_export.paste, "paste"),
        ]

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        if not self.games:
            text = _("Nothing yet. Each game that you play will be kept here.")
            return canvas.paragraph(text, area, BODY, MUTED)
        return list_rows.draw_rows(canvas, area, self.scroller, len(self.games), self._draw_row)

    def _draw_row(self, canvas: Canvas, row: FRect, index: int) -> None:
        summary = self.games[index]
        is_finished = summary.winners is not None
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
        saved_games = self.saved_games
        if (
            match := saved_games.resume(summary.game)
            if summary in self.in_progress
            else saved_games.fetch(summary.id)
        ):
            then(match)
        else:
            self.games.remove(summary)

    def _replay(self, match: AnyMatch) -> None:
        self.navigation.open_match(match.variation()).look_back()

    def _confirm_deletion(self, summary: Summary) -> None:
        delete = Action("confirm", _("Delete"), partial(self._delete, summary), "trash", is_main=True)
        which = f"{_title(summary)}\n{_details(summary)}"
        self.stack.open(ConfirmDialog(self.stack, _("Delete this game?"), which, delete))

    def _delete(self, summary: Summary) -> None:
        if summary in self.in_progress:
            self.saved_games.abandon(summary.game)
        else:
            self.saved_games.delete(summary.id)
        self.games.remove(summary)


def _title(summary: Summary) -> str:
    count = len(summary.players)
    if count > MOST_NAMES:
        who = _("{count} players", count=count)
    else:
        who = " – ".join(name_of(summary.players, seat) for seat in range(count))
    return f"{_(catalog.game(summary.game).name)} · {who}"


def _details(summary: Summary) -> str:
    date = time.strftime(_("%Y-%m-%d, %H:%M"), time.localtime(summary.played_at))
    if summary.winners is None:
        result = _("Unfinished")
    elif len(summary.players) == 1 and not summary.counts:
        result = _("Game over")
    else:
        result = announcement(summary.players, Outcome(summary.winners, (), ""))
    return " · ".join((date, ngettext("{count} move", "{count} moves", summary.moves), result))
