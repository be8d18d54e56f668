"""A game's tree laid out in rows, as a score sheet is: each move, then its comment, then its side lines."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from jeux.core.history.tree import ROOT, MoveTree, Node
from jeux.core.language import N_, _
from jeux.core.match import AnyMatch, Step
from jeux.core.notation.comments import prose
from jeux.core.notation.movetext import UNFINISHED
from jeux.core.notation.recorded_end import recorded_result
from jeux.core.notation.signs import shown_signs
from jeux.core.rules import DRAW, RESIGN, TIMEOUT
from jeux.ui.scenes.panel_content import AnyPanelContent, MoveLabel
from jeux.ui.table.side_lines import on_main_line

LONGEST_COMMENT = 10_000  # characters that are wrapped and shown; a file keeps the rest
ALL_COMMENTS = 200_000  # characters in one list, which can be wrapped without freezing the window
ENDINGS = {RESIGN: N_("Resigns"), DRAW: N_("Draw agreed"), TIMEOUT: N_("Out of time")}


class SheetRow(NamedTuple):
    nodes: tuple[Node, ...]  # a move, with its answer if they share a row; or the move that a comment is on
    depth: int  # 0 for the main line
    comment: str = ""
    begins_line: bool = False
    heading: str = ""  # of the game that begins with the next row; or the result that a file gives


class ListedByTurn(ABC):
    """For a panel whose list has a row for each turn, however many steps that takes."""

    @abstractmethod
    def continues_turn(self, step: Step[Any, Any]) -> bool:
        """Whether a step shares the row of the one before it."""

    @abstractmethod
    def turn_label(self, step: Step[Any, Any]) -> MoveLabel:
        """The turn up to this step."""

    @abstractmethod
    def heading(self, tree: MoveTree[Step[Any, Any]], node: Node) -> str:
        """The title of the game that this step begins, if it begins one."""

    def count_turns(self, steps: Iterable[Step[Any, Any]]) -> int:
        return sum(not self.continues_turn(step) for step in steps)


class _Branch(NamedTuple):
    first: Node
    depth: int


def played_rows(match: AnyMatch, cursor: int, in_pairs: bool) -> list[SheetRow]:
    """The moves that led to the position, and no others."""
    return _paired(match, _line(match, match.line[:cursor], depth=0, with_side_lines=False), in_pairs)


def tree_rows(match: AnyMatch, in_pairs: bool) -> list[SheetRow]:
    """The main line and its side lines, without what was merely undone."""
    game = on_main_line(match)
    return _paired(match, _line(match, game.line[: game.cursor], depth=0, with_side_lines=True), in_pairs)


def _paired(match: AnyMatch, trunk: Iterator[SheetRow | _Branch], in_pairs: bool) -> list[SheetRow]:
    """Depth first, with a stack of its own: a file may nest side lines deeper than Python can recurse."""
    tree, rows, stack = match.tree, list(_comment(match.comment, ROOT, 0)), [trunk]
    while stack:
        item = next(stack[-1], None)
        if item is None:
            stack.pop()
        elif isinstance(item, _Branch):
            nodes = [item.first, *tree.continuation(item.first)]
            stack.append(_line(match, nodes, item.depth, with_side_lines=True))
        elif in_pairs and rows and _is_answer(match, item, rows[-1]):
            rows[-1] = rows[-1]._replace(nodes=rows[-1].nodes + item.nodes)
        else:
            rows.append(item)
    return _abridged(rows)


def by_turn(match: AnyMatch, rows: list[SheetRow], content: ListedByTurn) -> list[SheetRow]:
    """The same rows, with the steps of each turn joined, under a heading for each game."""
    tree = match.tree
    joined: list[SheetRow] = []
    for row in rows:
        node = row.nodes[0]
        if joined and _follows(match, row, joined[-1]) and content.continues_turn(tree[node]):
            joined[-1] = joined[-1]._replace(nodes=joined[-1].nodes + row.nodes)
            continue
        if not row.comment and not row.begins_line and (heading := content.heading(tree, node)):
            joined.append(row._replace(heading=heading))
        joined.append(row)
    return joined


def _abridged(rows: list[SheetRow]) -> list[SheetRow]:
    lengths = [len(row.comment) for row in rows if row.comment]
    longest = LONGEST_COMMENT
    if sum(lengths) > ALL_COMMENTS:
        longest = min(longest, ALL_COMMENTS // len(lengths))
    return [
        row._replace(comment=f"{row.comment[:longest]}…") if len(row.comment) > longest else row
        for row in rows
    ]


def _line(
    match: AnyMatch, nodes: list[Node], depth: int, with_side_lines: bool
) -> Iterator[SheetRow | _Branch]:
    tree = match.tree
    for index, node in enumerate(nodes):
        begins_line, annotation = depth > 0 and index == 0, tree[node].annotation
        first, *others = *_comment(annotation.preface, node, depth), SheetRow((node,), depth)
        yield from (first._replace(begins_line=begins_line), *others)
        yield from _comment(annotation.comment, node, depth)
        if with_side_lines and not begins_line:  # the rivals of a first move stand beside it, not within it
            for rival in tree.children(tree.parent(node)):
                if rival != node and (rival not in tree.taken_back or rival in match.line):
                    yield _Branch(rival, depth + 1)
    if nodes and not depth and not tree[nodes[-1]].outcome:
        yield from _result(match, nodes[-1])


def _result(match: AnyMatch, last: Node) -> Iterator[SheetRow]:
    if (result := recorded_result(match, last)) != UNFINISHED:
        yield SheetRow((last,), 0, heading=_("Result: {result}", result=result))


def _comment(comment: str, node: Node, depth: int) -> Iterator[SheetRow]:
    """Clocks and the like, which servers write after every move, are left out."""
    if text := prose(comment):
        yield SheetRow((node,), depth, text)


def _is_answer(match: AnyMatch, row: SheetRow, above: SheetRow) -> bool:
    return _follows(match, row, above) and len(above.nodes) == 1 and match.tree[row.nodes[0]].seat == 1


def _follows(match: AnyMatch, row: SheetRow, above: SheetRow) -> bool:
    if row.comment or row.heading or above.comment or row.depth != above.depth:
        return False
    return above.nodes[-1] == match.tree.parent(row.nodes[0])


def label_of(content: AnyPanelContent, step: Step[Any, Any]) -> MoveLabel:
    """The move as the game's players name it, with its annotation signs."""
    if step.move is None:
        return MoveLabel(_(ENDINGS[step.text]))
    entry = content.turn_label(step) if isinstance(content, ListedByTurn) else content.move_label(step)
    return entry._replace(label=entry.label + shown_signs(step.annotation.signs))
