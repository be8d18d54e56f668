"""What the head of a match file says: the event, the players and the rules."""

import re

from jeux.core.errors import BadFile
from jeux.core.language import _
from jeux.core.notation.base import SWITCHES
from jeux.core.notation.tags import RULES
from jeux.core.options import CLASSIC
from jeux.core.rules import AnyRules
from jeux.games.backgammon.rules import BackgammonRules

SEATS = ("Player 1", "Player 2")
DATE, VARIATION = "EventDate", "Variation"
LAST_PLAY = "JeuxLastPlay"  # followed by the number of a game
# What a match holds in its own way, and so does not keep among its tags.
ABOUT_THE_MATCH = (*SEATS, VARIATION, RULES, LAST_PLAY, "Crawford", "Jacoby", "Beaver")
NAME = re.compile(r"\w[\w -]{0,40}")


def one_line(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", text).strip()


def column_name(name: str) -> str:
    """On the line of names, other programs take a colon to begin the score, and a comma a rating."""
    return " ".join(re.sub(r"[:,;#\[\]]", " ", one_line(name)).split())[:30].strip()


def event(tags: dict[str, str]) -> str:
    return tags.get("Event") or tags.get("Site", "")


def kept_tags(tags: dict[str, str]) -> dict[str, str]:
    return {
        name: value
        for name, value in tags.items()
        if NAME.fullmatch(name) and not name.startswith(ABOUT_THE_MATCH)
    }


def read_rules(tags: dict[str, str], length: int, **options: bool) -> BackgammonRules:
    """Our own tag reads like `booklet opening_dice=off gammons=off cube=on`."""
    variation = tags.get(VARIATION, "")
    if variation.lower() not in ("", "backgammon", "standard"):
        raise BadFile(_("This is a game of {name}, which is not in the box.", name=variation))
    rule_set, *settings = tags.get(RULES, "").split() or [CLASSIC]
    pairs = (setting.partition("=") for setting in settings)
    tagged = {name: SWITCHES.get(value, value) for name, _is, value in pairs}
    return BackgammonRules(None, rule_set, {**tagged, **options, "match_to": length})


def rules_tag(rules: AnyRules) -> dict[str, str]:
    """Nothing, for the rules that other programs play."""
    if (rules.rule_set, rules.options) == (CLASSIC, read_rules({}, rules.options["match_to"]).options):
        return {}
    words = {value: word for word, value in SWITCHES.items()}
    settings = [f"{name}={words[value]}" for name, value in rules.options.items() if name != "match_to"]
    return {RULES: " ".join((rules.rule_set, *settings))}
