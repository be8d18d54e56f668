"""The side panel: the players, one sentence that says what to do now, the moves, and the buttons."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from pygame import FRect

from jeux.core.language import _
from jeux.core.match import Step
from jeux.ui.gfx.cached_region import CachedRegion
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, HEADING, LABEL, PROMPT
from jeux.ui.table.controller import MatchController
from jeux.ui.table.layout import in_rows
from jeux.ui.table.move_list import MoveList
from jeux.ui.table.names import announcement, is_the_computer, name_of
from jeux.ui.table.player_list import PlayerList
from jeux.ui.theme import FELT, INK, MUTED, WINE, Colour
from jeux.ui.widgets import buttons, decorations, full_screen
from jeux.ui.widgets.buttons import BUTTON_ROW, GAP, Action
from jeux.ui.widgets.scrolling import GUTTER

TAKE_BACK = "take back"
SENTENCE_HEIGHT, READOUT_HEIGHT = 132, 54
VERDICT_SHARE, HEADLINE_SHARE = 0.6, 0.36  # of the sentence's room: two lines, and one
LEAST_FOR_MOVES = 102  # with less height than this, the list is left out


class Message(NamedTuple):
    text: str
    colour: Colour = INK
    headline: str = ""
    actions: Sequence[Action] = ()


class SidePanel:
    def __init__(self, controller: MatchController) -> None:
        self.controller = controller
        self.player_list = PlayerList(controller)
        self.moves = MoveList(controller)
        self._cached = CachedRegion()

    def draw(self, canvas: Canvas, area: FRect) -> None:
        controller, message, rows = self.controller, self.message(), self._standing_actions()
        shown = (
            message._replace(actions=()),
            [action.signature for action in chain(message.actions, *rows)],
            [controller.content.score(seat) for seat in range(controller.match.rules.players)],
            controller.content.readouts(),
            (
                controller.match.node,
                controller.match.last,
                controller.match.players,
                controller.viewing,
                controller.is_showing_move,
            ),
            (self.player_list.scroller.offset, self.moves.scroller.offset),
        )
        whole = canvas.pixels(area.inflate(2 * GUTTER, GUTTER))
        self._cached.draw(canvas, whole, shown, partial(self._draw, canvas, area, message, rows))

    def _draw(self, canvas: Canvas, area: FRect, message: Message, rows: list[list[Action]]) -> None:
        foot = area.bottom - buttons.height_of_rows(len(rows))
        top = self.player_list.draw(canvas, area)
        top = self._draw_readouts(canvas, area.move_to(top=top, height=READOUT_HEIGHT)) + 14
        top = self._draw_message(canvas, area.move_to(top=top, height=foot - top - GAP), message)
        if self.controller.content.shows_moves and foot - top > LEAST_FOR_MOVES:
            decorations.divider(canvas, area.left, area.right, top + 4)
            canvas.text(_("Moves"), (area.left, top + 24), LABEL, MUTED)
            self.moves.draw(canvas, area.move_to(top=top + 40, height=foot - top - 52))
        buttons.button_rows(canvas, area.move_to(top=foot), rows)

    def _draw_readouts(self, canvas: Canvas, row: FRect) -> float:
        readouts = self.controller.content.readouts()
        for index, (label, value) in enumerate(readouts):
            width = row.width / len(readouts)
            x = row.left + (index + 0.5) * width
            canvas.text(label, (x, row.top + 16), LABEL, MUTED, "center", width)
            canvas.text(value, (x, row.top + 42), HEADING.sized(24), INK, "center", width - 6)
        return row.bottom if readouts else row.top

    def _draw_message(self, canvas: Canvas, area: FRect, message: Message) -> float:
        """The sentence and its buttons keep their room, so that the list of moves below does not jump."""
        rows = in_rows(message.actions)
        button_room = BUTTON_ROW * len(rows)
        height = min(SENTENCE_HEIGHT + (button_room if len(rows) > 1 else BUTTON_ROW / 2), area.height)
        words = area.move_to(height=height - button_room - 6)
        style = PROMPT
        if message.headline:
            share = VERDICT_SHARE if self.controller.scene.match.outcome else HEADLINE_SHARE
            upper = words.move_to(height=words.height * share)
            below = canvas.paragraph(message.headline, upper, HEADING.sized(30), message.colour)
            words, style = FRect(words.left, below + 2, words.width, words.bottom - below - 2), BODY
        canvas.paragraph(message.text, words, style, INK if message.headline else message.colour)
        buttons.button_rows(canvas, area.move_to(top=area.top + height - button_room), rows)
        return area.top + height

    def message(self) -> Message:
        controller, match = self.controller, self.controller.match
        if controller.viewing is not None:
            return self._looking_back(controller.viewing)
        if controller.adviser.is_warning:
            return self._warning()
        if controller.is_showing_move and match.last:
            plays_again = controller.may_play and match.last.seat == match.to_act
            if not plays_again:
                return self._watching(match.last.seat)
        if outcome := match.outcome:
            again = Action(
                "again", _("Play again"), partial(controller.services.play_again, match), is_main=True
            )
            review = Action("review", _("Look back"), controller.look_back)
            actions = [
                controller.services.evening_action(match) or controller.content.end_main_action() or again,
                *([review] if controller.content.offers_review else []),
                *controller.content.end_actions(),
            ]
            headline = controller.content.end_title(outcome) or announcement(match.players, outcome)
            return Message(controller.content.end_detail(outcome), WINE, headline, actions)
        if not controller.may_play:
            return self._watching(match.state.to_act)
        return self._to_play()._replace(actions=controller.content.actions())

    def _to_play(self) -> Message:
        controller = self.controller
        if controller.refusal:
            return Message(controller.refusal, WINE)
        advice = controller.adviser.advice
        if advice and controller.scene.hint:  # which a scene drops once the player has chosen otherwise
            return Message(advice.reason, FELT, self._hint_title(advice.step) if advice.step else _("Hint"))
        if controller.adviser.is_thinking:
            return Message(_("The computer is thinking…"), MUTED)
        return Message(controller.content.prompt())

    def _hint_title(self, step: Step[Any, Any]) -> str:
        content = self.controller.content
        return content.hint_title(step) or _("Hint: {move}", move=content.move_label(step).label)

    def _warning(self) -> Message:
        controller = self.controller
        take_back = partial(controller.go_to, controller.match.cursor - 1)
        actions = [
            Action(TAKE_BACK, _("Play another"), take_back, is_main=True),
            Action("insist", _("Keep it"), controller.forget_position),
        ]
        text = _("That move could cost you the game.")
        if threat := controller.adviser.threat:
            text += " " + _("Look at this answer: {move}.", move=controller.content.move_label(threat).label)
        return Message(text, WINE, _("Are you sure?"), actions)

    def _watching(self, seat: int) -> Message:
        players = self.controller.match.players
        if players[seat].is_person:
            return Message("")
        if is_the_computer(players, seat):
            return Message(_("The computer is playing…"), MUTED)
        return Message(_("{name} is playing…", name=name_of(players, seat)), MUTED)

    def _looking_back(self, cursor: int) -> Message:
        controller, numbered = self.controller, self.controller.content.move_number
        play_on = partial(controller.play_from, cursor) if controller.content.allows_help else None
        actions = [
            Action("previous", "", partial(controller.look_at, cursor - 1), "back"),
            Action("next", "", partial(controller.look_at, cursor + 1), "forward"),
            Action("from here", _("Play from here"), play_on),
            Action("return", _("Back to the game"), partial(controller.look_at, None), is_main=True),
        ]
        if advice := controller.adviser.advice:
            played = controller.content.move_label(controller.match.steps[cursor]).label
            better = f"{controller.content.move_label(advice.step).label}. " if advice.step else ""
            headline = _("Move {number}: {move}", number=numbered(cursor), move=played)
            return Message(_("Better: {advice}", advice=better + advice.reason), WINE, headline, actions)
        shown, last = numbered(cursor - 1), numbered(controller.match.cursor - 1)
        text = _("After move {number} of {last}.", number=shown, last=last)
        return Message(
            text if cursor else _("The start. Step through the moves with the arrows."),
            FELT,
            _("Looking back"),
            actions,
        )

    def _standing_actions(self) -> list[list[Action]]:
        controller = self.controller
        can_undo = controller.can_undo or (controller.may_play and controller.content.allows_help)
        undo = Action("undo", _("Undo"), controller.undo if can_undo else None, "undo")
        hint = Action("hint", _("Hint"), controller.ask_hint if controller.can_hint else None, "hint")
        # Redo keeps its place, or else it would come under a pointer that clicks Undo again and again.
        redo = Action("redo", "", controller.redo if controller.can_redo else None, "redo")
        rules = Action(
            "rules", _("Rules"), partial(controller.services.open_rules, controller.match.rules), "rules"
        )
        return [
            [undo, redo, hint],
            [rules, full_screen.action(), Action("menu", _("Menu"), controller.services.open_menu, "menu")],
        ]
