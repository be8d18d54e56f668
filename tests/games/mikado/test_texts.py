"""Whatever a position, a move or a result says, only our own errors come of it, and nothing is lost."""

import math
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jeux
from tests.games.mikado.heaps import CROSS, WITH_MIKADO, table

searching = settings(max_examples=60, derandomize=True, database=None, deadline=None)

MOVES = [
    "drop 10,-20 0.5",
    "drop K7QM-2XRD",
    "roll 2 left ~0.5",
    "flick 1 a",
    "hand 2 pinch 0.50 0:10,-10,5 3:99999,0,600 40",
    "barrier 0,200 0",
]
SCRAPS = st.sampled_from([*"0123456789 ,;|.-~:e²", "nan", "inf", "1e99", "99999", "black", "moved 9", ""])


@st.composite
def mutated(draw, texts):
    text = draw(st.sampled_from(texts))
    for _change in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(SCRAPS) + text[at + draw(st.integers(0, 2)) :]
    return text


@st.composite
def any_stick(draw):
    """Of the right length, but upright, in mid-air or at the edge of the world as well as lying down."""
    x, y = (draw(st.sampled_from([0, 800]) | st.integers(-30, 30)) for _axis in "xy")
    z, heading = draw(st.sampled_from([1, 1.5, 3.2, 6, 60])), math.radians(draw(st.integers(0, 359)))
    rise = draw(st.sampled_from([0, 0, 5, 100, 179, 180]))
    reach = math.sqrt(180**2 - rise**2)
    far_x, far_y = x + reach * math.cos(heading), y + reach * math.sin(heading)
    return f"yellow {x},{y},{z} {far_x:.2f},{far_y:.2f},{z + rise}"


def check_play(match, move, result=None):
    before = match.state
    try:
        match.play(move, result)
    except jeux.IllegalMove:
        assert match.state == before
    else:
        after = match.state
        assert len(after.heap) + sum(map(len, after.won)) == len(before.heap) + sum(map(len, before.won))
        assert match.rules.parse_position(match.rules.position_text(after)).heap == after.heap


@searching
@given(mutated([WITH_MIKADO]))
def test_positions(position):
    with suppress(jeux.BadPosition):
        check_play(table(position), "lift 1")


@searching
@given(st.lists(any_stick(), min_size=1, max_size=4), st.integers(0, 99))
def test_heaps_that_could_never_lie_so(sticks, choice):
    try:
        match = table(";".join(sticks))
    except jeux.BadPosition:
        return
    moves = match.legal_moves()
    check_play(match, moves[choice % len(moves)])


@searching
@given(mutated(MOVES), st.sampled_from([[], ["lift 3"], ["lift 3", "hand 1 pinch 0.10 1"]]))
def test_moves(move, opening):
    check_play(table(WITH_MIKADO, opening, players=2), move)


@searching
@given(mutated([f"moved 2 0.50|{CROSS}", f"released 1|{CROSS}", "taken 1|red 0,-90,1.5 0,90,1.5"]))
def test_results(result):
    check_play(table(CROSS), "lift 1", result)


@pytest.mark.parametrize(
    "result",
    [f"taken 1|{CROSS}", "taken 1|", f"moved 1 1|{CROSS}", f"fell 1|{CROSS}", f"released 1|{WITH_MIKADO}"],
)
def test_a_result_that_loses_or_invents_a_stick_is_refused(result):
    with pytest.raises(jeux.IllegalMove, match="cannot have left"):
        table(CROSS).play("lift 1", result)


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("blue 0,0,1.5 90,0,1.5", "180 mm"),
        ("blue -90,0,0 90,0,0", "sink"),
        ("blue -90,0,1.5 90,0,1.5;red 0,-90,1.5 0,90,1.5", "through"),
        ("blue 5000,0,1.5 5180,0,1.5", "too far"),
        ("black -90,0,1.5 90,0,1.5;black -90,9,1.5 90,9,1.5", "only 1 black"),
    ],
)
def test_an_impossible_position_says_why(position, why):
    with pytest.raises(jeux.BadPosition, match=why):
        table(position)
