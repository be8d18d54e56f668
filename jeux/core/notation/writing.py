"""The movetext writer: numbered moves with their signs, comments and variations, wrapped into lines."""

import re
import textwrap
from collections.abc import Iterator

from jeux.core.history.tree import ROOT, Node
from jeux.core.match import LONGEST_GAME, AnyMatch
from jeux.core.notation.clock_times import clock_comments
from jeux.core.notation.comments import in_braces
from jeux.core.notation.movetext import DEEPEST_VARIATION, too_deep
from jeux.core.notation.signs import with_signs
from jeux.core.record import too_long

LINE_LENGTH = 79
TIE = "\0"  # a space at which no line breaks
# At the start of a line these would be taken for a tag, an escape or a code fence.
BEFORE_MARKUP = re.compile(r" (?=[\[%`])")


class MovetextWriter:
    """Writes the moves up to the cursor and the side lines off them, without those that were taken back."""

    def __init__(self, match: AnyMatch, first_ply: int) -> None:
        self.match, self.tree, self.first_ply = match, match.tree, first_ply
        self._clocks = clock_comments(match)
        self._words: list[str] = []
        self._moves = 0
        self._is_interrupted = True  # then the second player's move needs its number too

    def text(self, result: str) -> str:
        self._comment(self.match.comment)
        self._line(self.match.line[: self.match.cursor], depth=0)
        text = BEFORE_MARKUP.sub(TIE, " ".join((*self._words, result)))
        lines = textwrap.wrap(text, LINE_LENGTH, break_long_words=False, break_on_hyphens=False)
        return "\n".join(lines).replace(TIE, " ")

    def _line(self, nodes: list[Node], depth: int) -> None:
        """Recursive, which the limit on depth keeps well within the stack."""
        if depth > DEEPEST_VARIATION:
            raise too_deep()
        for index, node in enumerate(nodes):
            annotation = self.tree[node].annotation
            self._comment(annotation.preface)
            if self._is_move(node):
                self._move(node, annotation.signs)
            self._comment(" ".join(filter(None, (self._clocks.get(node), annotation.comment))))
            if index or not depth:  # the rivals of a variation's first move stand beside it, not within it
                for rival in self._rivals(node):
                    self._variation(rival, node, depth + 1)

    def _variation(self, first: Node, instead_of: Node, depth: int) -> None:
        opening, previous = len(self._words), self.tree.parent(first)
        self._is_interrupted = True
        if not self._is_move(instead_of):
            # A resignation is not written, so a line that plays on instead repeats the move before it.
            if previous == ROOT:
                return
            self._move(previous, ())
        self._line([first, *self.tree.continuation(first)], depth)
        self._words[opening] = f"({self._words[opening]}"
        self._words[-1] += ")"
        self._is_interrupted = True

    def _rivals(self, node: Node) -> Iterator[Node]:
        for rival in self.tree.children(self.tree.parent(node)):
            if rival != node and rival not in self.tree.taken_back and self._is_move(rival):
                yield rival

    def _is_move(self, node: Node) -> bool:
        return self.tree[node].move is not None

    def _move(self, node: Node, signs: tuple[int, ...]) -> None:
        self._moves += 1
        if self._moves > LONGEST_GAME:
            raise too_long()
        turn, is_second = divmod(self.first_ply + self.tree.ply(node) - 1, 2)
        move, *nags = with_signs(self.tree[node].text, signs)
        if not is_second:
            move = f"{turn + 1}.{TIE}{move}"
        elif self._is_interrupted:
            move = f"{turn + 1}...{TIE}{move}"
        self._words += [move, *nags]
        self._is_interrupted = False

    def _comment(self, comment: str) -> None:
        if comment:
            self._words.append(in_braces(comment))
            self._is_interrupted = True
