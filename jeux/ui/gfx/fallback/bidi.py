"""Unicode's bidirectional algorithm (UAX #9), for one line with no explicit embedding.

A level is even for what runs from left to right, and odd for what runs from right to left.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

# A letter for each class, so that the rules are regular expressions: Left, Right, Arabic, a European or
# an Indic (Arabic) digit, a number's separator, its plus or minus, and its terminator. The rest are neutral.
CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "e", "AN": "i", "CS": ",", "ES": "+", "ET": "%"}
NEUTRAL = "n"
BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def is_right_to_left(text: str) -> bool:
    """Our own sentences run from left to right, whatever name they begin with.

    So a line runs the other way only if it has no word in our direction. A move, such as Nf3, is no word.
    """
    words = [_classes(word) for word in text.split()]
    has_left_word = any("L" in word and "e" not in word for word in words)
    return not has_left_word and any("R" in word or "A" in word for word in words)


def levels(graphemes: Sequence[str]) -> list[int]:
    firsts = "".join(grapheme[0] for grapheme in graphemes)
    base = "R" if is_right_to_left(firsts) else "L"
    classes = _resolve_brackets(_resolve_numbers(base + _classes(firsts)), " " + firsts)
    classes = _resolve_neutrals(classes + base, base)[1:-1]
    return [1 if kind == "R" else 0 if kind == base else 2 for kind in classes]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indices from left to right (rule L2)."""
    order = list(range(len(levels)))
    for level in (2, 1):
        stretches = groupby(order, [each >= level for each in levels].__getitem__)
        order = [index for is_in, stretch in stretches for index in list(stretch)[:: -1 if is_in else 1]]
    return order


def _classes(text: str) -> str:
    return "".join(CLASSES.get(unicodedata.bidirectional(letter), NEUTRAL) for letter in text)


def _resolve_numbers(classes: str) -> str:
    """Rules W2 to W7."""
    classes = re.sub("A[^LRA]*", lambda after: after[0].replace("e", "i"), classes).replace("A", "R")
    classes = re.sub("(?<=i),(?=i)", "i", re.sub("(?<=e)[,+](?=e)", "e", classes))
    classes = re.sub("%*e%*", lambda number: "e" * len(number[0]), classes)
    classes = re.sub("[,+%]", NEUTRAL, classes)
    return re.sub("L[^LR]*", lambda after: after[0].replace("e", "L"), classes)


def _resolve_brackets(classes: str, text: str) -> str:
    """Rule N0, for the innermost pairs: both brackets go the same way. The first class is the base."""
    resolved, base = list(classes), classes[0]
    for pair in BRACKETS.finditer(text):
        inside = _directions(classes[pair.start() : pair.end()]).replace(NEUTRAL, "")
        before = _directions(classes[: pair.start()]).rstrip(NEUTRAL)[-1]
        if inside:
            resolved[pair.start()] = resolved[pair.end() - 1] = base if base in inside else before
    return "".join(resolved)


def _resolve_neutrals(classes: str, base: str) -> str:
    """Rules N1 and N2: they go as their neighbours do if those agree, and otherwise as the line does."""

    def resolved(neutrals: re.Match[str]) -> str:
        before, after = _directions(classes[neutrals.start() - 1]), _directions(classes[neutrals.end()])
        return (before if before == after else base) * len(neutrals[0])

    return re.sub(f"{NEUTRAL}+", resolved, classes)


def _directions(classes: str) -> str:
    """To its neighbours, a number counts as right to left."""
    return re.sub("[ei]", "R", classes)
