"""The movetext tokeniser: finds the main line among numbers, comments, variations and annotations."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from jeux.core.errors import BadFile
from jeux.core.language import _
from jeux.core.match import LONGEST_GAME
from jeux.core.record import BeyondLimits, too_long

DEEPEST_VARIATION = 200
LONGEST_WORD = 60  # twice the longest chain of jumps

FIRST_WINS, SECOND_WINS, DRAWN, UNFINISHED = "1-0", "0-1", "1/2-1/2", "*"
RESULTS = {
    **dict.fromkeys((FIRST_WINS, "2-0"), FIRST_WINS),
    **dict.fromkeys((SECOND_WINS, "0-2"), SECOND_WINS),
    **dict.fromkeys((DRAWN, "½-½", "1-1"), DRAWN),
    UNFINISHED: UNFINISHED,
}

LINE_COMMENT = r";.*|%(?<![^\n]%).*"
# The standard ends a comment at the first brace. People nest them, which shows by the brace left over.
NESTED_COMMENT = r"\{(?:[^{}]*+\{[^{}]*+\}){1,20}[^{}]*+\}(?!\Z)"
COMMENT = re.compile(rf"{NESTED_COMMENT}|\{{[^}}]*\}}*|{LINE_COMMENT}|\[[^\[\]\n]*\]")
UNCLOSED = "{"  # all that is left of a comment that never ends

SPELLINGS = {"…": "...", "×": "x"} | dict.fromkeys("‐‑–—−", "-")
EVALUATION_SIGNS = "+-=/#*~±∓⩲⩱∞"  # annotation signs, after a move or alone
NULL_MOVE = "--"
NOVELTY = ("N", "TN")

# Whatever this passes over is space or punctuation.
TOKEN = re.compile(
    r"""
    (?P<bracket> [(){}] )
  | (?P<number> [0-9]{1,9} ) (?: [ ]? (?P<dots> \.[ .]* ) | (?= \s+ (?![0-9]+(?:\s|$)) \S ) (?! [ ][-x:] ) )
  | (?P<squares> [0-9]+ (?: [ ]?[-x:][ ]?[0-9]+ ){1,20} ) (?! [\w/] )
  | \$[0-9]+ | e\.[ ]?p\.? | ep\b
  | (?P<word> [^\s(){}.,!?]+? (?: (?<=[18]) \([QRBNDTFC]\) )? ) (?= [\s(){}.,!?$] | e\.[ ]?p | $ )
    """,
    re.VERBOSE,
)


class WrittenMove(NamedTuple):
    number: int  # as the file counts: both players' moves share one
    text: str


def without_comments(text: str) -> str:
    """The text with its comments blanked, and its dashes and dots as a keyboard types them."""
    # One more brace at the end is left over only if every comment was closed.
    text = COMMENT.sub(" ", text + "\n}")
    text = text[:-2] if text.endswith("}") else text + UNCLOSED
    if not text.isascii():
        for typeset, typed in SPELLINGS.items():
            text = text.replace(typeset, typed)
    return text


def words(movetext: str) -> Iterator[str]:
    """All that stands where a move could, variations included."""
    return filter(None, map(_word, TOKEN.finditer(movetext)))


def main_line(movetext: str) -> list[WrittenMove]:
    """The moves that were played. A word that is no move is kept as one, so that it gets reported."""
    moves: list[WrittenMove] = []
    depth, ply = 0, 0
    for token in TOKEN.finditer(movetext):
        if token["bracket"]:
            depth = _depth_after(token["bracket"], depth, ply // 2 + 1)
        elif depth:
            continue
        elif token["number"]:
            is_second_player = (token["dots"] or "").count(".") > 1
            ply = 2 * (int(token["number"]) - 1) + is_second_player
        elif word := _word(token):
            moves.append(WrittenMove(ply // 2 + 1, word))
            ply += 1
            if len(moves) > LONGEST_GAME:
                raise too_long()
    if depth:
        raise BadFile(_("A variation that opens near move {number} is never closed.", number=ply // 2 + 1))
    return moves


def is_beyond_limits(beginning: str) -> bool:
    """Whether the beginning of a game is already too long, or too deep."""
    try:
        main_line(beginning)
    except BadFile as error:
        return isinstance(error, BeyondLimits)
    return False


def _word(token: re.Match[str]) -> str:
    word = (token["squares"] or token["word"] or "").replace(" ", "")[:LONGEST_WORD]
    if word in RESULTS or word in NOVELTY:
        return ""
    return word if word == NULL_MOVE else word.rstrip(EVALUATION_SIGNS)


def _depth_after(bracket: str, depth: int, number: int) -> int:
    if bracket == UNCLOSED:
        raise BadFile(_("A comment that opens near move {number} is never closed.", number=number))
    if bracket == "(" and depth == DEEPEST_VARIATION:
        raise BeyondLimits(_("Its variations are nested more than {most} deep.", most=DEEPEST_VARIATION))
    if bracket == "(":
        return depth + 1
    if depth:  # a stray brace in a variation cannot change what was played
        return depth - (bracket == ")")
    raise BadFile(_("Near move {number}, {bracket!r} closes nothing.", number=number, bracket=bracket))
