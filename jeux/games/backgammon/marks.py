"""The marks and arrows on a backgammon board: where a checker may go, a hint, and the last play."""

from collections import Counter

from jeux.core.match import Step
from jeux.core.move_paths import MovePath
from jeux.games.backgammon import geometry
from jeux.games.backgammon.checker_input import CheckerInput, route
from jeux.games.backgammon.geometry import CHECKER
from jeux.games.backgammon.model.board import legs
from jeux.games.backgammon.model.state import State
from jeux.games.backgammon.rules import Move
from jeux.ui.dice.caption import CAPTION
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.scenes.marks import Mark, mark_area, mark_round
from jeux.ui.theme import BRASS
from jeux.ui.widgets import decorations

RADIUS = CHECKER + 3


def draw_mark(canvas: Canvas, play: CheckerInput, place: int, mark: Mark) -> None:
    board = play.board
    if mark in (Mark.HOVER, Mark.CURSOR):
        if play.picker.following():
            mark_area(canvas, geometry.area(place, play.is_near), 12, mark)
    elif mark is Mark.CHOSEN:
        if play.is_holding and place == play.picker.path[-1]:
            mark_round(canvas, play.top(board, place), CHECKER + 8, Mark.HOVER)
    elif not play.is_holding:
        mark_round(canvas, play.top(board, place), RADIUS, Mark.POSSIBLE)
    else:
        mark = Mark.VICTIM if board.enemies(place) else Mark.TARGET
        mark_round(canvas, play.top(board, place, more=1), RADIUS, mark)


def draw_hint(canvas: Canvas, play: CheckerInput, path: MovePath) -> None:
    """An arrow for each die that is still to be played, as long as the player follows the hint."""
    advised, made = Counter(legs(route(path))), Counter(legs(route(play.moved)))
    if made - advised:
        return
    board = play.board
    for (origin, target), times in (advised - made).items():
        start, end = play.top(board, origin), play.top(board, target, more=1)
        mark_round(canvas, end, RADIUS, Mark.HINT)
        canvas.arrow(start, end.move_towards(start, CHECKER / 2), BRASS)
        if times > 1:
            decorations.tag(canvas, start.lerp(end, 0.5), f"×{times}", CAPTION)
        for _checker in range(times):
            board = board.after(origin, target)


def draw_last_play(canvas: Canvas, step: Step[State, Move], is_near: bool) -> None:
    """A halo round each checker that came, and a ghost where one left."""
    counts = zip(step.before.checkers[step.seat], step.after.checkers[step.seat], strict=True)
    for place, (before, after) in enumerate(counts):
        for index in range(min(before, after), max(before, after)):
            spot = geometry.slot(place, is_near, index)
            mark_round(canvas, spot, CHECKER + 5 if after > before else CHECKER - 4, Mark.LAST)
