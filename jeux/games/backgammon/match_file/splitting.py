"""Cuts a file into its matches and their games, without reading a move."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from jeux.games.backgammon.match_file.rows import read_players

MOST_TAGS = 1000
# Every repeat is bounded, so that no line costs more than its length.
LANDMARK = re.compile(
    r"""
    ^[ \t]{0,200} (?:
        ;?[ \t]{0,9} \[ (?P<tag> \w[\w -]{0,40}? ) [ \t]{1,9} ["“”] (?P<value> .{0,500} ) ["“”] [ \t]{0,9} \]
      | (?P<length> \d{1,9} ) [ \t-]{1,9} points? [ \t]{1,9} match \b
      | (?P<money> (?: money | unlimited ) [ \t]{1,9} (?: session | match | game ) ) [ \t]{0,200} $
      | Game [ \t]{1,9} (?P<game> \d{1,9} ) [ \t]{0,200} \n (?: [ \t]{0,200} \n ){0,9} (?P<players> .{1,400} )
    )
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


class GameText(NamedTuple):
    number: int
    players: str  # the line with both names and scores
    moves: str


@dataclass
class MatchText:
    length: int = 0  # none for money
    tags: dict[str, str] = field(default_factory=dict)
    games: list[GameText] = field(default_factory=list)


def is_match_file(sample: str) -> bool:
    """Prose round a game of chess may say "Game 1" too, but not over two names with their scores."""
    return any(found["game"] and read_players(found["players"]) for found in LANDMARK.finditer(sample))


def split_matches(text: str) -> Iterator[MatchText]:
    """A match to some points is one, and a money session one for each game."""
    for session in _sessions(text):
        if session.length:
            yield session
        else:
            yield from (MatchText(0, session.tags, [game]) for game in session.games)


def _sessions(text: str) -> Iterator[MatchText]:
    session, tags = MatchText(), dict[str, str]()
    landmarks = LANDMARK.finditer(text)
    found = next(landmarks, None)
    while found:
        following = next(landmarks, None)
        if found["tag"]:
            if len(tags) < MOST_TAGS:
                tags[found["tag"]] = found["value"].strip()
        elif found["game"]:
            moves = text[found.end() : following.start() if following else len(text)]
            session.games.append(GameText(int(found["game"]), found["players"], moves))
            session.tags, tags = session.tags | tags if tags else session.tags, {}
        else:
            if session.games:
                yield session
            session, tags = MatchText(int(found["length"] or 0), tags), {}
        found = following
    if session.games:
        yield session
