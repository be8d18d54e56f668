"""The public interface for scripts: texts in, texts out. docs/interface.md describes it."""

import math
import os
import warnings
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple, overload

from jeux import catalog, formats
from jeux.core import match as core
from jeux.core.errors import BadFile, BadOption, IllegalMove
from jeux.core.language import _
from jeux.core.options import BOOKLET
from jeux.core.outcome import Outcome
from jeux.core.player import BEST_LEVEL, LEVELS


class TurningPoint(NamedTuple):
    """A move that is proved to be a mistake."""

    ply: int  # an index into `Match.moves`
    better: str  # a move that could have been played in its place
    loss: float  # of the mover's chances, from 0 to 1


class Match:
    """One game, from `jeux.start` or `jeux.read`."""

    def __init__(self, match: core.AnyMatch) -> None:
        self._match = match

    def __repr__(self) -> str:
        return f"<jeux.Match of {self.game} at {self.position!r}>"

    @property
    def game(self) -> str:
        """The game's id, one of `jeux.GAMES`."""
        return self._match.rules.GAME.id

    @property
    def position(self) -> str:
        """The position text."""
        return self._match.rules.position_text(self._match.state)

    @property
    def xgid(self) -> str | None:
        """A backgammon position as eXtreme Gammon writes it. None for the other games."""
        return formats.xgid_of(self._match)

    @property
    def to_act(self) -> int | None:
        """The seat that decides now, from 0. None once the game is over."""
        return self._match.to_act

    @property
    def moves(self) -> list[str]:
        """The moves played, without those that were undone."""
        return [step.text for step in self._match.played]

    @property
    def outcome(self) -> Outcome | None:
        """None until the game is over."""
        return self._match.outcome

    def legal_moves(self) -> list[str]:
        """Each move once. Empty once the game is over."""
        return self._match.legal_moves()

    def play(self, move: str) -> None:
        """Play a move. After `IllegalMove`, which says why, nothing has changed."""
        self._match.play(move)

    def undo(self) -> bool:
        """Take back one move. False if there is none."""
        return self._match.undo()

    def redo(self) -> bool:
        """Play again one move that was taken back. False if there is none."""
        return self._match.redo()

    def suggest(self, level: int = BEST_LEVEL, seconds: float = 1.0) -> str:
        """A legal move, as that level plays. It thinks in this process, for about `seconds` at most."""
        if type(level) is not int or level not in LEVELS:
            raise BadOption(_("The level is a whole number from 1 to {best}.", best=BEST_LEVEL))
        if not isinstance(seconds, int | float) or not 0 <= seconds < math.inf:
            raise BadOption(_("The time to think is a number of seconds."))
        if self.outcome:
            raise IllegalMove(_("The game is over."))
        rules, state = self._match.rules, self._match.state
        move = catalog.bot(self.game)(rules).choose(state, level, seconds)
        return rules.move_text(state, move)

    def review(self, engine: str | PathLike[str] | None = None) -> list[TurningPoint]:
        """The mistakes in `moves`, in their order. Only a UCI `engine`, at chess, starts a process."""
        from jeux.ai.review import GameReview  # which few scripts need

        bot = catalog.bot(self.game)
        if engine is not None and not isinstance(engine, str | PathLike):
            raise BadOption(_("An engine is named by the path of its program."))
        path = os.fspath(engine) if engine is not None and bot.TAKES_ENGINE else None
        if path is not None and not bot.can_consult(path):
            raise BadOption(_("{path} does not answer as a UCI engine.", path=repr(path)))
        review = GameReview(bot, self._match, path or "")
        review.run()
        mistakes = review.turning_points.items()
        return [TurningPoint(ply, mistake.better.move, mistake.loss) for ply, mistake in mistakes]

    def save(self, path: str | PathLike[str]) -> None:
        """Write the match in the format that the suffix names. A file that is there already is replaced."""
        formats.write_match(_as_path(path), self._match)


class _Matches(Sequence[Match]):
    """A lazy sequence of a file's games. Each is read on access, so a bad one spoils no other."""

    def __init__(self, matches: Sequence[core.AnyMatch]) -> None:
        self._matches = matches

    def __len__(self) -> int:
        return len(self._matches)

    @overload
    def __getitem__(self, index: int) -> Match: ...
    @overload
    def __getitem__(self, index: slice) -> list[Match]: ...
    def __getitem__(self, index: int | slice) -> Match | list[Match]:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        match = self._matches[index]
        if match.warning:
            warnings.warn(match.warning, stacklevel=2)
        return Match(match)


def start(
    game: str,
    *,
    rules: str = BOOKLET,
    players: int | None = None,
    position: str | None = None,
    seed: int | None = None,
    **options: object,
) -> Match:
    """Set a game up. Any of its options may be given by name, over the rule set's own value."""
    return Match(core.Match(catalog.rules(game)(players, rules, options), position, seed))


def read(path: str | PathLike[str]) -> Sequence[Match]:
    """The matches in a file, each where it was left."""
    return _Matches(formats.read_matches(_as_path(path)))


def _as_path(path: str | PathLike[str]) -> Path:
    try:
        return Path(path)
    except TypeError as error:
        raise BadFile(
            _("A file is named by a text or a path, not by {kind}.", kind=type(path).__name__)
        ) from error
