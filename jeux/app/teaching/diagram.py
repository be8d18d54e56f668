"""A position on a patch of cloth, drawn by its game's own scene."""

import pygame as pg
from pygame import FRect, Vector2

from jeux import catalog
from jeux.app.teaching.markup import Figure
from jeux.core.match import Match
from jeux.core.rules import AnyRules
from jeux.ui.gfx import primitives
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.surface_cache import cached
from jeux.ui.scenes.host import ReadOnlyHost
from jeux.ui.scenes.path_scene import PathScene
from jeux.ui.scenes.scene import AnyScene
from jeux.ui.services import AppServices
from jeux.ui.theme import FELT

BORDER = 10
CORNER = 12
WIDE = 1.4  # times its height
SMALLEST_SCALE = 0.6  # below this a board's type would stop shrinking with it, and overlap
WHITE = (255, 255, 255)


class Diagram:
    def __init__(self, services: AppServices, rules: AnyRules, figure: Figure) -> None:
        self.services, self.rules, self.figure = services, rules, figure
        self.board_size = Vector2(catalog.scene(rules.GAME.id).SIZE)

    @property
    def is_wide(self) -> bool:
        return self.board_size.x > WIDE * self.board_size.y

    def height(self, width: float) -> float:
        return (width - 2 * BORDER) * self.board_size.y / self.board_size.x + 2 * BORDER

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        size = canvas.pixels(rect).size
        canvas.blit(cached((self, size), lambda: self._paint(size, canvas.scale)), rect.center)

    def scene(self) -> AnyScene:
        rules, (position, verb, move) = self._rules(), self.figure
        match = Match(rules, position or None, seed=0)
        if verb == "play":
            match.play(move)
        host = ReadOnlyHost(self.services, shows_guidance=verb in ("hint", "pick"))
        scene = catalog.scene(rules.GAME.id)(host, match)
        scene.show(match)
        if verb == "hint":
            scene.hint = move
        elif verb == "pick" and isinstance(scene, PathScene):
            scene.picker.path = (scene.path_for(move) or ())[:1]
        return scene

    def _rules(self) -> AnyRules:
        """A position is written for the usual players, and may not suit a puzzle's or a script's options."""
        rules = self.rules
        offered = {
            option.name: value
            for option in rules.OPTIONS
            if (value := rules.options[option.name]) in option.choices or not option.choices
        }
        return type(rules)(None if self.figure.position else rules.players, rules.rule_set, offered)

    def _paint(self, size: tuple[int, int], scale: float) -> pg.Surface:
        finer = max(1, SMALLEST_SCALE * self.board_size.x / size[0])
        cloth = pg.Surface(Vector2(size) * finer)
        cloth.fill(FELT)
        canvas = Canvas(cloth, scale * finer)
        board = canvas.within(canvas.bounds.inflate(-2 * BORDER, -2 * BORDER), self.board_size)
        scene = self.scene()
        board.lay(scene.backdrop(board))
        scene.draw(board)
        patch = primitives.rounded_rect(size, round(CORNER * scale), WHITE).copy()
        patch.blit(pg.transform.smoothscale(cloth, size), special_flags=pg.BLEND_RGB_MULT)
        return patch
