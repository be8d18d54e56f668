"""The evening's screen: the score sheet, and beside it the next game or, at the end, the podium."""

from functools import partial

import pygame as pg
from pygame import FRect
from pygame.math import clamp

from jeux.app.cards import evening_words
from jeux.app.evening import podium, schedule, tray
from jeux.app.evening.host import EveningHost
from jeux.app.evening.members import MembersCard
from jeux.app.evening.sheet import EveningSheet
from jeux.core.language import _
from jeux.database.scoring import Evening, Round
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.controls import Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, HEADING, TITLE
from jeux.ui.screens.stack import Screen
from jeux.ui.theme import BRASS, IVORY, SAGE
from jeux.ui.widgets import buttons, emblems
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, Action
from jeux.ui.widgets.card import ConfirmDialog
from jeux.ui.widgets.flourish import Flourish

# It is read from round the table, so it is laid out once and grows to fill the window.
HEIGHT, NARROWEST, WIDEST = 660, 1056, 1200
MARGIN, HEADER, GUTTER = 28, 62, 26
SIDE_SHARE = 0.46
PROMPT_HEIGHT = 40


class EveningScreen(Screen):
    FOCUS = "play"

    def __init__(self, host: EveningHost, evening: Evening) -> None:
        super().__init__()
        self.host, self.navigation, self.stack = host, host.navigation, host.navigation.stack
        self.evening_id = evening.id
        self.sheet, self.flourish = EveningSheet(), Flourish(self.stack.preferences)

    @property
    def evening(self) -> Evening | None:
        """Read afresh each time, since another window may be playing it too."""
        return self.host.evenings.find(self.evening_id)

    def update(self, seconds: float) -> bool:
        return self.flourish.update(seconds)

    def key(self, key: Key) -> None:
        if key.code == pg.K_ESCAPE:
            self.navigation.go_home()

    def draw(self, canvas: Canvas) -> None:
        canvas.on_felt(EveningScreen, lambda _felt: None)
        size = (round(clamp(HEIGHT * canvas.bounds.width / canvas.bounds.height, NARROWEST, WIDEST)), HEIGHT)
        page, area = canvas.within(canvas.bounds, size), FRect((0, 0), size).inflate(-2 * MARGIN, -MARGIN)
        evening = self.evening
        body = FRect(area.left, area.top + HEADER, area.width, area.height - HEADER - MARGIN / 2)
        side = body.move_to(width=round(SIDE_SHARE * body.width), right=body.right)
        paper = body.move_to(width=side.left - body.left - GUTTER)
        if evening:
            self._draw_side(page, side, evening)
            self.sheet.draw(page, paper, evening, evening_words.points_note(evening))
        self._draw_header(page, area.move_to(height=HEADER - 10), evening)
        self.flourish.draw(canvas, canvas.bounds)

    def _draw_header(self, canvas: Canvas, strip: FRect, evening: Evening | None) -> None:
        links = [Action("past", _("Past evenings"), self.navigation.open_past_evenings, "calendar")]
        if evening and not evening.is_over:
            links.append(Action("players", _("Players"), self._open_members, "people"))
        else:
            label = _("Back to the evening") if self.navigation.has_evening else _("New evening")
            links.append(Action("evening", label, self.navigation.open_evening, "trophy"))
        links.append(Action("home", _("Back to the box"), self.navigation.go_home, "home"))
        right = buttons.links(canvas, strip.midright, links, IVORY)
        title = canvas.text(_("Evening"), strip.midleft, TITLE.sized(42), BRASS)
        if evening:
            left, date = title.right + 18, evening_words.date(evening)
            canvas.text(date, (left, strip.centery + 5), BODY, SAGE, width=right - left)

    def _draw_side(self, canvas: Canvas, side: FRect, evening: Evening) -> None:
        if evening.is_over:
            podium.draw(canvas, side, evening)
            return
        above = side.move_to(height=side.height - BUTTON_HEIGHT - 16)
        if current := evening.current_round:
            tray.draw_round(canvas, above, evening, current)
            actions = self._round_actions(evening, current)
        else:
            prompt = _("Choose the next game") if evening.rounds else _("Choose the first game")
            canvas.text(prompt, (side.centerx, side.top + 14), HEADING, IVORY, "center", side.width)
            games = above.move_to(top=above.top + PROMPT_HEIGHT, height=above.height - PROMPT_HEIGHT)
            tray.draw_games(canvas, games, evening, partial(self._choose, evening))
            actions = self._choosing_actions(evening)
        buttons.buttons(canvas, side.move_to(height=BUTTON_HEIGHT, bottom=side.bottom), actions)

    def _choosing_actions(self, evening: Evening) -> list[Action]:
        return [
            Action("end", _("End the evening"), partial(self._ask_to_end, evening), "trophy"),
            Action("draw lots", _("Pick at random"), partial(self._choose, evening), "die", is_main=True),
        ]

    def _round_actions(self, evening: Evening, current: Round) -> list[Action]:
        heat = current.pending[0]
        label = _("Resume") if heat.match_id else _("Play")
        return [
            Action("call off", _("Change game"), partial(self._ask_to_call_off, evening, current), "menu"),
            Action("play", label, partial(self.host.play, evening, heat), "play", is_main=True),
        ]

    def _choose(self, evening: Evening, game_id: str | None = None) -> None:
        """With no game, the box picks one."""
        if len(evening.present) < schedule.FEWEST_MEMBERS:  # the others were removed from the players
            self._open_members()
        else:
            self.host.pick(game_id or self.host.drawn_game(evening))

    def _open_members(self) -> None:
        self.stack.open(MembersCard(self.host))

    def _ask_to_call_off(self, evening: Evening, current: Round) -> None:
        if not current.is_begun:
            self.host.call_off(evening)
            return
        if current.has_result:
            text = _("The points already won are kept. The games that are left count as draws.")
        else:
            text = _("Nobody will score any points for it.")
        answer = Action("confirm", _("Stop the game"), partial(self.host.call_off, evening), is_main=True)
        self.stack.open(ConfirmDialog(self.stack, _("Stop this game?"), text, answer))

    def _ask_to_end(self, evening: Evening) -> None:
        if not evening.has_result:
            self.host.evenings.end(evening)
            self.navigation.go_home()
            return
        answer = Action("confirm", _("See the podium"), partial(self._end, evening), "trophy", is_main=True)
        text = _("After that, no more points can be scored.")
        self.stack.open(ConfirmDialog(self.stack, _("End the evening?"), text, answer))

    def _end(self, evening: Evening) -> None:
        self.host.evenings.end(evening)
        winner = evening.leaders()[0].profile
        self.flourish.start(emblems.PAINTS.get(winner.colour) if winner else None)
        self.controls.focus = "home"
        play(Sound.WIN)
