from datetime import date, timedelta

import pytest

from jeux.core.puzzles.ladder import Chapter, Ladder, Rung
from jeux.core.puzzles.progress import Progress, help_section
from jeux.core.puzzles.stars import Aid

TODAY = date(2027, 3, 1)


def ladder_of(*chapters):
    return Ladder(Chapter(ids, ids, tuple(Rung(name, None, 0) for name in ids)) for ids in chapters)


def played(*days_ago):
    return Progress({"daily": {(TODAY - timedelta(count)).isoformat(): 0 for count in days_ago}})


def test_stars_follow_their_puzzles_into_another_ladder():
    progress = Progress({"ladder": {"a": 3, "c": 1, "gone": 2}})
    before, after = ladder_of("ab", "cd"), ladder_of("ca", "xb")
    assert [progress.next_rung(ladder, TODAY).id for ladder in (before, after)] == ["b", "x"]
    assert [progress.is_finished(chapter) for chapter in after.chapters] == [True, False]
    assert (progress.total(after.rungs), progress.solved("ladder")) == (4, ["a", "c", "gone"])
    assert (after.rung_after("a").id, after.rung_after("b"), after.rung_after("gone")) == ("x", None, None)


def test_a_puzzle_whose_solution_was_seen_waits_for_tomorrow():
    progress, ladder = Progress({help_section(TODAY): {"a": Aid.SOLUTION, "b": Aid.CLUE}}), ladder_of("abc")
    assert [progress.next_rung(ladder, TODAY + timedelta(days)).id for days in (0, 1)] == ["b", "a"]
    assert [progress.aid("b", TODAY + timedelta(days)) for days in (0, 1)] == [Aid.CLUE, Aid.NONE]


@pytest.mark.parametrize("junk", [7, -1, 2.5, 1e300])
def test_what_makes_no_sense_counts_for_nothing(junk):
    progress = Progress({"ladder": {"a": junk}, "daily": {"2027-02-30": 1, "": 1}})
    assert (progress.stars("a"), progress.days, progress.streak(TODAY)) == (0, {}, 0)


@pytest.mark.parametrize(
    ("days_ago", "streak", "longest"),
    [((0, 1, 2), 3, 3), ((1, 2, 4), 2, 2), ((2, 3), 0, 2), ((0, 2, 3, 4), 1, 3), ((), 0, 0)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streak, longest):
    assert (played(*days_ago).streak(TODAY), played(*days_ago).longest_streak()) == (streak, longest)


def test_a_clock_set_back_shortens_no_streak():
    assert played(-2, -1, 0, 1).streak(TODAY) == 4


def test_the_ends_of_time_are_days_like_any_other():
    progress = Progress({"daily": {date.min.isoformat(): 1, date.max.isoformat(): 1}})
    assert (progress.streak(date.min), progress.streak(date.max)) == (1, 1)
