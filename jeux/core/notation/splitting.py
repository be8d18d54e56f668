"""Splitting a text into games without replaying them. A fault in one never reaches the next."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from textwrap import shorten
from typing import NamedTuple

from jeux.core.notation.comments import LINE_COMMENT, Comment, Passage, between
from jeux.core.notation.movetext import DASH, RESULTS, UNFINISHED, is_beyond_limits, result_of, words
from jeux.core.notation.tags import TAG, TAG_START, read_tag

WORDS_TO_JUDGE = 20  # whether a text with no tags is a game
VERDICT_WORDS = ("and", "white", "black", "red", "wins", "resigns")  # as likely in a game as in prose
LONGEST_QUOTE = 40
FIRST_LOOK = 2**18  # characters with no tag, after which a game is checked against the limits
ANY_TAG = re.compile(TAG_START)
SETUP = re.compile(r"/FEN ([^/]{1,300})/")

# A comment may quote a tag. But if it is not closed before another opens, it stops at the next line of tags.
COMMENT = rf"\{{[^{{}}]*\}}|\{{[^}}]*?(?:\}}|(?=\n[ \t]*{TAG_START})|\Z)"
# The count is bounded because each repeat holds memory until the match ends.
UP_TO_A_TAG = re.compile(rf"(?:[^{{;%\[]+|{COMMENT}|{LINE_COMMENT}|%|(?!{TAG_START})\[){{1,1000}}")

# The lookbehind comes after the first character, which makes the search several times faster.
RESULT = "|".join(
    rf"{re.escape(result[0])}(?<![\w/-].){DASH.pattern.join(map(re.escape, result[1:].split('-')))}(?![\w/-])"
    for result in RESULTS
)
FIRST_NUMBER = r"[ \t]*1 ?\.(?! *\.)"
BORDER = re.compile(rf"{RESULT}|\((?:{RESULT})\)(?=[ .]*$)|\n(?={FIRST_NUMBER})", re.MULTILINE)
OPENING = re.compile(f"^{FIRST_NUMBER}", re.MULTILINE)
LATER_NUMBER = re.compile(r"\s*(?:[2-9]|[1-9][0-9]+) ?\.[ .]*")


class RawGame(NamedTuple):
    tags: dict[str, str]
    movetext: str  # without its comments
    passage: Passage  # where they are
    start: int = 0  # of the movetext, in the passage without its comments
    extent: range = range(0)  # the part of it whose comments are this game's

    def comments(self) -> list[Comment]:
        found = between(self.passage.comments, self.extent.start, self.extent.stop)
        return [comment._replace(offset=comment.offset - self.start) for comment in found]


class _Part(NamedTuple):
    text: str
    end: int
    result: str


class _Tag(NamedTuple):
    name: str
    value: str
    follows_blank_line: bool


def split_games(text: str, move: re.Pattern[str]) -> Iterator[RawGame]:
    """`move` tells what looks like a move, which is how a game with no tags is told from prose."""
    for tags, passage, body in _sections(text, move):
        parts = _parts(body, move)
        games = []
        if tags:
            *without_moves, last = _headers(tags)
            yield from (RawGame(header, "", passage) for header in without_moves)
            setup, part = _take_setup(next(parts), move)
            games.append((last | setup, part))
        for setup, part in (_take_setup(part, move) for part in parts):
            if (game := _game_in(part.text, move)) or setup:
                games.append((setup, part._replace(text=game)))
        yield from _raw_games(games, passage, len(body))


def moves_in_a_comment(game: RawGame, move: re.Pattern[str]) -> str:
    """Old books put a semicolon between moves, where it now begins a comment. The first that look so lost."""
    for comment in game.comments():
        if comment.follows_semicolon and _game_in(comment.text.replace(";", " "), move):
            return shorten(comment.text, LONGEST_QUOTE, placeholder="…")
    return ""


def _take_setup(part: _Part, move: re.Pattern[str]) -> tuple[dict[str, str], _Part]:
    """PDN's `/FEN …/` before the first move, as a tag, and the part with it blanked."""
    found = SETUP.search(part.text)
    if not found or move.search(part.text, 0, found.start()):
        return {}, part
    blanked = part.text[: found.start()] + " " * len(found[0]) + part.text[found.end() :]
    return {"FEN": found[1].strip(' "')}, part._replace(text=blanked)


def _raw_games(games: list[tuple[dict[str, str], _Part]], passage: Passage, length: int) -> Iterator[RawGame]:
    """A comment between two games goes to the second, and one after the last result to the last game."""
    start = 0
    for count, (tags, part) in enumerate(games, 1):
        if part.result and result_of(tags.get("Result", "")) == UNFINISHED:
            tags["Result"] = part.result
        end = length if count == len(games) else part.end
        yield RawGame(tags, part.text, passage, part.end - len(part.text), range(start, end))
        start = end


def _sections(text: str, move: re.Pattern[str]) -> Iterator[tuple[list[_Tag], Passage, str]]:
    """Each run of tags, with all that follows it up to the next: as it is, and without its comments."""
    tags: list[_Tag] = []
    position = 0
    while True:
        # Fast path: most tags stand right under another, and this saves much of a listing's time.
        while text.startswith("\n", position) and (found := TAG.match(text, position + 1)):
            tags.append(_Tag(*read_tag(found), follows_blank_line=False))
            position = found.end()
        start = position
        end, position = _oversized_game(text, start, move) or _up_to_a_tag(text, start)
        passage = Passage(text, start, end)
        body = passage.without_comments()
        found = TAG.match(text, position)
        if body.strip() or not found:
            yield tags, passage, body
            tags = []
        if not found:
            return
        tags.append(_Tag(*read_tag(found), follows_blank_line=text.count("\n", start, end) > 1))
        position = found.end()


def _up_to_a_tag(text: str, start: int) -> tuple[int, int]:
    """Where the text before the next tag ends, and where that tag stands, which is the same place."""
    end = start
    while passed := UP_TO_A_TAG.match(text, end):
        end = passed.end()
    return end, end


def _oversized_game(text: str, start: int, move: re.Pattern[str]) -> tuple[int, int] | None:
    """Early refusal: where a huge game has exceeded the limits, and where the next tag stands."""
    length = FIRST_LOOK
    while start + length < len(text) and not ANY_TAG.search(text, start, start + length):
        body = Passage(text, start, start + length).without_comments()
        if next(_parts(body, move)).text != body:
            return None
        is_a_game = start > 0 or _game_in(body, move)  # before any tag, it may be prose
        if is_a_game and is_beyond_limits(body):
            following = ANY_TAG.search(text, start)
            return start + length, following.start() if following else len(text)
        length *= 2
    return None


def _headers(tags: list[_Tag]) -> Iterator[dict[str, str]]:
    """Games with no moves run their tags together. One tag that comes twice is only a slip."""
    header: dict[str, str] = {}
    for tag, following in zip(tags, chain(tags[1:], [None]), strict=True):
        if tag.name in header and (tag.follows_blank_line or (following and following.name in header)):
            yield header
            header = {}
        header.setdefault(tag.name, tag.value)
    yield header


def _parts(body: str, move: re.Pattern[str]) -> Iterator[_Part]:
    """Games need no tags between them: one ends at its result, or where move 1 comes again."""
    start = previous = depth = 0
    for border in BORDER.finditer(body):
        passed, previous = body[previous : border.start()], border.end()
        depth = max(0, depth + passed.count("(") - passed.count(")"))
        result = "" if border[0] == "\n" else result_of(border[0].strip("()"))
        if result:
            is_end = not _continues_after_result(body, border.end(), move)
        else:
            is_end = len(list(islice(move.finditer(passed), 2))) == 2
        if is_end and not depth:
            yield _Part(body[start : border.start()], border.start(), result)
            start = border.end()
    yield _Part(body[start:], len(body), "")


def _continues_after_result(body: str, position: int, move: re.Pattern[str]) -> bool:
    """Whether the same game's moves go on after a result, which was then misplaced."""
    number = LATER_NUMBER.match(body, position)
    return bool(number and move.match(body, number.end()))


def _game_in(part: str, move: re.Pattern[str]) -> str:
    """The game in a text that has no tags, without its title. Nothing, if the text is prose."""
    first_move = move.search(part)
    if not first_move:
        return ""
    opening = OPENING.search(part)
    movetext = part[opening.start() if opening else part.rfind("\n", 0, first_move.start()) + 1 :]
    sample = [word for word in islice(words(movetext), WORDS_TO_JUDGE) if word.lower() not in VERDICT_WORDS]
    moves = sum(bool(move.match(word)) for word in sample)
    return movetext if moves and moves + bool(opening) > len(sample) - moves else ""
