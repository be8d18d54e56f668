import math
import re
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from jeux.games.mikado.bot import MikadoBot
from jeux.games.mikado.model.grips import guarded
from jeux.games.mikado.model.moves import read_move
from tests.games.mikado.heaps import CROSS, HEAPS, WITH_MIKADO, table, verdict
from tests.games.mikado.techniques import DRILLS
from tools.bench.mikado import SEE_SAW

# The Mikado lies on top, but its weight alone keeps the red stick from tipping. The yellow one lies apart.
TRAP = (
    "blue -90,0,1.5 90,0,1.5;red 0,-80,1.5 0,99.87,8.24;black -90,-70,4.87 90,-70,4.87;"
    "yellow 150,-90,1.5 150,90,1.5"
)


def bot_at(match, seed=0):
    bot = MikadoBot(match.rules, Random(seed))
    bot.clock = count().__next__  # a second at each look
    return bot


def test_a_whole_game_ends_on_160_points():
    match = table(players=2, seed=1)
    bot = bot_at(match)
    while not match.outcome:
        move = bot.choose(match.state, 3, 0)
        assert sum(bot.win_shares(match.state, 0)) == pytest.approx(1)
        match.play(bot.as_played(move, 3).text)
    assert sum(match.outcome.scores) == 160


def test_the_expert_sees_a_trap_that_a_greedy_eye_falls_into():
    match = table(TRAP)
    assert bot_at(match).choose(match.state, 2, 1000).text == "lift 3"
    assert bot_at(match).choose(match.state, 5, 0).text == "lift 4"
    assert verdict(match.at(0), "lift 3") == "moved"
    assert verdict(match, bot_at(match).choose(match.state, 5, 1000).text) == "taken"


def test_it_stops_thinking_when_its_time_is_up():
    match = table(TRAP)
    bot = bot_at(match)
    assert bot.choose(match.state, 5, 4).text in match.legal_moves()
    assert bot.clock() <= 6


def test_a_beginner_overlooks_crossings():
    match = table(CROSS)
    picks = {
        level: [bot_at(match, seed).choose(match.state, level, 0).stick for seed in range(40)]
        for level in (1, 5)
    }
    assert picks[5].count(0) == 0 < picks[1].count(0)


def test_a_beginners_hand_fails_where_an_experts_does_not():
    drill = DRILLS[1]
    verdicts = {
        level: {
            verdict(
                table(drill.position, seed=seed),
                MikadoBot(table().rules).as_played(read_move(drill.solution), level).text,
            )
            for seed in range(5)
        }
        for level in (1, 5)
    }
    assert "moved" in verdicts[1]
    assert verdicts[5] == {"taken"}


def test_it_lays_the_barrier_along_the_stick_that_is_free():
    position = "blue -90,0,1.5 90,0,1.5;yellow -90,99,1.5 90,99,1.5;black 150,-90,1.5 150,90,1.5"
    match = table(position, ["lift 3", "hand 1 pinch 0.50 1"], players=2)
    assert bot_at(match).choose(match.state, 1, 0).text == "pass"
    match.play(bot_at(match).choose(match.state, 5, 0).text)
    assert {move.stick for move in match.rules.legal_moves(match.state)} == {1}


def test_it_never_reaches_for_a_stick_that_the_barrier_guards():
    match = table(re.sub("black [^;]*;", "", HEAPS[0]["position"]), players=2)
    laying = replace(match.state, won=(("black",), ()), is_laying=True)
    state = match.rules.apply(laying, bot_at(match).choose(laying, 3, 0))
    barred = guarded(state.heap, state.barrier)
    picks = {bot_at(match, seed).choose(state, level, 0).stick for seed in range(8) for level in (1, 3)}
    assert picks.isdisjoint(barred)
    assert {move.stick for move in match.rules.legal_moves(state)}.isdisjoint(barred)
    assert {move.stick for move in match.rules.legal_moves(replace(state, barrier=None))}.intersection(barred)


def test_a_fault_on_a_see_saw_changes_the_heap():
    match = table(SEE_SAW)
    while not match.outcome:
        match.play(bot_at(match).choose(match.state, 5, math.inf).text)
    assert 1 <= match.state.faults[0] <= 2


def test_a_hint_says_which_stick_and_how_and_is_true():
    match = table(CROSS)
    good, bad = (bot_at(match).explain(match.state, read_move(move)) for move in ("lift 2", "pull 1 a"))
    assert good == "Lift the red stick straight up: it comes away cleanly."
    assert bad == "Pull the blue stick out along its length, but expect a fault."


def test_a_lead_that_cannot_be_caught_is_a_sure_win():
    match = table(WITH_MIKADO, ["lift 3"], players=3)
    assert bot_at(match).win_shares(match.state, 0) == (1, 0, 0)
