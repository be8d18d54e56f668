"""The card on which a move is annotated: its comment, and what becomes of its side line."""

from functools import partial

from pygame import FRect, Vector2

from jeux.core.language import _
from jeux.core.notation.comments import prose
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, LABEL
from jeux.ui.table.study.navigator import Navigator
from jeux.ui.table.study.outline import LONGEST_COMMENT, label_of
from jeux.ui.theme import MUTED
from jeux.ui.widgets.buttons import GAP, Action
from jeux.ui.widgets.card import Card, ConfirmDialog, button_list
from jeux.ui.widgets.text_field import INSET, TextField

LINES = 5
LABEL_ROOM = 30


class WrappedField(TextField):
    """A text field of several lines, which scroll to keep the caret in view."""

    def draw(self, canvas: Canvas, rect: FRect, placeholder: str = "") -> None:
        is_active = self._draw_box(canvas, rect)
        room, (text, caret) = rect.inflate(-2 * INSET, -2 * INSET), self._shown()
        lines = canvas.wrap(text or placeholder, BODY, room.width)
        caret_line, column = _place_of(caret, text, lines)
        first = max(0, caret_line - LINES + 1)
        for index, line in enumerate(lines[first : first + LINES], first):
            start = Vector2(room.left, room.top + (index - first + 0.5) * BODY.leading)
            self._draw_line(canvas, line, start, column if is_active and index == caret_line else None)


def _place_of(caret: int, text: str, lines: tuple[str, ...]) -> tuple[int, int]:
    """The line and the column of a place in a wrapped text."""
    start = 0
    for index, line in enumerate(lines):
        if caret <= start + len(line):
            return index, caret - start
        start += len(line) + text.startswith(" ", start + len(line))  # a break takes a space away
    return len(lines) - 1, len(lines[-1])


class MoveCard(Card):
    WIDTH = 640.0
    FOCUS = "comment"

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator.controller.services.stack)
        self.navigator = navigator
        self.field = WrappedField("comment", prose(navigator.comment), LONGEST_COMMENT, self.close)

    def title(self) -> str:
        content = self.navigator.controller.content
        if content.match.last is None:
            return _("The start")
        number, label = content.move_number(content.match.cursor - 1), label_of(content, content.match.last)
        return _("Move {number}: {move}", number=number, move=label.label)

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        box = area.move_to(height=LINES * BODY.leading + 2 * INSET)
        self.field.draw(canvas, box, _("Write your comment here."))
        if self.navigator.side_line is None:
            return box.bottom
        top = box.bottom + GAP
        canvas.text(_("This side line"), (area.left, top + LABEL_ROOM / 2), LABEL, MUTED)
        actions = [
            Action("promote", _("Make it the main line"), self.closing(self.navigator.promote), "up"),
            Action("delete line", _("Delete it"), self.closing(self._confirm_deletion), "trash"),
        ]
        return button_list(canvas, area.move_to(top=top + LABEL_ROOM), actions, columns=2)

    def actions(self) -> list[Action]:
        return [
            Action("cancel", _("Cancel"), partial(self.stack.close, self)),
            Action("confirm", _("Keep the comment"), self.close, is_main=True),
        ]

    def close(self) -> None:
        """What was typed is kept, even after Esc or a click beside the card. Only Cancel throws it away."""
        if self.field.text != prose(self.navigator.comment):
            self.navigator.write_comment(self.field.text)
        super().close()

    def _confirm_deletion(self) -> None:
        delete = Action("confirm", _("Delete it"), self.navigator.delete_side_line, "trash")
        text = _("Its moves and its comments will be gone for good.")
        self.stack.open(ConfirmDialog(self.stack, _("Delete this side line?"), text, delete))
