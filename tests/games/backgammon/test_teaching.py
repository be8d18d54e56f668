"""The lesson says what holds under the rules in force."""

import pytest

from jeux.app.teaching.exercises import read_lesson
from jeux.games.backgammon.model.board import BAR, pips
from jeux.games.backgammon.model.state import TurnPhase
from jeux.games.backgammon.rules import BackgammonRules

rule_sets = pytest.mark.parametrize("rule_set", ["booklet", "classic"])


def lesson(rule_set="booklet", **options):
    return {step.title: step for step in read_lesson(BackgammonRules(2, rule_set, options), "en")}


def endings(exercise):
    """Each way to make the pupil's last move: whether it is accepted, and what it leaves."""
    match = exercise.new_match()
    *earlier, last = exercise.turns
    for turn in earlier:
        match.play(turn.model, turn.dice)
    for move in match.legal_moves():
        yield last.allows(match, move), match.at(match.cursor).play(move, last.dice).after


@rule_sets
def test_the_start_is_taught_as_it_is_played(rule_set):
    first, second, *_rest = lesson(rule_set).values()
    ((_is_accepted, state),) = endings(first)
    assert state.to_act == 0
    assert ("again" in first.praise) == (state.phase is TurnPhase.ROLL) == (rule_set == "booklet")
    assert second.new_match().state.dice == state.dice


@rule_sets
@pytest.mark.parametrize(
    ("title", "is_right"),
    [
        ("Hold a point", lambda state: state.checkers[0][5] == 2),
        ("Hit", lambda state: state.checkers[1][BAR] == 1),
        ("Come back in", lambda state: state.checkers[0][BAR] == 0),
        ("A double", lambda state: pips(state.checkers[0]) == 167 - 20),
        ("Bear off", lambda state: state.phase is TurnPhase.OVER),
    ],
)
def test_a_move_is_praised_if_and_only_if_the_praise_is_true(rule_set, title, is_right):
    exercise = lesson(rule_set)[title]
    for is_accepted, state in endings(exercise):
        assert is_accepted == is_right(state)
        assert is_accepted or exercise.retry


@rule_sets
def test_a_gammon_is_taught_only_where_it_counts(rule_set):
    exercise = lesson(rule_set)["Bear off"]
    (won,) = (state for is_accepted, state in endings(exercise) if is_accepted)
    assert ("gammon" in exercise.praise) == (won.scores == (2, 0)) == (rule_set == "classic")


def test_the_cube_is_taught_only_where_it_is_used():
    exercise = lesson()["The doubling cube"]
    assert not exercise.turns[0].allows(exercise.new_match(), "roll")
    assert "The doubling cube" not in lesson(cube=False)
