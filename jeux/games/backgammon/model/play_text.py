"""Checker plays as players write them: `8/5 6/5`, `bar/20*`, `6/off`, `24/13`, `13/9(2)`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from jeux.core.errors import IllegalMove, unreadable_move
from jeux.core.language import _
from jeux.games.backgammon.model.board import BAR, OFF, Board, CheckerMove, PartialPlay, Route

Leg = tuple[int, int]  # where a checker starts and where it stops, with one die or several

NAMES = {BAR: "bar", OFF: "off"}
PLACES = {str(place): place for place in range(OFF, BAR + 1)} | {name: place for place, name in NAMES.items()}
EXAMPLES = "roll, 8/5 6/5, bar/20*, 6/off"
ILLEGAL = "illegal"  # before a play that broke the rules and was let stand


def play_text(steps: Sequence[CheckerMove]) -> str:
    return " ".join(f"{_name(step.origin)}/{_name(step.target)}{'*' if step.hits else ''}" for step in steps)


def _name(place: int) -> str:
    return NAMES.get(place, str(place))


def parse_legs(text: str) -> list[Leg]:
    """The rearmost first. Stars are passed over, since the board says what is hit."""
    legs: list[Leg] = []
    for word in text.lower().replace(",", " ").split():
        found = re.fullmatch(r"(\w+(?:/\w+\*?)+)(?:\(([1-4])\))?\*?", word)
        names = found[1].replace("*", "").split("/") if found else []
        if not found or not all(name in PLACES for name in names):
            raise unreadable_move(text, EXAMPLES)
        legs += list(pairwise(PLACES[name] for name in names)) * int(found[2] or 1)
    if not legs:
        raise unreadable_move(text, EXAMPLES)
    return sorted(legs, reverse=True)


def regardless_of_the_dice(board: Board, legs: Sequence[Leg]) -> tuple[CheckerMove, ...]:
    """The steps of an illegal play. It still needs checkers to move, and points on which they can land."""
    steps, waiting = [], list(legs)
    while waiting:
        origin, target = next((leg for leg in waiting if board.mine[leg[0]]), waiting[0])
        waiting.remove((origin, target))
        if origin == OFF or not board.mine[origin]:
            raise IllegalMove(_("You have no checker there."))
        if board.is_held(target):
            raise IllegalMove(_("Your opponent holds this point, with two checkers or more."))
        steps.append(CheckerMove(origin, target, hits=bool(board.enemies(target))))
        board = board.after(origin, target)
    return tuple(steps)


def readings(play_so_far: PartialPlay, legs: Sequence[Leg]) -> Iterator[tuple[Route, Board]]:
    """Each way of making these legs one die at a time, in any order, and the board that it leaves."""
    if not legs:
        yield (), play_so_far.board
    if not 0 < len(legs) <= len(play_so_far.dice):
        return
    for step, after in play_so_far.onward():
        for origin, target in dict.fromkeys(legs):
            if origin != step.origin or target > step.target:
                continue
            rest = list(legs)
            rest.remove((origin, target))
            if target < step.target:
                rest.append((step.target, target))
            for route, board in readings(after, rest):
                yield (step.origin, step.target, *route), board
