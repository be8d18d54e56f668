"""Nine men's morris: place nine men, slide them along the lines, and close mills."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from jeux.core.draw_rules import NO_HISTORY, DrawHistory
from jeux.core.errors import BadPosition, IllegalMove, unreadable_move, unreadable_position
from jeux.core.language import N_, _
from jeux.core.move_paths import MovePath, PathRules
from jeux.core.options import Option
from jeux.core.outcome import Outcome
from jeux.core.rules import by_seat
from jeux.games import morris
from jeux.games.morris.board import LINES_THROUGH, NEIGHBOURS, POINTS

SIDES = (N_("Black"), N_("White"))
MEN = 9
FEWEST_MEN = 3  # with these a player may fly, and with fewer has lost
NO_PROGRESS_PLIES = 100  # fifty moves each
LETTERS = "bw"

Men = frozenset[str]


@dataclass(frozen=True)
class State:
    men: tuple[Men, Men]  # the points that each seat holds
    in_hand: tuple[int, int]
    to_act: int
    draw_history: DrawHistory = NO_HISTORY

    @property
    def mine(self) -> Men:
        return self.men[self.to_act]

    @property
    def theirs(self) -> Men:
        return self.men[1 - self.to_act]

    @property
    def is_placing(self) -> bool:
        return self.in_hand[self.to_act] > 0

    @property
    def places_in_a_step(self) -> int:
        """How many places of a path move the man. One more names the man to remove."""
        return 1 if self.is_placing else 2

    @property
    def key(self) -> Hashable:
        return self.men, self.in_hand, self.to_act

    def is_free(self, point: str) -> bool:
        return point not in self.mine and point not in self.theirs

    def men_left(self, seat: int) -> int:
        return len(self.men[seat]) + self.in_hand[seat]


class Move(NamedTuple):
    origin: str | None  # None for a man placed from the hand
    target: str
    removed: str | None = None


def in_mill(men: Men, point: str) -> bool:
    return any(men.issuperset(line) for line in LINES_THROUGH[point])


def removable(men: Men) -> list[str]:
    """A man in a mill is safe, unless all of them are."""
    exposed = [point for point in men if not in_mill(men, point)]
    return sorted(exposed or men)


class MorrisRules(PathRules[State, Move]):
    GAME = morris.GAME
    OPTIONS = (Option("flying", N_("A player with three men may fly to any free point"), booklet=True),)

    def start(self) -> State:
        return State((Men(), Men()), (MEN, MEN), to_act=0)

    def may_fly(self, state: State) -> bool:
        return self.options["flying"] and state.men_left(state.to_act) == FEWEST_MEN

    def legal_moves(self, state: State) -> list[Move]:
        moves = []
        for origin, target in self._steps(state):
            closes_mill = in_mill(state.mine - {origin} | {target}, target)
            if closes_mill and state.theirs:
                moves += [Move(origin, target, removed) for removed in removable(state.theirs)]
            else:
                moves.append(Move(origin, target))
        return moves

    def _steps(self, state: State) -> Iterator[tuple[str | None, str]]:
        free = [point for point in POINTS if state.is_free(point)]
        if state.is_placing:
            yield from ((None, target) for target in free)
            return
        for origin in sorted(state.mine):
            within_reach = POINTS if self.may_fly(state) else NEIGHBOURS[origin]
            yield from ((origin, target) for target in within_reach if target in free)

    def apply(self, state: State, move: Move) -> State:
        mine = state.mine - {move.origin} | {move.target}
        theirs = state.theirs - {move.removed}
        in_hand = list(state.in_hand)
        if state.is_placing:
            in_hand[state.to_act] -= 1
        men = by_seat(state.to_act, mine, theirs)
        draw_history = NO_HISTORY if move.removed else state.draw_history.after(state.key)
        return State(men, (in_hand[0], in_hand[1]), 1 - state.to_act, draw_history)

    def outcome(self, state: State) -> Outcome | None:
        for seat in (state.to_act, 1 - state.to_act):
            if state.men_left(seat) < FEWEST_MEN:
                return Outcome.win(1 - seat, N_("only two men left"))
        if not any(self._steps(state)):
            return Outcome.win(1 - state.to_act, N_("no move left"))
        return state.draw_history.draw(state.key, NO_PROGRESS_PLIES, N_("fifty moves with no mill"))

    def paths(self, state: State) -> dict[MovePath, Move]:
        return {tuple(filter(None, move)): move for move in self.legal_moves(state)}

    def refusal(self, state: State, path: MovePath) -> str:
        point = str(path[-1])
        if len(path) > state.places_in_a_step:
            return self._removal_refusal(state, path)
        if len(path) == state.places_in_a_step:
            if not state.is_free(point):
                return _("This point is already taken.")
            return _("A man moves along a line, to the next point.")
        if point in state.mine:
            return _("This man is shut in: no point beside him is free.")
        if point in state.theirs:
            return _("This man is your opponent's: move one of your own.")
        return _("All your men are placed: now move one of them.")

    def _removal_refusal(self, state: State, path: MovePath) -> str:
        if path[:-1] in self.paths(state):
            return _("Only a move that closes a mill removes a man.")
        if path[-1] in state.theirs:
            return _("This man is part of a mill: he is protected.")
        return _("Your mill removes one of your opponent's men.")

    def unfinished(self, state: State, path: MovePath) -> str:
        return _("Your mill removes one of your opponent's men.")

    def move_text(self, state: State, move: Move) -> str:
        origin = f"{move.origin}-" if move.origin else ""
        removal = f"x{move.removed}" if move.removed else ""
        return origin + move.target + removal

    def parse_move(self, state: State, text: str) -> Move:
        point = "(" + "|".join(POINTS) + ")"
        found = re.fullmatch(f"(?:{point}-)?{point}(?:x{point})?", text.lower())
        if not found:
            raise unreadable_move(text, "d7, d7-d6, g7xa1")
        if found[1] and state.is_placing:
            raise IllegalMove(_("Men move only once all nine are placed."))
        if not found[1] and not state.is_placing:
            raise IllegalMove(_("All your men are placed: now move one of them."))
        return self.move_along(state, tuple(filter(None, found.groups())))

    def position_text(self, state: State) -> str:
        letters = {point: LETTERS[seat] for seat in (0, 1) for point in state.men[seat]}
        board = "".join(letters.get(point, ".") for point in POINTS)
        return f"{board} {LETTERS[state.to_act]} {state.in_hand[0]} {state.in_hand[1]}"

    def parse_position(self, text: str) -> State:
        found = re.fullmatch(r"([bw.]{24})\s+([bw])\s+([0-9])\s+([0-9])", text)
        if not found:
            raise unreadable_position(self.position_text(self.start()))
        board = dict(zip(POINTS, found[1], strict=True))
        black, white = (Men(point for point in POINTS if board[point] == letter) for letter in LETTERS)
        state = State((black, white), (int(found[3]), int(found[4])), LETTERS.index(found[2]))
        for seat in (0, 1):
            if state.men_left(seat) > MEN:
                raise too_many_men(seat)
        fewer, more = sorted((0, 1), key=state.men_left)
        # The game ends as soon as one player is down to two men.
        if state.men_left(fewer) < FEWEST_MEN - 1 or state.men_left(more) < FEWEST_MEN:
            raise BadPosition(
                _("{side} needs at least three men, on the board or in hand.", side=_(SIDES[fewer]))
            )
        return state


def too_many_men(seat: int) -> BadPosition:
    return BadPosition(_("{side} can have only nine men, on the board and in hand.", side=_(SIDES[seat])))
