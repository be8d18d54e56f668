"""The row under the box: one click to an evening, to a puzzle of the day, or to a ladder's next."""

from datetime import date
from functools import partial

from pygame import FRect

from jeux import catalog
from jeux.app.navigation import Navigation
from jeux.core.game_info import GameInfo
from jeux.core.language import _
from jeux.core.puzzles.progress import Progress
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import STRONG
from jeux.ui.puzzles.whose import player_actions
from jeux.ui.services import AppServices
from jeux.ui.theme import BRASS, IVORY, SHADE
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import GAP, Action

HEIGHT, WIDEST = 40, 260
DONE = "check"  # the icon


class Shortcuts:
    """They load a game only when they are clicked, so that the launch stays quick."""

    def __init__(self, navigation: Navigation, services: AppServices) -> None:
        self.navigation, self.services = navigation, services

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """The evening is at the left, and what is played alone at the right, after the player's name."""
        evening, whose = self._evening(), player_actions(self.services, self.services.solo_name)
        actions = [evening, *whose, *self._puzzles()]
        widths = [min(buttons.width_of(canvas, action, STRONG), WIDEST) for action in actions]
        room = area.width - GAP * (len(actions) - 1)
        squeeze, spare = min(1, room / sum(widths)), max(0, room - sum(widths))
        left = area.left
        for action, width in zip(actions, widths, strict=True):
            place = FRect(left, area.centery + 2 - HEIGHT / 2, width * squeeze, HEIGHT)
            if action not in whose:
                canvas.rounded_rect(place, SHADE, buttons.RADIUS, 0.35)
            buttons.link(canvas, place, action, BRASS if action.icon == DONE else IVORY, STRONG)
            left = place.right + GAP + (spare if action is evening else 0)

    def _evening(self) -> Action:
        label = _("Resume the evening") if self.navigation.has_evening else _("Games evening")
        return Action("evening", label, self.navigation.open_evening, "people")

    def _puzzles(self) -> list[Action]:
        games = (game for game in map(catalog.game, catalog.GAMES) if game.daily)
        return [action for game in games for action in self._puzzles_of(game)]

    def _puzzles_of(self, game: GameInfo) -> list[Action]:
        progress = Progress(self.services.progress(game.id, self.services.solo_name))
        ladder, today = catalog.ladder(game.id), date.today()
        daily_icon = DONE if today in progress.days else "calendar"
        daily = Action(f"daily:{game.id}", _(game.daily), partial(self._play_today, game), daily_icon)
        if rung := progress.next_rung(ladder, today):
            number = ladder.rungs.index(rung) + 1
            label, icon = _("{game} no. {number}", game=_(game.short_name), number=number), "star"
        else:
            label, icon = _("{game}: all solved", game=_(game.short_name)), DONE
        return [daily, Action(f"next:{game.id}", label, partial(self._play_next, game), icon)]

    def _play_today(self, game: GameInfo) -> None:
        catalog.puzzles(game.id)(self.services, self.services.solo_name).play_day(date.today())

    def _play_next(self, game: GameInfo) -> None:
        from jeux.ui.puzzles.ladder_page import open_ladder  # which loads numpy

        book = catalog.puzzles(game.id)(self.services, self.services.solo_name)
        if rung := book.progress().next_rung(book.ladder, date.today()):
            book.play_rung(rung)
        else:
            open_ladder(book)
