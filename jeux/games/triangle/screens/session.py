"""The person who plays the puzzles: their name, their stars, and their way to the table."""

from jeux.core.match import Match
from jeux.core.player import Player
from jeux.games import triangle
from jeux.games.triangle.puzzles.attempt import Attempt
from jeux.games.triangle.puzzles.progress import Progress
from jeux.games.triangle.rules import Move, State
from jeux.ui.services import Box


class Puzzler:
    def __init__(self, box: Box, match: Match[State, Move]) -> None:
        """They take the name of whoever sits at that match. No puzzle begins with the computer seated."""
        self.box, self.stage, self._match = box, box.stage, match

    def take_up(self, puzzle: Match[State, Move]) -> None:
        puzzle.players = (Player(self._match.players[0].name),)
        self.box.sit(puzzle)

    def progress(self) -> Progress:
        return Progress(self.box.progress(triangle.GAME.id))

    def record(self, attempt: Attempt) -> None:
        """The attempt has met its goal."""
        progress = self.progress()
        progress.record(attempt)
        self.box.keep_progress(triangle.GAME.id, progress.kept)
