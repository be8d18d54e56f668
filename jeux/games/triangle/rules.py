"""The peg triangle: jump one peg over another and remove it, until only one is left."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from jeux.core.errors import BadOption, BadPosition, unreadable_move, unreadable_position
from jeux.core.language import N_, _
from jeux.core.move_paths import MovePath, PathRules
from jeux.core.options import Option
from jeux.core.outcome import Outcome, SoloScore
from jeux.games import triangle
from jeux.games.triangle.board import APEX, HOLES, JUMPS, NEIGHBOURS, ROW, Jump, Pegs, open_jumps, pegs_text
from jeux.games.triangle.goal import LEAVE_ONE, MOST_PEGS, Goal, goal_of

WHITE = "white"
ROW_COLOURS = ("red", "red", "yellow", "green", "blue")  # from the apex down
RATINGS = (N_("Masterly!"), N_("Very good!"), N_("Not bad!"), N_("A fair start."), N_("You can do better."))

Move = Jump


@dataclass(frozen=True)
class State:
    colours: tuple[str | None, ...]  # of the peg in each hole, from the apex; None where it is free
    to_act: ClassVar[int] = 0

    @cached_property
    def pegs(self) -> Pegs:
        return Pegs(hole for hole in HOLES if self.colour(hole))

    @property
    def white(self) -> int | None:
        """The hole that the white peg is in."""
        return next((hole for hole in HOLES if self.colour(hole) == WHITE), None)

    def colour(self, hole: int) -> str | None:
        return self.colours[hole - APEX]


def set_up(pegs: Pegs, white: int | None) -> State:
    """Each peg has the colour of its row, but for the one in the hole `white`."""
    colours = {hole: WHITE if hole == white else ROW_COLOURS[ROW[hole]] for hole in HOLES}
    return State(tuple(colours[hole] if hole in pegs else None for hole in HOLES))


def rating(pegs_left: int) -> str:
    """A word for a game that ended with so many pegs."""
    return _(RATINGS[min(pegs_left, len(RATINGS)) - 1])


class TriangleRules(PathRules[State, Move]):
    GAME = triangle.GAME
    OPTIONS = (
        Option(
            "free_hole",
            N_("Free hole"),
            booklet=APEX,
            choices={hole: str(hole) for hole in HOLES},
            prominent=True,
        ),
        Option(
            "goal",
            N_("Goal"),
            booklet=LEAVE_ONE.text,
            choices={LEAVE_ONE.text: N_("Leave a single peg.")},
            also=lambda text: Goal.read(text) is not None,
        ),
    )

    @cached_property
    def goal(self) -> Goal:
        return goal_of(self.options)

    def start(self) -> State:
        if self.goal.white == self.options["free_hole"]:
            raise BadOption(_("The white peg cannot start in a free hole."))
        # The booklet's spare peg is the white one, and fills the apex when another hole is left free.
        return set_up(Pegs(HOLES) - {self.options["free_hole"]}, self.goal.white or APEX)

    def legal_moves(self, state: State) -> list[Move]:
        return list(open_jumps(state.pegs))

    def apply(self, state: State, move: Move) -> State:
        changes = {move.origin: None, move.over: None, move.target: state.colour(move.origin)}
        return State(tuple(changes.get(hole, state.colour(hole)) for hole in HOLES))

    def outcome(self, state: State) -> Outcome | None:
        is_met = self.goal.verdict(state.pegs, has_white=state.white is not None)
        if is_met is None:
            return None
        if self.goal == LEAVE_ONE:
            reason = N_("one peg left") if is_met else N_("no jump left")
        else:
            reason = N_("goal met") if is_met else N_("goal missed")
        return Outcome((0,) if is_met else (), (len(state.pegs),), reason)

    def solo_score(self, ended: State) -> SoloScore | None:
        is_usual = self.goal == LEAVE_ONE
        return SoloScore(N_("Fewest pegs left"), len(ended.pegs), lowest_wins=True) if is_usual else None

    def paths(self, state: State) -> dict[MovePath, Move]:
        return {(jump.origin, jump.target): jump for jump in self.legal_moves(state)}

    def refusal(self, state: State, path: MovePath) -> str:
        origin, hole = int(path[0]), int(path[-1])
        if origin not in state.pegs:
            return _("There is no peg in this hole.")
        if len(path) == 1:
            return _("This peg cannot jump: it needs a neighbour with a free hole behind.")
        if hole in state.pegs:
            return _("This hole is already taken.")
        if hole in NEIGHBOURS[origin]:
            return _("A peg never steps: it must jump over a neighbour.")
        if any((jump.origin, jump.target) == path for jump in JUMPS):
            return _("There is no peg to jump over.")
        return _("A peg jumps straight over one neighbour, into the hole just behind.")

    def move_text(self, state: State, move: Move) -> str:
        return f"{move.origin}-{move.target}"

    def parse_move(self, state: State, text: str) -> Move:
        hole = "(" + "|".join(map(str, HOLES)) + ")"
        found = re.fullmatch(f"{hole}-{hole}", text)
        if not found:
            raise unreadable_move(text, "4-1")
        return self.move_along(state, (int(found[1]), int(found[2])))

    def position_text(self, state: State) -> str:
        return pegs_text(state.pegs)

    def parse_position(self, text: str) -> State:
        if not re.fullmatch("[o.]{15}", text):
            raise unreadable_position(pegs_text(Pegs(HOLES) - {APEX}))
        pegs = Pegs(hole for hole, letter in zip(HOLES, text, strict=True) if letter == "o")
        if not 1 <= len(pegs) <= MOST_PEGS:
            raise BadPosition(_("The triangle needs at least one peg and one free hole."))
        if self.goal.white and self.goal.white not in pegs:
            raise BadPosition(_("The white peg cannot start in a free hole."))
        return set_up(pegs, self.goal.white)
