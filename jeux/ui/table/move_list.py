"""The list of moves, with their comments. A click on one looks back, and the side lines then show too."""

from bisect import bisect_left, bisect_right
from functools import partial
from itertools import accumulate

from pygame import FRect, Vector2

from jeux.core.history.tree import ROOT, Node
from jeux.core.language import current_language
from jeux.ui.controls import Zone
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, CAPTION, LABEL, STRONG, Face, Style
from jeux.ui.table.study import outline
from jeux.ui.table.study.navigator import Navigator
from jeux.ui.table.study.outline import ListedByTurn, SheetRow, label_of
from jeux.ui.theme import FELT, INK, IVORY, MUTED, TINT, WINE
from jeux.ui.widgets.scrolling import ENDLESS, Scroller

ROW = 30
NUMBER_WIDTH, TOKEN = 28, 18
INDENT, DEEPEST_INDENT = 12, 3
COMMENT = Style(Face.SERIF_ITALIC, 18)


class MoveList(Zone):
    def __init__(self, navigator: Navigator) -> None:
        self.navigator, self.controller = navigator, navigator.controller
        self.scroller = Scroller("moves")
        self._rows: list[SheetRow] = []
        self._tops = [0.0]  # of each row, and then the foot of the last
        self._laid_out: object = None
        self._followed: object = None

    @property
    def signature(self) -> object:
        """All that its drawing depends on, besides the position."""
        return self.navigator.node, self.navigator.edits, self._turning_points(), self.scroller.offset

    def draw(self, canvas: Canvas, area: FRect) -> None:
        area = area.move_to(height=area.height // ROW * ROW)
        self._lay_out(canvas, area.width)
        self._follow(area)

        def rows(rect: FRect) -> float:
            if self.controller.viewing is not None:
                canvas.control("moves:steps", area, zone=self, takes_focus=False)
            first = bisect_right(self._tops, self.scroller.offset) - 1
            last = bisect_left(self._tops, self.scroller.offset + area.height)
            for row, top in zip(self._rows[first:last], self._tops[first:last], strict=False):
                self._draw_row(canvas, rect.move_to(top=rect.top + top, height=ROW), row)
            return rect.top + self._tops[-1]

        self.scroller.draw(canvas, area, rows)

    def wheel(self, turns: float, point: Vector2) -> bool:
        self.navigator.wheel(turns)
        return True

    def _lay_out(self, canvas: Canvas, width: float) -> None:
        """Once for each change of the game: only the rows in view are drawn."""
        controller, match = self.controller, self.controller.match
        is_looking_back, in_pairs = controller.viewing is not None, controller.content.pairs_moves
        cursor = match.cursor - controller.is_showing_move
        changes = self.navigator.edits, len(match.tree), len(match.tree.kept)
        key = (match.node, cursor, changes, is_looking_back, canvas.scale, current_language())
        if key == self._laid_out:
            return
        self._laid_out = key
        if is_looking_back:
            self._rows = outline.tree_rows(match, in_pairs)
        else:
            self._rows = outline.played_rows(match, cursor, in_pairs)
        if isinstance(controller.content, ListedByTurn):
            self._rows = outline.by_turn(match, self._rows, controller.content)
        heights = (
            canvas.height_of(row.comment, COMMENT, width - _indent(row)) + 4 if row.comment else ROW
            for row in self._rows
        )
        self._tops = list(accumulate(heights, initial=0.0))

    def _follow(self, area: FRect) -> None:
        """Keep the move that is shown in view, with its comment, and with the next if there is room."""
        current, turning_points = self._current(), self._turning_points()
        self.scroller.area, self.scroller.height = area, self._tops[-1]
        if self._followed == (followed := (current, self._laid_out, area.height, turning_points)):
            return
        self._followed = followed
        shown = self.controller.shown
        coming = shown.line[shown.cursor : shown.cursor + 1] if self.controller.viewing is not None else []
        # What is revealed last wins, and at a turning point that is the move to come.
        is_blamed = bool(coming) and coming[0] in turning_points
        for node in (current, *coming) if is_blamed else (*coming, current):
            found = [index for index, row in enumerate(self._rows) if node in row.nodes]
            if found:
                self.scroller.reveal(self._tops[found[0]], self._tops[found[-1] + 1])
            elif node == ROOT:
                self.scroller.offset = 0

    def _current(self) -> Node:
        node = self.navigator.node
        return self.controller.match.tree.parent(node) if self.controller.is_showing_move else node

    def _turning_points(self) -> list[Node]:
        review, line = self.controller.review, self.controller.match.line
        return [line[cursor] for cursor in review.turning_points] if review else []

    def _draw_row(self, canvas: Canvas, rect: FRect, row: SheetRow) -> None:
        content, tree = self.controller.content, self.controller.match.tree
        inner = rect.move_to(left=rect.left + _indent(row), width=rect.width - _indent(row))
        if row.comment:
            bottom = canvas.paragraph(row.comment, inner.move_to(height=ENDLESS), COMMENT, FELT)
            _draw_rules(canvas, rect.move_to(height=bottom + 4 - rect.top), row)
            return
        _draw_rules(canvas, rect, row)
        if row.heading:
            canvas.text(row.heading, (inner.left + 4, inner.centery + 2), LABEL, FELT, width=inner.width - 8)
            return
        number = self._number(row.nodes[0])
        canvas.text(str(number), (inner.left + NUMBER_WIDTH - 4, inner.centery), CAPTION, MUTED, "midright")
        cells = inner.move_to(left=inner.left + NUMBER_WIDTH, width=inner.width - NUMBER_WIDTH)
        if not content.pairs_moves:
            self._draw_move(canvas, cells, row.nodes, row.depth)
            return
        cell = cells.move_to(width=cells.width / 2)
        if tree[row.nodes[0]].seat == 1:
            canvas.text("…", (cell.left + 8, cell.centery), BODY, MUTED)
        for node in row.nodes:
            self._draw_move(canvas, cell.move(cell.width * tree[node].seat, 0), (node,), row.depth)

    def _number(self, node: Node) -> int:
        content, tree = self.controller.content, self.controller.match.tree
        if isinstance(content, ListedByTurn):  # a side line may have more turns than the line that is shown
            return content.count_turns(tree[earlier] for earlier in tree.path_to(node))
        return content.move_number(tree.ply(node) - 1)

    def _draw_move(self, canvas: Canvas, cell: FRect, nodes: tuple[Node, ...], depth: int) -> None:
        """A move, or the steps of one turn. A click shows the position after the last."""
        controller, match, node = self.controller, self.controller.match, nodes[-1]
        name = f"move:{match.tree.ply(node)}" if controller.was_played(node) else f"other move:{node}"
        touch = canvas.control(name, cell, partial(controller.look_at_move, node), takes_focus=False)
        is_current = self._current() == node
        is_lit = is_current and controller.viewing is not None
        if is_current or touch.hovered:
            canvas.rounded_rect(cell.inflate(0, -2), FELT if is_lit else TINT, 8, 1 if is_current else 0.5)
        if any(blamed in nodes for blamed in self._turning_points()):
            canvas.rounded_rect(cell.inflate(0, -2), WINE, 8, line=2)
        entry, words = label_of(controller.content, match.tree[node]), cell.inflate(-16, 0)
        left, right = words.left, words.right
        if not controller.content.pairs_moves:  # else the column says whose move it is
            token = controller.scene.token(match.tree[node].seat)
            canvas.token(token, around((left + TOKEN / 2, cell.centery), (TOKEN, TOKEN)))
            left += TOKEN + 8
            style, colour = (LABEL, WINE) if entry.is_notable else (CAPTION, MUTED)
            note = "" if depth else entry.note
            right = canvas.text(note, words.midright, style, IVORY if is_lit else colour, "midright").left - 4
        ink, label = IVORY if is_lit else MUTED if depth else INK, entry.label
        if self._current() in nodes[:-1]:  # the dice alone are lit, while their play is still to come
            dice = label_of(controller.content, match.tree[self._current()]).label
            left, label = _draw_lit(canvas, cell.move_to(left=left), dice), label.removeprefix(dice)
        canvas.text(label, (left, cell.centery), STRONG if is_current else BODY, ink, width=right - left)


def _draw_lit(canvas: Canvas, cell: FRect, text: str) -> float:
    """Gives the x at which it ends."""
    words = cell.move_to(width=canvas.width_of(text, STRONG))
    canvas.rounded_rect(lit := words.inflate(8, -2), FELT, 8)
    canvas.text(text, words.midleft, STRONG, IVORY)
    return lit.right


def _indent(row: SheetRow) -> float:
    return INDENT * min(row.depth, DEEPEST_INDENT)


def _draw_rules(canvas: Canvas, rect: FRect, row: SheetRow) -> None:
    """A rule down the margin for each depth of side line, broken where another line begins."""
    depth = min(row.depth, DEEPEST_INDENT)
    for level in range(depth):
        gap = 8 if row.begins_line and level == depth - 1 else 0
        canvas.rounded_rect(
            FRect(rect.left + level * INDENT + 2, rect.top + gap, 2, rect.height - gap), MUTED
        )
