"""The card that sets a game up, already filled in as last time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from jeux import catalog
from jeux.app.cards.clock_choice import ClockChoice
from jeux.app.cards.roster import Roster
from jeux.app.cards.seats import LABEL_WIDTH, ROW, GameSeats
from jeux.app.navigation import Navigation
from jeux.app.setup import Setup
from jeux.app.store.profiles import Profiles
from jeux.app.store.saved_games import SavedGames
from jeux.app.store.settings import Settings
from jeux.core.language import _
from jeux.core.match import AnyMatch
from jeux.core.options import RULE_SETS, Option, Value
from jeux.core.rules import AnyRules
from jeux.ui.editor.opener import EDITOR
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, CAPTION, STRONG
from jeux.ui.table.names import name_of
from jeux.ui.theme import FELT, MUTED, TINT
from jeux.ui.widgets import buttons, decorations, inputs
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, GAP, Action
from jeux.ui.widgets.card import Card, button_list

ROOMY = 720  # the least height of a window that has room for the lesson's banner
THIN_ROW, LINK_HEIGHT = 42, 38


class SetupCard(Card):
    WIDTH = 880.0
    GROWS = True
    FOCUS = "play"

    def __init__(
        self,
        navigation: Navigation,
        game_id: str,
        settings: Settings,
        saved_games: SavedGames,
        profiles: Profiles,
        other_modes: Callable[[AnyMatch], Sequence[Action]],
    ) -> None:
        super().__init__(navigation.stack)
        self.navigation, self.settings, self.saved_games = navigation, settings, saved_games
        self.game, self._other_modes = catalog.game(game_id), other_modes
        self.setup = settings.setup(game_id)
        counts = range(self.game.fewest_players, self.game.most_players + 1)
        self.roster = Roster(profiles, self.setup.players, counts, self.setup.level)
        self.seats = GameSeats(
            self.roster, self.controls, self._start, game_id, self.stack.preferences.engine
        )
        self.shows_house_rules = any(option.name in self.setup.options for option in self._house_rules())
        self.clock = ClockChoice(self.setup.clock)
        self._is_drawn = self._is_prerendered = False

    @property
    def chosen(self) -> Setup:
        players = self.roster.players
        starter = self.setup.starter if self.setup.starter < len(players) else 0
        setup = replace(self.setup, players=players, starter=starter, level=self.roster.level)
        return setup.with_clock(self.clock.control)

    @property
    def rules(self) -> AnyRules:
        return self.chosen.rules()

    def other_modes(self) -> Sequence[Action]:
        modes = self._other_modes(self.chosen.new_match())
        return [replace(mode, do=mode.do and partial(self._enter, mode.do)) for mode in modes]

    def _enter(self, open_mode: Callable[[], object]) -> None:
        """Stars go to the name on the card, so it must be there again next time."""
        self.settings.save_setup(replace(self.chosen, players=self.roster.profiles.seat(self.roster.players)))
        open_mode()

    def update(self, seconds: float) -> bool:
        """The table is prerendered while the player reads the card, so that Play opens it at once."""
        if self._is_drawn and not self._is_prerendered:
            self._is_prerendered = True
            self.navigation.prerender(replace(self.chosen, players=self.seats.players).new_match())
        return False

    def title(self) -> str:
        return _(self.game.name)

    def actions(self) -> list[Action]:
        navigation, game_id = self.navigation, self.game.id
        actions = [
            Action("rules", _("Rules"), partial(navigation.open_rules, self.rules), "rules"),
            Action("lesson", _("Lesson"), partial(navigation.teach, game_id), "lesson"),
        ]
        if not self.saved_games.is_in_progress(game_id):
            return [*actions, Action("play", _("Play"), self._start, "play", is_main=True)]
        resume = Action("resume", _("Resume"), partial(navigation.resume, game_id), "redo")
        return [*actions, resume, Action("play", _("New game"), self._start, "play", is_main=True)]

    def _start(self) -> None:
        self.navigation.start(self.chosen)

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        self._is_drawn = True
        y = canvas.paragraph(_(self.game.goal), area, BODY, MUTED) + 1.5 * GAP
        sections = (self._draw_invitation, self._draw_players, self._draw_rules, self._draw_other_modes)
        for draw in sections:
            y = draw(canvas, area.move_to(top=y))
        return y

    def _draw_invitation(self, canvas: Canvas, area: FRect) -> float:
        # In a short window the button at the foot is offer enough.
        is_short = self.stack.surface.height / self.stack.scale < ROOMY
        if is_short or not self.settings.is_new(self.game.id):
            return area.top
        banner = FRect(area.topleft, (area.width, BUTTON_HEIGHT))
        canvas.rounded_rect(banner, TINT, buttons.RADIUS)
        words = _("New to this game? Learn it by playing, in two minutes.")
        offer = Action("offer", words, partial(self.navigation.teach, self.game.id), "lesson")
        buttons.link(canvas, banner, offer, FELT, STRONG)
        return banner.bottom + 2 * GAP

    def _draw_players(self, canvas: Canvas, area: FRect) -> float:
        players = self.roster.players
        y = self.seats.draw(canvas, area, self._rearrangement()) + GAP / 2
        if len(players) > 1 and self.rules.OPEN_START:
            names = {seat: name_of(players, seat) for seat in range(len(players))}
            strip = _labelled(canvas, area, y, _("Who starts"))
            inputs.choice(canvas, strip, "starter", names, self.chosen.starter, self._set_starter)
            y += ROW
        return y

    def _rearrangement(self) -> Action | None:
        if len(self.roster.players) > 2:
            return Action("clear", _("Remove everyone"), self.roster.clear, "close")
        if len(self.roster.players) == 2:
            return Action("swap", _("Change places"), self._swap, "swap")
        return None

    def _swap(self) -> None:
        self.roster.swap()
        self.clock.swap()

    def _draw_rules(self, canvas: Canvas, area: FRect) -> float:
        options, y = self._options(), area.top
        for option in options:
            if option.prominent:
                y = self._draw_option(canvas, area, y, option)
        if any(option.classic is not None for option in options):
            labels = {name: _(label) for name, label in RULE_SETS.items()}
            strip = _labelled(canvas, area, y, _("Rules"))
            inputs.choice(canvas, strip, "rule set", labels, self.setup.rule_set, self._set_rule_set)
            y += ROW
        if note := self.seats.description.setup_note:
            y = canvas.paragraph(_(note), area.move_to(top=y), CAPTION.sized(17), MUTED) + GAP / 2
        return self._draw_folded(canvas, area.move_to(top=y))

    def _draw_folded(self, canvas: Canvas, area: FRect) -> float:
        """The house rules, the clock and the editor, whose links share a row."""
        house_rules, takes_clock, folds = self._house_rules(), self.rules.takes_clock, []
        if house_rules:
            folds.append(_fold("house rules", _("House rules"), self._fold, self.shows_house_rules))
        if takes_clock:
            folds.append(_fold("clock", _("Game clock"), self.clock.fold, self.clock.is_unfolded))
        folds += [mode for mode in self.other_modes() if mode.name == EDITOR]
        right = area.left - GAP + sum(buttons.width_of(canvas, fold) for fold in folds)
        buttons.links(canvas, (right, area.top + LINK_HEIGHT / 2), folds, FELT)
        y = area.top + THIN_ROW * bool(folds)
        if takes_clock and self.clock.is_unfolded:
            y = self.clock.draw(canvas, area.move_to(top=y), self.roster.players)
        for option in house_rules if self.shows_house_rules else ():
            y = self._draw_option(canvas, area, y, option)
        return y

    def _draw_option(self, canvas: Canvas, area: FRect, y: float, option: Option) -> float:
        value, choose = self.rules.options[option.name], partial(self._set_option, option)
        if option.choices:
            labels = {choice: _(label) for choice, label in option.choices.items()}
            strip = _labelled(canvas, area, y, _(option.label))
            inputs.choice(canvas, strip, option.name, labels, value, choose)
            return y + ROW
        row = area.move_to(top=y, height=THIN_ROW - 2)
        inputs.switch(canvas, row, option.name, _(option.label), value, choose)
        return y + THIN_ROW

    def _draw_other_modes(self, canvas: Canvas, area: FRect) -> float:
        other_modes = [mode for mode in self.other_modes() if mode.name != EDITOR]
        if not other_modes:
            return area.top
        decorations.divider(canvas, area.left, area.right, area.top + GAP / 2)
        return button_list(canvas, area.move(0, 2 * GAP), other_modes, len(other_modes))

    def _options(self) -> list[Option]:
        """Those that leave this many players a choice."""
        options = [option for option in catalog.rules(self.game.id).OPTIONS if not option.hidden]
        is_alone = len(self.roster.players) == 1
        return [option for option in options if len(option.choices) != 1 and (is_alone or not option.solo)]

    def _house_rules(self) -> list[Option]:
        return [option for option in self._options() if not option.prominent]

    def _fold(self) -> None:
        self.shows_house_rules = not self.shows_house_rules

    def _set_starter(self, seat: int) -> None:
        self.setup = replace(self.setup, starter=seat)

    def _set_rule_set(self, rule_set: str) -> None:
        """Choosing a rule set undoes the house rules on the points that it settles."""
        settled = {option.name for option in self._options() if option.classic is not None}
        options = {name: value for name, value in self.setup.options.items() if name not in settled}
        self.setup = replace(self.setup, rule_set=rule_set, options=options)

    def _set_option(self, option: Option, value: Value) -> None:
        options = {**self.setup.options, option.name: value}
        if value == option.table_default(self.setup.rule_set):
            del options[option.name]
        self.setup = replace(self.setup, options=options)


def _fold(name: str, label: str, toggle: Callable[[], None], is_unfolded: bool) -> Action:
    return Action(name, label, toggle, "down" if is_unfolded else "forward")


def _labelled(canvas: Canvas, area: FRect, y: float, label: str) -> FRect:
    return inputs.labelled(canvas, FRect(area.left, y, area.width, BUTTON_HEIGHT), label, LABEL_WIDTH)
