"""The movetext parser: sorts a game's words into lines of moves, each with its comments and signs."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from jeux.core.errors import BadFile
from jeux.core.language import _
from jeux.core.match import LONGEST_GAME
from jeux.core.notation.comments import UNCLOSED, Comment, between, one_line
from jeux.core.notation.signs import read_sign
from jeux.core.record import BeyondLimits, too_long

DEEPEST_VARIATION = 200
LONGEST_WORD = 60  # twice the longest chain of jumps

FIRST_WINS, SECOND_WINS, DRAWN, UNFINISHED = "1-0", "0-1", "1/2-1/2", "*"
RESULTS = {  # any dash may also be a colon, and have spaces round it
    **dict.fromkeys((FIRST_WINS, "2-0"), FIRST_WINS),
    **dict.fromkeys((SECOND_WINS, "0-2"), SECOND_WINS),
    **dict.fromkeys((DRAWN, "½-½", "0.5-0.5", "0,5-0,5", "1-1", "1/2", "½"), DRAWN),
    UNFINISHED: UNFINISHED,
}
DASH = re.compile(" ?[-:] ?")

EVALUATION_SIGNS = "+-=/#*~±∓⩲⩱∞□→↑⇆∆⊙†‡≠"  # annotation signs, after a move or alone
NULL_MOVES = ("--", "Z0")
NOVELTY = ("N", "TN")
# After a pawn's move to the last rank, N is a knight.
STUCK_NOVELTY = re.compile(r"(.*(?:[a-h][2-7]|-O|=[A-Z]|[+#])|[A-OQ-Z].*[a-h][18])(T?N)")
LISTED_NUMBER = re.compile(r"(?<!\S)([0-9]{1,3})\)")  # as in `1) e4 e5`

# Whatever this passes over is space or punctuation.
TOKEN = re.compile(
    r"""
    (?P<bracket> [(){}] )
  | (?!000?\s)  # which is castling
    (?P<number> [0-9]{1,9} ) (?: [ ]? (?P<dots> \.[ .]* ) | (?= \s+ (?![0-9]+(?:\s|$)) \S ) (?! [ ][-x:] ) )
  | (?P<squares> [0-9]+ (?: [ ]?[-x:][ ]?[0-9]+ ){1,20} ) (?! [\w/] )
  | (?P<sign> \$[0-9]+ | [!?]+ | (?<=[0-9])\* (?=\s) )
  | e\.[ ]?p\.? | ep\b
  | (?P<word> [^\s(){}.,!?]+? (?: (?<=[18]) \([A-Z]\) )? )
    (?: (?= [\s(){}.,!?$] | e\.[ ]?p | $ )
        # A chess move also ends where another, or its number, runs on from it.
      | (?: (?<=[a-h][1-8]) | (?<=[+#]) | (?<=-O) | (?<==[A-Z]) )
        (?= (?: [A-Z♔-♞][a-h]?[1-8]?x? | [a-h]x ) [a-h][1-8] | O-O | [1-9][0-9]{0,2}\. )
      | (?: (?<=[+#]) | (?<=-O) ) (?= [a-h][1-8] )
    )
    """,
    re.VERBOSE,
)


@dataclass(eq=False, slots=True)
class WrittenMove:
    number: int  # as the file counts: both players' moves share one
    text: str
    start: int  # where it stands in the movetext, with its number
    comments: list[str] = field(default_factory=list)
    signs: set[int] = field(default_factory=set)

    @property
    def comment(self) -> str:
        return " ".join(self.comments)


@dataclass(slots=True)
class WrittenLine:
    """The main line, or a variation."""

    head: WrittenMove  # no move: it holds what is written before the first one
    instead_of: WrittenMove  # the move that a variation replaces
    moves: list[WrittenMove] = field(default_factory=list)
    end: int = 0

    @property
    def last(self) -> WrittenMove:
        return self.moves[-1] if self.moves else self.head


class Movetext:
    """A game's moves as they are written. A word that is no move is kept as one, so that it gets reported."""

    def __init__(self, text: str, comments: Iterable[Comment] = ()) -> None:
        """`text` has its comments blanked. Raises BadFile."""
        if text.lstrip().startswith("1)"):
            text = LISTED_NUMBER.sub(r"\1.", text)
        self._text, self._comments = text, list(comments)
        head = WrittenMove(0, "", 0)
        self.main = WrittenLine(head, head)
        self.variations: list[WrittenLine] = []  # each after the line that it branches off
        self._open = [self.main]  # a stack, so that no depth needs recursion
        self._plies = [0]  # for each open line, as its move numbers say
        self._number_at: int | None = None
        self._count = 0
        self._parse()
        self.variations.sort(key=lambda line: line.head.start)

    def quote(self, start: int, end: int) -> str:
        """A stretch of the text, with its comments back in place."""
        pieces = []
        for comment in between(self._comments, start, end):
            pieces += [self._text[start : comment.offset], comment.text]
            start = comment.offset
        return one_line(" ".join((*pieces, self._text[start:end])))

    def close_with(self, closing: list[str]) -> bool:
        """If the main line ends in these words, in any case, make them a comment on its last move."""
        moves = self.main.moves
        ending = moves[-len(closing) :]
        if [word.text.lower() for word in ending] != closing:
            return False
        del moves[-len(closing) :]
        last = self.main.last
        last.comments += [text for word in ending for text in (word.text, *word.comments)]
        for line in self.variations:
            if line.instead_of in ending:
                line.instead_of = last
        return True

    def _parse(self) -> None:
        waiting = deque(self._comments)
        for token in TOKEN.finditer(self._text):
            while waiting and waiting[0].offset < token.start():
                self._open[-1].last.comments.append(waiting.popleft().text)
            if token["bracket"]:
                self._bracket(token)
            elif token["number"]:
                is_second_player = (token["dots"] or "").count(".") > 1
                self._plies[-1] = 2 * (int(token["number"]) - 1) + is_second_player
                self._number_at = token.start()
            else:
                self._word(token)
        if len(self._open) > 1:
            raise BadFile(
                _("A variation that opens near move {number} is never closed.", number=self._number)
            )
        self.main.last.comments += [comment.text for comment in waiting]

    @property
    def _number(self) -> int:
        """The move number that the main line has reached."""
        return self._plies[0] // 2 + 1

    def _word(self, token: re.Match[str]) -> None:
        line, (move, sign) = self._open[-1], _move_and_sign(token)
        if move:
            self._count += 1
            if self._count > LONGEST_GAME:
                raise too_long()
            start = token.start() if self._number_at is None else self._number_at
            line.moves.append(WrittenMove(self._plies[-1] // 2 + 1, move, start))
            self._plies[-1] += 1
            self._number_at = None
        if sign and (number := read_sign(sign)):
            line.last.signs.add(number)

    def _bracket(self, token: re.Match[str]) -> None:
        bracket, depth = token["bracket"], len(self._open) - 1
        self._number_at = None
        if bracket == UNCLOSED:
            raise BadFile(_("A comment that opens near move {number} is never closed.", number=self._number))
        if bracket == "(":
            if depth == DEEPEST_VARIATION:
                raise too_deep()
            outer = self._open[-1]
            instead_of = outer.last if outer.moves else outer.instead_of
            self._open.append(WrittenLine(WrittenMove(0, "", token.end()), instead_of))
            self._plies.append(max(0, self._plies[-1] - 1))
        elif not depth:
            why = _("Near move {number}, {bracket!r} closes nothing.", number=self._number, bracket=bracket)
            raise BadFile(why)
        elif bracket == ")":  # a stray brace in a variation cannot change what was played
            self._close(token.start())

    def _close(self, end: int) -> None:
        line = self._open.pop()
        self._plies.pop()
        line.end = end
        if line.moves:
            self.variations.append(line)
        else:  # only a remark in brackets, such as `(!)`
            line.instead_of.comments += line.head.comments
            line.instead_of.signs |= line.head.signs


def words(movetext: str) -> Iterator[str]:
    """All that stands where a move could, variations included."""
    return filter(None, (_move_and_sign(token)[0] for token in TOKEN.finditer(movetext)))


def result_of(text: str) -> str:
    """In its standard spelling. What is no result is UNFINISHED."""
    return RESULTS.get(DASH.sub("-", text), UNFINISHED)


def too_deep() -> BeyondLimits:
    return BeyondLimits(_("Its variations are nested more than {most} deep.", most=DEEPEST_VARIATION))


def is_beyond_limits(beginning: str) -> bool:
    """Whether the beginning of a game is already too long, or too deep."""
    try:
        Movetext(beginning)
    except BadFile as error:
        return isinstance(error, BeyondLimits)
    return False


def _move_and_sign(token: re.Match[str]) -> tuple[str, str]:
    """Either may be empty."""
    word = (token["squares"] or token["word"] or "").replace(" ", "")[:LONGEST_WORD]
    if token["sign"] or word in NOVELTY:
        return "", token["sign"] or word
    if word.replace(":", "-") in RESULTS:
        return "", ""
    if word in NULL_MOVES:
        return word, ""
    if word.endswith("N") and (found := STUCK_NOVELTY.fullmatch(word)):
        return found[1].rstrip(EVALUATION_SIGNS), found[2]
    move = word.rstrip(EVALUATION_SIGNS)
    return move, word.removeprefix(move)
