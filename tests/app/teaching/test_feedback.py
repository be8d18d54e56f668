"""Every legal move is tried at every step of every lesson, and what the tutor says is held to the board."""

from functools import cache
from itertools import product
from typing import NamedTuple

import chess
import pytest

from jeux import catalog
from jeux.app.teaching.exercises import PUPIL, Exercise, read_lesson
from jeux.core.language import LANGUAGES
from jeux.core.match import Step
from jeux.core.move_paths import PathRules
from jeux.core.options import RULE_SETS
from jeux.games.checkers.rules import DARK
from jeux.games.chinesecheckers.board import NEIGHBOURS
from jeux.games.morris.rules import in_mill

games = pytest.mark.parametrize("game", catalog.GAMES)


class Attempt(NamedTuple):
    exercise: Exercise
    number: int  # of the turn
    step: Step
    is_right: bool

    @property
    def feedback(self):
        is_last = self.number == len(self.exercise.turns) - 1
        return (self.exercise.praise if is_last else "") if self.is_right else self.exercise.retry

    def __repr__(self):
        return f"{self.step.text} in “{self.exercise.title}” with {self.exercise.rules.options}"


def rules_to_teach(game):
    """Both rule sets, with every choice of house rules. Mikado's physics is too slow for more than one."""
    rules = catalog.rules(game)
    house_rules = [
        option for option in rules.OPTIONS if not (option.prominent or option.solo or option.hidden)
    ]
    if game == "mikado" or not house_rules:
        return [rules()]
    choices = product(*(option.choices or (False, True) for option in house_rules))
    names = [option.name for option in house_rules]
    chosen = [rules(options=dict(zip(names, values, strict=True))) for values in choices]
    return [*(rules(None, rule_set) for rule_set in RULE_SETS), *chosen]


def every_move(match):
    """With the longer ways round that the mouse can take."""
    rules, state = match.rules, match.state
    routes = rules.paths(state).values() if isinstance(rules, PathRules) else ()
    return dict.fromkeys([*match.legal_moves(), *(rules.move_text(state, move) for move in routes)])


def attempts_from(exercise, match):
    """Depth first. The lesson goes on from each right move, so its later turns must fit them all."""
    number = match.cursor
    if number == len(exercise.turns):
        return
    turn, is_pupil = exercise.turns[number], match.to_act == PUPIL
    for text in every_move(match) if is_pupil else [turn.model]:
        tried = match.at(number)
        is_allowed = turn.allows(tried, text)
        step = tried.play(text, turn.dice if is_allowed else None)
        is_right = is_allowed and turn.is_met_by(step)
        if is_pupil:
            yield Attempt(exercise, number, step, is_right)
        if is_right and (turn.gain is None or text == turn.model):
            yield from attempts_from(exercise, tried)


@cache
def attempts(game):
    exercises = [exercise for rules in rules_to_teach(game) for exercise in read_lesson(rules, "en")]
    return [attempt for exercise in exercises for attempt in attempts_from(exercise, exercise.new_match())]


def has_won(_rules, step):
    return step.outcome is not None and step.outcome.winners == (PUPIL,)


def replies(rules, step):
    return [rules.apply(step.after, move) for move in rules.legal_moves(step.after)]


def is_blocked(rules, step):
    return has_won(rules, step) and step.outcome.reason == "no move left"


def sowing(rules, step):
    return rules.sowing(step.before, step.move)


def stored(_rules, step):
    return step.after.stores[PUPIL] - step.before.stores[PUPIL]


def can_lose_eight(rules, step):
    return any(8 in rules.sowing(step.after, cup).captured.values() for cup in rules.legal_moves(step.after))


def jumps(step):
    return 0 if step.move.target in NEIGHBOURS[step.move.origin] else len(step.move.route) - 1


def chess_move(test):
    return lambda _rules, step: test(step.before.board, step.move)


# By game, words of the tutor's, and what must be so whenever they are said.
CLAIMS = {
    "mancala": {
        "One stone in your store": lambda rules, step: stored(rules, step) == 1,
        "it is your opponent's turn": lambda rules, step: step.after.to_act != PUPIL,
        "stop short of your store": lambda rules, step: stored(rules, step) == 0,
        "That is a capture": lambda rules, step: sowing(rules, step).captured,
        "Your own stay in their cup": lambda rules, step: stored(rules, step) == 9 and step.after.pits[3] > 1,
        "Your last stone goes with them": lambda rules, step: stored(rules, step) == 10,
        "must fall in cup no. 4": lambda rules, step: 9 not in sowing(rules, step).captured.values(),
        "captured the stones opposite": lambda rules, step: sowing(rules, step).captured,
        "captured nothing": lambda rules, step: not sowing(rules, step).captured,
        "Saved!": lambda rules, step: not can_lose_eight(rules, step),
        "could still capture your eight": can_lose_eight,
        "still your turn": lambda rules, step: step.after.to_act == PUPIL and not step.outcome,
        "count for nobody": lambda rules, step: sum(step.outcome.scores) < sum(step.after.pits),
        "go to your store": lambda rules, step: sowing(rules, step).swept,
    },
    "morris": {
        "A mill!": lambda rules, step: step.move.removed,
        "No mill there": lambda rules, step: not step.move.removed,
        "would close the mill on f2": lambda rules, step: any(
            in_mill(after.theirs, "f2") for after in replies(rules, step)
        ),
        "the only one outside a mill": lambda rules, step: all(
            in_mill(step.after.mine, man) for man in step.after.mine
        ),
        "One more man taken": lambda rules, step: step.move.removed,
        "only two men left": lambda rules, step: step.after.men_left(1) == 2,
        "No white man can move": is_blocked,
        "could still move": replies,
    },
    "tictactoe": {
        "would finish their diagonal": lambda rules, step: any(map(rules.outcome, replies(rules, step))),
        "Well seen": lambda rules, step: not any(map(rules.outcome, replies(rules, step))),
        "how games are won": has_won,
        "A corner, yes": lambda rules, step: step.move in ("a1", "a3", "c1", "c3"),
        "only two lines": lambda rules, step: step.move in ("a2", "b1", "b3", "c2"),
    },
    "chinesecheckers": {
        "That is a step": lambda rules, step: jumps(step) == 0,
        "That was a step": lambda rules, step: jumps(step) == 0,
        "That was a jump": lambda rules, step: jumps(step) > 0,
        "Twice as far": lambda rules, step: jumps(step) == 1,
        "nobody can block": lambda rules, step: step.move.target in step.before.taken,
    },
    "checkers": {
        "Captured!": lambda rules, step: len(step.move.captured) == 1,
        "never have to capture": lambda rules, step: not rules.bound_to_capture(step.before),
        "you must": lambda rules, step: rules.bound_to_capture(step.before),
        "Two at once": lambda rules, step: len(step.move.captured) == 2,
        "could also have stopped": lambda rules, step: not rules.options["forced_capture"],
        "Crowned!": lambda rules, step: step.after.kings & step.after.pieces[DARK],
        "No light man is left": lambda rules, step: not step.after.mine,
        "neither step nor jump": is_blocked,
        "could still move": replies,
    },
    "chess": {
        "Taken!": chess_move(chess.Board.is_capture),
        "Saved.": lambda rules, step: step.before.board.is_check(),
        "That is castling": chess_move(chess.Board.is_castling),
        "capture en passant": chess_move(chess.Board.is_en_passant),
        "Promoted!": lambda rules, step: step.move.promotion,
        "Checkmate!": lambda rules, step: step.after.board.is_checkmate(),
    },
}
EVERY_GAME_S_CLAIMS = {"have won": has_won, "You win": has_won, "that is a win": has_won}


@games
def test_what_the_tutor_says_is_true_of_the_board(game):
    claims, said = CLAIMS.get(game, {}), set()
    for attempt in attempts(game):
        for words, is_true in (claims | EVERY_GAME_S_CLAIMS).items():
            if words in attempt.feedback:
                assert is_true(attempt.exercise.rules, attempt.step), words
                said.add(words)
    assert said >= claims.keys()


@games
def test_every_turn_can_be_got_right_and_no_right_move_loses(game):
    turns = {(id(attempt.exercise), attempt.number) for attempt in attempts(game)}
    right = [attempt for attempt in attempts(game) if attempt.is_right]
    assert {(id(attempt.exercise), attempt.number) for attempt in right} == turns
    for attempt in right:
        assert not attempt.step.outcome or set(attempt.step.outcome.winners) <= {PUPIL}


@pytest.mark.parametrize("game", CLAIMS)
def test_a_wrong_move_is_told_what_to_do_and_is_never_as_good_as_a_right_one(game):
    def result(attempt):
        return id(attempt.exercise), attempt.exercise.rules.position_text(attempt.step.after)

    right = {result(attempt) for attempt in attempts(game) if attempt.is_right}
    for attempt in attempts(game):
        if not attempt.is_right:
            assert attempt.feedback
            assert not has_won(attempt.exercise.rules, attempt.step)
            assert result(attempt) not in right


@games
def test_each_exercise_is_whole_in_both_languages_under_all_rules(game):
    for rules in rules_to_teach(game):
        for english, french in zip(*(read_lesson(rules, language) for language in LANGUAGES), strict=True):
            assert english.task != french.task
            assert english.praise != french.praise


def test_mancala_s_lesson_teaches_an_extra_turn_only_where_there_is_one():
    for rule_set, is_taught in (("booklet", False), ("classic", True)):
        lesson = read_lesson(catalog.rules("mancala")(2, rule_set), "en")
        assert any("you play again" in exercise.task for exercise in lesson) == is_taught
        assert any("in an empty cup" in exercise.task for exercise in lesson) == is_taught
