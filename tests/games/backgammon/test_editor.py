from dataclasses import replace
from random import Random

from jeux.core.match import Match
from jeux.games.backgammon.editor import BARS
from jeux.games.backgammon.model.board import BAR, side
from jeux.games.backgammon.model.state import TurnPhase
from jeux.ui.editor.sketch import PieceKind, Sketch
from tests.ui.editor.hands import Hands

WHITE, BLACK = PieceKind(0), PieceKind(1)


def test_checkers_pile_up_and_the_rest_are_borne_off(robot):
    hands = Hands(robot, "backgammon")
    robot.click("empty")
    hands.click(WHITE, 6, 6, 6, BARS[1], BLACK, 20, 20)
    hands.drag(6, 5)
    hands.drag(20, BLACK)
    assert hands.page.match().state.checkers == (side({6: 2, 5: 1, BAR: 1}), side({5: 1}))


def test_a_checker_does_not_sweep_the_other_colour_off_its_point(robot):
    hands = Hands(robot, "backgammon")
    usual = hands.text
    hands.drag(1, 6)
    assert hands.says("has checkers on this point")
    assert hands.text == usual


def test_the_length_of_the_match_can_be_set(robot):
    Hands(robot, "backgammon")
    robot.click(*["match length:plus"] * 3, "first score:plus", "play")
    state = robot.controller.match.state
    assert (state.match_to, state.scores) == (3, (1, 0))


def test_a_match_can_become_open_ended_play(robot):
    Hands(robot, "backgammon", match_to=3)
    robot.click("first score:plus", *["match length:minus"] * 3, "play")
    state = robot.controller.match.state
    assert (state.match_to, state.scores) == (0, (0, 0))


def test_two_closed_boards_cannot_both_hold_a_player_on_the_bar(robot):
    page = Hands(robot, "backgammon").page
    homes = dict.fromkeys(range(1, 7), (WHITE,) * 2) | dict.fromkeys(range(19, 25), (BLACK,) * 2)
    page.board.change(Sketch(homes | {BARS[0]: (WHITE,)}))
    assert page.fault() == ""
    page.board.change(page.board.sketch.with_pile(BARS[1], BLACK))
    assert "nobody could ever move" in page.fault()


def test_there_is_no_sixteenth_checker(robot):
    hands = Hands(robot, "backgammon")
    usual = hands.text
    hands.click(WHITE, 5)
    assert hands.says("only fifteen checkers")
    assert hands.text == usual


def test_the_dice_the_cube_and_the_score_go_to_the_table(robot):
    Hands(robot, "backgammon", match_to=5)
    robot.click(
        "to act:1", "thrown", "second die:plus", "first score:plus", "stake:plus", "owner:plus", "play"
    )
    state = robot.controller.match.state
    assert (state.to_act, state.dice, state.scores) == (1, (3, 2), (1, 0))
    assert (state.stake, state.cube_owner, state.match_to) == (2, 1, 5)


def test_the_crawford_game_comes_at_match_point_and_has_no_cube(robot):
    hands = Hands(robot, "backgammon", match_to=3)
    robot.click("stake:plus", "second score:plus")
    assert "crawford" not in robot.controls()
    robot.click("second score:plus", "crawford")
    state = hands.page.match().state
    assert (state.is_crawford, state.stake, state.cube_owner) == (True, 1, None)


def test_a_position_comes_out_as_it_went_in(robot):
    kit, random = Hands(robot, "backgammon", match_to=64).page.kit, Random(0)
    rules = kit.match.rules
    match = Match(rules, seed=1)
    while match.cursor < 80 and not match.outcome:
        state = match.state
        if state.phase in (TurnPhase.ROLL, TurnPhase.PLAY):
            assert rules.parse_position(kit.position_text(kit.sketch_of(state))) == replace(
                state, last_game=None
            )
        match.play(rules.move_text(state, random.choice(rules.legal_moves(state))))
