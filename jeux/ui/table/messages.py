"""What the side panel says at each moment of a match, and the buttons that go with it."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from jeux.ai.analysis import Mistake
from jeux.core.language import _
from jeux.core.match import AnyMatch, Step
from jeux.core.notation.movetext import DRAWN, FIRST_WINS, SECOND_WINS, UNFINISHED
from jeux.core.notation.recorded_end import recorded_result
from jeux.core.outcome import Outcome
from jeux.ui.gfx.typography import BODY, PROMPT, Style
from jeux.ui.table import names
from jeux.ui.table.controller import MatchController
from jeux.ui.table.study.outline import ListedByTurn
from jeux.ui.theme import FELT, INK, MUTED, WINE, Colour
from jeux.ui.widgets.buttons import Action

TAKE_BACK = "take back"
UNDER_A_NAME = PROMPT.sized(22)
REFUTATION_PLIES = 3  # enough for a mate in two, or a fork and what it wins


class Message(NamedTuple):
    text: str
    colour: Colour = INK
    style: Style = PROMPT
    headline: str = ""
    headline_colour: Colour = FELT
    winner: int | None = None  # a seat, whose emblem goes with the headline on a plaque
    actions: Sequence[Action] = ()


def headed(headline: str, text: str, colour: Colour = FELT, actions: Sequence[Action] = ()) -> Message:
    return Message(text, INK, BODY, headline, colour, actions=actions)


def message_of(controller: MatchController) -> Message:
    match = controller.match
    if controller.viewing is not None:
        return _looking_back(controller, controller.viewing)
    if controller.adviser.is_warning:
        return _warning(controller)
    if controller.is_showing_move and match.last:
        plays_again = controller.may_play and match.last.seat == match.to_act
        if not plays_again:
            return _watching(controller, match.last.seat)
    if match.outcome:
        return _end(controller, match.outcome)
    if not controller.may_play:
        return _watching(controller, match.state.to_act)
    message = _to_play(controller)
    return message._replace(actions=controller.content.actions() or message.actions)


def _to_play(controller: MatchController) -> Message:
    advice, match = controller.adviser.advice, controller.match
    if controller.refusal:
        message = Message(controller.refusal, WINE)
    elif advice and controller.scene.hint:  # which a scene drops once the player has chosen otherwise
        title = _hint_title(controller, advice.step) if advice.step else _("Hint")
        return headed(title, controller.content.hint_text(advice.reason))
    elif controller.adviser.is_thinking:
        return Message(_("The computer is thinking…"), MUTED)
    elif result := _recorded_result(match):
        text = _("{result} You may still play on from here.", result=result)
        return headed(_("End of the game"), text, actions=_review(controller))
    else:
        message = Message(controller.content.prompt())
        if controller.timer.is_live and controller.timer.is_paused:
            text = message.text + " " + _("The clock waits for your move.")
            message = Message(text, style=UNDER_A_NAME)
    if len(match.people) == 1:
        return message
    name = names.name_of(names.seated(match), match.state.to_act)
    return message._replace(headline=_("Your turn, {name}!", name=name), style=UNDER_A_NAME)


def _hint_title(controller: MatchController, step: Step[Any, Any]) -> str:
    content = controller.content
    return content.hint_title(step) or _("Hint: {move}", move=content.move_label(step).label)


def _watching(controller: MatchController, seat: int) -> Message:
    players = names.seated(controller.match)
    if players[seat].is_person:
        return Message("")
    if names.is_the_computer(players, seat):
        return Message(_("The computer is playing…"), MUTED)
    return Message(_("{name} is playing…", name=names.name_of(players, seat)), MUTED)


def _warning(controller: MatchController) -> Message:
    take_back = partial(controller.go_to, controller.match.cursor - 1)
    actions = [
        Action(TAKE_BACK, _("Play another"), take_back, is_main=True),
        Action("insist", _("Keep it"), controller.forget_position),
    ]
    text = _("That move could cost you the game.")
    if threat := controller.adviser.threat:
        text += " " + _(
            "Your opponent could answer like this: {move}.", move=controller.content.move_label(threat).label
        )
    return headed(_("Are you sure?"), text, WINE, actions)


def _end(controller: MatchController, outcome: Outcome) -> Message:
    match, content, services = controller.match, controller.content, controller.services
    again = Action("again", _("Play again"), partial(services.play_again, match), is_main=True)
    onward = services.evening_action(match) or content.end_main_action() or again
    headline = content.end_title(outcome) or names.announcement(names.seated(match), outcome)
    text, winner = content.end_detail(outcome), controller.winning_person
    if winner is None and match.people and len(match.players) > 1:
        text += "\n" + _("Thank you for the game!")
    return headed(headline, text, FELT, [onward, *_review(controller), *content.end_actions()])._replace(
        winner=winner
    )


def _review(controller: MatchController) -> list[Action]:
    return (
        [Action("review", _("Look back"), controller.look_back)] if controller.content.has_free_advice else []
    )


def _recorded_result(match: AnyMatch) -> str:
    """How a file says that its game ended, if that was here and the board does not show it."""
    result = UNFINISHED if match.outcome else recorded_result(match, match.node)
    if result == UNFINISHED:
        return ""
    if result == DRAWN:
        return _("The game was drawn.")
    winner = names.name_of(names.seated(match), (FIRST_WINS, SECOND_WINS).index(result))
    return _("{name} won ({result}).", name=winner, result=result)


def _turning_point(controller: MatchController, cursor: int, mistake: Mistake) -> Message:
    """Why the move was bad, and then what was better."""
    content, better = controller.content, mistake.better
    played = content.move_label(controller.match.steps[cursor]).label
    move = f"{content.move_label(better.step).label}. " if better.step else ""
    text = _("A better move: {advice}", advice=move + better.reason).strip()
    if mistake.refutation:
        shown = mistake.refutation[: REFUTATION_PLIES if content.pairs_moves else 1]
        answer = _("It allows this answer: {line}.", line=" ".join(content.line_labels(shown, cursor + 1)))
        text = f"{answer} {mistake.value}".strip() + "\n" + text
    headline = _("Move {number}: {move}", number=content.move_number(cursor), move=played)
    return headed(headline, text, WINE)


def _looking_back(controller: MatchController, cursor: int) -> Message:
    content, numbered = controller.content, controller.content.move_number
    advice, review = controller.adviser.advice, controller.review
    if controller.refusal or controller.adviser.is_thinking:
        return headed(_("Looking back"), controller.refusal or _("The computer is thinking…"))
    if advice and controller.adviser.is_hint:
        title = _("Hint: {move}", move=content.move_label(advice.step).label) if advice.step else _("Hint")
        return headed(title, f"{advice.reason} {advice.value}".strip())
    if advice and review:
        return _turning_point(controller, cursor, review.turning_points[cursor])
    if not cursor and review and review.is_done and not review.turning_points:
        text = _("The computer went over the game, and found no move that was clearly bad.")
        return headed(_("No clear mistake"), text)
    if not cursor:
        text = _("This is the start. The arrows go from move to move.")
    elif controller.is_aside:
        text = _("After move {number}, in another line of play.", number=numbered(cursor - 1))
    else:
        number, last = numbered(cursor - 1), numbered(controller.match.cursor - 1)
        coming = controller.match.steps[cursor : cursor + 1]
        if coming and isinstance(content, ListedByTurn) and content.continues_turn(coming[0]):
            text = _("Move {number} of {last}: the dice are thrown.", number=number, last=last)
        else:
            text = _("After move {number} of {last}.", number=number, last=last)
        text = f"{text} {_recorded_result(controller.shown)}".strip()
    return headed(_("Looking back"), text)
