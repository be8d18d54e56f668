from jeux.games.triangle.puzzles.hints import Hints
from jeux.games.triangle.puzzles.puzzle import Puzzle


def test_help_follows_the_match():
    match = Puzzle(frozenset({2, 3, 4})).match()
    helping = Hints(match)
    assert (helping.can_be_solved(), helping.peg_to_move(), len(helping.solution())) == (True, 4, 2)
    match.play("2-7")
    assert (helping.can_be_solved(), helping.peg_to_move(), helping.solution()) == (False, None, [])
    assert helping.last_solvable() == 0


def test_the_last_solvable_point_is_just_before_the_mistake():
    match = Puzzle(frozenset(range(2, 16))).match()
    helping = Hints(match)
    while not match.outcome:
        match.play(match.legal_moves()[0])
    assert not match.outcome.winners
    match.go_to(helping.last_solvable())
    assert helping.can_be_solved()
    match.redo()
    assert not helping.can_be_solved()


def test_a_hopeless_start_has_no_solvable_point():
    assert Hints(Puzzle(frozenset({1, 2, 15})).match()).last_solvable() is None
