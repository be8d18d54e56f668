"""The lesson and the rules page say what holds under the rules in force."""

import pytest

from jeux.app.teaching.exercises import read_lesson
from jeux.app.teaching.markup import read_page
from jeux.games.shutthebox.rules import ShutTheBoxRules


def judged(exercise):
    """The pupil's choices, as those that are accepted and those that are not."""
    match, right, wrong = exercise.new_match(), set(), set()
    for turn in exercise.turns:
        for move in match.legal_moves():
            (right if turn.allows(match, move) else wrong).add(move)
        match.play(turn.model, turn.dice)
    return right, wrong


@pytest.mark.parametrize("most", [9, 2])
def test_every_move_of_the_lesson_gets_an_answer_that_is_true(most):
    nine, share, high, stuck, shut = read_lesson(ShutTheBoxRules(options={"most_numbers": most}), "en")
    for exercise, model, total in ((nine, "9", 9), (high, "7", 7)):
        right, wrong = judged(exercise)
        assert right - {"roll"} == {model}
        assert {sum(map(int, move.split("+"))) for move in wrong} == {total}
        assert f"makes {total}" in exercise.retry
    right, wrong = judged(share)
    assert not wrong
    assert ("even more" in share.task) == ("5+3+2" in right) == (most == 9)
    assert judged(stuck) == ({"roll", "pass"}, set())
    assert judged(shut) == ({"roll1", "3+1"}, {"roll"})


@pytest.mark.parametrize("rounds", [1, 3])
def test_the_page_owns_up_to_rounds(rounds):
    page = read_page(ShutTheBoxRules(options={"rounds": rounds}), "en")
    assert ("our addition" in str(page)) == (rounds > 1)
