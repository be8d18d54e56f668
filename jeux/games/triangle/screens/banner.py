"""What lies on the cloth on either side of the apex: a puzzle's name and code, and its stars."""

import math

from pygame import FRect

from jeux.core.language import _
from jeux.games.triangle import art
from jeux.games.triangle.puzzles.attempt import PuzzleAttempt, Series
from jeux.games.triangle.puzzles.draft import Draft
from jeux.games.triangle.screens.cards import code_button
from jeux.games.triangle.screens.editor import Editor
from jeux.games.triangle.screens.session import PuzzleSession
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, HEADING
from jeux.ui.scenes.motion import ease
from jeux.ui.theme import BRASS, GLOW, IVORY, SAGE
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import Action

WIDTH = 380
STYLE = BODY.sized(28)
STAR = 84
STAR_SECONDS = 0.35  # for each to rise
SWELL = 0.7  # how far a star overshoots its size


class Banner:
    def __init__(self, session: PuzzleSession, attempt: PuzzleAttempt) -> None:
        self.session, self.attempt = session, attempt
        self.risen = 0.0  # how many stars, with the share of the one that is on its way

    def update(self, seconds: float, is_solved: bool) -> bool:
        before = self.risen
        won = self.attempt.aid.stars if is_solved and not self.attempt.is_free_play else 0
        is_sudden = self.session.stack.preferences.reduced_motion
        self.risen = won if is_sudden else min(won, before + seconds / STAR_SECONDS)
        return self.risen != before

    def draw(self, canvas: Canvas, width: float) -> None:
        title, place = self.attempt.heading()
        canvas.text(title, (14, 52), HEADING.sized(38), BRASS, width=WIDTH + 30)
        canvas.text(place, (14, 98), STYLE, IVORY, width=WIDTH)
        links = [code_button(self.session.stack, self.attempt.puzzle)]
        if self.attempt.series is Series.SHARED:
            links.append(Action("edit", _("Change it"), self._edit, "edit"))
        for index, link in enumerate(links):
            rect = FRect(0, 124 + 50 * index, buttons.width_of(canvas, link, STYLE), 46)
            buttons.link(canvas, rect, link, SAGE, STYLE)
        self._draw_stars(canvas, (width - WIDTH / 2, 84))

    def _edit(self) -> None:
        self.session.stack.open(Editor(self.session, Draft.of(self.attempt.puzzle)))

    def _draw_stars(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        """Those still to be won are in outline. A bulb stands for each that help has cost."""
        for index, spot in enumerate(art.star_spots(centre, STAR)):
            share = ease(self.risen - index)
            if index >= self.attempt.aid.stars:
                canvas.icon("hint", spot, SAGE, STAR / 2)
            elif share < 1:
                canvas.icon("star", spot, BRASS, STAR)
            if share:
                canvas.disc(spot, STAR / 3, GLOW, 0.3, blur=STAR / 3)
                art.draw_star(canvas, spot, STAR * (share + SWELL * math.sin(math.pi * share)))
