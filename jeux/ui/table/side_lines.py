"""How a move at the table goes into the match's tree: it never destroys another.

A line is *kept* once it has ended, came from a file, or was left by Play from here: another move in its place
begins a side line. A line that was only undone is *taken back*: the new move takes its place, and hides it.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from jeux.core.errors import IllegalMove
from jeux.core.history.annotation import Annotation
from jeux.core.history.tree import ROOT, Node
from jeux.core.language import _
from jeux.core.match import AnyMatch, Step
from jeux.core.notation.movetext import UNFINISHED
from jeux.core.notation.recorded_end import is_recorded_end, recorded_result
from jeux.core.rules import PASS_TEXT


def play(
    match: AnyMatch, text: str, result: str | None = None, seconds: float | None = None
) -> Step[Any, Any]:
    """Play a move at the cursor. After IllegalMove no move has been added."""
    if match.outcome:
        raise IllegalMove(_("The game is over."))
    step = replace(match.step_after(match.node, text, result), seconds=seconds)
    is_settled = _is_settled(match)
    if is_settled:
        match.tree.keep(match.main_end)
    if _stands_at_recorded_result(match):
        match.follow(_repeated(match, match.node))
    node = _node_for(match, step)
    if match.cursor < len(match.line):
        _take_back(match, match.line[match.cursor], node)
    if step.outcome:
        match.tree.keep(node)
        if not is_settled:
            match.tree.promote(node)
    match.follow(node)
    return match.tree[node]


def add_line(match: AnyMatch, node: Node, moves: Sequence[str]) -> list[Node]:
    """Add moves after a node, and return theirs. The game itself neither grows nor ends by them."""
    tree, nodes, game_end = match.tree, [], on_main_line(match).node
    for text in moves:
        if node != ROOT and node in (game_end, match.node):
            node = _repeated(match, node)
        step = match.step_after(node, text)
        known = [child for child in tree.children(node) if tree[child].key == step.key]
        if not known:
            match.make_room()
        node = known[0] if known else tree.add(node, step)
        tree.keep(node)
        nodes.append(node)
    match.line += tree.continuation(match.line[-1] if match.line else ROOT)
    return nodes


def is_on_main_line(match: AnyMatch) -> bool:
    return not match.line or match.line[-1] == match.main_end


def on_main_line(match: AnyMatch) -> AnyMatch:
    """A copy that stands at the end of the game as others should see it: without what was merely undone."""
    game = match.at(match.cursor)
    game.follow(match.main_end)
    if is_on_main_line(match) and not _is_settled(match):
        game.go_to(max(match.cursor, sum(node in match.tree.kept for node in match.line)))
    return game


def decisions(match: AnyMatch) -> list[int]:
    """The cursors at which a person had a choice, or had to throw. A forced pass is neither."""
    steps, people = enumerate(match.steps), match.people
    return [cursor for cursor, step in steps if step.seat in people and step.text != PASS_TEXT]


def _is_settled(match: AnyMatch) -> bool:
    """Whether the main line stays the main line, however a side line ends."""
    return match.result is not None or is_recorded_end(match, match.main_end)


def _stands_at_recorded_result(match: AnyMatch) -> bool:
    is_at_the_end = match.node == match.main_end != ROOT
    return is_at_the_end and recorded_result(match, match.node) != UNFINISHED


def _repeated(match: AnyMatch, last: Node) -> Node:
    """As PGN does: a side line that goes on where the game stops begins with the last move again."""
    tree = match.tree
    rivals = [node for node in tree.children(tree.parent(last))[1:] if node != last]
    twins = [node for node in rivals if tree[node].key == tree[last].key]
    if not twins:
        match.make_room()
        twins.append(tree.add(tree.parent(last), replace(tree[last], annotation=Annotation())))
    tree.keep(twins[0])
    return twins[0]


def _node_for(match: AnyMatch, step: Step[Any, Any]) -> Node:
    """The node that holds this move already, on the line being played if it can be, or else a new one."""
    tree = match.tree
    for node in (*match.line[match.cursor : match.cursor + 1], *tree.children(match.node)):
        if tree[node].key == step.key:
            if node not in tree.kept:  # then it is made afresh, perhaps by someone else
                tree[node] = replace(step, annotation=tree[node].annotation)
            elif match.time_control and step.seconds is not None:  # a known move costs its time too
                tree[node] = replace(tree[node], seconds=step.seconds)
            return node
    match.make_room()
    return tree.add(match.node, step)


def _take_back(match: AnyMatch, undone: Node, played: Node) -> None:
    tree = match.tree
    if undone != played and undone not in tree.kept:
        tree.put_before(played, undone)
        tree.taken_back.add(undone)
    tree.taken_back.discard(played)
