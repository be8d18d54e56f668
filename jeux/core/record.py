"""A match as the JSON of a `.jeux` file, and back. docs/files.md describes the format."""

import json
import re
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, TypeVar

from jeux.core.errors import BadFile, Error
from jeux.core.language import _
from jeux.core.match import LONGEST_GAME, AnyMatch, Match, Step
from jeux.core.player import ENGINE_LEVEL, Player
from jeux.core.rules import AnyRules

FORMAT = 1
MOST_QUOTES = 50 * LONGEST_GAME  # a move has eight at most, and counting is far quicker than parsing
UNDRAWABLE = re.compile("[\0\ud800-\udfff]")  # NUL and lone surrogates: valid JSON, but not text

Kind = TypeVar("Kind")


class BeyondLimits(BadFile):
    """The game is too long or too deep, whatever the rest of it holds."""


def write_record(match: AnyMatch) -> str:
    record = {
        "format": FORMAT,
        "game": match.rules.GAME.id,
        "id": match.id,
        "tags": match.tags,
        "players": [asdict(player) for player in match.players],
        "rules": match.rules.rule_set,
        "options": match.rules.options,
        "position": match.position,
        "seed": match.seed,
        "cursor": match.cursor,
        "moves": [_move_record(step) for step in match.steps],
    }
    return json.dumps(record, ensure_ascii=False, indent=1) + "\n"


def read_record(data: bytes, rules_of: Callable[[str], type[AnyRules]]) -> AnyMatch:
    if data.count(b'"') > MOST_QUOTES:
        raise too_long()
    record = read_versioned(data, FORMAT)
    try:
        return _match(record, rules_of(field(record, "game", str)))
    except BadFile:
        raise
    except Error as error:
        raise BadFile(str(error)) from error


def read_versioned(data: bytes, newest: int) -> dict[str, Any]:
    """The JSON object of any file of ours, provided that this release knows its format."""
    try:
        record = json.loads(data)
    except json.JSONDecodeError as error:
        why = _("This file is damaged at line {line}, or was not written by Jeux.", line=error.lineno)
        raise BadFile(why) from error
    except (ValueError, RecursionError) as error:
        raise BadFile(_("This file is damaged, or was not written by Jeux.")) from error
    version = field(record, "format", int)
    if version > newest:
        raise BadFile(_("This file was written by a newer version of Jeux."))
    if version < 1:
        raise damaged("format")
    return dict(record)


def field(record: object, name: str, kind: type[Kind]) -> Kind:
    value = record.get(name) if isinstance(record, dict) else None
    if type(value) is not kind:
        raise damaged(name)
    return value


def optional_field(record: object, name: str, kind: type[Kind]) -> Kind | None:
    if isinstance(record, dict) and record.get(name) is None:
        return None
    return field(record, name, kind)


def damaged(name: str) -> BadFile:
    return BadFile(_("This file is damaged: its {field!r} is missing or wrong.", field=name))


def too_long() -> BeyondLimits:
    return BeyondLimits(_("This game is longer than {most} moves.", most=LONGEST_GAME))


def read_player(record: object) -> Player:
    level = optional_field(record, "level", int)
    if level is not None and not 1 <= level <= ENGINE_LEVEL:
        raise damaged("level")
    return Player(_text(record, "name"), level, optional_field(record, "colour", int))


def _text(record: object, name: str) -> str:
    return UNDRAWABLE.sub("", field(record, name, str))


def _move_record(step: Step[Any, Any]) -> str | dict[str, str]:
    return step.text if step.result is None else {"move": step.text, "result": step.result}


def _match(record: dict[str, Any], rules_class: type[AnyRules]) -> AnyMatch:
    players = [read_player(player) for player in field(record, "players", list)]
    rules = rules_class(len(players), field(record, "rules", str), field(record, "options", dict))
    match = Match(rules, optional_field(record, "position", str), field(record, "seed", int), players)
    match.id = field(record, "id", str)
    tags = field(record, "tags", dict)
    match.tags = {name: _text(tags, name) for name in tags}
    _replay(match, field(record, "moves", list))
    if not match.go_to(field(record, "cursor", int)):
        raise damaged("cursor")
    return match


def _replay(match: AnyMatch, entries: list[object]) -> None:
    if len(entries) > LONGEST_GAME:
        raise too_long()
    for number, entry in enumerate(entries, 1):
        try:
            if isinstance(entry, str):
                match.replay(entry)
            else:
                match.replay(field(entry, "move", str), field(entry, "result", str))
        except Error as error:
            raise BadFile(_("Move {number}: {why}", number=number, why=error)) from error
