"""The puzzle generator. It plays backwards from the last pegs, so every puzzle has a solution."""

from collections.abc import Iterator, Sequence
from datetime import date
from random import Random

from jeux.core.chance import Chance
from jeux.games.triangle.board import HOLES, JUMPS, MIRROR, Pegs
from jeux.games.triangle.goal import LEAVE_ONE, Goal, GoalKind
from jeux.games.triangle.puzzles.grades import GRADES
from jeux.games.triangle.puzzles.puzzle import Puzzle

PATTERN_STROKES = (2, 3)  # a pattern is so many holes, with their mirror images
FEWEST_JUMPS = 2
FIRST_HARD_GRADE = 4
WEEK = (2, 2, 3, 3, 4, 4, 5)  # the grade of each day's puzzle, from Monday


def puzzle_of_the_day(day: date) -> Puzzle:
    return new_puzzle(WEEK[day.weekday()], Chance(day.toordinal(), 0).generator())


def new_puzzle(grade: int, random: Random) -> Puzzle:
    """Rejection sampling: the first sound candidate within the grade's difficulty."""
    _name, counts, easiest, hardest = GRADES[grade]
    # Leaving any one peg is never hard with so few, and trying would only keep the player waiting.
    kinds = [kind for kind in GoalKind if kind is not GoalKind.ONE or grade < FIRST_HARD_GRADE]
    candidates = drafts(kinds, counts, random)
    graded = (puzzle for puzzle in candidates if easiest <= puzzle.difficulty < hardest)
    return next(filter(is_sound, graded))


def drafts(kinds: Sequence[GoalKind], counts: Sequence[int], random: Random) -> Iterator[Puzzle]:
    """An endless stream of puzzles of those kinds with so many pegs, of any difficulty."""
    while True:
        if puzzle := _draft(random.choice(kinds), random.choice(counts), random):
            yield puzzle


def sweeps(length: int, count: int, random: Random) -> Iterator[Puzzle]:
    """An endless stream of puzzles with so many pegs, whose par takes a run of that many jumps."""
    while True:
        puzzle = _draft(GoalKind.ONE, count, random, sweep=length)
        if puzzle and max(map(len, puzzle.best_runs)) == length:
            yield puzzle


def is_sound(puzzle: Puzzle) -> bool:
    """Whether it takes some jumps, and its goal is not just another way to say: leave one peg."""
    if len(puzzle.pegs) - puzzle.goal.pegs_left < FEWEST_JUMPS:
        return False
    if puzzle.goal.kind in (GoalKind.HOLE, GoalKind.WHITE):
        return puzzle.odds.solutions < Puzzle(puzzle.pegs).odds.solutions
    return puzzle.goal == LEAVE_ONE or puzzle.goal.pegs_left > 1


def _draft(kind: GoalKind, count: int, random: Random, sweep: int = 0) -> Puzzle | None:
    """Undo jumps until there are enough pegs, the first `sweep` of them by one peg. None at a dead end."""
    last = _pattern(random) if kind is GoalKind.PATTERN else Pegs({random.choice(HOLES)})
    pegs, survivor = last, min(last)
    while len(pegs) < count:
        undoable = [jump for jump in JUMPS if pegs.intersection(jump) == {jump.target}]
        if len(pegs) - len(last) < sweep:
            undoable = [jump for jump in undoable if jump.target == survivor]
        if not undoable:
            return None
        jump = random.choice(undoable)
        pegs = pegs.symmetric_difference(jump)
        survivor = jump.origin if survivor == jump.target else survivor
    match kind:
        case GoalKind.ONE:
            return Puzzle(pegs, LEAVE_ONE)
        case GoalKind.HOLE | GoalKind.PATTERN:
            return Puzzle(pegs, Goal(kind, last, len(last)))
        case GoalKind.WHITE:
            return Puzzle(pegs, Goal(kind, Pegs({survivor})))
        case GoalKind.STUCK:
            return Puzzle.most_stuck(pegs)


def _pattern(random: Random) -> Pegs:
    """Mirror-symmetric, so that it looks like a picture."""
    holes = random.sample(HOLES, random.choice(PATTERN_STROKES))
    return Pegs(holes) | {MIRROR[hole] for hole in holes}
