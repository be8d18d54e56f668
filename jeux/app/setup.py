"""How a game is set up: who sits where, who starts, and under which rules."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from jeux import catalog
from jeux.core.history.clock import ClockSetting
from jeux.core.match import AnyMatch, Match
from jeux.core.options import BOOKLET, Value
from jeux.core.player import ENGINE_LEVEL, Player
from jeux.core.record import field, optional_field, read_player, read_time_control
from jeux.core.rules import AnyRules

USUAL_LEVEL = 2


@dataclass(frozen=True)
class Setup:
    game: str
    players: tuple[Player, ...]
    rule_set: str
    options: Mapping[str, Value]  # only the house rules, which depart from the table's defaults
    starter: int = 0
    level: int = USUAL_LEVEL  # the computer's, kept through the games that it sits out
    time_control: ClockSetting | None = None
    timed: tuple[Player, ...] = ()  # those for whom it was chosen, in the order of its times

    @classmethod
    def usual(cls, game_id: str) -> Self:
        """One person, against the computer if the game needs an opponent."""
        opponents = [Player(level=USUAL_LEVEL)] * (catalog.game(game_id).fewest_players - 1)
        return cls(game_id, (Player(), *opponents), BOOKLET, {})

    @classmethod
    def read(cls, game_id: str, record: object) -> Self:
        players = tuple(map(read_player, field(record, "players", list)))
        rule_set, options = field(record, "rules", str), field(record, "options", dict)
        rules = catalog.rules(game_id)(len(players), rule_set, options)
        starter = field(record, "starter", int) % len(players)
        levels = (*(player.level for player in players), optional_field(record, "level", int))
        level = next((level for level in levels if level in range(1, ENGINE_LEVEL + 1)), None)
        setup = cls(game_id, players, rule_set, options, starter, level or USUAL_LEVEL)
        return setup.with_clock(read_time_control(record, rules))

    def record(self) -> dict[str, Any]:
        players = [asdict(player) for player in self.players]
        return {
            "players": players,
            "rules": self.rule_set,
            "options": self.options,
            "starter": self.starter,
            "level": self.level,
            **({"clock": asdict(self.clock)} if self.clock else {}),
        }

    def with_clock(self, control: ClockSetting | None) -> Self:
        return replace(self, time_control=control, timed=self.players if control else ())

    @property
    def clock(self) -> ClockSetting | None:
        """Each time follows its player to either seat. Other people, who never asked for one, get none."""
        if self.time_control is None or not self.rules().takes_clock:
            return None
        seated, timed = _identities(self.players), _identities(self.timed)
        if seated == timed:
            return self.time_control
        return self.time_control.rotated(1) if seated == timed[::-1] else None

    def rules(self) -> AnyRules:
        rules = catalog.rules(self.game)
        unfit = {option.name for option in rules.OPTIONS if not option.fits(len(self.players), self.options)}
        at_table = {option.name: option.at_table for option in rules.OPTIONS if option.at_table is not None}
        chosen = at_table | dict(self.options)
        options = {name: value for name, value in chosen.items() if name not in unfit}
        return rules(len(self.players), self.rule_set, options)

    def new_match(self) -> AnyMatch:
        rules, position = self.rules(), None
        if rules.OPEN_START and self.starter:
            position = rules.position_text(replace(rules.start(), to_act=self.starter))
        match = Match(rules, position, players=self.players)
        match.time_control = self.clock
        return match


def _identities(players: Sequence[Player]) -> list[tuple[str, bool]]:
    return [(player.name, player.is_person) for player in players]
