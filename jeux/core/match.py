"""One game from its start: the moves played, and a cursor among them."""

import copy
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self

from jeux.core.chance import Chance
from jeux.core.errors import BadOption, BadPosition, IllegalMove
from jeux.core.language import N_, _
from jeux.core.outcome import Outcome
from jeux.core.player import Player
from jeux.core.rules import DRAW, RESIGN, Move, Rules, State

SEED_BITS = 48
LONGEST_TEXT = 10_000  # several times a full heap of sticks, which is the longest position
LONGEST_GAME = 20_000  # moves; no file may hold more, so a game that gets there is drawn
GUEST = "guest"  # the origin of a match that was not begun in the app
HELP_TAG = "help"  # on a solo match, once the player has taken a hint
TOO_LONG = N_("too many moves")


@dataclass(frozen=True)
class Step(Generic[State, Move]):
    """A move that was played, and all that came of it."""

    text: str
    move: Move | None  # None for a resignation or an agreed draw
    result: str | None  # what the dice or the physics decided
    before: State
    after: State
    outcome: Outcome | None
    throws: int  # how many moves have had a result, up to and including this one

    @property
    def seat(self) -> int:
        return self.before.to_act


class Match(Generic[State, Move]):
    def __init__(
        self,
        rules: Rules[State, Move],
        position: str | None = None,
        seed: int | None = None,
        players: Sequence[Player] = (),
    ) -> None:
        if seed is not None and (type(seed) is not int or seed.bit_length() > LONGEST_TEXT):
            raise BadOption(_("The seed must be a whole number."))
        if position is not None and not _is_text(position):
            raise BadPosition(_("A position is a short text."))
        self.rules = rules
        self.position = position  # None for the usual set-up
        self.start = rules.start() if position is None else rules.parse_position(position.strip())
        self.seed = secrets.randbits(SEED_BITS) if seed is None else seed
        self.players = tuple(players) or (Player(),) * rules.players
        self.id = new_id()  # tells this match from any other, however it is undone and replayed
        self.tags: dict[str, str] = {}  # the event, the date, and whatever else a record says of it
        self.steps: list[Step[State, Move]] = []  # those past the cursor can be redone
        self.cursor = 0

    @property
    def played(self) -> list[Step[State, Move]]:
        return self.steps[: self.cursor]

    @property
    def last(self) -> Step[State, Move] | None:
        return self.steps[self.cursor - 1] if self.cursor else None

    @property
    def state(self) -> State:
        return self.last.after if self.last else self.start

    @property
    def outcome(self) -> Outcome | None:
        return self.last.outcome if self.last else self.rules.outcome(self.start)

    @property
    def to_act(self) -> int | None:
        return None if self.outcome else self.state.to_act

    @property
    def people(self) -> list[int]:
        """The seats that the computer does not play."""
        return [seat for seat, player in enumerate(self.players) if player.is_person]

    @property
    def chance(self) -> Chance:
        """The randomness of the next throw. Undo does not change it."""
        return Chance(self.seed, self.last.throws if self.last else 0)

    def legal_moves(self) -> list[str]:
        if self.outcome:
            return []
        return [self.rules.move_text(self.state, move) for move in self.rules.legal_moves(self.state)]

    def play(self, text: str, result: str | None = None) -> Step[State, Move]:
        """Play a move, with its result if that is already known. After IllegalMove nothing has changed."""
        if self.outcome:
            raise IllegalMove(_("The game is over."))
        return self.replay(text, result)

    def replay(self, text: str, result: str | None = None) -> Step[State, Move]:
        """Play a move from a record, whose players may have gone on past a draw that nobody claimed."""
        if self._is_over_for_good():
            raise IllegalMove(_("The game is over."))
        if not _is_text(text):
            raise IllegalMove(_("A move is a short text."))
        text = text.strip()
        step = self._ending(text) if text in (RESIGN, DRAW) else self._move(text, result)
        self.steps[self.cursor :] = [step]
        self.cursor += 1
        return step

    def undo(self) -> bool:
        return self.go_to(self.cursor - 1)

    def redo(self) -> bool:
        return self.go_to(self.cursor + 1)

    def go_to(self, cursor: int) -> bool:
        if not 0 <= cursor <= len(self.steps):
            return False
        self.cursor = cursor
        return True

    def at(self, cursor: int) -> Self:
        """A copy with its cursor elsewhere."""
        other = copy.copy(self)
        other.steps, other.tags, other.cursor = list(self.steps), dict(self.tags), cursor
        return other

    def variation(self, origin: str | None = None) -> Self:
        """A copy that can be played on another way, and is then saved beside this match, not over it."""
        other = self.at(self.cursor)
        other.id = f"{origin or origin_of(self.id)}/{new_id()}"
        return other

    def _is_over_for_good(self) -> bool:
        outcome = self.outcome
        if outcome is None:
            return False
        agreed = self.last is not None and self.last.move is None
        return agreed or not self.rules.RECORDS_PASS_DRAWS or bool(outcome.winners)

    def _ending(self, text: str) -> Step[State, Move]:
        if text not in self.rules.endings():
            refusal = (
                _("This game cannot be resigned.") if text == RESIGN else _("No draw can be agreed here.")
            )
            raise IllegalMove(refusal)
        after, outcome = self.rules.end_early(self.state, text)
        return Step(text, None, None, self.state, after, outcome, self.chance.number)

    def _move(self, text: str, result: str | None) -> Step[State, Move]:
        rules, state, chance = self.rules, self.state, self.chance
        move = rules.parse_move(state, text)
        text = rules.move_text(state, move)
        if result is None:
            result = rules.result_of(state, move, chance)
        if result is not None:
            move = rules.with_result(state, move, result)
        after = rules.apply(state, move)
        throws = chance.number + (result is not None)
        outcome = rules.outcome(after)
        if outcome is None and self.cursor + 1 >= LONGEST_GAME:
            outcome = Outcome.draw(TOO_LONG, rules.players)
        return Step(text, move, result, state, after, outcome, throws)


AnyMatch = Match[Any, Any]


def new_id() -> str:
    return secrets.token_hex(8)


def origin_of(match_id: str) -> str:
    """The id of the match of which this one is a variation, or else its own."""
    return match_id.partition("/")[0]


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= LONGEST_TEXT
