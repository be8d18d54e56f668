"""A position on a patch of cloth, drawn by its game's own scene."""

import pygame as pg
from pygame import FRect

from jeux import catalog
from jeux.app.teaching.markup import Figure
from jeux.core.match import Match
from jeux.core.rules import AnyRules
from jeux.ui import pictures, plates
from jeux.ui.box import Box
from jeux.ui.canvas import Canvas
from jeux.ui.path_scene import PathScene
from jeux.ui.scene import AnyScene, Host
from jeux.ui.theme import FELT

BORDER = 10
CORNER = 12
WHITE = (255, 255, 255)


class _Pointer(Host):
    """A scene only points moves out to someone who may play."""

    @property
    def may_play(self) -> bool:
        return True


class Diagram:
    def __init__(self, box: Box, rules: AnyRules, figure: Figure) -> None:
        self.box, self.rules, self.figure = box, rules, figure

    def height(self, width: float) -> float:
        across, down = catalog.scene(self.rules.GAME.id).SIZE
        return (width - 2 * BORDER) * down / across + 2 * BORDER

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        size = canvas.pixels(rect).size
        key = (self, size, pictures.paintings_collected())
        canvas.blit(pictures.kept(key, lambda: self._paint(size, canvas.scale)), rect.center)

    def scene(self) -> AnyScene:
        rules, (position, verb, move) = self.rules, self.figure
        if position:
            rules = type(rules)(None, rules.rule_set, rules.options)  # it is written for the usual players
        match = Match(rules, position or None, seed=0)
        if verb == "play":
            match.play(move)
        host = _Pointer(self.box) if verb in ("hint", "pick") else Host(self.box)
        scene = catalog.scene(rules.GAME.id)(host, match)
        scene.show(match)
        if verb == "hint":
            scene.hint = move
        elif verb == "pick" and isinstance(scene, PathScene):
            scene.picker.path = (scene.path_for(move) or ())[:1]
        return scene

    def _paint(self, size: tuple[int, int], scale: float) -> pg.Surface:
        cloth = pg.Surface(size)
        cloth.fill(FELT)
        canvas, scene = Canvas(cloth, scale), self.scene()
        scene.draw(canvas.within(canvas.bounds.inflate(-2 * BORDER, -2 * BORDER), scene.SIZE))
        patch = plates.plate(size, round(CORNER * scale), WHITE).copy()
        patch.blit(cloth, special_flags=pg.BLEND_RGB_MULT)
        return patch
