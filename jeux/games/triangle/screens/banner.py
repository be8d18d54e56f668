"""What lies on the cloth on either side of the apex: a puzzle's name and code, its stars and its par."""

from functools import partial

from pygame import FRect

from jeux.core.language import _, ngettext
from jeux.games.triangle.puzzles.draft import Draft
from jeux.games.triangle.puzzles.series import Series
from jeux.games.triangle.screens.attempt import TriangleAttempt
from jeux.games.triangle.screens.editor import Editor
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, HEADING
from jeux.ui.puzzles.stars import RisingStars
from jeux.ui.theme import BRASS, IVORY, SAGE
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import Action
from jeux.ui.widgets.code_card import copy_code

WIDTH = 380
STYLE = BODY.sized(28)
STAR = 84
PAR_NOTE = FRect(0, 138, 330, 160)  # it ends at the right edge


class Banner:
    def __init__(self, attempt: TriangleAttempt) -> None:
        self.attempt, self.stack = attempt, attempt.book.stack
        self.stars = RisingStars(self.stack.preferences)

    def update(self, seconds: float, is_solved: bool) -> bool:
        is_won = is_solved and not self.attempt.is_free_play
        return self.stars.update(seconds, self.attempt.stars if is_won else 0)

    def draw(self, canvas: Canvas, width: float) -> None:
        title, place = self.attempt.heading()
        canvas.text(title, (14, 52), HEADING.sized(38), BRASS, width=WIDTH + 30)
        canvas.text(place, (14, 98), STYLE, IVORY, width=WIDTH)
        code = self.attempt.puzzle.code
        links = [Action("copy", code, partial(copy_code, self.stack, code), "copy")]
        if self.attempt.series is Series.SHARED:
            links.append(Action("edit", _("Change it"), self._edit, "edit"))
        for index, link in enumerate(links):
            rect = FRect(0, 124 + 50 * index, buttons.width_of(canvas, link, STYLE), 46)
            buttons.link(canvas, rect, link, SAGE, STYLE)
        note = PAR_NOTE.move_to(right=width)
        self.stars.draw(canvas, (note.centerx, 84), STAR, self.attempt.aid)
        if not self.attempt.aid:
            canvas.paragraph(self._par_note(), note, STYLE, SAGE, "center")

    def _par_note(self) -> str:
        par = ngettext("Third star: {count} run.", "Third star: {count} runs.", self.attempt.puzzle.par)
        return par + "\n" + _("A run is one peg that jumps on and on.")

    def _edit(self) -> None:
        self.stack.open(Editor(self.attempt.book, Draft.of(self.attempt.puzzle)))
