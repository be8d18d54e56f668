import json
from dataclasses import replace

import pytest

import jeux
from jeux import catalog
from jeux.core.match import Match
from jeux.core.record import read_record, write_record
from jeux.games.shutthebox.rules import Cover, ShutTheBoxRules
from tests.support import played

LEAVES_43 = ["roll 1-1", "2", "roll 1-1", "pass"]
LEAVES_41 = ["roll 1-3", "3+1", "roll 1-2", "pass"]
SHUTS = [
    *("roll 6-3", "9", "roll 6-2", "8", "roll 6-1", "7"),
    *("roll 6-5", "6+5", "roll 6-4", "4+3+2+1"),
]


def test_any_free_numbers_may_make_the_total():
    match = jeux.start("shutthebox", position="123579 6-4")
    assert match.legal_moves() == ["9+1", "7+3", "7+2+1", "5+3+2"]


def test_most_numbers():
    match = jeux.start("shutthebox", position="123579 6-4", most_numbers=2)
    assert match.legal_moves() == ["9+1", "7+3"]
    with pytest.raises(jeux.IllegalMove, match="2 numbers at most"):
        match.play("5+3+2")


def test_any_order_is_the_same_move():
    match = played("shutthebox", ["3 + 7"], position="123579 6-4")
    assert (match.moves, match.position) == (["7+3"], "1259")
    rules = ShutTheBoxRules()
    assert rules.paths(rules.parse_position("37 6-4")) == {(7, 3): Cover((7, 3)), (3, 7): Cover((7, 3))}


def test_one_die_once_seven_eight_and_nine_are_covered():
    assert jeux.start("shutthebox", position="127").legal_moves() == ["roll"]
    assert jeux.start("shutthebox", position="126").legal_moves() == ["roll", "roll1"]
    assert played("shutthebox", ["roll1 3"], position="12").position == "12 3"


def test_the_next_player_starts_on_a_clear_board():
    match = played("shutthebox", LEAVES_43)
    assert (match.position, match.to_act) == ("123456789", 1)


def test_the_lowest_score_wins_and_ties_share():
    match = played("shutthebox", LEAVES_41 + LEAVES_43 + LEAVES_41, players=3)
    assert match.outcome == jeux.Outcome((0, 2), (41, 43, 41), "lowest score")


def test_a_shut_box_can_still_be_equalled():
    assert played("shutthebox", SHUTS).to_act == 1
    assert played("shutthebox", SHUTS * 2).outcome.winners == (0, 1)


def test_rounds_add_up():
    match = played("shutthebox", SHUTS + LEAVES_41 + LEAVES_43 + SHUTS, rounds=2)
    assert match.outcome == jeux.Outcome((1,), (43, 41), "lowest score")


def test_the_state_shows_the_round_and_the_totals():
    rules = ShutTheBoxRules(options={"rounds": 3})
    state = rules.start()
    for text in LEAVES_43 + LEAVES_41 + LEAVES_41:
        state = rules.apply(state, rules.parse_move(state, text))
    assert (state.round, state.to_act, state.totals) == (2, 1, (84, 41))


def test_a_lone_player_wins_only_by_shutting_the_box():
    assert played("shutthebox", SHUTS, players=1).outcome == jeux.Outcome((0,), (0,), "box shut")
    assert played("shutthebox", LEAVES_43, players=1).outcome == jeux.Outcome((), (43,), "box left open")
    assert played("shutthebox", SHUTS + LEAVES_43, players=1, rounds=2).outcome.winners == (0,)
    assert jeux.start("shutthebox", players=1, position="-").outcome.winners == (0,)


def test_ninety_nine_may_play():
    assert len(played("shutthebox", LEAVES_43 * 99, players=99).outcome.winners) == 99


@pytest.mark.parametrize("setup", [{"players": 100}, {"players": 0}, {"rounds": 0}, {"most_numbers": 10}])
def test_bad_options(setup):
    with pytest.raises(jeux.BadOption):
        jeux.start("shutthebox", **setup)


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("1259", "9", "Throw the dice first"),
        ("1259", "pass", "Throw the dice first"),
        ("1259", "roll1", "7, 8 and 9"),
        ("1259 6-4", "roll", "already thrown"),
        ("1259 6-4", "7+3", "7 is already covered"),
        ("1259 6-4", "1+1", "1 is already covered"),
        ("1259 6-4", "9+2", "makes 11"),
        ("1259 6-4", "5+2", "still need 5"),
        ("1259 6-4", "9", "add up to 10"),
        ("1259 6-4", "pass", "cannot pass"),
        ("1259 6-4", "10", "not a move"),
        ("1259 6-4", "²", "not a move"),
    ],
)
def test_refusals_name_the_rule(position, move, reason):
    with pytest.raises(jeux.IllegalMove, match=reason):
        jeux.start("shutthebox", position=position).play(move)


@pytest.mark.parametrize("text", ["123456789", "1259 6-4", "12 3"])
def test_positions_go_there_and_back(text):
    assert jeux.start("shutthebox", position=text).position == text


@pytest.mark.parametrize("text", ["", "0", "112", "12 7", "12 1-2-3", "19 3", "- 3", "²", "12 3 4"])
def test_bad_positions(text):
    with pytest.raises(jeux.BadPosition):
        jeux.start("shutthebox", position=text)


def test_places_go_by_the_lowest_total():
    rules = ShutTheBoxRules(4)
    assert rules.places(replace(rules.start(), scores=((9,), (4,), (9,), (30,)))) == (2, 1, 2, 4)


def play_out(match):
    while not match.outcome:
        match.play(match.legal_moves()[0])
    return match


def test_the_largest_game_ends_between_two_rounds_on_its_true_totals_and_opens_again():
    match = play_out(Match(ShutTheBoxRules(99, options={"rounds": 99}), seed=1))
    totals = [0] * 99
    for step in match.played:
        totals[step.seat] += sum(step.before.free) if step.text == "pass" else 0
    assert match.outcome.scores == tuple(totals)
    assert {totals[seat] for seat in match.outcome.winners} == {min(totals)}
    assert len(set(map(len, match.state.scores))) == 1
    assert match.rules.final_places(match.state, match.outcome)[totals.index(max(totals))] > 90
    assert read_record(write_record(match).encode(), catalog.rules).outcome == match.outcome


def test_a_game_that_was_saved_at_the_limit_itself_still_opens(monkeypatch):
    match = play_out(Match(ShutTheBoxRules(3, options={"rounds": 9}), seed=1))
    saved = json.loads(write_record(match))
    saved |= {"moves": saved["moves"][:100], "cursor": 100}
    monkeypatch.setattr("jeux.core.match.LONGEST_GAME", 100)
    opened = read_record(json.dumps(saved).encode(), catalog.rules)
    assert opened.outcome.scores == match.at(100).state.totals
