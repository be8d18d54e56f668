"""What is shown in place of the box while the player's data takes long to open, as in a migration."""

from pygame import FRect

from jeux.app.store.migration import Migration
from jeux.core.language import _
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, TITLE
from jeux.ui.screens.stack import Screen
from jeux.ui.theme import BRASS, IVORY, SHADE

BAR = (440, 14)
TITLE_RISE, WORDS_RISE = 110, 40  # above the bar
NOTCHES = 100


class OpeningScreen(Screen):
    def __init__(self, migration: Migration) -> None:
        super().__init__()
        self.migration = migration
        self.share = 0.0

    def update(self, seconds: float) -> bool:
        before, self.share = self.share, round(self.migration.share_done * NOTCHES) / NOTCHES
        return self.share != before

    def draw(self, canvas: Canvas) -> None:
        canvas.on_felt(OpeningScreen, lambda _ground: None)
        bar = around(canvas.bounds.center, BAR).move(0, WORDS_RISE)
        canvas.text("Jeux", (bar.centerx, bar.top - TITLE_RISE), TITLE, BRASS, "center")
        words = _("Putting your games in order…") if self.share else _("One moment…")
        canvas.text(words, (bar.centerx, bar.top - WORDS_RISE), BODY, IVORY, "center")
        canvas.rounded_rect(bar, SHADE, bar.height / 2, 0.5)
        if self.share:
            done = FRect(bar.topleft, (max(bar.height, self.share * bar.width), bar.height))
            canvas.rounded_rect(done, BRASS, bar.height / 2)
