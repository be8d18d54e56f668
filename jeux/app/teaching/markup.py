"""Parses a rules page, `assets/rules/<language>/<game>.md`. Each line of the file is one block:

    # A heading, which opens a section
    A paragraph. It may give the value of an option: {match_to}.
    - An item of a list.
    > A note, set apart: what the booklet says, or where the classic rules part from it.
    ![A diagram's caption](position)

A diagram with no position shows the set-up. After the position may come `| hint MOVE` to point a move out,
`| pick MOVE` to lift the piece that makes it and show all its places, or `| play MOVE` to show what follows.

Any block may begin with conditions on the options in force or on `players`, and is left out unless they all
hold: `[if cube] A paragraph.`, `[if not cube] - An item.`, `[if capture=any, not players=1] # A heading`.
A heading takes its section with it.

Every page ends with the lines of `table.md`, which hold for all the games.
"""

import re
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from jeux.app.teaching.conditions import Condition, all_hold, facts, parse_conditions
from jeux.core.assets import ASSETS
from jeux.core.language import SOURCE_LANGUAGE, typeset
from jeux.core.rules import AnyRules

EVERY_GAME = "table"
BLOCK = re.compile(r"(?:\[if (?P<conditions>[^]]+)\] )?(?P<sign>[#>-] |!(?=\[))?(?P<text>.+)")
DIAGRAM = re.compile(r"\[(?P<caption>.+)\]\((?P<position>[^|]*)(?:\| (?P<verb>\w+) (?P<move>.+))?\)")


class BlockKind(Enum):
    HEADING = "#"
    PARAGRAPH = ""
    ITEM = "-"
    NOTE = ">"
    DIAGRAM = "!"


class Figure(NamedTuple):
    """What a diagram shows."""

    position: str
    verb: str = ""
    move: str = ""


class Block(NamedTuple):
    kind: BlockKind
    text: str
    conditions: tuple[Condition, ...] = ()
    figure: Figure | None = None


@dataclass
class Section:
    heading: str = ""
    texts: list[Block] = field(default_factory=list)
    diagrams: list[tuple[Figure, str]] = field(default_factory=list)  # each with its caption


def worded(text: str, language: str) -> str:
    """The text with its language's typography."""
    return text if language == SOURCE_LANGUAGE else typeset(text)


def read_blocks(name: str, language: str) -> list[Block]:
    lines = (ASSETS / "rules" / language / f"{name}.md").read_text(encoding="utf-8").splitlines()
    return [_block(found) for line in lines if (found := BLOCK.fullmatch(line))]


def read_page(rules: AnyRules, language: str) -> list[Section]:
    """The page as it holds for these players and options."""
    written = {name: _localised_number(value, language) for name, value in facts(rules).items()}
    sections = [section := Section()]
    for block in read_blocks(rules.GAME.id, language) + read_blocks(EVERY_GAME, language):
        holds = all_hold(block.conditions, rules)
        text = worded(block.text.format(**written), language)
        if block.kind is BlockKind.HEADING:
            section = Section(text)
            if holds:
                sections.append(section)
        elif holds and block.figure:
            section.diagrams.append((block.figure, text))
        elif holds:
            section.texts.append(block._replace(text=text))
    return sections


def _localised_number(value: object, language: str) -> str:
    return str(value) if language == SOURCE_LANGUAGE else str(value).replace(".", ",")


def _block(found: re.Match[str]) -> Block:
    conditions = parse_conditions(found["conditions"])
    kind = BlockKind((found["sign"] or "").strip())
    if kind is not BlockKind.DIAGRAM:
        return Block(kind, found["text"], conditions)
    diagram = DIAGRAM.fullmatch(found["text"])
    if diagram is None:
        raise ValueError(f"This is not a diagram: {found[0]}")
    figure = Figure(diagram["position"].strip(), diagram["verb"] or "", diagram["move"] or "")
    return Block(kind, diagram["caption"], conditions, figure)
