"""What is written and marked on a backgammon board: numbers, where a checker may go, hints, the last play."""

from collections import Counter

from jeux.core.language import ngettext
from jeux.core.match import Match
from jeux.core.move_paths import MovePath, Place
from jeux.games.backgammon import geometry
from jeux.games.backgammon.checker_input import CheckerInput, route
from jeux.games.backgammon.geometry import BOARD, CHECKER, CUBE_WELL, FRAME, IN_A_ROW, TRAYS, WALL
from jeux.games.backgammon.model.board import OFF, POINTS, Side, legs, pips
from jeux.games.backgammon.model.state import State
from jeux.games.backgammon.rules import Move, Play
from jeux.ui.dice.caption import CAPTION
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import LABEL
from jeux.ui.scenes.marks import Mark, mark_area, mark_round
from jeux.ui.theme import BRASS, IVORY
from jeux.ui.widgets import buttons, decorations

RADIUS = CHECKER + 3
NUMBERS = LABEL.sized(26)


def draw_numbers(canvas: Canvas, is_near: bool, is_crawford: bool) -> None:
    for point in POINTS:
        spot = geometry.along(point, is_near, -FRAME / 2)
        canvas.text(str(point), spot, NUMBERS, buttons.PALE_WOOD[0], "center")
    if is_crawford:
        canvas.text("Crawford", CUBE_WELL.center, NUMBERS, BRASS, "center", CUBE_WELL.width + WALL)


def draw_counts(canvas: Canvas, side: Side, is_near: bool, is_still: bool) -> None:
    """A player's pips, the checkers that they have borne off, and those of each tall stack."""
    y = geometry.along(OFF, is_near, -FRAME / 2).y
    race = ngettext("{count} pip", "{count} pips", pips(side))
    decorations.tag(canvas, (BOARD.centerx, y), race, NUMBERS.sized(22))
    if side[OFF]:
        canvas.text(str(side[OFF]), (TRAYS.centerx, y), NUMBERS, BRASS, "center")
    for place, count in enumerate(side):
        if place != OFF and count > IN_A_ROW and is_still:
            decorations.tag(canvas, geometry.slot(place, is_near, count - 1), str(count), NUMBERS, IVORY)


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


def draw_offer(canvas: Canvas, play: CheckerInput, pointed: Place | None) -> None:
    """The only way to play, or else what a click would play."""
    if play.forced:
        draw_hint(canvas, play, play.forced)
    elif pointed is not None and (path := play.click(int(pointed))):
        _draw_preview(canvas, play, path)


def _draw_preview(canvas: Canvas, play: CheckerInput, path: MovePath) -> None:
    """Where a click would take checkers: a fine arrow for each die."""
    board = play.board
    for origin, target in legs(route(path[len(play.moved) :])):
        start, end = play.top(board, origin), play.top(board, target, more=1)
        canvas.arrow(start, end.move_towards(start, CHECKER / 2), IVORY, width=7)
        mark_round(canvas, end, RADIUS, Mark.VICTIM if board.enemies(target) else Mark.TARGET)
        board = board.after(origin, target)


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


def draw_last_play(canvas: Canvas, match: Match[State, Move], facing: int) -> None:
    """A halo round each checker that came, and a ghost where one left."""
    step = next((step for step in reversed(match.played) if isinstance(step.move, Play)), None)
    if step is None or step.after.checkers != match.state.checkers or step.after.last_game:
        return
    counts = zip(step.before.checkers[step.seat], step.after.checkers[step.seat], strict=True)
    for place, (before, after) in enumerate(counts):
        for index in range(min(before, after), max(before, after)):
            spot = geometry.slot(place, step.seat == facing, index)
            mark_round(canvas, spot, CHECKER + 5 if after > before else CHECKER - 4, Mark.LAST)
