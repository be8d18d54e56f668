import math

import pytest

import jeux
from jeux.games.chinesecheckers.board import CORNERS, HOLES, JUMPS, NEIGHBOURS, OPPOSITE, XY, distance
from jeux.games.chinesecheckers.rules import MOST_ROUTES, PASS, PEGS, ChineseCheckersRules, is_swap
from tests.support import counts, played

RULES = ChineseCheckersRules()
LAST_STEPS = {1: (15, 7), 3: (65, 75), 5: (57, 66)}  # into the goal, by home corner


def position(first=(), second=(), to_move=1):
    """Two players. The pegs that are not given wait out of the way, in corners 6 and 3."""
    first = [*first, *sorted(CORNERS[6], reverse=True)][:PEGS]
    second = [*second, *sorted(CORNERS[3])][:PEGS]
    digits = dict.fromkeys(first, "1") | dict.fromkeys(second, "4")
    return "".join(digits.get(hole, ".") for hole in HOLES) + f" {to_move}"


@pytest.mark.parametrize(
    ("players", "expected"),
    [(2, [14, 196, 4760, 115600]), (3, [14, 196, 2744, 66640]), (6, [14, 199, 2828, 40189])],
)
def test_counts(players, expected):
    assert counts(ChineseCheckersRules(players), 4) == expected


def test_neighbours_are_one_spacing_apart_and_corners_go_clockwise_from_the_bottom():
    for hole in HOLES:
        beside = {other for other in HOLES if math.isclose(math.dist(XY[hole], XY[other]), 1)}
        assert beside == set(NEIGHBOURS[hole]) == {other for other in HOLES if distance(hole, other) == 1}
    for corner, tip in enumerate((121, 99, 11, 1, 23, 111), 1):
        assert tip in CORNERS[corner]


@pytest.mark.parametrize(
    ("players", "corners"), [(2, "14"), (3, "135"), (4, "1245"), (5, "12345"), (6, "123456")]
)
def test_who_sits_where_and_plays_when(players, corners):
    match = jeux.start("chinesecheckers", players=players)
    for corner in corners + "1":
        assert match.position.endswith(corner)
        match.play(match.legal_moves()[0])


def test_a_result_is_listed_once_and_any_route_to_it_is_accepted():
    start = position([61], [70, 81, 71])
    listed = jeux.start("chinesecheckers", position=start).legal_moves()
    assert [move for move in listed if move.startswith("61-") and move.endswith("-82")] == ["61-82"]
    routes = ("61-82", "61-80-82", "61-80-61-82")
    matches = [played("chinesecheckers", route, position=start) for route in routes]
    assert {match.position for match in matches} == {position([82], [70, 81, 71], to_move=4)}
    assert tuple(match.moves[0] for match in matches) == routes


def test_the_two_ends_stand_for_a_shortest_route():
    assert played("chinesecheckers", "80-42", position=position([80], [70, 52])).moves == ["80-61-42"]


def test_a_player_may_click_along_a_longer_route():
    paths = RULES.paths(RULES.parse_position(position([61], [70, 81, 71])))
    assert {(61, 82), (61, 80, 82), (61, 80), (61, 82, 80)} <= set(paths)


def test_the_routes_through_a_lattice_of_pegs_are_bounded():
    rules = ChineseCheckersRules(6)
    landings = {61}
    for _round in range(4):
        landings |= {landing for hole in landings for landing in JUMPS[hole]}
    pegs = [61, *sorted(set(HOLES) - landings, key=lambda hole: distance(hole, 61))][: 6 * PEGS]
    digits = {hole: str(number // PEGS + 1) for number, hole in enumerate(pegs)}
    state = rules.parse_position("".join(digits.get(hole, ".") for hole in HOLES) + " 1")
    paths = rules.paths(state)
    assert MOST_ROUTES <= sum(path[0] == 61 for path in paths) < MOST_ROUTES + len(landings) + 6
    assert all(move.route in paths for move in rules.legal_moves(state))
    assert all(path[:-1] in paths for path in paths if len(path) > 2)


@pytest.mark.parametrize("swap", [True, False])
def test_a_foreign_peg_in_the_goal_is_swapped_only_under_the_option(swap):
    match = jeux.start("chinesecheckers", position=position([15], [7]), swap=swap)
    assert ("15-7" in match.legal_moves()) == swap


def test_a_swap_can_win():
    state = RULES.parse_position(position([1, 2, 3, 4, 5, 6, 8, 9, 10, 15], [7]))
    move = RULES.parse_move(state, "15-7")
    after = RULES.apply(state, move)
    assert is_swap(state, move)
    assert 15 in after.pegs[1]
    assert RULES.outcome(after) == jeux.Outcome((0,), (1, 0), "all ten pegs across")


def test_a_peg_from_outside_may_hop_through_its_goal():
    assert "15-4-17" in jeux.start("chinesecheckers", position=position([15], [7, 8])).legal_moves()


def test_a_player_with_no_move_passes():
    rules = ChineseCheckersRules(3)
    walls = {"1": CORNERS[1], "3": [*range(103, 108), *range(1, 6)], "5": [*range(90, 96), *range(6, 10)]}
    digits = {hole: digit for digit, holes in walls.items() for hole in holes}
    text = "".join(digits.get(hole, ".") for hole in HOLES)
    assert rules.paths(rules.parse_position(f"{text} 1")) == {(): PASS}
    match = jeux.start("chinesecheckers", players=3, position=f"{text} 1")
    assert match.legal_moves() == ["pass"]
    match.play("pass")
    assert match.position == f"{text} 3"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("60-59", "no peg in this hole"),
        ("70-69", "not yours"),
        ("1-2", "must stay in its goal"),
        ("61-70", "change places only in your goal"),
        ("61-1", "already taken"),
        ("7-16", "stays in it"),
        ("7-27", "stays in it"),
        ("61-60-59", "A step is a whole move"),
        ("61-80-79", "only jump again"),
        ("61-59", "no peg to jump over"),
        ("61-58", "straight over a neighbour"),
        ("61-80-61", "where it began"),
        ("pass", "only when none"),
        ("61", "not a move"),
        ("61-122", "not a move"),
    ],
)
def test_refusals_name_the_rule(move, reason):
    with pytest.raises(jeux.IllegalMove, match=reason):
        played("chinesecheckers", move, position=position([61, 7, 1, 2, 3, 4, 6], [70, 15]))


def test_a_peg_that_is_shut_in_says_so():
    with pytest.raises(jeux.IllegalMove, match="shut in"):
        played("chinesecheckers", "121-119")


def test_a_click_on_a_hole_already_passed_is_refused():
    state = RULES.parse_position(position([80], [70, 52]))
    with pytest.raises(jeux.IllegalMove, match="already been here"):
        RULES.move_along(state, (80, 61, 42, 61))


@pytest.mark.parametrize(
    "text",
    [
        position()[1:],
        position(to_move=2),
        position().replace("4", "3", 1),
        position().replace("1", ".", 1),
        position().replace(".", "1", 1),
        position(CORNERS[4], CORNERS[1]),
    ],
)
def test_bad_positions(text):
    with pytest.raises(jeux.BadPosition):
        jeux.start("chinesecheckers", position=text)


def nearly_home(*corners, to_move):
    """Three players. Those from these corners are one step from home, and the others have not set out."""
    pegs = {}
    for corner, (outside, vacancy) in LAST_STEPS.items():
        own = CORNERS[OPPOSITE[corner]] - {vacancy} | {outside} if corner in corners else CORNERS[corner]
        pegs |= dict.fromkeys(own, str(corner))
    return "".join(pegs.get(hole, ".") for hole in HOLES) + f" {to_move}"


def race(*corners, to_move, **options):
    return jeux.start(
        "chinesecheckers", players=3, position=nearly_home(*corners, to_move=to_move), **options
    )


def come_home(match):
    match.play("{}-{}".format(*LAST_STEPS[int(match.position[-1])]))


def test_in_a_script_the_first_home_ends_the_game():
    match = race(1, 3, 5, to_move=3)
    come_home(match)
    assert match.outcome.winners == (1,)


def test_for_places_the_others_play_on_without_whoever_has_finished():
    match = race(1, 3, 5, to_move=5, places=True)
    come_home(match)
    assert match.outcome is None
    match.play("15-16")
    come_home(match)
    assert (match.outcome.winners, match.outcome.scores) == ((2,), (0, 0, 1))


def test_places_are_in_the_order_of_arrival_and_a_finished_seat_is_skipped():
    rules = ChineseCheckersRules(3, options={"places": True})
    state = rules.parse_position(nearly_home(1, 3, to_move=3))
    turns = []
    for text in ("{}-{}".format(*LAST_STEPS[3]), None, "15-16", None, "16-15", None, "15-7"):
        turns.append(state.to_act)
        state = rules.apply(state, rules.parse_move(state, text) if text else rules.legal_moves(state)[0])
    assert turns == [1, 2, 0, 2, 0, 2, 0]
    assert rules.places(state) == (2, 1, 3)


def test_a_position_may_name_a_finished_player_to_move_but_not_all_may_have_finished():
    match = race(1, to_move=1, places=True)
    come_home(match)
    again = jeux.start("chinesecheckers", players=3, position=match.position[:-1] + "1", places=True)
    assert again.position == match.position
    goals = {hole: str(corner) for corner in (1, 3, 5) for hole in CORNERS[OPPOSITE[corner]]}
    all_home = "".join(goals.get(hole, ".") for hole in HOLES) + " 1"
    with pytest.raises(jeux.BadPosition, match="only one player"):
        jeux.start("chinesecheckers", players=3, position=all_home, places=True)
