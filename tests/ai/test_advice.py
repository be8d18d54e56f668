import pytest

from jeux import catalog
from jeux.ai import tasks
from jeux.core.language import set_language
from tests.ai.bots import bot_for, rules_of

MATE_IN_TWO = "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1"
MATED_IN_ONE = "7k/R7/8/8/8/8/8/1R2K3 b - - 0 1"
A_ROOK_UP = "4k3/pppp4/8/8/8/8/PPPP4/4K2R {} - - 0 1"


def advice(game, position=None):
    rules = rules_of(game)
    bot, state = bot_for(rules), rules.parse_position(position) if position else rules.start()
    return tasks.advice_of(bot, state, bot.advise(state, 0.1))


def test_a_mate_is_counted_in_moves_and_its_line_ends_in_it():
    hint = advice("chess", MATE_IN_TWO)
    assert hint.value == "You can mate in 2 moves."
    assert [step.text.endswith("#") for step in hint.line] == [False, False, True]
    assert advice("chess", MATED_IN_ONE).value == "Your opponent can mate in 1 move."


@pytest.mark.parametrize(("side", "start"), [("w", "Your lead"), ("b", "Your opponent's lead")])
def test_a_lead_at_chess_is_in_pawns_and_seen_by_the_player_to_move(side, start):
    words, _worth, pawns = advice("chess", A_ROOK_UP.format(side)).value.partition(" is worth ")
    assert words == start
    assert 4 < float(pawns.removesuffix(" pawns.")) < 8


def test_french_has_a_decimal_comma_and_the_singular_below_two():
    bot = bot_for(rules_of("chess"))
    set_language("fr")
    texts = [bot.value_text(bot.rules.start(), value) for value in (130, 204)]
    set_language("en")
    assert texts == ["Votre avance vaut 1,3 pion.", "Votre avance vaut 2,0 pions."]


def test_mancala_is_valued_in_stones_as_its_line_ends():
    hint = advice("mancala", "1,0,0,2,0,1,20/0,0,0,0,3,0,21 1")
    mine, theirs = hint.line[-1].outcome.scores
    assert hint.value == f"You should end about {mine - theirs:g} stones ahead."


def test_tic_tac_toe_is_told_to_the_end():
    hint = advice("tictactoe", "xo....... x")
    assert (hint.value, hint.line[-1].outcome.winners) == ("You can force a win.", (0,))


@pytest.mark.parametrize("game", ["chess", "checkers", "morris", "mancala", "tictactoe"])
def test_a_line_begins_with_the_hint_and_can_be_played(game):
    hint, rules = advice(game), catalog.rules(game)()
    assert hint.value
    assert len(hint.line) > 2
    assert hint.step.text == hint.move
    state = rules.start()
    for step in hint.line:
        state = rules.apply(state, rules.parse_move(state, step.text))
        assert rules.position_text(state) == rules.position_text(step.after)


def test_a_throw_has_chances_but_no_line():
    hint = advice("backgammon")
    assert (hint.value, hint.line, hint.step) == ("Your chances: about 50%.", (), None)


def test_a_hint_can_be_had_about_an_earlier_position(robot, sit):
    sit("tictactoe")
    robot.play("a1", "a2", "b2", "c3", "b1", "b3", "c1")
    adviser = robot.controller.adviser
    adviser.ask_hint()
    assert (adviser.is_thinking, robot.controller.refusal) == (False, "The game is over.")
    robot.controller.look_at(6)
    adviser.ask_hint()
    robot.wait_until(lambda: adviser.advice)
    assert (adviser.advice.move, adviser.advice.value, adviser.is_hint) == (
        "c1",
        "You can force a win.",
        True,
    )
