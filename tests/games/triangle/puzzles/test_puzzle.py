from contextlib import suppress
from random import Random

import pytest

import jeux
from jeux import catalog
from jeux.core.record import read_record, write_record
from jeux.core.share_codes import CODES, write_code
from jeux.games.triangle.board import HOLES, JUMPS, SYMMETRIES
from jeux.games.triangle.goal import Goal
from jeux.games.triangle.puzzles.puzzle import Puzzle


def puzzle(*pegs, goal="one"):
    return Puzzle(frozenset(pegs), Goal.read(goal))


def test_the_six_symmetries_take_jumps_to_jumps():
    assert len({tuple(symmetry.values()) for symmetry in SYMMETRIES}) == 6
    for symmetry in SYMMETRIES:
        assert {tuple(symmetry[hole] for hole in jump) for jump in JUMPS} == set(JUMPS)


def test_twins_share_an_id_and_a_difficulty_but_not_a_code():
    twins = [puzzle(2, 3, 4, goal="white 4").turned(symmetry) for symmetry in SYMMETRIES]
    assert len({(twin.id, twin.difficulty) for twin in twins}) == 1
    assert len({twin.code for twin in twins}) == 6


def test_what_can_be_seen_to_its_end_is_only_as_hard_as_it_is_long():
    assert [puzzle(2, 3, 4, goal=goal).difficulty for goal in ("one", "hole 6")] == [1, 1]
    assert puzzle(1, 2).difficulty == 0


@pytest.mark.parametrize(
    ("goal", "code"),
    [
        ("one", "X9W9-29PS"),
        ("hole 6", "3Y9H-QG7S"),
        ("white 4", "KS8H-R6AQ"),
        ("pattern 1 3", "FJ8C-SPS5"),
        ("stuck 2", "BB87-T7AS"),
    ],
)
def test_codes_never_change(goal, code):
    assert puzzle(2, 3, 4, goal=goal).code == code
    assert Puzzle.from_code(code) == puzzle(2, 3, 4, goal=goal)


def test_any_code_is_a_sound_puzzle_or_is_refused():
    random = Random(1)
    numbers = [*random.sample(range(CODES), 200), *range(100)]
    read = []
    for code in map(write_code, numbers):
        with suppress(jeux.BadPosition):
            read.append((code, Puzzle.from_code(code)))
    assert 0 < len(read) < len(numbers)
    assert all(found.code == code and found.odds.solutions for code, found in read)


@pytest.mark.parametrize(
    ("draft", "fault"),
    [
        (puzzle(), "at least one peg"),
        (puzzle(*HOLES), "one free hole"),
        (puzzle(2, 4, goal="white 5"), "white peg"),
        (puzzle(1, 2, 15), "no solution"),
        (puzzle(2, 4, goal="pattern 2 4"), "before the first jump"),
    ],
)
def test_a_faulty_puzzle_says_why_and_its_code_is_refused(draft, fault):
    assert fault in draft.fault()
    with pytest.raises(jeux.BadPosition):
        Puzzle.from_code(draft.code)


def test_the_most_pegs_that_can_be_left_stuck_on_a_full_board():
    most = {free: Puzzle.most_stuck(frozenset(HOLES) - {free}).goal.pegs_left for free in (1, 5)}
    assert most == {1: 8, 5: 10}


def test_a_puzzle_in_progress_is_saved_like_any_match():
    original = puzzle(2, 3, 4, goal="white 4")
    match = original.match()
    match.play("4-1")
    resumed = read_record(write_record(match).encode(), catalog.rules)
    assert Puzzle.of(resumed) == original
    assert resumed.play("1-6").outcome.winners == (0,)
