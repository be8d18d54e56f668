from itertools import combinations

import pytest

import jeux
from jeux.core.share_codes import CODES, LENGTH, SIGNS, read_code, write_code

SAMPLE = write_code(123_456_789).replace("-", "")


@pytest.mark.parametrize("number", [0, 1, 123_456_789, CODES - 1])
def test_a_code_goes_there_and_back_however_it_is_typed(number):
    code = write_code(number)
    assert read_code(code) == read_code(f" {code.lower().replace('-', ' ')}\n") == number


def test_any_one_wrong_sign_is_caught():
    for place in range(LENGTH):
        for sign in SIGNS.replace(SAMPLE[place], ""):
            with pytest.raises(jeux.BadPosition, match="mistake"):
                read_code(SAMPLE[:place] + sign + SAMPLE[place + 1 :])


def test_any_two_signs_that_changed_places_are_caught():
    for first, second in combinations(range(LENGTH), 2):
        signs = list(SAMPLE)
        signs[first], signs[second] = signs[second], signs[first]
        if signs != list(SAMPLE):
            with pytest.raises(jeux.BadPosition, match="mistake"):
                read_code("".join(signs))


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "eight"), ("2222-22222", "eight"), ("2222-222O", "never"), ("2222-222²", "only")],
)
def test_what_is_not_a_code(text, reason):
    with pytest.raises(jeux.BadPosition, match=reason):
        read_code(text)
