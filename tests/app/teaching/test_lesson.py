import pygame as pg
import pytest

from jeux import catalog
from jeux.app.cards.setup import SetupCard
from jeux.app.teaching.exercises import PUPIL, read_lesson
from jeux.app.teaching.lesson import Lesson, start_lesson
from jeux.app.teaching.tutor import Tutor
from jeux.core.language import LANGUAGES
from jeux.core.match import Match
from jeux.ui.scenes.scene import click
from tests.app.teaching.test_feedback import rules_to_teach
from tests.support import misprints, moves

games = pytest.mark.parametrize("game", catalog.GAMES)


def learn(robot, game, number=0):
    start_lesson(robot.app, game)
    robot.click(f"step:{number}")
    return robot.stack.top.tutor


def settle(robot, tutor):
    robot.wait_until(lambda: tutor.is_done or (tutor.may_play and not tutor.scene.is_busy))


def make(robot, tutor, move):
    """With the mouse. It returns as soon as the move is judged."""
    cursor = tutor.match.cursor
    robot.do(tutor.scene.input_script(move))
    robot.wait_until(lambda: tutor.match.cursor != cursor)


def assert_readable(robot, *texts):
    shown = robot.words()
    assert all(text in shown for text in texts)
    assert misprints(robot) == []


@games
def test_a_lesson_is_played_through_with_the_mouse_and_saves_nothing(launch, tmp_path, game):
    robot = launch((960, 600), "fr")
    robot.app.prefer("larger_text", True)
    robot.app.saved_games.flush()
    files = set((tmp_path / "home").rglob("*"))
    tutor = learn(robot, game)
    for exercise in tutor.exercises:
        while not tutor.is_done:
            assert_readable(robot, exercise.title, exercise.task)
            make(robot, tutor, tutor.turn.model)
            assert not tutor.is_mistaken, exercise.title
            settle(robot, tutor)
        assert_readable(robot, exercise.task, exercise.praise)
        robot.click("onward")
    robot.app.saved_games.flush()
    assert isinstance(robot.stack.top, SetupCard)
    assert set((tmp_path / "home").rglob("*")) == files


@games
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_task_and_its_longest_remark_fit_the_smallest_window(launch, game, language):
    robot = launch((960, 600), language)
    robot.app.prefer("larger_text", True)
    lessons = [read_lesson(rules, language) for rules in rules_to_teach(game)]
    by_words = {(one.task, one.praise, one.retry): one for lesson in lessons for one in lesson}
    tutor = Tutor(robot.app, list(by_words.values()))
    robot.stack.open(Lesson(tutor))
    for exercise in tutor.exercises:
        tutor.refusal = max(exercise.praise, exercise.retry, key=len)
        assert_readable(robot, exercise.title, exercise.task, tutor.refusal)
        robot.press(pg.K_PAGEDOWN)


@games
def test_every_move_that_is_accepted_is_legal_and_the_texts_are_in_both_languages(game):
    for exercise, french in zip(
        read_lesson(catalog.rules(game)(), "en"), read_lesson(catalog.rules(game)(), "fr"), strict=True
    ):
        assert all((exercise.title, exercise.task, exercise.praise))
        assert exercise.task != french.task
        match = exercise.new_match()
        assert match.to_act == PUPIL
        for turn in exercise.turns:
            assert all(turn.allows(match, move) for move in turn.moves)
            for other in turn.moves[1:]:
                match.at(match.cursor).play(other)
            assert turn.is_met_by(match.play(turn.model, turn.dice))
        if "have won" in exercise.praise or "a win" in exercise.praise:
            assert match.outcome.winners == (PUPIL,)


def test_a_lesson_may_have_a_single_exercise(robot):
    robot.stack.open(Lesson(Tutor(robot.app, read_lesson(catalog.rules("morris")(), "en")[:1])))
    assert "step 1 of 1" in robot.words()


def test_a_wrong_move_is_shown_answered_and_taken_back(robot):
    tutor = learn(robot, "morris", 2)
    make(robot, tutor, "g7")
    assert "White would close the mill" in robot.words()
    assert not tutor.may_play
    settle(robot, tutor)
    assert tutor.match.cursor == 0
    make(robot, tutor, "f2")
    settle(robot, tutor)
    assert "Well seen" in robot.words()
    assert "White would close the mill" not in robot.words()


def test_the_wrong_stick_is_put_back_even_though_it_came_out_cleanly(robot):
    tutor = learn(robot, "mikado", 2)
    make(robot, tutor, "lift 1")
    assert "Too skilful" in robot.words()
    settle(robot, tutor)
    assert len(tutor.match.state.heap) == 5


def test_real_dice_cannot_lead_a_lesson_astray(robot):
    tutor = learn(robot, "shutthebox", 3)
    tutor.play("roll 6-3")
    settle(robot, tutor)
    assert tutor.match.cursor == 0
    assert "Try again" in robot.words()


def test_an_illegal_move_is_told_its_rule_and_a_move_under_way_its_next_part(robot):
    tutor = learn(robot, "morris", 3)
    spots = tutor.scene.spots()
    robot.do([*click(spots["g4"]), *click(spots["g7"])])
    assert "A mill!" in robot.words()
    robot.do(click(spots["d2"]))
    assert "he is protected" in robot.words()


@games
def test_show_me_points_a_move_out_and_then_makes_it(robot, game):
    tutor = learn(robot, game, min(1, len(read_lesson(catalog.rules(game)(), "en")) - 1))
    robot.click("show")
    assert (tutor.scene.hint, tutor.match.cursor) == (tutor.turn.model, 0)
    robot.click("show")
    robot.wait_until(lambda: tutor.match.cursor)
    assert not tutor.is_mistaken


def test_the_keyboard_alone_goes_from_step_to_step(robot):
    start_lesson(robot.app, "tictactoe")
    tutor = robot.stack.top.tutor
    robot.press(pg.K_RETURN, pg.K_RETURN)
    settle(robot, tutor)
    robot.press(pg.K_RETURN)
    assert (tutor.number, tutor.passed) == (1, {0})
    robot.press(pg.K_RETURN, pg.K_RETURN)
    settle(robot, tutor)
    assert "You win!" in robot.words()
    robot.press(pg.K_PAGEUP)
    assert (tutor.number, tutor.is_done) == (0, False)


def test_leaving_returns_to_the_game_as_it_was(robot, sit):
    match = sit("morris")
    robot.play("a7")
    table, tutor = robot.stack.top, learn(robot, "morris")
    make(robot, tutor, "d6")
    robot.press(pg.K_ESCAPE)
    assert robot.stack.top is table
    assert moves(match) == ["a7"]


def test_a_lesson_takes_the_rules_on_the_set_up_card_as_it_now_stands(robot):
    robot.app.set_up("mancala")
    robot.click("rule set:classic")
    robot.click("lesson")
    assert {exercise.rules.options["capture"] for exercise in robot.stack.top.tutor.exercises} == {"empty"}


def test_a_lesson_takes_the_rules_of_the_table_from_which_it_is_opened(robot):
    robot.app.open_match(Match(catalog.rules("mancala")(options={"sweep": True})))
    robot.app.open_menu()
    robot.click("lesson")
    assert all(exercise.rules.options["sweep"] for exercise in robot.stack.top.tutor.exercises)
