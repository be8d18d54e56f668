"""House rules. A rule set is only a value for each of a game's options."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from jeux.core.errors import BadOption
from jeux.core.language import N_, _

Value = bool | int | float | str

BOOKLET, CLASSIC = "booklet", "classic"
RULE_SETS = {BOOKLET: N_("Booklet rules"), CLASSIC: N_("Classic rules")}


@dataclass(frozen=True)
class Option:
    """One house rule. With no `choices`, it is on or off."""

    name: str
    label: str
    booklet: Value
    classic: Value | None = None  # where it differs from the booklet
    choices: Mapping[Value, str] = field(default_factory=dict)  # on the set-up card, with their labels
    also: Callable[[object], bool] | None = None  # what else a script may ask for
    prominent: bool = False  # a way to play, shown beside the players, not among the house rules
    solo: bool = False  # only offered to a lone player
    at_table: Value | None = None  # the default on the set-up card, where it differs from a script's
    hidden: bool = False  # the set-up card does not show it
    needs: Callable[[Mapping[str, Value]], bool] | None = None  # of the other choices on that card

    def default(self, rule_set: str) -> Value:
        return self.classic if rule_set == CLASSIC and self.classic is not None else self.booklet

    def table_default(self, rule_set: str) -> Value:
        return self.default(rule_set) if self.at_table is None else self.at_table

    def fits(self, players: int, chosen: Mapping[str, Value]) -> bool:
        """Whether it has a place in a game that is set up so."""
        return (players == 1 or not self.solo) and (self.needs is None or self.needs(chosen))

    def allows(self, value: object) -> bool:
        # True == 1 in Python, so the type is compared as well as the value.
        choices = self.choices or (False, True)
        if any(value == choice and type(value) is type(choice) for choice in choices):
            return True
        return self.also is not None and self.also(value)


def whole_number(lowest: int, highest: int) -> Callable[[object], bool]:
    return lambda value: type(value) is int and lowest <= value <= highest


def settle_options(options: Sequence[Option], rule_set: str, chosen: Mapping[str, object]) -> dict[str, Any]:
    """The value of every option: the one chosen, or else the rule set's."""
    if not isinstance(rule_set, str) or rule_set not in RULE_SETS:
        raise BadOption(_("There is no rule set {name!r}: choose booklet or classic.", name=rule_set))
    known = {option.name: option for option in options}
    for name, value in chosen.items():
        if name not in known:
            offered = ", ".join(known) or _("none")
            raise BadOption(
                _("There is no option {name!r}. Options here: {known}.", name=name, known=offered)
            )
        if not known[name].allows(value):
            raise BadOption(_("The option {name} cannot be {value!r}.", name=name, value=value))
    return {name: chosen.get(name, option.default(rule_set)) for name, option in known.items()}
