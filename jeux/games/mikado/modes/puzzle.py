"""A puzzle: a heap to be cleared with no fault, for stars."""

from pygame import Vector2

from jeux.core.language import _
from jeux.core.puzzles.stars import Aid
from jeux.games.mikado.model.moves import Move
from jeux.games.mikado.model.state import State
from jeux.games.mikado.modes.book import MikadoBook
from jeux.games.mikado.modes.guide import Guide
from jeux.games.mikado.modes.mode import Mode
from jeux.games.mikado.puzzles.ladder import TOPICS, id_of
from jeux.games.mikado.render.camera import View
from jeux.games.mikado.render.tray import CLOTH, Notice
from jeux.games.mikado.rules import USUAL, MikadoRules
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.puzzles.attempt import PuzzleAttempt
from jeux.ui.puzzles.stars import RisingStars
from jeux.ui.scenes.scene import Scene
from jeux.ui.theme import IVORY

UNDO_TAG = "Undo"  # on a try in which a move was taken back
SMALL_STAR, LARGE_STAR = 40, 150
STARS_INSET = Vector2(-80, 34)  # from the cloth's upper right corner


class PuzzleGame(Mode):
    def __init__(self, scene: Scene[State, Move], rules: MikadoRules) -> None:
        super().__init__(scene)
        book = MikadoBook.of(self.services, self.match)
        self.attempt = PuzzleAttempt(book, self.match, id_of(self.match.position or ""))
        self.attempt.recall_help()
        place = self.attempt.place
        self.guide = Guide(scene, rules, self.attempt, place.rung.puzzle.solution if place else ())
        self.stars = RisingStars(self.services.stack.preferences)
        self._can_win_stars = place is not None and rules.tolerance <= USUAL

    @property
    def pointed(self) -> int | None:
        return self.guide.stick

    @property
    def idea(self) -> str:
        return _(TOPICS[self.attempt.place.chapter.id if self.attempt.place else "top"].idea)

    @property
    def is_solved(self) -> bool:
        return bool(self.match.outcome and self.match.outcome.winners)

    @property
    def has_taken_back(self) -> bool:
        return UNDO_TAG in self.match.tags

    @property
    def aid(self) -> Aid:
        """To take a move back costs as much as the least help, but only for this try."""
        return max(self.attempt.aid, Aid.NUDGE if self.has_taken_back else Aid.NONE)

    @property
    def deserves_flourish(self) -> bool:
        return self.attempt.has_finished_chapter

    def update(self, seconds: float) -> bool:
        won = self.aid.stars if self.is_solved and not self.scene.is_busy else 0
        speed = self.services.stack.preferences.speed
        return self.guide.update(seconds * speed) | self.stars.update(seconds, won)

    def carry_on(self) -> None:
        self.guide.forget()

    def jumped(self) -> None:
        """To start again is a new try."""
        self.guide.stop()
        if not self.match.cursor:
            self.match.tags.pop(UNDO_TAG, None)
        elif self.match.cursor < len(self.match.line):
            self.match.tags[UNDO_TAG] = "yes"

    def reviewed(self, shows_better_move: bool) -> None:
        self.attempt.take(Aid.CLUE if shows_better_move else Aid.NUDGE)

    def ended(self) -> None:
        if not all(step.player.is_person for step in self.match.played):
            self.attempt.take(Aid.SOLUTION)
        if self.is_solved and self._can_win_stars:
            self.attempt.award(self.aid.stars)

    def leave(self) -> None:
        self.guide.stop()

    def notice(self) -> Notice | None:
        heading = self.attempt.heading()
        return Notice(" · ".join(heading), IVORY, CLOTH) if heading else None

    def draw(self, canvas: Canvas, view: View, is_over: bool) -> None:
        if is_over and self.is_solved:
            self.stars.draw(canvas, view.window.center, LARGE_STAR, self.aid)
        else:
            self.stars.draw(canvas, view.window.topright + STARS_INSET, SMALL_STAR, self.aid)
