"""The open box: a compartment for each game, and the lid with all that is not a game."""

from functools import partial

import pygame as pg
from pygame import FRect

from jeux import catalog
from jeux.app.home import artwork, artwork_files, wooden_case
from jeux.app.home.shortcuts import Shortcuts
from jeux.app.home.wooden_case import HINGE_GAP, LID, RIM
from jeux.app.import_export import ImportExport
from jeux.app.navigation import Navigation
from jeux.app.store.saved_games import SavedGames
from jeux.core.game_info import GameInfo
from jeux.core.language import LANGUAGES, _, current_language
from jeux.ui.controls import Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import CAPTION, HEADING, LABEL, TITLE, Face, Style
from jeux.ui.screens.stack import Screen
from jeux.ui.services import AppServices
from jeux.ui.theme import BRASS, GLOW, INK, IVORY, TINT
from jeux.ui.widgets import buttons, full_screen
from jeux.ui.widgets.buttons import Action

FOOT = 62
LABEL_HEIGHT = 70
NAME_SHARE = 0.135  # of a compartment's width: the largest type in which every name can be made to fit
MOTTO = Style(Face.SERIF_ITALIC, 22)
STILL_FOR = 0.4  # seconds with nothing to draw, after which a short hitch will hardly be met
LIT_LINING, STEEL = (52, 112, 186), (186, 202, 222)


class Home(Screen):
    FOCUS = catalog.GAMES[0]

    def __init__(
        self,
        navigation: Navigation,
        services: AppServices,
        saved_games: SavedGames,
        import_export: ImportExport,
    ) -> None:
        super().__init__()
        self.navigation, self.services = navigation, services
        self.saved_games, self.import_export = saved_games, import_export
        self.shortcuts = Shortcuts(navigation, services)
        self._still_for = 0.0
        self._unprepared = [game for game in catalog.GAMES if saved_games.is_in_progress(game)]

    def update(self, seconds: float) -> bool:
        """Resume has no card behind which to prepare its table, so that is done here, one game a frame."""
        self._still_for += seconds
        if self._still_for > STILL_FOR and self._unprepared:
            self.navigation.prerender_pieces(self._unprepared.pop(0))
        return False

    def draw(self, canvas: Canvas) -> None:
        self._still_for = 0.0
        bounds = canvas.bounds
        lid_height = min(124, 0.15 * bounds.height)
        height = bounds.height - lid_height - HINGE_GAP - FOOT
        width = min(max(0.908 * bounds.width, min(1200, bounds.width - 30)), 2.3 * height)
        tray = FRect(0, 0, width, min(height, 0.6 * width))
        tray.center = bounds.centerx, bounds.bottom - FOOT - height / 2
        lid = FRect(0, 0, width, max(LID[1], tray.top + RIM))
        lid.midbottom = tray.centerx, tray.top - HINGE_GAP
        canvas.on_felt(Home, partial(wooden_case.draw, tray=tray, lid=lid))
        lit = [self._draw_compartment(canvas, cell, game) for game, cell in wooden_case.cells(tray).items()]
        self.shortcuts.draw(canvas, FRect(tray.left, tray.bottom, tray.width, FOOT))
        strip = FRect(lid.left + 50, lid.bottom - lid_height, lid.width - 90, lid_height - 18)
        self._draw_lid(canvas, strip, [_(game.goal) for game in lit if game])

    def _draw_lid(self, canvas: Canvas, strip: FRect, goals: list[str]) -> None:
        """The goal of the game that is pointed at takes the motto's place, where there is room."""
        navigation = self.navigation
        other = next(language for language in LANGUAGES if language != current_language())
        actions = [
            Action("players", _("Players"), navigation.open_players, "person"),
            Action("library", _("My games"), navigation.open_my_games, "folder"),
            Action("statistics", _("Statistics"), navigation.open_statistics, "chart"),
            Action("settings", _("Settings"), navigation.open_settings, "settings"),
            Action("language", LANGUAGES[other], partial(navigation.prefer, "language", other), "globe"),
            full_screen.action(),
        ]
        right = buttons.links(canvas, strip.midright, actions, IVORY)
        title = canvas.text("Jeux", (strip.left, strip.centery - 3), TITLE, BRASS)
        left = title.right + 24
        for words in (*goals, _("Ten classics in one box")):
            if left + canvas.width_of(words, MOTTO) < right:
                canvas.text(words, (left, strip.centery + 5), MOTTO, TINT)
                break

    def _draw_compartment(self, canvas: Canvas, cell: FRect, game: GameInfo) -> GameInfo | None:
        """Gives the game back if it is under the pointer or in focus."""
        touch = canvas.control(game.id, cell, partial(self.navigation.set_up, game.id))
        is_lit = touch.focused or touch.hovered
        if is_lit:
            canvas.rounded_rect(cell.inflate(-110, -110), LIT_LINING, 50, 0.5, blur=54)
            canvas.glow(cell.inflate(5, 5), GLOW, 8)
        room = FRect(cell.topleft, (cell.width, cell.height - LABEL_HEIGHT + 14)).move(0, 6)
        side = min(room.size) * (1.05 if is_lit else 1)
        if artwork_files.exists(game.id):
            artwork.draw(canvas, game.id, around(room.center, (side, side)), tilt=2 if is_lit else 0)
        else:
            canvas.icon("die", room.center, BRASS, side / 2)
        width = cell.width - 14
        style = HEADING.sized(min(HEADING.size, round(NAME_SHARE * cell.width)))
        canvas.text(_(game.name), (cell.centerx, cell.bottom - 48), style, IVORY, "center", width)
        colour = GLOW if is_lit else STEEL
        canvas.text(_how_many(game), (cell.centerx, cell.bottom - 21), CAPTION, colour, "center", width)
        if self.saved_games.is_in_progress(game.id):
            self._draw_badge(canvas, cell, game)
        return game if is_lit else None

    def _draw_badge(self, canvas: Canvas, cell: FRect, game: GameInfo) -> None:
        label = _("Resume")
        badge = FRect(cell.left + 10, cell.top + 10, canvas.width_of(label, LABEL.sized(17)) + 48, 34)
        touch = canvas.control(f"resume:{game.id}", badge, partial(self.navigation.resume, game.id))
        canvas.raised(badge, GLOW if touch.hovered else BRASS, 17, height=4)
        canvas.icon("play", (badge.left + 20, badge.centery), INK, 13, filled=True)
        canvas.text(label, (badge.left + 33, badge.centery - 1), LABEL.sized(17), INK)
        buttons.focus_ring(canvas, badge, touch, 17)

    def key(self, key: Key) -> None:
        if key.command and key.code == pg.K_v:
            self.import_export.paste()
        elif key.command and key.code == pg.K_o:
            self.import_export.choose_file()


def _how_many(game: GameInfo) -> str:
    """People, since the computer can take the other seats."""
    if game.most_players <= 2:
        return _("1 player") if game.most_players == 1 else _("1 or 2 players")
    return _("1 to {most} players", most=game.most_players)
