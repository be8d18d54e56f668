"""Adding a written game's variations, comments and signs to the match that holds its main line."""

from dataclasses import replace

from jeux.core.errors import IllegalMove
from jeux.core.history.annotation import Annotation
from jeux.core.history.tree import ROOT, Node
from jeux.core.language import _
from jeux.core.match import AnyMatch
from jeux.core.notation.movetext import Movetext, WrittenLine, WrittenMove
from jeux.core.notation.reading import Reading


class VariationReader:
    """A variation is played as far as it is legal. The rest of it is kept as a comment, with a warning."""

    def __init__(self, match: AnyMatch, movetext: Movetext, reading: Reading, nodes: list[Node]) -> None:
        """`nodes` are those of the main line's words, but for any odds, which made the starting position."""
        self.match, self.movetext, self.reading = match, movetext, reading
        self.main = movetext.main
        odds = len(self.main.moves) - len(nodes)
        self.before_start = [self.main.head, *self.main.moves[:odds]]
        self.nodes: dict[WrittenMove, Node] = dict(zip(self.main.moves[odds:], nodes, strict=True))
        self.heads: dict[WrittenMove, WrittenMove] = {}  # of each variation, by its first move
        self.quoted: set[WrittenMove] = set()
        self.unplayable: list[WrittenMove] = []

    def read(self) -> None:
        match = self.match
        for line in self.movetext.variations:
            self._add(line)
        for move, node in self.nodes.items():
            preface = self.heads[move].comment if move in self.heads else ""
            annotation = Annotation(move.comment, tuple(sorted(move.signs)), preface)
            if annotation != match.tree[node].annotation:
                match.tree[node] = replace(match.tree[node], annotation=annotation)
            match.tree.keep(node)
        match.comment = " ".join(filter(None, (move.comment for move in self.before_start)))
        if self.unplayable:
            first = self.unplayable[0]
            match.warning = _(
                "In a variation, move {number} ({move}) cannot be played. Such moves are kept as comments.",
                number=first.number,
                move=first.text,
            )

    def _add(self, line: WrittenLine) -> None:
        rival = line.instead_of
        if rival in self.nodes:
            self._play(line, rival, self.match.tree.parent(self.nodes[rival]))
        elif rival not in self.quoted:  # it stands before any move that it could replace
            self._quote(line, line.moves[0], rival)
        else:
            self.quoted.update(line.moves)

    def _play(self, line: WrittenLine, rival: WrittenMove, node: Node) -> None:
        self.heads[line.moves[0]] = line.head
        last = rival
        for move in line.moves:
            after = self._add_move(node, move.text)
            if after is None:
                self._quote(line, move, last)
                return
            self.nodes[move] = node = after
            last = move

    def _add_move(self, node: Node, word: str) -> Node | None:
        """None if it cannot be played. In a variation, a word such as `draw` is a remark and no move."""
        state = self.match.start if node == ROOT else self.match.tree[node].after
        try:
            meaning, *others = self.reading.meanings(state, word)
            for text in meaning:
                step = self.match.step_after(node, text)
                if others or step.move is None:
                    return None
                node = self.match.tree.add(node, step)
        except IllegalMove:
            return None
        return node

    def _quote(self, line: WrittenLine, bad: WrittenMove, after: WrittenMove) -> None:
        start = line.head.start if bad is line.moves[0] else bad.start
        after.comments.append(f"({self.movetext.quote(start, line.end)})")
        self.quoted.update(move for move in line.moves if move.start >= start)
        self.unplayable.append(bad)
