import pytest

import jeux
from jeux.core.options import BOOKLET, CLASSIC, Option, settle_options, whole_number

OPTIONS = (
    Option("sweep", "Sweep", booklet=True, classic=False),
    Option("rounds", "Rounds", booklet=1, choices={1: "One", 3: "Three"}, also=whole_number(1, 9)),
)


def test_a_rule_set_is_a_value_for_each_option():
    assert settle_options(OPTIONS, BOOKLET, {}) == {"sweep": True, "rounds": 1}
    assert settle_options(OPTIONS, CLASSIC, {}) == {"sweep": False, "rounds": 1}


def test_each_option_can_be_switched_alone():
    assert settle_options(OPTIONS, CLASSIC, {"sweep": True}) == {"sweep": True, "rounds": 1}
    assert settle_options(OPTIONS, CLASSIC, {"rounds": 9}) == {"sweep": False, "rounds": 9}


@pytest.mark.parametrize(
    ("name", "value"),
    [("sweep", value) for value in (1, 0, "on", None, [])]
    + [("rounds", value) for value in (True, 1.0, "3", 0, 10, {})],
)
def test_a_value_must_be_of_the_right_kind_and_in_range(name, value):
    with pytest.raises(jeux.BadOption, match=f"{name} cannot be"):
        settle_options(OPTIONS, BOOKLET, {name: value})


@pytest.mark.parametrize(("options", "offered"), [(OPTIONS, "sweep, rounds"), ((), "none")])
def test_an_unknown_option_is_answered_with_those_there_are(options, offered):
    with pytest.raises(jeux.BadOption, match=f"'cube'.*{offered}"):
        settle_options(options, BOOKLET, {"cube": True})


@pytest.mark.parametrize("rule_set", ["house", "", None, []])
def test_there_are_two_rule_sets(rule_set):
    with pytest.raises(jeux.BadOption, match="booklet or classic"):
        settle_options(OPTIONS, rule_set, {})
