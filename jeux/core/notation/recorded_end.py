"""Where a file left its game. What it says of the end, such as a resignation, holds only there."""

from jeux.core.history.tree import ROOT, Node
from jeux.core.match import AnyMatch
from jeux.core.notation.movetext import result_of

RECORDED_END = "JeuxRecordedEnd"
ABOUT_THE_END = ("Result", "Termination", "PlyCount")


def end_marker(match: AnyMatch, node: Node) -> str:
    """The ply and the position, which are kept in the match's tags."""
    state = match.start if node == ROOT else match.tree[node].after
    return f"{match.tree.ply(node)} {match.rules.position_text(state)}"


def is_recorded_end(match: AnyMatch, node: Node) -> bool:
    return RECORDED_END in match.tags and match.tags[RECORDED_END] == end_marker(match, node)


def recorded_result(match: AnyMatch, node: Node) -> str:
    """The result that the file gave, if its game stopped at this node."""
    written = match.tags.get("Result", "") if is_recorded_end(match, node) else ""
    return result_of(written)
