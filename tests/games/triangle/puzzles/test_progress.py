from datetime import date, timedelta

import pytest

from jeux.games.triangle.board import MIRROR
from jeux.games.triangle.puzzles.attempt import Aid, PuzzleAttempt, Series, begin
from jeux.games.triangle.puzzles.ladder import rungs
from jeux.games.triangle.puzzles.progress import Progress
from jeux.games.triangle.puzzles.puzzle import Puzzle

RUNG = rungs()[9]
TODAY = date(2027, 3, 1)


def attempt(puzzle=RUNG.puzzle, aid=Aid.NONE):
    made = PuzzleAttempt(begin(puzzle, Series.LADDER))
    made.take(aid)
    return made


def test_the_best_stars_are_kept():
    progress = Progress({})
    for aid, best in [(Aid.SOLUTION, 0), (Aid.PEG, 1), (Aid.NONE, 3), (Aid.VERDICT, 3)]:
        progress.record(attempt(aid=aid))
        assert progress.stars(RUNG) == best


def test_stars_follow_a_puzzle_into_a_new_ladder_even_turned_round():
    progress = Progress({"ladder": {"GONE-AWAY": 2}, "later": [1]})
    progress.record(attempt(RUNG.puzzle.turned(MIRROR)))
    assert progress.kept == {"ladder": {"GONE-AWAY": 2, RUNG.id: 3}, "later": [1]}
    assert progress.total(rungs()) == 3


@pytest.mark.parametrize("junk", [None, "3", 7, -1, True, 2.0, [3], {"stars": 3}])
def test_edited_progress_counts_for_nothing(junk):
    for saved_games in (junk, {RUNG.id: junk, TODAY.isoformat(): junk}):
        progress = Progress(dict.fromkeys(["ladder", "daily", "endless 1"], saved_games))
        assert (progress.total(rungs()), progress.streak(TODAY)) == (0, 0)
        progress.record(attempt())
        assert progress.stars(RUNG) == 3


@pytest.mark.parametrize(("days_ago", "streak"), [((0, 1, 2), 3), ((1, 2, 4), 2), ((2, 3), 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streak):
    days = {(TODAY - timedelta(count)).isoformat(): 1 for count in days_ago}
    assert Progress({"daily": days}).streak(TODAY) == streak


def test_edited_tags_leave_a_match_that_can_be_played():
    match = RUNG.puzzle.match()
    match.tags = {"series": "?", "help": "?"}
    assert (PuzzleAttempt(match).is_free_play, PuzzleAttempt(match).aid) == (True, Aid.NONE)


def test_a_saved_puzzle_that_has_left_the_ladder_still_has_a_name():
    stray = attempt(Puzzle(frozenset({1, 2})))
    assert (stray.heading(), stray.following()) == (("A home-made puzzle", "Very easy"), None)
