"""Conditions on the rules in force, which choose a page's blocks and a lesson's exercises.

They name an option or `players`, and all must hold: `cube`, `not cube`, `capture=any, not players=1`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from jeux.core.rules import AnyRules


class Condition(NamedTuple):
    name: str
    value: str  # empty to ask only whether it is on
    is_wanted: bool

    def holds(self, rules: AnyRules) -> bool:
        fact = facts(rules)[self.name]
        return (str(fact) == self.value if self.value else bool(fact)) == self.is_wanted


def facts(rules: AnyRules) -> dict[str, object]:
    return {**rules.options, "players": rules.players}


def parse_conditions(text: str | None) -> tuple[Condition, ...]:
    return tuple(map(_condition, text.split(", "))) if text else ()


def all_hold(conditions: Iterable[Condition], rules: AnyRules) -> bool:
    return all(condition.holds(rules) for condition in conditions)


def _condition(text: str) -> Condition:
    name, _equals, value = text.removeprefix("not ").partition("=")
    return Condition(name, value, is_wanted=not text.startswith("not "))
