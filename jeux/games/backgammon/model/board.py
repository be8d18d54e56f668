"""The checkers, and how the dice move them. Each player counts the points from their own home, 1 to 24."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from jeux.core.dice import Faces

CHECKERS = 15
OFF, BAR = 0, 25
HOME = 6  # the highest point of a home board
POINTS = range(1, BAR)

Side = tuple[int, ...]  # how many checkers a player has at each place, from OFF to BAR
Route = tuple[int, ...]  # from, to, from, to…, one die at a time


def side(counts: Mapping[int, int]) -> Side:
    """A side with checkers at these places, and the rest borne off."""
    return (CHECKERS - sum(counts.values()), *(counts.get(place, 0) for place in (*POINTS, BAR)))


SET_UP = side({24: 2, 13: 5, 8: 3, 6: 5})


def opposite(point: int) -> int:
    """The other player's number for a point."""
    return BAR - point


def pips(checkers: Side) -> int:
    """The pip count."""
    return sum(place * count for place, count in enumerate(checkers))


def rearmost(checkers: Side) -> int:
    return next(place for place in range(BAR, OFF - 1, -1) if checkers[place])


class CheckerMove(NamedTuple):
    """What one die does."""

    origin: int
    target: int
    hits: bool = False


class Board(NamedTuple):
    """The checkers as one of the players sees them."""

    mine: Side
    theirs: Side

    @property
    def turned(self) -> "Board":
        return Board(self.theirs, self.mine)

    @property
    def is_won(self) -> bool:
        return self.mine[OFF] == CHECKERS

    @property
    def is_race(self) -> bool:
        """Whether the two sides have passed each other."""
        return rearmost(self.mine) < opposite(rearmost(self.theirs))

    def enemies(self, point: int) -> int:
        return self.theirs[opposite(point)] if point in POINTS else 0

    def is_held(self, point: int) -> bool:
        return self.enemies(point) > 1

    def steps(self, die: int) -> Iterator[CheckerMove]:
        """What a die can do, whatever then becomes of the other one."""
        last = rearmost(self.mine)
        for origin in (BAR,) if last == BAR else range(last, OFF, -1):
            if not self.mine[origin]:
                continue
            target = origin - die
            if target > OFF:
                if not self.is_held(target):
                    yield CheckerMove(origin, target, hits=self.enemies(target) == 1)
            elif last <= HOME and (target == OFF or origin == last):
                yield CheckerMove(origin, OFF)

    def after(self, origin: int, target: int) -> "Board":
        """A checker moves, and sends a blot that it lands on to the bar."""
        theirs = _moved(self.theirs, opposite(target), BAR) if self.enemies(target) else self.theirs
        return Board(_moved(self.mine, origin, target), theirs)


def _moved(checkers: Side, origin: int, target: int) -> Side:
    counts = list(checkers)
    counts[origin] -= 1
    counts[target] += 1
    return tuple(counts)


class PartialPlay(NamedTuple):
    """A roll in the middle of being played: the board so far, and the dice that are left."""

    board: Board
    dice: Faces  # those still unplayed, the highest first

    def onward(self) -> Iterator[tuple[CheckerMove, "PartialPlay"]]:
        """Every next step and where it leads: the rearmost checker first, then the higher die."""
        choices = [(step, die) for die in dict.fromkeys(self.dice) for step in self.board.steps(die)]
        for step, die in sorted(choices, key=lambda choice: -choice[0].origin):
            unplayed = self.dice[1:] if die == self.dice[0] else self.dice[:1]
            yield step, PartialPlay(self.board.after(step.origin, step.target), unplayed)

    def along(self, route: Route) -> "PartialPlay":
        """The partial play after a legal route's whole steps. If both dice fit one, it uses the lower."""
        play_so_far = self
        for leg in legs(route):
            play_so_far = [
                after for step, after in play_so_far.onward() if (step.origin, step.target) == leg
            ][-1]
        return play_so_far


def first_stage(board: Board, faces: Faces) -> PartialPlay:
    """Doubles are played four times."""
    dice = faces * 2 if len(set(faces)) == 1 else faces
    return PartialPlay(board, tuple(sorted(dice, reverse=True)))


def legs(route: Route) -> list[tuple[int, int]]:
    return list(zip(route[::2], route[1::2], strict=False))


@lru_cache(maxsize=16)
def plays(start: PartialPlay) -> Mapping[Board, tuple[CheckerMove, ...]]:
    """Each board that a roll can lead to, with one way there. With no play, it is the same board."""
    reached: dict[PartialPlay, tuple[CheckerMove, ...]] = {start: ()}
    wins: dict[Board, tuple[CheckerMove, ...]] = {}  # the last checker goes off by the shortest way
    # Breadth-first, a die at a time: as many dice as possible must be played.
    while further := _one_die_further(reached):
        reached = further
        wins = {
            play_so_far.board: steps for play_so_far, steps in reached.items() if play_so_far.board.is_won
        } | wins
    # Where only one can be, it is the higher if possible.
    unplayed = min(play_so_far.dice for play_so_far in reached)
    return {
        play_so_far.board: wins.get(play_so_far.board, steps)
        for play_so_far, steps in reached.items()
        if play_so_far.dice == unplayed
    }


def _one_die_further(
    reached: Mapping[PartialPlay, tuple[CheckerMove, ...]],
) -> dict[PartialPlay, tuple[CheckerMove, ...]]:
    further: dict[PartialPlay, tuple[CheckerMove, ...]] = {}
    for play_so_far, steps in reached.items():
        for step, after in play_so_far.onward():
            further.setdefault(after, (*steps, step))
    return further


def routes(start: PartialPlay) -> list[tuple[Route, Board]]:
    """Every legal order of every play, and the board that it leads to."""
    legal = plays(start)

    @cache  # memoised: the orders of a double transpose again and again
    def routes_from(play_so_far: PartialPlay) -> list[tuple[Route, Board]]:
        onward = list(play_so_far.onward())
        if not onward:
            return [((), play_so_far.board)] if play_so_far.board in legal else []
        return [
            ((step.origin, step.target, *rest), board)
            for step, after in onward
            for rest, board in routes_from(after)
        ]

    return [(route, board) for route, board in routes_from(start) if route]
