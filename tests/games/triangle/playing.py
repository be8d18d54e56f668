"""What the tests of the triangle's screens all do."""

from jeux.games.triangle.goal import Goal
from jeux.games.triangle.puzzles.hints import Hints
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.puzzles.series import Series, begin

# 4-1 then 1-6 leaves one peg, in hole 6. The other jump, 2-7, leaves two.
PEGS = frozenset({2, 3, 4})
SOLUTION, MISTAKE = ("4-1", "1-6"), "2-7"


def take_up(robot, pegs=PEGS, goal="one", series=Series.SHARED):
    robot.app.open_match(begin(Puzzle(frozenset(pegs), Goal.read(goal)), series))
    return robot.controller.match


def solve(robot):
    robot.play(*(f"{jump.origin}-{jump.target}" for jump in Hints(robot.controller.match).solution()))


def on_the_table(robot):
    return Puzzle.of(robot.controller.match)
