"""English checkers, on 8×8: men step and jump forward, kings both ways, and who cannot move loses."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from jeux.core.draw_rules import NO_HISTORY, DrawHistory
from jeux.core.errors import BadPosition, IllegalMove, unreadable_move, unreadable_position
from jeux.core.language import N_, _, ngettext
from jeux.core.move_paths import MovePath, PathRules
from jeux.core.options import Option
from jeux.core.outcome import Outcome
from jeux.core.rules import by_seat
from jeux.games import checkers
from jeux.games.checkers.board import BEHIND, DIAGONALS, FAR_ROW, FORWARD, NEXT, SQUARES, Direction

DARK, LIGHT = 0, 1
SIDES = (N_("Dark"), N_("Light"))
MEN = 12
NO_PROGRESS_PLIES = 80  # plies: forty moves each
LETTERS = "BW"
# It may stand in PDN's set-up command, and end with the counts of half moves and of full moves.
FEN = re.compile(
    r'(?:[/\[]?FEN:?)?"?([BW]):([BW])([^:]*):(?!\2)[BW]([^:./"]*)(?::H[0-9]+)?(?::F[0-9]+)?\.?"?[/\]]?'
)
EXAMPLE = "B:W21,22,K23:B1,2"

Squares = frozenset[int]
Route = tuple[int, ...]


@dataclass(frozen=True)
class State:
    pieces: tuple[Squares, Squares]  # the squares that each seat holds, with men or kings
    kings: Squares  # of both seats
    to_act: int
    draw_history: DrawHistory = NO_HISTORY

    @property
    def mine(self) -> Squares:
        return self.pieces[self.to_act]

    @property
    def theirs(self) -> Squares:
        return self.pieces[1 - self.to_act]

    @property
    def key(self) -> Hashable:
        return self.pieces, self.kings, self.to_act

    def is_free(self, square: int) -> bool:
        return square not in self.mine and square not in self.theirs

    def directions(self, origin: int) -> tuple[Direction, ...]:
        return DIAGONALS if origin in self.kings else FORWARD[self.to_act]

    def crowns(self, route: Route) -> bool:
        return route[0] not in self.kings and route[-1] in FAR_ROW[self.to_act]


class Move(NamedTuple):
    route: Route  # the square left, then each landing
    captured: tuple[int, ...] = ()  # one for each jump, in order
    crowns: bool = False


def steps(state: State) -> Iterator[Move]:
    for origin in sorted(state.mine):
        for direction in state.directions(origin):
            target = NEXT.get((origin, direction))
            if target and state.is_free(target):
                yield Move((origin, target), crowns=state.crowns((origin, target)))


def further_jumps(state: State, chain: Move) -> Iterator[Move]:
    """The chain, made one jump longer. A man who reaches the far row has none: he jumps as a man."""
    origin, square = chain.route[0], chain.route[-1]
    for direction in state.directions(origin):
        if (square, direction) not in BEHIND:
            continue
        over, target = NEXT[square, direction], BEHIND[square, direction]
        can_be_taken = over in state.theirs and over not in chain.captured
        if can_be_taken and (target == origin or state.is_free(target)):
            route = (*chain.route, target)
            yield Move(route, (*chain.captured, over), state.crowns(route))


class CheckersRules(PathRules[State, Move]):
    GAME = checkers.GAME
    OPTIONS = (
        Option(
            "forced_capture", N_("A jump must be made, and its chain finished"), booklet=False, classic=True
        ),
    )
    RECORDS_PASS_DRAWS = True

    def start(self) -> State:
        return State((Squares(SQUARES[:MEN]), Squares(SQUARES[-MEN:])), Squares(), DARK)

    def legal_moves(self, state: State) -> list[Move]:
        jumps = [jump for origin in sorted(state.mine) for jump in self._chains(state, Move((origin,)))]
        if jumps and self.options["forced_capture"]:
            return jumps
        return [*jumps, *steps(state)]

    def _chains(self, state: State, chain: Move) -> Iterator[Move]:
        longer = list(further_jumps(state, chain))
        must_go_on = longer and self.options["forced_capture"]
        if chain.captured and not must_go_on:
            yield chain
        for jump in longer:
            yield from self._chains(state, jump)

    def bound_to_capture(self, state: State) -> list[int]:
        """The squares of the pieces of which one must jump. Empty where the player is free."""
        if not self.options["forced_capture"]:
            return []
        return [origin for origin in sorted(state.mine) if any(further_jumps(state, Move((origin,))))]

    def apply(self, state: State, move: Move) -> State:
        origin, target = move.route[0], move.route[-1]
        was_king = origin in state.kings
        mine = state.mine - {origin} | {target}
        theirs = state.theirs.difference(move.captured)
        kings = state.kings - {origin, *move.captured}
        if was_king or move.crowns:
            kings |= {target}
        pieces = by_seat(state.to_act, mine, theirs)
        draw_history = state.draw_history.after(state.key) if was_king and not move.captured else NO_HISTORY
        return State(pieces, kings, 1 - state.to_act, draw_history)

    def outcome(self, state: State) -> Outcome | None:
        if not state.mine:
            return Outcome.win(1 - state.to_act, N_("no piece left"))
        if not any(steps(state)) and not self.legal_moves(state):
            return Outcome.win(1 - state.to_act, N_("no move left"))
        return state.draw_history.draw(
            state.key, NO_PROGRESS_PLIES, N_("forty moves with no capture and no man moved")
        )

    def paths(self, state: State) -> dict[MovePath, Move]:
        return {move.route: move for move in self.legal_moves(state)}

    def refusal(self, state: State, path: MovePath) -> str:
        route = tuple(int(place) for place in path)
        if route[-1] not in SQUARES:
            return _("Only the dark squares are played on.")
        if len(route) == 1:
            return self._choice_refusal(state, route[0])
        if route[:-1] in self.paths(state):
            chain = self.paths(state)[route[:-1]]
            if not chain.captured:
                return _("A step is the whole move: only jumps can be chained.")
            if chain.crowns:
                return _("A man who reaches the far row is crowned, and that ends the move.")
        return self._landing_refusal(state, route)

    def _choice_refusal(self, state: State, origin: int) -> str:
        if origin in state.theirs:
            return _("This piece is your opponent's: move one of your own.")
        if origin not in state.mine:
            return _("There is no piece on this square.")
        if self.bound_to_capture(state):
            return self._capture_is_forced(state)
        return _("This piece is blocked: it can neither step nor jump.")

    def _landing_refusal(self, state: State, route: Route) -> str:
        origin, square, target = route[0], route[-2], route[-1]
        is_next = any(NEXT.get((square, way)) == target for way in state.directions(origin))
        if is_next and target in state.theirs:
            return _("A piece is captured by jumping over it, onto a free square just behind.")
        if target != origin and not state.is_free(target):
            return _("This square is already taken.")
        towards = [way for way in DIAGONALS if target in (NEXT.get((square, way)), BEHIND.get((square, way)))]
        if not towards:
            return _("A piece steps to the next square on a diagonal, or jumps over it.")
        if towards[0] not in state.directions(origin):
            return _("Men don't go backwards: only kings do.")
        over = NEXT[square, towards[0]]
        if over == target and len(route) > 2:
            return _("After a jump, a piece goes on only by jumping.")
        if over == target:
            return self._capture_is_forced(state)
        if over in state.mine:
            return _("You cannot jump over your own pieces.")
        if over in state.theirs:
            return _("A piece cannot be jumped twice.")
        return _("There is nothing to jump over: a step is of one square only.")

    def _capture_is_forced(self, state: State) -> str:
        bound = self.bound_to_capture(state)
        return ngettext(
            "Capturing is compulsory: the piece on {squares} must jump.",
            "Capturing is compulsory: one of the pieces on {squares} must jump.",
            len(bound),
            squares=", ".join(map(str, bound)),
        )

    def unfinished(self, state: State, path: MovePath) -> str:
        if len(path) == 1:
            return super().unfinished(state, path)
        return _("The chain must be finished: this piece can jump again.")

    def move_text(self, state: State, move: Move) -> str:
        return ("x" if move.captured else "-").join(map(str, move.route))

    def parse_move(self, state: State, text: str) -> Move:
        """People use `x` and `-` loosely, and leave out the landings of a chain where that is clear."""
        if not re.fullmatch(r"[0-9]{1,2}(?:[-x][0-9]{1,2})+", text.lower()):
            raise unreadable_move(text, "11-15, 9x18x27")
        route = tuple(int(square) for square in re.split("[-x]", text.lower()))
        if not all(square in SQUARES for square in route):
            raise IllegalMove(_("The squares are numbered from 1 to 32."))
        paths = self.paths(state)
        if route in paths:
            return paths[route]
        meant = [move for move in paths.values() if _abridges(route, move.route)]
        if len({frozenset(move.captured) for move in meant}) > 1:
            choices = ", ".join(self.move_text(state, move) for move in meant)
            raise IllegalMove(_("This move is ambiguous. Say which: {choices}.", choices=choices))
        return meant[0] if meant else self.move_along(state, route)

    def position_text(self, state: State) -> str:
        def side(seat: int) -> str:
            squares = sorted(state.pieces[seat])
            return ",".join(f"K{square}" if square in state.kings else str(square) for square in squares)

        return f"{LETTERS[state.to_act]}:W{side(LIGHT)}:B{side(DARK)}"

    def parse_position(self, text: str) -> State:
        found = FEN.fullmatch("".join(text.upper().split()))
        if not found:
            raise unreadable_position(EXAMPLE)
        sides = _read_side(found[3]), _read_side(found[4])
        dark, light = sides if found[2] == LETTERS[DARK] else reversed(sides)
        if len(dict(dark + light)) < len(dark + light):
            raise BadPosition(_("A square holds one piece at most."))
        # A man on his far row can only be a king, though problem books leave out the K.
        kings = Squares(
            square
            for seat, side in ((DARK, dark), (LIGHT, light))
            for square, is_king in side
            if is_king or square in FAR_ROW[seat]
        )
        state = State((Squares(dict(dark)), Squares(dict(light))), kings, LETTERS.index(found[1]))
        _check_possible(state)
        return state


def _abridges(short: Route, whole: Route) -> bool:
    """Whether a route is another with some of the landings between its ends left out."""
    landings = iter(whole[1:-1])
    same_ends = (short[0], short[-1]) == (whole[0], whole[-1])
    return same_ends and all(square in landings for square in short[1:-1])


def _read_side(text: str) -> list[tuple[int, bool]]:
    """Each square of a list such as `1-4,K9`, and whether a king is on it."""
    pieces = []
    for item in filter(None, text.split(",")):
        found = re.fullmatch(r"(K?)([0-9]{1,2})(?:-([0-9]{1,2}))?", item)
        if not found:
            raise unreadable_position(EXAMPLE)
        first, last = int(found[2]), int(found[3] or found[2])
        if not SQUARES[0] <= first <= last <= SQUARES[-1]:
            raise BadPosition(_("The squares are numbered from 1 to 32."))
        pieces += [(square, bool(found[1])) for square in range(first, last + 1)]
    return pieces


def _check_possible(state: State) -> None:
    for side, pieces in zip(SIDES, state.pieces, strict=True):
        if len(pieces) > MEN:
            raise BadPosition(_("{side} can have only twelve pieces.", side=_(side)))
    if not state.theirs:  # the player to act may have none, and has then lost
        raise no_piece(1 - state.to_act)


def no_piece(seat: int) -> BadPosition:
    return BadPosition(_("{side} needs at least one piece.", side=_(SIDES[seat])))
