"""The statistics of each game, by player and by opponent."""

from collections.abc import Sequence
from sqlite3 import Connection

from pygame import FRect

from jeux import catalog
from jeux.app.cards.players import name_shown
from jeux.app.cards.solo_words import score_text
from jeux.app.store.store import Store
from jeux.core.language import _, ngettext
from jeux.database import players, statistics
from jeux.database.players import Profile
from jeux.database.results import AMONG_PEOPLE
from jeux.database.statistics import SoloTally, Tally
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, CAPTION, HEADING, LABEL, STRONG, Style
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.table.names import level_name
from jeux.ui.theme import BRASS, FELT, INK, MUTED, RULE, WINE, Colour
from jeux.ui.widgets import buttons, decorations, emblems
from jeux.ui.widgets.card import Card

ROW, HEADING_ROW = 32, 40
NAME_WIDTH, AGAINST_WIDTH, FIGURE_WIDTH, BAR_WIDTH = 200, 190, 80, 110
SCORE_WIDTH = 320
BADGE_RADIUS, STAR_ROOM = 12, 26

Rows = dict[str, list[Tally | SoloTally]]  # by game


class StatisticsCard(Card):
    WIDTH = 900.0

    def __init__(self, stack: ScreenStack, store: Store) -> None:
        super().__init__(stack)
        self.games: Rows | None = None  # until the database answers
        self._profiles: dict[str | None, Profile] = {one.name: one for one in players.everyone(store.mirror)}
        store.ask(rows, self._take)

    def title(self) -> str:
        return _("Statistics")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        if not self.games:
            text = (
                _("One moment…")
                if self.games is None
                else _("Finish a game, and your results will show here.")
            )
            return canvas.paragraph(text, area, BODY, MUTED)
        row = FRect(area.topleft, (area.width, ROW))
        for game, tallies in self.games.items():
            if _is_in_view(canvas, row):
                has_opponents = any(isinstance(tally, Tally) for tally in tallies)
                draw_heading(canvas, row, _(catalog.game(game).name), has_opponents)
            row.top += HEADING_ROW
            for tally in tallies:
                if _is_in_view(canvas, row):
                    self._draw_row(canvas, row, tally)
                row.top += ROW
            row.top += ROW / 2
        return row.top - ROW / 2

    def _take(self, games: Rows) -> None:
        self.games = games

    def _draw_row(self, canvas: Canvas, row: FRect, tally: Tally | SoloTally) -> None:
        if profile := self._profiles.get(tally.name):
            centre = (row.left + BADGE_RADIUS, row.centery)
            emblems.badge(canvas, centre, BADGE_RADIUS, profile.colour, profile.emblem)
        indent = 2 * BADGE_RADIUS + buttons.GAP
        name = _("No name") if tally.name is None else name_shown(tally.name)
        canvas.text(
            name, (row.left + indent, row.centery), STRONG, INK, width=NAME_WIDTH - indent - buttons.GAP
        )
        draw_results(canvas, row, tally)


def rows(db: Connection, name: str | None = None) -> Rows:
    """Everyone's, or one player's."""
    games: Rows = {game: [] for game in catalog.GAMES}
    found: list[Tally | SoloTally] = [*statistics.tallies(db), *statistics.solo_tallies(db)]
    for tally in found:
        if name is None or tally.name == name:
            games.get(tally.game, []).append(tally)
    return {game: tallies for game, tallies in games.items() if tallies}


def _is_in_view(canvas: Canvas, row: FRect) -> bool:
    return canvas.bounds.colliderect(row)


def draw_heading(canvas: Canvas, row: FRect, title: str, has_opponents: bool) -> None:
    canvas.text(title, row.midleft, HEADING.sized(24), INK)
    if has_opponents:
        _draw_figures(canvas, row.move(0, 3), (_("Played"), _("Won"), _("Drawn"), _("Lost")), LABEL, MUTED)
    decorations.divider(canvas, row.left, row.right, row.bottom + 3)


def draw_results(canvas: Canvas, row: FRect, tally: Tally | SoloTally) -> None:
    """All of a row but the name at its left."""
    if isinstance(tally, Tally):
        _draw_tally(canvas, row, tally)
    else:
        _draw_solo(canvas, row, tally)


def _draw_tally(canvas: Canvas, row: FRect, tally: Tally) -> None:
    after_name = (row.left + NAME_WIDTH, row.centery)
    canvas.text(_opponents(tally.against), after_name, BODY, INK, width=AGAINST_WIDTH)
    counts = (tally.played, tally.won, tally.drawn, tally.lost)
    _draw_figures(canvas, row, [str(count) for count in counts], BODY, INK)
    left = row.right - BAR_WIDTH
    for count, colour in ((tally.won, FELT), (tally.drawn, RULE), (tally.lost, WINE)):
        if width := BAR_WIDTH * count / tally.played:
            canvas.rounded_rect(FRect(left, row.centery - 5, width, 10), colour, 2)
            left += width


def _draw_solo(canvas: Canvas, row: FRect, tally: SoloTally) -> None:
    left = row.left + NAME_WIDTH
    notes = [ngettext("{count} game", "{count} games", tally.played)] if tally.played else []
    if tally.best:
        canvas.icon("star", (left + 9, row.centery), BRASS, 18, filled=True)
        canvas.text(score_text(tally.best), (left + STAR_ROOM, row.centery), BODY, INK, width=SCORE_WIDTH)
        if tally.goals_met:
            notes.append(ngettext("goal met once", "goal met {count} times", tally.goals_met))
    else:
        canvas.text(_("Practice"), (left, row.centery), BODY, INK)
    room = row.right - left - STAR_ROOM - SCORE_WIDTH
    canvas.text(" · ".join(notes), row.midright, CAPTION, MUTED, "midright", room)


def _draw_figures(canvas: Canvas, row: FRect, texts: Sequence[str], style: Style, colour: Colour) -> None:
    for column, text in enumerate(texts):
        x = row.right - BAR_WIDTH - (len(texts) - column - 0.4) * FIGURE_WIDTH
        canvas.text(text, (x, row.centery), style, colour, "center", FIGURE_WIDTH)


def _opponents(against: int) -> str:
    if against == AMONG_PEOPLE:
        return _("Against people")
    return _("Level {level} · {name}", level=against, name=level_name(against))
