"""The person who plays the puzzles: their name, their stars, and their way to the table."""

from jeux.core.match import Match
from jeux.core.player import Player
from jeux.games import triangle
from jeux.games.triangle.puzzles.attempt import PuzzleAttempt
from jeux.games.triangle.puzzles.progress import Progress
from jeux.games.triangle.rules import Move, State
from jeux.ui.services import AppServices


class PuzzleSession:
    def __init__(self, services: AppServices, match: Match[State, Move]) -> None:
        """They take the name of whoever sits at that match. No puzzle begins with the computer seated."""
        self.services, self.stack, self._match = services, services.stack, match

    @property
    def name(self) -> str:
        return self._match.players[0].name

    def take_up(self, puzzle: Match[State, Move]) -> None:
        puzzle.players = (Player(self.name),)
        self.services.open_match(puzzle)

    def progress(self) -> Progress:
        return Progress(self.services.progress(triangle.GAME.id, self.name))

    def record(self, attempt: PuzzleAttempt) -> None:
        """The attempt has met its goal. It earns nothing if the computer made any of the jumps."""
        if not all(step.player.is_person for step in attempt.match.played):
            return
        if won := self.progress().record(attempt):
            self.services.improve(triangle.GAME.id, self.name, *won)
