"""Writes a match in the columns that GNU Backgammon reads."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from jeux.core.dice import Faces, Roll
from jeux.core.errors import BadFile
from jeux.core.language import _
from jeux.core.match import Match, Step
from jeux.core.notation.base import seat_name
from jeux.core.notation.tags import UNKNOWN
from jeux.games.backgammon.match_file import tags
from jeux.games.backgammon.model.board import SET_UP
from jeux.games.backgammon.model.state import WIN_REASONS, GameEnd, State, TurnPhase, Win
from jeux.games.backgammon.rules import Cube, Move, Play

MARGIN, COLUMN = 5, 32  # the width of a row's number, and of its left half

Steps = Sequence[Step[State, Move]]


def write_match(match: Match[State, Move]) -> str:
    """The match up to the cursor."""
    start = match.start
    if (
        start.checkers != (SET_UP, SET_UP)
        or start.stake > 1
        or start.phase in (TurnPhase.ANSWER, TurnPhase.OVER)
    ):
        raise BadFile(_("A match file only holds games that begin from the usual set-up. Save a Jeux file."))
    names = [name if (name := seat_name(match, seat)) != UNKNOWN else "" for seat in (0, 1)]
    head, body = _tags(match, names), ["", f" {start.match_to} point match"]
    left, right = (tags.column_name(name) or seat for name, seat in zip(names, tags.SEATS, strict=True))
    for number, steps in enumerate(_games(match.played), 1):
        first, last = (steps[0].before, steps[-1].after) if steps else (start, start)
        cells, end = _cells(steps, last), last.last_game if last.scores != first.scores else None
        if end and _is_uncounted_gammon(end):
            # Other programs would count it twice. With its last play kept aside, they see a resignation.
            head[f"{tags.LAST_PLAY} {number}"] = cells.pop()
        heading = f" {left} : {first.scores[0]}"
        body += [
            "",
            f" Game {number}",
            f"{heading:{MARGIN + COLUMN}}  {right} : {first.scores[1]}",
            *_rows(cells),
        ]
        body += [_result(end, wins_the_match=0 < last.match_to <= max(last.scores))] if end else []
    lines = [f'; [{name} "{tags.one_line(value)}"]' for name, value in head.items()]
    return "\n".join([*lines, *body, "", ""])


def _is_uncounted_gammon(end: GameEnd) -> bool:
    return end.reason == WIN_REASONS[Win.SINGLE] and Win.over(end.checkers[1 - end.winner]) is not Win.SINGLE


def _tags(match: Match[State, Move], names: Sequence[str]) -> dict[str, str]:
    date = {tags.DATE: match.date.isoformat().replace("-", ".")} if match.date else {}
    players = dict(zip(tags.SEATS, names, strict=True))
    rules = {"Crawford": "On"} if match.start.match_to else {"Jacoby": "Off", "Beaver": "Off"}
    return date | tags.kept_tags(match.tags) | players | rules | tags.rules_tag(match.rules)


def _games(steps: Steps) -> Iterator[Steps]:
    first = 0
    for index, step in enumerate(steps, 1):
        if step.after.scores != step.before.scores:
            yield steps[first:index]
            first = index
    if first < len(steps) or not steps:
        yield steps[first:]


def _cells(steps: Steps, last: State) -> list[str]:
    """The players alternate, even over the cube, so their moves fill the columns in turn."""
    cells = [(step.seat, text) for step in steps if (text := _cell(step))]
    stopped = steps[-1].before if steps and not isinstance(steps[-1].move, Roll | Play) else last
    if stopped.dice:
        cells.append((stopped.to_act, _dice(stopped.dice)))
    return [""] * (cells[0][0] if cells else 0) + [text for _seat, text in cells]


def _rows(cells: Sequence[str]) -> list[str]:
    """A short row is padded too: GNU Backgammon would otherwise read the row above it again."""
    pairs = zip_longest(cells[::2], cells[1::2], fillvalue="")
    return [f"{number:3}) {left:{COLUMN}}  {right}" for number, (left, right) in enumerate(pairs, 1)]


def _cell(step: Step[State, Move]) -> str:
    """A roll is written with its play, and a resignation only as the result."""
    if isinstance(step.move, Play):
        legs = (f"{origin}/{target}{'*' * hits}" for origin, target, hits in step.move.steps)
        return " ".join((_dice(step.before.dice), *legs))
    words: dict[Move | None, str] = {
        Cube.DOUBLE: f" Doubles => {2 * step.before.stake}",
        Cube.TAKE: " Takes",
        Cube.DROP: " Drops",
    }
    return words.get(step.move, "")


def _dice(faces: Faces) -> str:
    return "".join(map(str, faces)) + ":"


def _result(end: GameEnd, wins_the_match: bool) -> str:
    indent = MARGIN + 1 + end.winner * (COLUMN + 2)
    points = "1 point" if end.points == 1 else f"{end.points} points"
    return f"{'':{indent}}Wins {points}{' and the match' if wins_the_match else ''}"
