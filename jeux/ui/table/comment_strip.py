"""The strip under the board of an annotated game: the move that is shown, its signs and its comment."""

from pygame import FRect

from jeux.core.history.annotation import Annotation
from jeux.core.history.tree import Node
from jeux.core.language import _
from jeux.core.match import AnyMatch
from jeux.core.notation.comments import prose
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, STRONG
from jeux.ui.table.controller import MatchController
from jeux.ui.table.move_list import label_of
from jeux.ui.theme import INK, PAPER, WINE
from jeux.ui.widgets.scrolling import GUTTER, Scroller

PADDING = 12
HEIGHT = 3 * BODY.leading + 2 * PADDING
MOVE_WIDTH = 150
LONGEST_COMMENT = 10_000  # characters that are wrapped and shown; a file keeps the rest


class CommentStrip:
    def __init__(self, controller: MatchController) -> None:
        self.controller = controller
        # Decided once for the whole game, so that the board does not change size from move to move.
        self.is_needed = _is_annotated(controller.match)
        self.scroller = Scroller("comment")
        self._node: Node | None = None
        self._comment = ""

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        shown = self.controller.scene.match
        if shown.node != self._node:
            self._node, self._comment, self.scroller.offset = shown.node, _comment_at(shown), 0
        canvas.raised(rect, PAPER, 14)
        inner = rect.inflate(-2 * PADDING, -2 * PADDING)
        corner = (inner.left + PADDING / 2, inner.top + BODY.leading / 2)
        canvas.text(self._move(shown), corner, STRONG, WINE, width=MOVE_WIDTH - PADDING)
        words = inner.move_to(left=inner.left + MOVE_WIDTH, width=inner.width - MOVE_WIDTH - GUTTER / 2)
        self.scroller.draw(canvas, words, lambda room: canvas.paragraph(self._comment, room, BODY, INK))

    def _move(self, shown: AnyMatch) -> str:
        if shown.last is None:
            return _("The start")
        content = self.controller.content
        number = content.move_number(shown.cursor - 1)
        is_reply = number == content.move_number(shown.cursor - 2)
        return f"{number}{'…' if is_reply else '.'} {label_of(content, shown.last).label}"


def _comment_at(match: AnyMatch) -> str:
    text = _prose_of(match.last.annotation) if match.last else prose(match.comment)
    return text if len(text) <= LONGEST_COMMENT else f"{text[:LONGEST_COMMENT]}…"


def _prose_of(annotation: Annotation) -> str:
    return prose(f"{annotation.preface} {annotation.comment}")


def _is_annotated(match: AnyMatch) -> bool:
    """Clocks and the like, which servers write after every move, do not count."""
    annotations = (match.tree[node].annotation for line in match.tree.lines() for node in line.nodes)
    return bool(prose(match.comment)) or any(one.signs or _prose_of(one) for one in annotations)
