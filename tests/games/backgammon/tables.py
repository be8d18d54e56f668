"""Positions for the tests, written as where each seat's checkers stand."""

import json
from pathlib import Path

from jeux.games.backgammon.model.board import side
from jeux.games.backgammon.model.position import position_text
from jeux.games.backgammon.model.state import State, TurnPhase

START = "4HPwATDgc/ABMA"
VECTORS = json.loads((Path(__file__).parents[2] / "data" / "backgammon_plays.json").read_text())


def table(mine, theirs, dice=(), **rest):
    """Seat 0 is on roll. Each side is in its own numbering, and what is not named is borne off."""
    return State(
        (side(mine), side(theirs)), phase=TurnPhase.PLAY if dice else TurnPhase.ROLL, dice=dice, **rest
    )


def position(mine, theirs, dice=(), **rest):
    return position_text(table(mine, theirs, dice, **rest))
