"""One game from its start: the tree of its moves, the line being played, and a cursor on that line."""

import copy
import datetime
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self

from jeux.core.chance import Chance
from jeux.core.dice import DiceRules
from jeux.core.errors import BadOption, BadPosition, IllegalMove
from jeux.core.history.annotation import Annotation, both
from jeux.core.history.clock import ClockSetting
from jeux.core.history.tree import ROOT, MoveTree, Node
from jeux.core.language import _
from jeux.core.outcome import TOO_LONG, Outcome
from jeux.core.player import Player
from jeux.core.rules import DRAW, RESIGN, TIMEOUT, Move, Rules, State

SEED_BITS = 48
LONGEST_TEXT = 10_000  # several times a full heap of sticks, which is the longest position
LONGEST_GAME = 20_000  # moves, side lines included; no file may hold more, so a line that long ends
GUEST = "guest"  # the origin of a match that was not begun in the app
HELP_TAG = "help"  # on a solo match, once the player has taken a hint


@dataclass(frozen=True)
class Step(Generic[State, Move]):
    """A move that was played, and all that came of it."""

    text: str
    move: Move | None  # None for a resignation, an agreed draw or a fallen flag
    result: str | None  # what the dice or the physics decided
    before: State
    after: State
    outcome: Outcome | None
    throws: int  # how many moves have had a result, up to and including this one
    player: Player = field(default_factory=Player)  # who held the seat when the move was made
    seconds: float | None = None  # how long they took, if it was measured
    annotation: Annotation = field(default_factory=Annotation)

    @property
    def seat(self) -> int:
        return self.before.to_act

    @property
    def key(self) -> tuple[str, str | None]:
        """Two steps from one position are the same move if their keys are equal."""
        return self.text, self.result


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
        self.date: datetime.date | None = datetime.date.today()  # when it began, if that is known
        self.comment = ""  # on the starting position
        self.warning = ""  # what its file held that could not be read as it was meant; never saved
        self.time_control: ClockSetting | None = None
        self.spent = 0.0  # seconds, on the move to come
        self.tree: MoveTree[Step[State, Move]] = MoveTree()
        self.line: list[Node] = []  # from the first move to a leaf of the tree
        self.cursor = 0

    @property
    def steps(self) -> list[Step[State, Move]]:
        """The line that is being played. Those past the cursor can be redone."""
        return [self.tree[node] for node in self.line]

    @property
    def played(self) -> list[Step[State, Move]]:
        return [self.tree[node] for node in self.line[: self.cursor]]

    @property
    def node(self) -> Node:
        """Where the cursor stands in the tree."""
        return self.line[self.cursor - 1] if self.cursor else ROOT

    @property
    def last(self) -> Step[State, Move] | None:
        return self._step_at(self.node)

    @property
    def state(self) -> State:
        return self._state_at(self.node)

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome_at(self.node)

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
        return self._chance_at(self.node)

    def legal_moves(self) -> list[str]:
        if self.outcome:
            return []
        return [self.rules.move_text(self.state, move) for move in self.rules.legal_moves(self.state)]

    # The main line

    @property
    def main_line(self) -> list[Step[State, Move]]:
        return [self.tree[node] for node in self.tree.continuation(ROOT)]

    @property
    def main_end(self) -> Node:
        return (ROOT, *self.tree.continuation(ROOT))[-1]

    @property
    def result(self) -> Outcome | None:
        """How the main line ended, wherever the cursor is."""
        return self._outcome_at(self.main_end)

    # Playing

    def play(self, text: str, result: str | None = None) -> Step[State, Move]:
        """Play a move in place of those undone, with its result if that is already known.

        After IllegalMove nothing has changed.
        """
        if self.outcome:
            raise IllegalMove(_("The game is over."))
        return self.replay(text, result)

    def replay(self, text: str, result: str | None = None) -> Step[State, Move]:
        """Play a move from a record, whose players may have gone on past a draw that nobody claimed."""
        step = self.step_after(self.node, text, result)
        if self.cursor < len(self.line):
            undone, node = self.line[self.cursor], self.tree.add(self.node, step)
            self.tree.put_before(node, undone)
            self.tree.remove(undone)
        else:
            self.make_room()
            node = self.tree.add(self.node, step)
        self.line[self.cursor :], self.spent = [node], 0
        self.cursor += 1
        return step

    def step_after(self, node: Node, text: str, result: str | None = None) -> Step[State, Move]:
        """What a move would lead to from any node. The match does not change."""
        if self._is_over_for_good(node):
            raise IllegalMove(_("The game is over."))
        if not _is_text(text):
            raise IllegalMove(_("A move is a short text."))
        text = text.strip()
        is_ending = text in (RESIGN, DRAW) or (text == TIMEOUT and self.rules.takes_clock)
        return self._ending(node, text) if is_ending else self._move(node, text, result)

    @property
    def is_full(self) -> bool:
        """Whether it has as many moves as a file may hold, with none that could be given up."""
        return len(self.tree) >= LONGEST_GAME and not self.tree.taken_back

    def make_room(self) -> None:
        """Whatever is saved must open again, so at the limit the moves taken back give way."""
        if len(self.tree) >= LONGEST_GAME:
            self.tree.drop_taken_back()
        if self.is_full:
            raise IllegalMove(_("This game is full: it has {most} moves in all.", most=LONGEST_GAME))

    # Moving about

    def undo(self) -> bool:
        return self.go_to(self.cursor - 1)

    def redo(self) -> bool:
        return self.go_to(self.cursor + 1)

    def go_to(self, cursor: int) -> bool:
        if not 0 <= cursor <= len(self.line):
            return False
        self.cursor = cursor
        return True

    def follow(self, node: Node) -> None:
        """Put the cursor on any move of the tree. The rest of that move's line can then be redone."""
        self.line = self.tree.path_to(node) + self.tree.continuation(node)
        self.cursor = self.tree.ply(node)

    # Copies

    def at(self, cursor: int) -> Self:
        """A copy with its cursor elsewhere. It shares nothing that changes, so another thread may read it."""
        other = copy.copy(self)
        other.tree, other.line = self.tree.copy(), list(self.line)
        other.tags, other.cursor = dict(self.tags), cursor
        return other

    def variation(self, origin: str | None = None) -> Self:
        """A copy that can be played on another way, and is then saved beside this match, not over it."""
        other = self.at(self.cursor)
        other.id = f"{origin or origin_of(self.id)}/{new_id()}"
        return other

    def merge(self, other: Self) -> bool:
        """Take in the moves and comments of another copy of this match. The cursor stays where it is.

        A finished main line stays the main line: this copy's, or else the other's.
        False, with nothing changed, if together they have more moves than a file may hold.
        """
        tree = self.tree.copy()
        ours = tree.graft(other.tree, key=lambda step: step.key)
        if len(tree) > LONGEST_GAME:
            return False
        for theirs in ours.keys() - {ROOT}:
            step = tree[ours[theirs]]
            annotation = step.annotation.merged(other.tree[theirs].annotation)
            tree[ours[theirs]] = replace(step, annotation=annotation)
        if other.result and not self.result:
            tree.promote(ours[other.main_end])
            tree.keep(ours[other.main_end])
            for theirs in other.tree.path_to(other.main_end):
                tree[ours[theirs]] = replace(tree[ours[theirs]], player=other.tree[theirs].player)
        self.tree = tree
        self.line += tree.continuation(self.line[-1] if self.line else ROOT)
        self.tags, self.comment = other.tags | self.tags, both(self.comment, other.comment)
        return True

    # The rules, at any node

    def _step_at(self, node: Node) -> Step[State, Move] | None:
        return None if node == ROOT else self.tree[node]

    def _state_at(self, node: Node) -> State:
        return self.start if node == ROOT else self.tree[node].after

    def _outcome_at(self, node: Node) -> Outcome | None:
        return self.rules.outcome(self.start) if node == ROOT else self.tree[node].outcome

    def _chance_at(self, node: Node) -> Chance:
        return Chance(self.seed, 0 if node == ROOT else self.tree[node].throws)

    def _is_over_for_good(self, node: Node) -> bool:
        outcome, last = self._outcome_at(node), self._step_at(node)
        if outcome is None:
            return False
        if outcome.reason == TOO_LONG:  # a saved game may have gone on as far as the limit itself
            return self.tree.ply(node) >= LONGEST_GAME
        agreed = last is not None and last.move is None
        return agreed or not self.rules.RECORDS_PASS_DRAWS or bool(outcome.winners)

    def _ending(self, node: Node, text: str) -> Step[State, Move]:
        if text not in (*self.rules.endings(), TIMEOUT):
            refusal = (
                _("This game cannot be resigned.") if text == RESIGN else _("No draw can be agreed here.")
            )
            raise IllegalMove(refusal)
        state, throws = self._state_at(node), self._chance_at(node).number
        after, outcome = self.rules.end_early(state, text)
        return Step(text, None, None, state, after, outcome, throws, self.players[state.to_act])

    def _move(self, node: Node, text: str, result: str | None) -> Step[State, Move]:
        rules, state, chance = self.rules, self._state_at(node), self._chance_at(node)
        move = rules.parse_move(state, text)
        text = rules.move_text(state, move)
        if result is None:
            result = rules.result_of(state, move, chance)
        if result is not None:
            move = rules.with_result(state, move, result)
        after = rules.apply(state, move)
        throws = chance.number + (result is not None)
        outcome = rules.outcome(after) or self._cut_short(after, LONGEST_GAME - self.tree.ply(node) - 1)
        return Step(text, move, result, state, after, outcome, throws, self.players[state.to_act])

    def _cut_short(self, state: State, moves_left: int) -> Outcome | None:
        """The games of dice have a score to end on. The others are drawn."""
        if isinstance(self.rules, DiceRules):
            return self.rules.cut_short(state, moves_left)
        return Outcome.draw(TOO_LONG, self.rules.players) if moves_left <= 0 else None


AnyMatch = Match[Any, Any]


def new_id() -> str:
    return secrets.token_hex(8)


def origin_of(match_id: str) -> str:
    """The id of the match of which this one is a variation, or else its own."""
    return match_id.partition("/")[0]


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= LONGEST_TEXT
