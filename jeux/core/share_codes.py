"""Short codes that a player can read out to a friend, such as `K7QM-2XRD`."""

import re

from jeux.core.errors import BadPosition
from jeux.core.language import _

# No 0, 1, I, L or O, which look alike. That leaves a prime number of signs, so the check
# at the end of a code catches any one wrong sign, and any two that have changed places.
SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
BASE = len(SIGNS)
GROUP = 4
LENGTH = 2 * GROUP
PLACES: list[int] = [BASE**place for place in range(LENGTH - 1)]  # the last sign is the check
CODES = BASE * PLACES[-1]
SHUFFLE = 17_003_687_521  # numbers are multiplied by this, so that like ones do not have like codes


def write_code(number: int) -> str:
    """The code of a number below `CODES`."""
    shuffled = number * SHUFFLE % CODES
    digits = [shuffled // worth % BASE for worth in PLACES]
    signs = "".join(SIGNS[digit] for digit in (*digits, _check(digits)))
    return f"{signs[:GROUP]}-{signs[GROUP:]}"


def read_code(text: str) -> int:
    """The number in a code, whatever its case, spaces and dashes. Raises BadPosition."""
    signs = re.sub(r"[\s-]", "", text).upper()
    if len(signs) != LENGTH:
        raise BadPosition(_("A code has eight letters and digits."))
    if not set(signs).issubset(SIGNS):
        raise BadPosition(_("A code holds only letters and digits, and never 0, 1, I, L or O."))
    *digits, check = map(SIGNS.index, signs)
    if check != _check(digits):
        raise BadPosition(_("There is a mistake in this code: check each letter and digit."))
    shuffled = sum(digit * worth for digit, worth in zip(digits, PLACES, strict=True))
    return shuffled * pow(SHUFFLE, -1, CODES) % CODES


def _check(digits: list[int]) -> int:
    return sum(weight * digit for weight, digit in enumerate(digits, 1)) % BASE
