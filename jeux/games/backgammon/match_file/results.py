"""What a game's last lines say of its result. Programs leave out much of it."""

import re

from jeux.games.backgammon.match_file.rows import Columns, Verb
from jeux.games.backgammon.model.state import State, Win


def written_points(columns: Columns) -> int | None:
    """The last word on it is the winner's."""
    return next((cell.points for cell in reversed(columns.results) if cell.points), None)


def named_worth(columns: Columns) -> Win:
    words = re.findall(r"\w+", " ".join(cell.tail for cell in columns.results).upper())
    return next((worth for worth in Win if worth.name in words), Win.SINGLE)


def shown_winner(state: State, columns: Columns) -> int | None:
    """By the column of the result, or else by who alone could have won "the match" with those points."""
    for cell in sorted(columns.results, key=lambda cell: cell.seat is None):
        if (seat := columns.seat_of(cell)) is not None:
            return seat if cell.verb is Verb.WIN else 1 - seat
    ends_match = any("match" in cell.tail.lower() for cell in columns.results)
    points = written_points(columns) or 0
    able = [seat for seat, score in enumerate(state.scores) if score + points >= state.match_to]
    return able[0] if ends_match and len(able) == 1 else None


def is_jacoby(ended: State, columns: Columns) -> bool:
    """The Jacoby rule of money play, which few files state: no gammon counts until the cube is turned."""
    is_gammon = ended.last_game is not None and ended.last_game.points > ended.stake
    return is_gammon and not ended.match_to and ended.stake == written_points(columns) == 1
