"""The side panel: the players, one sentence that says what to do now, the moves, and the buttons."""

from dataclasses import replace
from functools import partial
from itertools import chain

from pygame import FRect

from jeux.core.language import _
from jeux.ui.gfx.cached_region import CachedRegion
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, HEADING, LABEL
from jeux.ui.table.clock import faces
from jeux.ui.table.layout import in_rows
from jeux.ui.table.messages import Message, message_of
from jeux.ui.table.move_list import ROW, MoveList
from jeux.ui.table.player_list import PlayerList
from jeux.ui.table.study import advised_line
from jeux.ui.table.study.move_card import MoveCard
from jeux.ui.table.study.navigator import Navigator
from jeux.ui.theme import BRASS, GLOW, INK, MUTED, PAPER
from jeux.ui.widgets import buttons, decorations, emblems, full_screen
from jeux.ui.widgets.buttons import BUTTON_ROW, GAP, Action
from jeux.ui.widgets.scrolling import GUTTER

SENTENCE_HEIGHT, BRIEF_HEIGHT, READOUT_HEIGHT = 128, 88, 64
HEADLINE, READOUT_LABEL, READOUT = HEADING, LABEL.sized(18), HEADING.sized(32)
EMBLEM, PLAQUE_PADDING = 52, 10
FEWEST_MOVE_ROWS = 2  # with room for fewer, the list is left out
MOST_LINE_ROWS = 3


class SidePanel:
    def __init__(self, navigator: Navigator) -> None:
        self.navigator, self.controller = navigator, navigator.controller
        self.player_list = PlayerList(self.controller)
        self.moves = MoveList(navigator)
        self._cached = CachedRegion()
        self._has_shown_buttons = False

    def draw(self, canvas: Canvas, area: FRect) -> None:
        controller, message, rows = self.controller, message_of(self.controller), self._standing_actions()
        shown = (
            message._replace(actions=()),
            [action.signature for action in chain(message.actions, *rows)],
            controller.content.readouts(),
            controller.clock_signature,
            advised_line.chips(controller),
            (controller.match.node, controller.match.last, controller.viewing, controller.is_showing_move),
            self.player_list.signature,
            self.moves.signature,
        )
        whole = canvas.pixels(area.inflate(2 * GUTTER, GUTTER))
        self._cached.draw(canvas, whole, shown, partial(self._draw, canvas, area, message, rows))

    def _draw(self, canvas: Canvas, area: FRect, message: Message, rows: list[list[Action]]) -> None:
        """The message has what it needs, then the players, and the moves have the rest."""
        controller = self.controller
        foot = area.bottom - buttons.height_of_rows(len(rows)) - GAP
        height = self._message_height(canvas, area.width, message)
        readouts = READOUT_HEIGHT if controller.content.readouts() else 0
        top = self.player_list.draw(canvas, area, foot - area.top - height - readouts - GAP)
        if times := controller.timer.times(controller.shown):
            row = area.move_to(top=top + GAP / 2, height=faces.HEIGHT)
            faces.draw(canvas, row, controller.timer, controller.scene, times)
            top = row.bottom
        self._draw_readouts(canvas, area.move_to(top=top))
        top += readouts + GAP
        self._draw_message(canvas, area.move_to(top=top, height=min(height, foot - top)), message)
        top = self._draw_line(canvas, area.move_to(top=top + height, height=foot - top - height)) + GAP
        if controller.content.shows_moves and foot - top >= FEWEST_MOVE_ROWS * ROW:
            decorations.divider(canvas, area.left, area.right, top - 2)
            self.moves.draw(canvas, area.move_to(top=top + 2, height=foot - top - 2))
        buttons.button_rows(canvas, area.move_to(top=foot + GAP), rows)

    def _draw_line(self, canvas: Canvas, room: FRect) -> float:
        """What is advised. It leaves the list its fewest rows, but a hint always has one. Gives its foot."""
        spare_rows = int((room.height - GAP - FEWEST_MOVE_ROWS * ROW) // advised_line.ROW)
        fewest = self.controller.adviser.is_hint and room.height >= advised_line.ROW
        moves = advised_line.chips(self.controller)
        height = advised_line.height(canvas, room.width, moves, max(fewest, min(spare_rows, MOST_LINE_ROWS)))
        advised_line.draw(canvas, room.move_to(height=height), self.controller)
        return room.top + height

    def _draw_readouts(self, canvas: Canvas, row: FRect) -> None:
        readouts = self.controller.content.readouts()
        for index, (label, value) in enumerate(readouts):
            width = row.width / len(readouts)
            x = row.left + (index + 0.5) * width
            canvas.text(label, (x, row.top + 16), READOUT_LABEL, MUTED, "center", width - 4)
            canvas.text(value, (x, row.top + 46), READOUT, INK, "center", width - 6)

    # The message

    def _message_height(self, canvas: Canvas, width: float, message: Message) -> float:
        """The sentence and its buttons keep their room, so that what lies below does not jump."""
        controller, rows = self.controller, len(in_rows(message.actions))
        words = _headline_height(canvas, width, message) + canvas.height_of(message.text, BODY, width) + 4
        if controller.viewing is not None:
            return words if controller.adviser.advice else max(words, BRIEF_HEIGHT)
        self._has_shown_buttons |= rows > 0 and controller.may_play
        usual = SENTENCE_HEIGHT + BUTTON_ROW * max(rows, self._has_shown_buttons)
        return max(usual, words + BUTTON_ROW * rows)

    def _draw_message(self, canvas: Canvas, area: FRect, message: Message) -> None:
        rows = in_rows(message.actions)
        head = area.move_to(height=_headline_height(canvas, area.width, message))
        if message.winner is not None:
            self._draw_plaque(
                canvas, head.move_to(height=head.height - GAP), message.headline, message.winner
            )
        elif message.headline:
            canvas.paragraph(message.headline, head, HEADLINE, message.headline_colour)
        words = area.move_to(top=head.bottom, height=area.height - head.height - BUTTON_ROW * len(rows))
        canvas.paragraph(message.text, words, message.style, message.colour)
        buttons.button_rows(canvas, area.move_to(top=words.bottom + GAP), rows)

    def _draw_plaque(self, canvas: Canvas, rect: FRect, headline: str, seat: int) -> None:
        """A brass plate with the winner's emblem, or else their piece."""
        plate = rect.inflate(2 * PLAQUE_PADDING, 0)
        canvas.rounded_rect(plate, BRASS, 12)
        canvas.rounded_rect(plate.inflate(-6, -6), GLOW, 9, line=1.5)
        centre = (rect.left + EMBLEM / 2, rect.centery)
        canvas.disc(centre, EMBLEM / 2, PAPER)
        if badge := self.controller.badge(seat):
            emblems.badge(canvas, centre, EMBLEM / 2 - 2, *badge)
        else:
            canvas.token(self.controller.scene.token(seat), around(centre, (EMBLEM - 14, EMBLEM - 14)))
        width = rect.width - EMBLEM - GAP
        height = canvas.height_of(headline, HEADLINE, width)
        words = FRect(rect.right - width, rect.centery - height / 2, width, height + 1)
        canvas.paragraph(headline, words, HEADLINE, INK)

    # The buttons at the foot

    def _standing_actions(self) -> list[list[Action]]:
        controller, services = self.controller, self.controller.services
        rules = Action("rules", _("Rules"), partial(services.open_rules, controller.match.rules), "rules")
        menu = Action("menu", _("Menu"), services.open_menu, "menu")
        hint = Action("hint", _("Hint"), controller.ask_hint if controller.can_hint else None, "hint")
        if controller.viewing is not None:
            return self._looking_back_actions(hint, menu)
        can_undo = controller.can_undo or (controller.may_play and controller.content.allows_help)
        undo = Action("undo", _("Undo"), controller.undo if can_undo else None, "undo")
        # Redo keeps its place, or else it would come under a pointer that clicks Undo again and again.
        redo = Action("redo", "", controller.redo if controller.can_redo else None, "redo")
        return [[undo, redo, hint], [rules, full_screen.action(), menu]]

    def _looking_back_actions(self, hint: Action, menu: Action) -> list[list[Action]]:
        controller, content, step = self.controller, self.controller.content, self.navigator.step
        annotate = [Action("annotate", _("Annotate"), self._annotate, "edit")] if content.shows_moves else []
        return [
            [
                Action("previous", "", partial(step, -1), "back"),
                Action("next", "", partial(step, 1), "forward"),
                Action("from here", _("Play from here"), controller.play_on if content.allows_help else None),
            ],
            [*annotate, hint],
            [
                Action("return", _("Back to the game"), partial(controller.look_at, None), is_main=True),
                full_screen.action(),
                replace(menu, label=""),
            ],
        ]

    def _annotate(self) -> None:
        self.controller.services.stack.open(MoveCard(self.navigator))


def _headline_height(canvas: Canvas, width: float, message: Message) -> float:
    if message.winner is not None:
        words = canvas.height_of(message.headline, HEADLINE, width - EMBLEM - GAP)
        return max(EMBLEM, words) + 2 * PLAQUE_PADDING + GAP
    return canvas.height_of(message.headline, HEADLINE, width) + 2 if message.headline else 0
