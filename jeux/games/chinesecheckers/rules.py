"""Chinese checkers: step and hop ten pegs across the star, into the opposite corner."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from jeux.core.errors import BadPosition, IllegalMove, unreadable_move, unreadable_position
from jeux.core.language import N_, _
from jeux.core.move_paths import MovePath, PathRules
from jeux.core.options import Option
from jeux.core.outcome import Outcome
from jeux.core.rules import PASS_TEXT, places_by
from jeux.games import chinesecheckers
from jeux.games.chinesecheckers.board import CORNERS, HOLES, JUMPS, NEIGHBOURS, OPPOSITE

PEGS = 10
HOMES = {2: (1, 4), 3: (1, 3, 5), 4: (1, 2, 4, 5), 5: (1, 2, 3, 4, 5), 6: (1, 2, 3, 4, 5, 6)}
MOST_ROUTES = 150  # offered for one peg besides its shortest: a lattice of pegs allows many thousands

Pegs = frozenset[int]
Route = tuple[int, ...]


@dataclass(frozen=True)
class State:
    pegs: tuple[Pegs, ...]  # the holes that each seat holds
    to_act: int
    finished: tuple[int, ...] = ()  # the seats that have all their pegs across, in the order of their arrival

    @property
    def mine(self) -> Pegs:
        return self.pegs[self.to_act]

    @cached_property
    def taken(self) -> Pegs:
        return Pegs().union(*self.pegs)


class Move(NamedTuple):
    route: Route  # where the peg starts, then each landing

    @property
    def origin(self) -> int:
        return self.route[0]

    @property
    def target(self) -> int:
        return self.route[-1]


PASS = Move(())


def is_swap(state: State, move: Move) -> bool:
    return move != PASS and move.target in state.taken


class ChineseCheckersRules(PathRules[State, Move]):
    GAME = chinesecheckers.GAME
    OPEN_START = True
    OPTIONS = (
        Option("swap", N_("A peg may change places with a foreign peg in its goal"), booklet=True),
        Option("places", N_("With three or more, play on for second place"), booklet=False, at_table=True),
    )

    @property
    def homes(self) -> tuple[int, ...]:
        """The corner from which each seat starts."""
        return HOMES[self.players]

    def goal(self, seat: int) -> Pegs:
        return CORNERS[OPPOSITE[self.homes[seat]]]

    def start(self) -> State:
        return State(tuple(CORNERS[home] for home in self.homes), to_act=0)

    def legal_moves(self, state: State) -> list[Move]:
        return [Move(route) for origin in sorted(state.mine) for route in self._routes(state, origin)] or [
            PASS
        ]

    def _routes(self, state: State, origin: int) -> list[Route]:
        """Breadth-first search: a shortest route to each hole that the peg can reach."""
        steps = [(origin, target) for target in NEIGHBOURS[origin] if self._may_step(state, origin, target)]
        chains: list[Route] = [(origin,)]
        reached = {origin}
        for chain in chains:
            for landing in self._landings(state, chain):
                if landing not in reached:
                    reached.add(landing)
                    chains.append((*chain, landing))
        return [*steps, *chains[1:]]

    def _may_step(self, state: State, origin: int, target: int) -> bool:
        if target not in state.taken:
            return not self._leaves_goal(state, origin, target)
        return self.options["swap"] and target in self.goal(state.to_act) and target not in state.mine

    def _landings(self, state: State, chain: Route) -> Iterator[int]:
        """Where one more jump can land. The hole that the peg has left is free."""
        origin = chain[0]
        for landing, over in JUMPS[chain[-1]].items():
            is_open = over in state.taken and (landing not in state.taken or landing == origin)
            if is_open and not self._leaves_goal(state, origin, landing):
                yield landing

    def _leaves_goal(self, state: State, origin: int, target: int) -> bool:
        goal = self.goal(state.to_act)
        return origin in goal and target not in goal

    def apply(self, state: State, move: Move) -> State:
        # Whoever holds one of the two ends now holds the other: that is a swap too.
        ends = set() if move == PASS else {move.origin, move.target}
        pegs = tuple(own ^ ends if own & ends else own for own in state.pegs)
        seat = state.to_act
        finished = (*state.finished, seat) if pegs[seat] == self.goal(seat) else state.finished
        return State(pegs, self._next_to_act(seat + 1, finished), finished)

    def _next_to_act(self, seat: int, finished: tuple[int, ...]) -> int:
        """That seat, or the first after it that has not finished."""
        seat %= self.players
        return self._next_to_act(seat + 1, finished) if seat in finished else seat

    @property
    def _finishers_needed(self) -> int:
        return self.players - 1 if self.options["places"] else 1

    def outcome(self, state: State) -> Outcome | None:
        if len(state.finished) < self._finishers_needed:
            return None
        return Outcome.win(state.finished[0], N_("all ten pegs across"), self.players)

    def finishers(self, state: State) -> tuple[int, ...]:
        return state.finished

    def places(self, state: State) -> tuple[int, ...]:
        order = state.finished
        return places_by([order.index(seat) if seat in order else len(order) for seat in range(self.players)])

    def paths(self, state: State) -> dict[MovePath, Move]:
        """The shortest routes come first. The others let a player hop along a way of their own."""
        shortest = self.legal_moves(state)
        others = [Move(chain) for origin in sorted(state.mine) for chain in self._chains(state, origin)]
        return {move.route: move for move in shortest + others}

    def _chains(self, state: State, origin: int) -> list[Route]:
        """The chains of jumps that never land twice in one hole, shorter ones first."""
        chains: list[Route] = [(origin,)]
        for chain in chains:
            if len(chains) > MOST_ROUTES:
                break
            chains += [(*chain, landing) for landing in self._landings(state, chain) if landing not in chain]
        return chains[1:]

    def refusal(self, state: State, path: MovePath) -> str:
        route = tuple(map(int, path))
        if fault := self._fault(state, route):
            return fault
        if route[-1] in route[:-1]:
            return _("This peg has already been here: go on to another hole, or stop.")
        return _("This is a long way round: take a shorter one.")

    def _fault(self, state: State, route: Route) -> str | None:
        """The rule that the last hole of a route breaks, if it breaks one."""
        if len(route) == 1:
            return self._peg_fault(state, route[0])
        origin, here, there = route[0], route[-2], route[-1]
        if route[1] in NEIGHBOURS[origin] and len(route) > 2:
            return _("A step is a whole move: only jumps can follow one another.")
        is_step = len(route) == 2 and there in NEIGHBOURS[origin]
        if is_step and self._may_step(state, origin, there):
            return None
        if is_step and self.options["swap"] and there in state.taken - state.mine:
            return _("This hole is already taken: pegs change places only in your goal corner.")
        if there in state.taken and there != origin:
            return _("This hole is already taken.")
        if self._leaves_goal(state, origin, there):
            return _("A peg that has reached its goal corner stays in it.")
        return _jump_fault(state, here, there)

    def _peg_fault(self, state: State, hole: int) -> str | None:
        if hole not in state.taken:
            return _("There is no peg in this hole.")
        if hole not in state.mine:
            return _("This peg is not yours.")
        if self._routes(state, hole):
            return None
        if hole in self.goal(state.to_act):
            return _("This peg cannot move: it must stay in its goal corner.")
        return _("This peg is shut in: it can neither step nor jump.")

    def move_text(self, state: State, move: Move) -> str:
        return "-".join(map(str, move.route)) or PASS_TEXT

    def parse_move(self, state: State, text: str) -> Move:
        if text.lower() == PASS_TEXT:
            if self.legal_moves(state) != [PASS]:
                raise IllegalMove(_("You may pass only when none of your pegs can move."))
            return PASS
        route = tuple(map(int, text.split("-"))) if re.fullmatch("[0-9]{1,3}(-[0-9]{1,3})+", text) else ()
        if not route or not set(route).issubset(HOLES):
            raise unreadable_move(text, "112-103, 116-103")
        if len(route) == 2 and route[0] in state.mine:
            by_ends = {(known[0], known[-1]): known for known in self._routes(state, route[0])}
            route = by_ends.get(route, route)
        for length in range(1, len(route) + 1):
            if fault := self._fault(state, route[:length]):
                raise IllegalMove(fault)
        if route[-1] == route[0]:
            raise IllegalMove(_("A chain of jumps may not end where it began."))
        return Move(route)

    def position_text(self, state: State) -> str:
        digits = {hole: str(home) for home, pegs in zip(self.homes, state.pegs, strict=True) for hole in pegs}
        board = "".join(digits.get(hole, ".") for hole in HOLES)
        return f"{board} {self.homes[state.to_act]}"

    def parse_position(self, text: str) -> State:
        found = re.fullmatch(r"([1-6.]{121})\s+([1-6])", text)
        if not found:
            raise unreadable_position(self.position_text(self.start()))
        digits = [str(home) for home in self.homes]
        if not set(found[1] + found[2]).issubset([".", *digits]):
            raise BadPosition(
                _("This game is played from corners {corners} only.", corners=", ".join(digits))
            )
        board = dict(zip(HOLES, found[1], strict=True))
        pegs = tuple(Pegs(hole for hole in HOLES if board[hole] == digit) for digit in digits)
        if any(len(own) != PEGS for own in pegs):
            raise BadPosition(_("Each player has exactly ten pegs."))
        # The text does not say who arrived first, so they are ranked by seat.
        finished = tuple(seat for seat, own in enumerate(pegs) if own == self.goal(seat))
        if len(finished) == self.players and self.options["places"]:
            raise BadPosition(_("The game ends when only one player is still on the way."))
        if len(finished) > self._finishers_needed:
            raise BadPosition(_("The game ends as soon as one player has all ten pegs across."))
        return State(pegs, self._next_to_act(digits.index(found[2]), finished), finished)


def _jump_fault(state: State, here: int, there: int) -> str | None:
    if there in NEIGHBOURS[here]:
        return _("After a jump, a peg can only jump again or stop.")
    if there not in JUMPS[here]:
        return _("A peg steps to the next hole, or jumps straight over a neighbour.")
    if JUMPS[here][there] not in state.taken:
        return _("There is no peg to jump over.")
    return None
