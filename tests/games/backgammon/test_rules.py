from itertools import combinations_with_replacement

import pytest

import jeux
from jeux.games.backgammon.model.board import BAR, OFF, SET_UP
from jeux.games.backgammon.model.gnuid import position_id
from jeux.games.backgammon.model.state import GameEnd, TurnPhase
from jeux.games.backgammon.rules import BackgammonRules
from tests.games.backgammon.tables import START, VECTORS, position, table
from tests.support import played

RULES = BackgammonRules()

# The back checker can play a 6 only, or a 5 only: the point eleven away is held.
ONE_DIE_ONLY = ({24: 1, 1: 2}, {12: 2})
# With 6-1, only the checker on the 8 point has a 6 to play, and loses it if it plays the 1.
ONE_ORDER_BLOCKS = ({24: 1, 8: 1, 3: 1}, {7: 2, 8: 2, 24: 2})


def after(state, *texts, rules=RULES):
    for text in texts:
        state = rules.apply(state, rules.parse_move(state, text))
    return state


def test_the_rolls_have_447_plays_from_the_start():
    rolls = combinations_with_replacement(range(1, 7), 2)
    matches = [played("backgammon", [f"roll {low}-{high}"], position=START) for low, high in rolls]
    assert sum(len(match.legal_moves()) for match in matches) == 447


def test_every_play_of_gnu_backgammon_by_its_text_and_by_its_paths():
    for vector in VECTORS:
        state = after(RULES.parse_position(vector["position"]), f"roll {vector['dice']}")
        moves = RULES.legal_moves(state)
        boards = [position_id(after(state, RULES.move_text(state, move)).board) for move in moves]
        assert sorted(boards) == sorted(vector["plays"])
        assert set(RULES.paths(state).values()) == set(moves)


@pytest.mark.parametrize(
    ("dice", "text", "listed"),
    [
        ("3-1", "6/5 8/5", "8/5 6/5"),
        ("6-5", "24/13", "24/18 18/13"),
        ("6-5", "24/18/13", "24/18 18/13"),
        ("3-3", "6/3(2), 8/5(2)", "8/5 8/5 6/3 6/3"),
        ("4-4", "24/16(2)", "24/20 24/20 20/16 20/16"),
    ],
)
def test_another_order_or_route_is_the_same_move(dice, text, listed):
    assert played("backgammon", [f"roll {dice}", text], position=START).moves[-1] == listed


def test_a_long_move_hits_on_its_way_only_if_it_must():
    def listed(theirs, text):
        return played("backgammon", [text], position=position({24: 1}, theirs, (6, 5))).moves[0]

    assert listed({7: 1}, "24/13") == "24/19 19/13"
    assert listed({7: 1}, "24/18*/13") == "24/18* 18/13"
    assert listed({7: 1, 6: 2}, "24/13") == "24/18* 18/13"
    with pytest.raises(jeux.IllegalMove, match="where it lands first"):
        listed({7: 1, 6: 1}, "24/13")


def test_a_blot_that_is_hit_goes_to_the_bar():
    state = after(table({BAR: 1, 6: 1}, {5: 1}, (5, 1)), "bar/20* 6/5")
    assert state.checkers[1][BAR] == 1
    assert state.pips == (25, 25)


def test_a_player_with_no_play_passes():
    match = jeux.start("backgammon", position=position({BAR: 1, 6: 2}, {6: 2, 5: 2}, (6, 5)))
    assert match.legal_moves() == ["pass"]
    match.play("pass")
    assert match.to_act == 1


def test_where_only_one_die_can_be_played_it_is_the_higher():
    assert jeux.start("backgammon", position=position(*ONE_DIE_ONLY, (6, 5))).legal_moves() == ["24/18"]
    lower_only = position({24: 1}, {12: 2, 7: 2}, (6, 5))
    assert jeux.start("backgammon", position=lower_only).legal_moves() == ["24/19"]


def test_a_die_may_not_be_played_so_as_to_block_the_other():
    state = table(*ONE_ORDER_BLOCKS, (6, 1))
    assert (8, 7) not in {path[:2] for path in RULES.paths(state)}
    with pytest.raises(jeux.IllegalMove, match="both dice"):
        RULES.move_along(state, (8, 7))


def test_the_last_checker_goes_off_with_one_die_or_two():
    state = table({6: 1}, {6: 1}, (6, 1))
    assert [RULES.move_text(state, move) for move in RULES.legal_moves(state)] == ["6/off"]
    assert set(RULES.paths(state)) == {(6, OFF), (6, 5, 5, OFF)}


def test_part_of_a_play():
    state = table({8: 1, 6: 1}, {20: 1}, (3, 1))
    assert state.dice_left((8,)) == (3, 1)
    assert state.dice_left((6, 5, 8)) == (3,)
    assert state.checkers_after((6, 5)) == table({8: 1, 5: 1}, {BAR: 1}).checkers
    assert table({8: 2}, {1: 1}, (2, 2)).dice_left((8, 6)) == (2, 2, 2)


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "move", "reason"),
    [
        ({BAR: 1, 8: 2}, {1: 2}, (5, 3), "8/3 8/5", "bar must come in first"),
        ({BAR: 2, 8: 2}, {1: 2}, (5, 3), "bar/17", "before any goes further"),
        ({8: 2}, {20: 2}, (3, 1), "8/5 8/7", "holds this point"),
        ({8: 2}, {20: 2, 18: 2}, (3, 1), "8/4", "land after each die"),
        ({8: 2}, {1: 2}, (3, 1), "8/6 8/7", "no die that moves a checker by 2"),
        ({8: 2}, {1: 2}, (3, 1), "8/5 8/5", "no die that moves a checker by 3"),
        ({8: 2}, {1: 2}, (3, 1), "9/6 8/7", "no checker there"),
        ({8: 2}, {1: 2}, (3, 1), "8/11 8/7", "only move forward"),
        ({8: 2}, {1: 2}, (3, 1), "off/3", "never comes back"),
        ({8: 2}, {1: 2}, (3, 1), "8/5 8/7 5/4", "played all your dice"),
        ({8: 2}, {1: 2}, (3, 1), "8/5", "both dice"),
        ({8: 2}, {1: 2}, (1, 1), "8/7(2)", "four times"),
        ({8: 2}, {1: 2}, (3, 1), "pass", "cannot pass"),
        ({8: 2, 3: 1}, {1: 2}, (3, 1), "3/off 8/7", "all your checkers are home"),
        ({5: 2, 3: 1}, {1: 2}, (6, 1), "3/off 5/4", "furthest from the tray"),
        ({5: 2}, {1: 2}, (3, 1), "5/off 5/4", "no die that moves a checker by 5"),
        (*ONE_DIE_ONLY, (6, 5), "24/19", "the higher: the 6"),
        (*ONE_ORDER_BLOCKS, (6, 1), "8/7", "both dice"),
        ({8: 2}, {1: 2}, (3, 1), "roll", "already thrown"),
        ({8: 2}, {1: 2}, (3, 1), "double", "before you roll"),
        ({8: 2}, {1: 2}, (), "8/5 8/7", "Throw the dice first"),
        ({8: 2}, {1: 2}, (), "roll1", "two dice"),
        ({8: 2}, {1: 2}, (), "take", "Nobody has doubled"),
        ({8: 2}, {1: 2}, (), "draw", "No draw"),
        ({8: 2}, {1: 2}, (3, 1), "26/23", "not a move"),
        ({8: 2}, {1: 2}, (3, 1), "8/²", "not a move"),
        ({8: 2}, {1: 2}, (3, 1), "", "not a move"),
    ],
)
def test_refusals_name_the_rule(mine, theirs, dice, move, reason):
    with pytest.raises(jeux.IllegalMove, match=reason):
        jeux.start("backgammon", position=position(mine, theirs, dice)).play(move)


def test_a_checker_that_each_die_refuses_for_its_own_reason_is_told_both():
    reason = RULES.refusal(table({13: 1, 3: 1}, {24: 2}, (6, 2)), (3,))
    assert reason == "Your opponent blocks the 2. You may bear off only once all your checkers are home."


@pytest.mark.parametrize(
    ("mine", "theirs", "point", "reason"),
    [
        ({BAR: 1}, {6: 2, 5: 2}, BAR, "cannot come in"),
        ({24: 1, 13: 2}, {7: 2, 6: 2}, 24, "is blocked"),
        ({13: 2, 3: 1}, {1: 2}, 3, "all your checkers are home"),
        ({6: 2, 3: 1}, {1: 2}, 3, "furthest from the tray"),
    ],
)
def test_a_checker_that_cannot_be_picked_up_says_why(mine, theirs, point, reason):
    assert reason in RULES.refusal(table(mine, theirs, (6, 5)), (point,))


def test_the_higher_opening_die_starts():
    booklet = played("backgammon", ["roll 2-5"])
    assert (booklet.to_act, booklet.legal_moves()) == (1, ["roll", "double"])
    classic = played("backgammon", ["roll 3-1"], rules="classic")
    assert classic.to_act == 0
    assert "8/5 6/5" in classic.legal_moves()


def test_an_opening_tie_is_thrown_again():
    match = played("backgammon", ["roll 4-4"])
    assert (match.position, match.legal_moves()) == (jeux.start("backgammon").position, ["roll"])
    seeded = [played("backgammon", "roll", seed=seed) for seed in range(40)]
    assert all("double" in match.legal_moves() for match in seeded)
    assert {match.to_act for match in seeded} == {0, 1}


def test_who_takes_owns_the_cube():
    match = played("backgammon", "double", position=START)
    assert (match.to_act, match.legal_moves()) == (1, ["take", "drop"])
    with pytest.raises(jeux.IllegalMove, match="take or drop first"):
        match.play("roll")
    match.play("take")
    with pytest.raises(jeux.IllegalMove, match="only its owner"):
        match.play("double")


def test_redoubles_have_no_limit_and_who_drops_pays_the_stake_as_it_stood():
    closed = {BAR: 1, 6: 2}
    turn = ["double", "take", "roll 6-6", "pass"]
    match = played("backgammon", [*turn * 20, "double", "drop"], position=position(closed, closed))
    assert match.outcome == jeux.Outcome((0,), (2**20, 0), "double dropped")


def test_no_cube():
    with pytest.raises(jeux.IllegalMove, match="without the cube"):
        played("backgammon", "double", position=START, cube=False)


@pytest.mark.parametrize(
    ("loser", "points", "reason"),
    [
        ({19: 14}, 2, "all checkers borne off"),
        ({18: 15}, 4, "gammon"),
        ({6: 14, 19: 1}, 6, "backgammon"),
        ({6: 14, BAR: 1}, 6, "backgammon"),
    ],
)
def test_gammons_count_only_under_the_option(loser, points, reason):
    last_roll = position({1: 1}, loser, (2, 1), stake=2, cube_owner=1)
    classic = played("backgammon", "1/off", position=last_roll, rules="classic")
    assert classic.outcome == jeux.Outcome((0,), (points, 0), reason)
    assert played("backgammon", "1/off", position=last_roll).outcome.scores == (2, 0)


def test_points_carry_over_in_open_ended_play():
    ended = after(table({6: 1}, {6: 1}, scores=(3, 1)), "double", "drop")
    following = RULES.next_game(ended)
    assert (following.scores, following.phase, following.checkers) == (
        (4, 1),
        TurnPhase.OPENING,
        (SET_UP, SET_UP),
    )
    assert RULES.next_game(after(table({6: 1}, {6: 1}, scores=(2, 1), match_to=3), "double", "drop")) is None


def test_a_match_goes_on_and_says_how_the_last_game_ended():
    state = after(table({1: 1}, {6: 3}, (2, 1), match_to=5, stake=2, cube_owner=0), "1/off")
    assert (state.phase, state.to_act, state.scores, state.stake) == (TurnPhase.OPENING, 0, (2, 0), 1)
    assert state.last_game == GameEnd(0, 2, "all checkers borne off", table({}, {6: 3}).checkers)


def test_the_crawford_game_comes_once():
    seat_0_wins, seat_1_wins = ["roll 1-2", "resign"], ["roll 2-1", "resign"]
    match = played("backgammon", [*seat_0_wins * 2, "roll 1-2"], match_to=3)
    with pytest.raises(jeux.IllegalMove, match="Crawford"):
        match.play("double")
    for wins in (1, 2):
        match = played("backgammon", [*seat_0_wins * 2, *seat_1_wins * wins, "roll 1-2"], match_to=3)
        assert match.legal_moves() == ["roll", "double"]
    match.play("resign")
    assert match.outcome == jeux.Outcome((0,), (3, 2), "resignation")


def test_resigning_concedes_the_stake():
    match = played("backgammon", "double take resign", position=START, rules="classic")
    assert match.outcome == jeux.Outcome((1,), (0, 2), "resignation")
