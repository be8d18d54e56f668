"""Runs the evening under way: it plans its rounds, and opens their matches at the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from jeux import catalog
from jeux.app.evening import schedule
from jeux.app.navigation import Navigation
from jeux.app.seating import people_of
from jeux.app.store.evenings import Evenings
from jeux.app.store.profiles import Profiles
from jeux.app.store.saved_games import SavedGames
from jeux.app.store.settings import Settings
from jeux.core.language import _
from jeux.core.match import AnyMatch
from jeux.core.options import Value
from jeux.core.player import Player
from jeux.database.scoring import Evening, Heat
from jeux.ui.widgets.buttons import Action

# Where a game has these options: a heat is a single game, with no stake to double, played for its places.
HEAT_OPTIONS: dict[str, Value] = {"match_to": 0, "cube": False, "places": True}


class EveningHost:
    def __init__(
        self,
        navigation: Navigation,
        evenings: Evenings,
        settings: Settings,
        saved_games: SavedGames,
        profiles: Profiles,
    ) -> None:
        self.navigation, self.evenings, self.settings = navigation, evenings, settings
        self.saved_games, self.profiles = saved_games, profiles
        self.random = Random()
        self._refused = ""  # the game that was last put back in the box

    def gather(self, present: Sequence[Player]) -> None:
        """Begin an evening between these players, or go on with them from the next game."""
        present = self.profiles.seat(present)
        self.settings.save_company(people_of(present))
        evening = self.evenings.current()
        if evening is None:
            self.evenings.begin(present)
            return
        planned = evening.current_round
        if planned is None or planned.is_begun:
            self.evenings.set_present(evening, present)
            return
        self.evenings.call_off(evening, planned)
        self.evenings.set_present(evening, present)
        self.pick(planned.game)

    def pick(self, game_id: str) -> None:
        evening = self.evenings.current()
        if evening and schedule.can_play(game_id, len(evening.present)):
            self.evenings.add_round(evening, schedule.next_round(evening, game_id))

    def drawn_game(self, evening: Evening) -> str:
        return schedule.drawn_game(evening, self.random, self._refused)

    def call_off(self, evening: Evening) -> None:
        if unfinished := evening.current_round:
            self._refused = unfinished.game
            self.evenings.call_off(evening, unfinished)

    def play(self, evening: Evening, heat: Heat) -> None:
        """A heat that is begun is looked for in the archive, since another game may have put it aside."""
        if heat.match_id is None:
            self._open_new(evening, heat)
        else:
            self.navigation.reopen(heat.match_id, partial(self._start_over, evening, heat))

    def action_after(self, match: AnyMatch) -> Action | None:
        if self.evenings.heat_of(match) is None:
            return None
        return Action("score sheet", _("See the points"), partial(self._leave, match), is_main=True)

    def _leave(self, match: AnyMatch) -> None:
        self.evenings.record(match)
        self.navigation.open_evening()

    def _start_over(self, evening: Evening, heat: Heat) -> None:
        self._open_new(evening, heat)
        self.navigation.stack.notify(_("That game could not be found, so it starts again."))

    def _open_new(self, evening: Evening, heat: Heat) -> None:
        """Under the rules that the game was last played by."""
        game_id = evening.rounds[heat.round].game
        seated = [evening.members[number].player for number in heat.seats]
        last = self.settings.setup(game_id)
        offered = {option.name for option in catalog.rules(game_id).OPTIONS}
        options = {**last.options, **{name: value for name, value in HEAT_OPTIONS.items() if name in offered}}
        players = self.profiles.in_own_colours(seated, game_id)
        match = replace(last, players=players, options=options, starter=0).new_match()
        self.saved_games.save(match, even_unplayed=True)
        self.evenings.begin_heat(evening, heat, match)
        self.navigation.open_match(match)
