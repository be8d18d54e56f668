"""Beside the heap: the values of the sticks, a lone player's scoreboard, and the sticks that are won."""

from typing import NamedTuple

from jeux.core.player import Player
from jeux.games.mikado.model.sticks import MIKADO, POINTS
from jeux.games.mikado.render import textures, tray
from jeux.games.mikado.render.scoreboard import draw_scoreboard
from jeux.games.mikado.rules import State
from jeux.ui.gfx.cached_region import CachedRegion
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import HEADING
from jeux.ui.table.names import name_of
from jeux.ui.theme import IVORY

LEGEND_LENGTH, LEGEND_GIRTH = 184, 3.0
TOKEN_ZOOM = 0.45


class Standing(NamedTuple):
    """All that the sideboard shows."""

    state: State
    players: tuple[Player, ...]
    in_flight: frozenset[tuple[int, int]]  # by seat and number
    is_mikado_out: bool  # as a lever or a barrier
    mode: str
    seconds: int
    best: str


class SideRack:
    """It seldom changes while a stick is pulled, so its picture is kept from one frame to the next."""

    def __init__(self) -> None:
        self._cached = CachedRegion()

    def draw(self, canvas: Canvas, standing: Standing) -> None:
        ground, area = tray.ground(canvas, len(standing.players)), tray.side_of(canvas)

        def draw() -> None:
            ground.draw(canvas.surface, area)
            _draw_legend(canvas)
            _draw_racks(canvas, standing)
            if len(standing.players) == 1:
                draw_scoreboard(canvas, standing.mode, standing.state, standing.seconds, standing.best)

        self._cached.draw(canvas, area, (standing, ground), draw)


def _draw_legend(canvas: Canvas) -> None:
    rows = tray.LEGEND.inflate(-24, -20)
    for row, (colour, points) in enumerate(POINTS.items()):
        y = rows.top + (row + 0.5) * rows.height / len(POINTS)
        canvas.picture(
            textures.lying(colour, LEGEND_LENGTH, LEGEND_GIRTH), (rows.left + LEGEND_LENGTH / 2, y)
        )
        canvas.text(str(points), (rows.right - 2, y), HEADING.sized(24), IVORY, "midright")


def _draw_racks(canvas: Canvas, standing: Standing) -> None:
    state, players = standing.state, standing.players
    for seat, rack in enumerate(tray.racks(len(players))):
        y = rack.top + tray.NAME_ROOM / 2 + 2
        canvas.picture(tray.token(seat), (rack.left + 24, y), TOKEN_ZOOM)
        canvas.text(name_of(players, seat), (rack.left + 42, y), tray.WORDS, IVORY, width=rack.width - 52)
        for index, colour in enumerate(state.won[seat]):
            if (seat, index) not in standing.in_flight and not (colour == MIKADO and standing.is_mikado_out):
                stick = textures.lying(colour, tray.WON_LENGTH, tray.WON_GIRTH)
                canvas.picture(stick, tray.slot(state, seat, index))
