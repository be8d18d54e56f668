from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from jeux.app.evening import schedule
from jeux.core.player import Player
from jeux.database.scoring import CALLED_OFF, Evening, Member

COUNTS = range(schedule.FEWEST_MEMBERS, schedule.MOST_MEMBERS + 1)


def evening_of(count, *games):
    members = tuple(Member(number, Player(str(number)), None, True) for number in range(count))
    evening = Evening("id", 0, False, members, ())
    for game in games:
        evening = replace(evening, rounds=(*evening.rounds, schedule.next_round(evening, game)))
    return evening


def tables(evening):
    return [heat.seats for one in evening.rounds for heat in one.heats]


def points(planned, places_of):
    heats = tuple(heat._replace(places=places_of(heat.seats)) for heat in planned.heats)
    return replace(planned, heats=heats).points()


@pytest.mark.parametrize("count", COUNTS)
@pytest.mark.parametrize("game", ["chess", "shutthebox"])
def test_every_game_is_worth_the_same_to_everyone(count, game):
    for planned in evening_of(count, *[game] * count).rounds:
        assert points(planned, lambda _seats: CALLED_OFF) == dict.fromkeys(range(count), count - 1)
        for star in range(count):
            won = points(planned, lambda seats, star=star: tuple(1 + (seat != star) for seat in seats))
            assert (won[star], sum(won.values())) == (2 * (count - 1), count * (count - 1))


def test_places_give_two_points_for_each_player_beaten_and_one_for_each_tie():
    (planned,) = evening_of(4, "mikado").rounds
    assert points(planned, lambda _seats: (2, 1, 4, 2)) == {0: 3, 1: 6, 2: 0, 3: 3}


@pytest.mark.parametrize("count", COUNTS)
def test_everyone_meets_everyone_before_anyone_again(count):
    rounds = (count - 1) // 2 if count % 2 else count - 1
    met = sorted(tuple(sorted(seats)) for seats in tables(evening_of(count, *["chess"] * rounds)))
    assert met == list(combinations(range(count), 2))


@pytest.mark.parametrize("count", COUNTS)
def test_the_starts_are_shared_out(count):
    for rounds in range(1, 15):
        played = tables(evening_of(count, *["chess"] * rounds))
        starts = Counter(seats[0] for seats in played)
        counts = [starts[member] for member in range(count)]
        assert max(counts) - min(counts) <= (0 if count % 2 else 1 if rounds < count else 2)


@pytest.mark.parametrize("count", COUNTS)
def test_two_who_meet_again_change_sides(count):
    rounds = count - 1 if count % 2 else 2 * (count - 1)
    played = tables(evening_of(count, *["chess"] * rounds))
    assert len(set(played)) == len(played) == count * (count - 1)


def test_the_start_goes_round_in_the_games_for_all():
    played = tables(evening_of(3, "mikado", "chess", "shutthebox", "mikado"))
    assert [seats for seats in played if len(seats) == 3] == [(0, 1, 2), (1, 2, 0), (2, 0, 1)]


def test_the_box_draws_each_game_that_fits_before_any_again():
    drawn, random = [], Random(1)
    for _game in range(7):
        drawn.append(schedule.drawn_game(evening_of(7, *drawn), random))
    assert set(drawn) == set(schedule.games()) - {"mikado", "chinesecheckers"}
    assert schedule.drawn_game(evening_of(7, *drawn[1:]), random, refused=drawn[0]) != drawn[0]
