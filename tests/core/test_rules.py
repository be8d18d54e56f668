import pytest

from jeux import catalog
from jeux.core.match import Match
from jeux.core.rules import places_by


def test_ties_share_a_place_and_use_up_the_next():
    assert places_by([7, 2, 2, 9]) == (3, 1, 1, 4)


@pytest.mark.parametrize(
    ("position", "places"), [("xxxoo.... o", (1, 2)), ("oooxx.x.. x", (2, 1)), ("xoxxoooxx o", (1, 1))]
)
def test_winners_are_first_and_a_draw_puts_everyone_first(position, places):
    rules = catalog.rules("tictactoe")()
    assert rules.places(rules.parse_position(position)) == places


def test_whoever_resigns_is_second():
    match = Match(catalog.rules("chess")())
    match.play("resign")
    assert match.rules.final_places(match.state, match.outcome) == (2, 1)
