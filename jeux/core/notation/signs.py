"""Annotation signs such as `!?` and `+=`, and the Numeric Annotation Glyphs (NAGs) that stand for them."""

import re

from jeux.core.record import HIGHEST_SIGN

MOVE_SIGNS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}  # written against the move
ONLY_MOVE, NOVELTY = 7, 146
# As a keyboard types them, which every font can draw.
POSITION_SIGNS = {10: "=", 13: "∞", 14: "+=", 15: "=+", 16: "+/-", 17: "-/+", 18: "+-", 19: "-+"}
SHOWN = MOVE_SIGNS | POSITION_SIGNS | {NOVELTY: "N"}
OTHER_SPELLINGS = {"~": 13, "⩲": 14, "+/=": 14, "⩱": 15, "=/+": 15, "±": 16, "∓": 17, "TN": NOVELTY}
NUMBERS = {sign: number for number, sign in SHOWN.items()} | OTHER_SPELLINGS | {"*": ONLY_MOVE}
NAG = re.compile(r"\$0*([0-9]{1,3})")


def read_sign(text: str) -> int | None:
    """None for what says nothing of a move's worth, such as the `+` of a check."""
    if nag := NAG.fullmatch(text):
        return int(nag[1]) if int(nag[1]) <= HIGHEST_SIGN else None
    if text.startswith(("!", "?")):
        return NUMBERS[text[:2]]
    return NUMBERS.get(text) or NUMBERS.get(re.sub("^[+#]", "", text))


def with_signs(move: str, signs: tuple[int, ...]) -> list[str]:
    """The words that a file has for a move: `e4! $14`."""
    if signs and signs[0] in MOVE_SIGNS:
        move, signs = move + MOVE_SIGNS[signs[0]], signs[1:]
    return [move, *(f"${sign}" for sign in signs)]


def shown_signs(signs: tuple[int, ...]) -> str:
    """What follows a move on the screen. A NAG that has no usual sign is left out."""
    return "".join(
        SHOWN[sign] if sign in MOVE_SIGNS else f" {SHOWN[sign]}" for sign in signs if sign in SHOWN
    )
