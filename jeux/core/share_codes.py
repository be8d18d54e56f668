"""Share codes such as `K7QM-2XRD`: a number in base 31 with a check digit, easy to read out."""

import re

from jeux.core.errors import BadPosition
from jeux.core.language import _

# No 0, 1, I, L or O, which look alike. That leaves a prime base, so the weighted checksum
# catches any one wrong sign, and any two that have changed places.
SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
BASE = len(SIGNS)
GROUP = 4
LENGTH = 2 * GROUP
DASHES = "\u2010-\u2015-"  # for a regular expression; a word processor puts in its own
PLACES: list[int] = [BASE**place for place in range(LENGTH - 1)]  # the last sign is the check digit
CODES = BASE * PLACES[-1]
SHUFFLE = 17_003_687_521  # an invertible multiplier modulo CODES, so that near numbers get unlike codes


def write_code(number: int) -> str:
    """The code of a number below `CODES`."""
    shuffled = number * SHUFFLE % CODES
    digits = [shuffled // place_value % BASE for place_value in PLACES]
    signs = "".join(SIGNS[digit] for digit in (*digits, _check_digit(digits)))
    return f"{signs[:GROUP]}-{signs[GROUP:]}"


def code_in(text: str) -> str:
    """The last code in a message from a friend, or else the whole text."""
    found: list[str] = re.findall(rf"\b\w{{{GROUP}}}[{DASHES}]\w{{{GROUP}}}\b", text)
    return found[-1] if found else text


def read_code(text: str) -> int:
    """The number in a code, whatever its case, spaces and dashes. Raises BadPosition."""
    signs = re.sub(rf"[\s{DASHES}]", "", text).upper()
    if len(signs) != LENGTH:
        raise BadPosition(_("A code has eight letters and digits."))
    if not set(signs).issubset(SIGNS):
        raise BadPosition(_("A code holds only letters and digits, and never 0, 1, I, L or O."))
    *digits, check = map(SIGNS.index, signs)
    if check != _check_digit(digits):
        raise BadPosition(_("There is a mistake in this code: check each letter and digit."))
    shuffled = sum(digit * place_value for digit, place_value in zip(digits, PLACES, strict=True))
    return shuffled * pow(SHUFFLE, -1, CODES) % CODES


def _check_digit(digits: list[int]) -> int:
    return sum(weight * digit for weight, digit in enumerate(digits, 1)) % BASE
