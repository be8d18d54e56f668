"""A player's page: their results over all the games, and their evenings."""

from functools import partial

from pygame import FRect

from jeux import catalog
from jeux.app.cards import statistics
from jeux.app.cards.past_evenings import draw_evenings
from jeux.app.cards.players import PORTRAIT_RADIUS, ProfileCard, name_shown
from jeux.app.cards.statistics import HEADING_ROW, NAME_WIDTH, ROW, Rows
from jeux.app.navigation import Navigation
from jeux.app.store.evenings import Evenings
from jeux.app.store.profiles import Profiles
from jeux.app.store.store import Store
from jeux.core.language import _, ngettext
from jeux.database.players import Profile
from jeux.database.scoring import Evening
from jeux.database.statistics import Tally
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, HEADING, STRONG
from jeux.ui.theme import FELT, INK, MUTED, TINT
from jeux.ui.widgets import buttons, emblems
from jeux.ui.widgets.buttons import GAP, Action
from jeux.ui.widgets.card import Card


class PlayerPage(Card):
    WIDTH = 900.0

    def __init__(
        self, navigation: Navigation, profile: Profile, store: Store, profiles: Profiles, evenings: Evenings
    ) -> None:
        super().__init__(navigation.stack)
        self.navigation, self.profile, self.profiles = navigation, profile, profiles
        self.games: Rows | None = None  # until the database answers
        self.evenings: list[Evening] = []
        evenings.ask_past(self.evenings.extend, profile.name)
        store.ask(partial(statistics.rows, name=profile.name), self._take)

    def title(self) -> str:
        return name_shown(self.profile.name)

    def actions(self) -> list[Action]:
        return [Action("edit", _("Change name, colour or emblem"), self.closing(self._edit), "edit")]

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        if self.games is None:
            return canvas.paragraph(_("One moment…"), area, BODY, MUTED)
        y = self._draw_totals(canvas, area.move_to(height=2 * PORTRAIT_RADIUS), self.games) + 2 * GAP
        if not self.games and not self.evenings:
            text = _("Finish a game, and your results will show here.")
            return canvas.paragraph(text, area.move_to(top=y), BODY, MUTED)
        row = FRect(area.left, y, area.width, ROW)
        if self.games:
            row.top = _draw_games(canvas, row, self.games) + ROW / 2
        if not self.evenings:
            return row.top
        statistics.draw_heading(canvas, row, _("Evenings"), has_opponents=False)
        rest = area.move_to(top=row.top + HEADING_ROW)
        return draw_evenings(canvas, rest, self.scroller, self.evenings, self.navigation)

    def _draw_totals(self, canvas: Canvas, strip: FRect, games: Rows) -> float:
        profile, tallies = self.profile, [tally for tallies in games.values() for tally in tallies]
        centre = (strip.left + PORTRAIT_RADIUS, strip.centery)
        emblems.badge(canvas, centre, PORTRAIT_RADIUS, profile.colour, profile.emblem)
        played = sum(tally.played for tally in tallies)
        won = sum(tally.won for tally in tallies if isinstance(tally, Tally))
        evenings_won = sum(_has_won(profile, evening) for evening in self.evenings)
        totals = (
            (played, ngettext("game played", "games played", played)),
            (won, ngettext("game won", "games won", won)),
            (evenings_won, ngettext("evening won", "evenings won", evenings_won)),
        )
        left = strip.left + strip.height + 2 * GAP
        tile = strip.move_to(left=left, width=(strip.right - left + GAP) / len(totals) - GAP)
        for count, label in totals:
            canvas.rounded_rect(tile, TINT, buttons.RADIUS)
            figure = canvas.text(str(count), (tile.left + 2 * GAP, tile.centery), HEADING.sized(38), FELT)
            room = tile.right - figure.right - 2 * GAP
            canvas.text(label, (figure.right + GAP, tile.centery + 3), BODY, INK, width=room)
            tile.left += tile.width + GAP
        return strip.bottom

    def _take(self, games: Rows) -> None:
        self.games = games

    def _edit(self) -> None:
        self.stack.open(ProfileCard(self.stack, self.profiles, self.profile))


def _has_won(profile: Profile, evening: Evening) -> bool:
    leaders = evening.leaders()
    return len(leaders) < len(evening.standings()) and any(one.profile == profile for one in leaders)


def _draw_games(canvas: Canvas, row: FRect, games: Rows) -> float:
    has_opponents = any(isinstance(tally, Tally) for tallies in games.values() for tally in tallies)
    statistics.draw_heading(canvas, row, _("Results"), has_opponents)
    row = row.move(0, HEADING_ROW)
    for game, tallies in games.items():
        canvas.text(_(catalog.game(game).name), row.midleft, STRONG, INK, width=NAME_WIDTH - GAP)
        for tally in tallies:
            statistics.draw_results(canvas, row, tally)
            row.top += ROW
    return row.top
