import pytest

import jeux
from jeux import catalog
from jeux.core.match import LONGEST_TEXT, Match
from jeux.core.outcome import Outcome
from tests.support import moves

REPETITION = "Nf3 Nf6 Ng1 Ng8 " * 2


def after(game, line="", players=None, **setup):
    match = Match(catalog.rules(game)(players), **setup)
    for move in line.split():
        match.play(move)
    return match


def test_a_step_says_who_played_what_and_what_came_of_it():
    match = after("chess", "e4")
    before = match.state
    step = match.play(" g8f6\n")
    assert (step.text, step.seat, step.before, step.after) == ("Nf6", 1, before, match.state)
    assert step is match.last


def test_undo_and_redo_stop_at_the_ends():
    match = after("tictactoe", "a1")
    assert [match.redo(), match.undo(), match.undo(), match.redo()] == [False, True, False, True]
    assert [match.go_to(-1), match.go_to(2), match.cursor] == [False, False, 1]


def test_a_new_move_forgets_what_was_undone_but_a_refused_one_does_not():
    match = after("tictactoe", "a1 b2 c3")
    match.go_to(1)
    with pytest.raises(jeux.IllegalMove):
        match.play("a1")
    assert (len(match.steps), match.cursor) == (3, 1)
    match.play("a2")
    assert (moves(match), match.redo()) == (["a1", "a2"], False)


def test_a_copy_goes_its_own_way():
    match = after("tictactoe", "a1 b2")
    other = match.at(1)
    other.play("c3")
    other.tags["Event"] = "Noël"
    assert (moves(match), match.tags, moves(other), other.id) == (["a1", "b2"], {}, ["a1", "c3"], match.id)


def test_each_match_has_its_own_id_and_luck():
    first, second = after("shutthebox"), after("shutthebox")
    assert first.id != second.id
    assert first.seed != second.seed


def test_taking_back_a_roll_never_changes_it():
    match = after("shutthebox", seed=1)
    throws = set()
    for _again in range(5):
        throws.add(match.play("roll").result)
        match.undo()
    assert throws == {after("shutthebox", "roll", seed=1).last.result}


def test_only_moves_with_a_result_use_up_luck():
    match = after("shutthebox", seed=1)
    match.play("roll", "6-4")
    assert (match.state.throw, match.chance.number) == ((6, 4), 1)
    match.play("9+1")
    assert match.chance.number == 1


def test_a_move_that_leaves_nothing_to_chance_has_no_result():
    with pytest.raises(jeux.IllegalMove, match="chance"):
        after("tictactoe").play("a1", "6-4")


def test_the_player_to_act_resigns_and_may_take_it_back():
    match = after("morris", "a1 resign")
    assert (match.outcome, match.to_act, match.legal_moves()) == (Outcome.win(0, "resignation"), None, [])
    match.undo()
    assert (match.outcome, match.to_act) == (None, 1)


@pytest.mark.parametrize(
    ("game", "players", "ending"),
    [("backgammon", 2, "draw"), ("chinesecheckers", 3, "resign"), ("triangle", 1, "resign")],
)
def test_not_every_game_can_be_ended_early(game, players, ending):
    with pytest.raises(jeux.IllegalMove):
        after(game, ending, players)


def test_only_a_record_plays_on_past_an_automatic_draw():
    match = after("chess", REPETITION)
    with pytest.raises(jeux.IllegalMove, match="over"):
        match.play("e4")
    assert match.replay("e4").outcome is None


@pytest.mark.parametrize("line", ["draw", "resign", "f3 e5 g4 Qh4"])
def test_nothing_plays_on_past_an_agreement_or_a_win(line):
    with pytest.raises(jeux.IllegalMove, match="over"):
        after("chess", line).replay("a3")


def test_texts_are_short():
    with pytest.raises(jeux.IllegalMove, match="short"):
        after("tictactoe").play("a1".ljust(LONGEST_TEXT + 1))
    with pytest.raises(jeux.BadPosition, match="short"):
        after("tictactoe", position="......... x".ljust(LONGEST_TEXT + 1))
