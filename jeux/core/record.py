"""A match as the JSON of a `.jeux` file, and back. docs/files.md describes the format."""

import datetime
import json
import re
import sys
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any, TypeVar

from jeux.core.errors import BadFile, Error
from jeux.core.history.annotation import Annotation
from jeux.core.history.clock import TIME_DIGITS, ClockSetting
from jeux.core.history.tree import ROOT, Node, TreeLine
from jeux.core.language import _
from jeux.core.match import LONGEST_GAME, AnyMatch, Match, Step
from jeux.core.player import ENGINE_LEVEL, Player
from jeux.core.rules import AnyRules

FORMAT = 2
MOST_QUOTES = 50 * LONGEST_GAME  # a move has forty at most, and counting is far quicker than parsing
HIGHEST_SIGN = 255
UNDRAWABLE = re.compile("[\0\ud800-\udfff]")  # NUL and lone surrogates: valid JSON, but not text

Kind = TypeVar("Kind")


class BeyondLimits(BadFile):
    """The game is too long or too deep, whatever the rest of it holds."""


def write_record(match: AnyMatch) -> str:
    lines = match.tree.lines()
    record = {
        "format": FORMAT,
        "game": match.rules.GAME.id,
        "id": match.id,
        "date": match.date and match.date.isoformat(),
        "tags": match.tags,
        "players": [asdict(player) for player in match.players],
        "rules": match.rules.rule_set,
        "options": match.rules.options,
        "position": match.position,
        "seed": match.seed,
        "comment": match.comment,
        **_clock_record(match),
        "line": next(index for index, line in enumerate(lines) if line.nodes[-1:] == match.line[-1:]),
        "cursor": match.cursor,
        **_moves_record(match, lines[0]),
        "side_lines": [_side_line_record(match, line) for line in lines[1:]],
    }
    return json.dumps(record, ensure_ascii=False, indent=1) + "\n"


def read_record(data: bytes, rules_of: Callable[[str], type[AnyRules]]) -> AnyMatch:
    if data.count(b'"') - data.count(rb"\"") > MOST_QUOTES:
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


def read_time_control(record: object, rules: AnyRules) -> ClockSetting | None:
    clock = optional_field(record, "clock", dict)
    if clock is None:
        return None
    control = ClockSetting(tuple(field(clock, "seconds", list)), field(clock, "increment", int))
    if not control.is_valid or not rules.takes_clock:
        raise damaged("clock")
    return control


def _text(record: object, name: str) -> str:
    return UNDRAWABLE.sub("", field(record, name, str))


def _optional_text(record: object, name: str) -> str:
    return UNDRAWABLE.sub("", optional_field(record, name, str) or "")


# Writing the moves


def _clock_record(match: AnyMatch) -> dict[str, object]:
    if match.time_control is None:
        return {}
    return {"clock": {**asdict(match.time_control), "spent": round(match.spent, TIME_DIGITS)}}


def _side_line_record(match: AnyMatch, line: TreeLine) -> dict[str, object]:
    first = line.nodes[0]
    return {
        "parent": line.parent,
        "after": match.tree.ply(first) - 1,
        "taken_back": first in match.tree.taken_back,
        **_moves_record(match, line),
    }


def _moves_record(match: AnyMatch, line: TreeLine) -> dict[str, object]:
    return {
        "kept": sum(node in match.tree.kept for node in line.nodes),
        "moves": [_move_record(match, match.tree[node]) for node in line.nodes],
    }


def _move_record(match: AnyMatch, step: Step[Any, Any]) -> str | dict[str, object]:
    """A move of which there is nothing more to say is just its text."""
    details = {
        "result": step.result,
        "player": None if step.player == match.players[step.seat] else asdict(step.player),
        "seconds": step.seconds,
        "preface": step.annotation.preface or None,
        "signs": step.annotation.signs or None,
        "comment": step.annotation.comment or None,
    }
    said = {name: value for name, value in details.items() if value is not None}
    return {"move": step.text, **said} if said else step.text


# Reading them. Format 1 is format 2 without its optional fields, so one reader serves both.


def _match(record: dict[str, Any], rules_class: type[AnyRules]) -> AnyMatch:
    players = [read_player(player) for player in field(record, "players", list)]
    rules = rules_class(len(players), field(record, "rules", str), field(record, "options", dict))
    match = Match(rules, optional_field(record, "position", str), field(record, "seed", int), players)
    match.id, match.date = field(record, "id", str), _date(record)
    tags = field(record, "tags", dict)
    match.tags = {name: _text(tags, name) for name in tags}
    match.comment = _optional_text(record, "comment")
    match.time_control = read_time_control(record, rules)
    if match.time_control:
        match.spent = _seconds(record["clock"], "spent") or 0
    lines = _replay_lines(match, record, optional_field(record, "side_lines", list) or [])
    played = lines[_index(record, "line", len(lines))]
    match.follow(played[-1] if played else ROOT)
    if not match.go_to(field(record, "cursor", int)):
        raise damaged("cursor")
    return match


def _date(record: object) -> datetime.date | None:
    text = optional_field(record, "date", str)
    try:
        return None if text is None else datetime.date.fromisoformat(text)
    except ValueError as error:
        raise damaged("date") from error


def _index(record: object, name: str, count: int) -> int:
    index = optional_field(record, name, int) or 0
    if not 0 <= index < count:
        raise damaged(name)
    return index


def _replay_lines(match: AnyMatch, main: object, side_lines: list[object]) -> list[list[Node]]:
    if sum(len(field(line, "moves", list)) for line in (main, *side_lines)) > LONGEST_GAME:
        raise too_long()
    lines = [_replay_line(match, ROOT, main)]
    for number, record in enumerate(side_lines, 1):
        try:
            nodes = _replay_line(match, _fork(match, lines, record), record)
            if not nodes:
                raise damaged("moves")
        except BadFile as error:
            raise BadFile(_("Side line {number}: {why}", number=number, why=error)) from error
        if optional_field(record, "taken_back", bool):
            match.tree.taken_back.add(nodes[0])
        lines.append(nodes)
    return lines


def _fork(match: AnyMatch, lines: list[list[Node]], record: object) -> Node:
    """Where a side line begins: just before the move of an earlier line that it stands in for."""
    parent = lines[_index(record, "parent", len(lines))]
    skipped = match.tree.ply(parent[0]) - 1 if parent else 0
    index = field(record, "after", int) - skipped
    if not 0 <= index < len(parent):
        raise damaged("after")
    return match.tree.parent(parent[index])


def _replay_line(match: AnyMatch, node: Node, record: object) -> list[Node]:
    nodes = []
    for entry in field(record, "moves", list):
        try:
            node = match.tree.add(node, _step(match, node, entry))
        except Error as error:
            number = match.tree.ply(node) + 1
            raise BadFile(_("Move {number}: {why}", number=number, why=error)) from error
        nodes.append(node)
    if kept := _index(record, "kept", len(nodes) + 1):
        match.tree.keep(nodes[kept - 1])
    return nodes


def _step(match: AnyMatch, node: Node, entry: object) -> Step[Any, Any]:
    if isinstance(entry, str):
        return match.step_after(node, entry)
    step = match.step_after(node, field(entry, "move", str), optional_field(entry, "result", str))
    player = optional_field(entry, "player", dict)
    return replace(
        step,
        player=step.player if player is None else read_player(player),
        seconds=_seconds(entry, "seconds"),
        annotation=_annotation(entry),
    )


def _seconds(entry: Any, name: str) -> float | None:
    seconds = entry.get(name)
    if seconds is None:
        return None
    if type(seconds) not in (int, float) or not 0 <= seconds <= sys.float_info.max:
        raise damaged(name)
    return float(seconds)


def _annotation(entry: object) -> Annotation:
    signs = optional_field(entry, "signs", list) or []
    if not all(type(sign) is int and 0 <= sign <= HIGHEST_SIGN for sign in signs):
        raise damaged("signs")
    return Annotation(_optional_text(entry, "comment"), tuple(signs), _optional_text(entry, "preface"))
