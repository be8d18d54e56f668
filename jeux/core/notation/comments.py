"""Comments: blanked while a file is split into games, and found again when one game is opened."""

import re
from bisect import bisect_left
from functools import cached_property
from typing import NamedTuple

LINE_COMMENT = r";.*|%(?<![^\n]%).*"
# The standard ends a comment at the first brace. People nest them, which shows by the brace left over.
NESTED_COMMENT = r"\{(?:[^{}]*+\{[^{}]*+\}){1,20}[^{}]*+\}(?!\Z)"
COMMENT = re.compile(rf"{NESTED_COMMENT}|\{{[^}}]*\}}*|{LINE_COMMENT}|\[[^\[\]\n]*\]")
UNCLOSED = "{"  # all that is left of a comment that never ends
SENTINEL = "\n}"  # one more brace at the end is left over only if every comment was closed
BLANK = " "

SPELLINGS = {"…": "...", "×": "x"} | dict.fromkeys("‐‑–—−", "-")

# Neither format can escape a brace, so inside a comment one is written as its full-width twin.
BRACES, TWINS = "{}", "\uff5b\uff5d"
ESCAPE, UNESCAPE = str.maketrans(BRACES, TWINS), str.maketrans(TWINS, BRACES)
SPACE = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
COMMAND = re.compile(r"\[%[^\[\]]*\]")  # for programs: a clock, an evaluation, an arrow


class Comment(NamedTuple):
    offset: int  # of its blank, in the text without comments
    text: str
    follows_semicolon: bool = False


class Passage:
    """The stretch of a file between two runs of tags. Lazy, since a list of games needs no comments."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self._text, self._span = text, slice(start, end)

    def without_comments(self) -> str:
        """The text with its comments blanked, and its dashes and dots as a keyboard types them."""
        text = COMMENT.sub(BLANK, self._text[self._span] + SENTINEL)
        return _as_typed(text.removesuffix(SENTINEL) if text.endswith("}") else text + UNCLOSED)

    @cached_property
    def comments(self) -> list[Comment]:
        text = self._text[self._span] + SENTINEL
        comments, offset, position = [], 0, 0
        for found in COMMENT.finditer(text):
            offset += len(_as_typed(text[position : found.start()]))
            if words := _words_of(found[0]):
                comments.append(Comment(offset, words, found[0].startswith(";")))
            offset, position = offset + len(BLANK), found.end()
        return comments


def between(comments: list[Comment], start: int, end: int) -> list[Comment]:
    return comments[bisect_left(comments, (start,)) : bisect_left(comments, (end,))]


def in_braces(comment: str) -> str:
    """A comment stays on one line and between its braces, whatever it holds."""
    return f"{{{one_line(comment).translate(ESCAPE)}}}"


def prose(comment: str) -> str:
    """What a comment says to a person."""
    return one_line(COMMAND.sub(" ", comment))


def one_line(text: str) -> str:
    """With single spaces, and no control characters."""
    words = " ".join(text.split())
    return words if words.isprintable() else SPACE.sub(" ", words).strip()


def _as_typed(text: str) -> str:
    if not text.isascii():
        for typeset, typed in SPELLINGS.items():
            text = text.replace(typeset, typed)
    return text


def _words_of(comment: str) -> str:
    if comment.startswith("%"):
        return ""  # the standard's escape, for a line that is no part of the game
    comment = comment[1:-1] if comment.startswith("{") else comment.removeprefix(";")
    return one_line(comment if comment.isascii() else comment.translate(UNESCAPE))
