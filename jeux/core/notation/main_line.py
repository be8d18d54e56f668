"""Playing a written game's main line, in each way in which it may be meant."""

from collections.abc import Callable
from typing import NamedTuple

from jeux.core.errors import IllegalMove
from jeux.core.history.tree import Node
from jeux.core.match import LONGEST_GAME, AnyMatch
from jeux.core.notation.reading import Meaning, Reading


class BadWord(Exception):
    """The word at `index` is at fault. The game was legal up to the word at `reached`."""

    def __init__(self, index: int, why: IllegalMove, reached: int) -> None:
        super().__init__(why)
        self.index, self.why, self.reached = index, why, reached


class MainLine(NamedTuple):
    reading: Reading
    match: AnyMatch
    nodes: list[Node]  # where each word leads

    @property
    def moves(self) -> list[str]:
        return [self.match.tree[node].text for node in self.nodes]

    def first_difference(self, other: "MainLine") -> int | None:
        """The index of the first word that the two take for different moves."""
        pairs = enumerate(zip(self.moves, other.moves, strict=True))
        return next((index for index, (mine, theirs) in pairs if mine != theirs), None)


def play_main_line(
    new_match: Callable[[], AnyMatch], readings: list[Reading], words: list[str]
) -> tuple[MainLine, str]:
    """The likeliest reading that is legal, and a warning if another gives another game. Raises BadWord."""
    distinct: dict[tuple[str, ...], Reading] = {}
    for reading in readings:
        distinct.setdefault(tuple(map(reading.guess, words)), reading)
    legal, failures = [], []
    for reading in distinct.values():
        try:
            legal.append(_only_line(new_match, reading, words))
        except BadWord as failure:
            failures.append(failure)
    if not legal:
        raise _furthest(failures)
    line, *others = legal
    for other in others:
        if (index := line.first_difference(other)) is not None:
            return line, line.reading.doubt(words[index], other.reading)
    return line, ""


def _only_line(new_match: Callable[[], AnyMatch], reading: Reading, words: list[str]) -> MainLine:
    """Backtracking: where a word has two meanings, the later moves must rule one out."""
    untried: list[list[Meaning]] = [[]]  # each has what the first words are taken to mean
    legal: list[MainLine] = []
    failures: list[BadWord] = []
    while untried:
        chosen, line = untried.pop(), MainLine(reading, new_match(), [])
        is_too_costly = len(failures) * len(words) > LONGEST_GAME
        if chosen and is_too_costly:
            raise BadWord(len(chosen) - 1, reading.ambiguity(words[len(chosen) - 1]), len(words))
        try:
            for index, word in enumerate(words):
                if index == len(chosen):
                    first, *others = reading.meanings(line.match.state, word)
                    untried += [[*chosen, other] for other in others]
                    chosen.append(first)
                for text in chosen[index]:
                    line.match.replay(text)
                line.nodes.append(line.match.node)
        except IllegalMove as error:
            failures.append(BadWord(index, error, reached=index))
            continue
        legal.append(line)
        if len(legal) > 1 and (fork := legal[0].first_difference(line)) is not None:
            raise BadWord(fork, reading.ambiguity(words[fork]), reached=len(words))
    if not legal:
        raise _furthest(failures)
    return legal[0]


def _furthest(failures: list[BadWord]) -> BadWord:
    return max(failures, key=lambda failure: failure.reached)
