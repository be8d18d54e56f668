"""The rows in which each seat is given to a person with a name, or to the computer at a level."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from jeux import catalog
from jeux.app.setup import USUAL_LEVEL
from jeux.core.language import _
from jeux.core.player import BEST_LEVEL, ENGINE_LEVEL, Player
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import STRONG
from jeux.ui.table.names import level_name
from jeux.ui.theme import INK, MUTED, TINT
from jeux.ui.widgets import buttons, inputs
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, GAP
from jeux.ui.widgets.text_field import TextField

ROW = BUTTON_HEIGHT + 8
LABEL_WIDTH = 190
KIND_WIDTH = 250


class Seats:
    def __init__(self, game_id: str, players: Sequence[Player], engine: str) -> None:
        self.description, bot = catalog.description(game_id), catalog.bot(game_id)
        has_engine = bot.TAKES_ENGINE and bool(engine or bot.installed_engine())
        self.levels = range(1, (ENGINE_LEVEL if has_engine else BEST_LEVEL) + 1)
        self.seat(players)

    def seat(self, players: Sequence[Player]) -> None:
        self._players = list(players)
        self._names = [TextField(f"name:{seat}", player.name) for seat, player in enumerate(players)]

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(
            replace(player, name=field.text.strip() if player.is_person else "")
            for player, field in zip(self._players, self._names, strict=True)
        )

    def swap(self) -> None:
        """Two players change places. The colours stay with the seats."""
        pairs = zip(reversed(self.players), self.players, strict=True)
        self.seat([replace(player, colour=before.colour) for player, before in pairs])

    def draw(self, canvas: Canvas, area: FRect) -> float:
        """Returns the y below the last row."""
        for seat, player in enumerate(self._players):
            row = FRect(area.left, area.top + seat * ROW, area.width, BUTTON_HEIGHT)
            self._draw_side(canvas, row, seat)
            kind = FRect(row.left + LABEL_WIDTH, row.top, KIND_WIDTH, row.height)
            kinds = {"person": _("Person"), "computer": _("Computer")}
            chosen = "person" if player.is_person else "computer"
            inputs.choice(canvas, kind, f"kind:{seat}", kinds, chosen, partial(self._set_kind, seat))
            rest = FRect(kind.right + GAP, row.top, row.right - kind.right - GAP, row.height)
            if player.level is None:
                self._names[seat].draw(canvas, rest, _("Name, if you like"))
            else:
                level = min(player.level, self.levels[-1])
                label, choose = f"{level} · {level_name(level)}", partial(self._set_level, seat)
                inputs.stepper(canvas, rest, f"level:{seat}", label, level, self.levels, choose)
        return area.top + len(self._players) * ROW

    def _draw_side(self, canvas: Canvas, row: FRect, seat: int) -> None:
        centre = (row.left + row.height / 2, row.centery)
        canvas.disc(centre, row.height / 2, TINT)
        canvas.token(self.description.token(self._players, seat), around(centre, (34, 34)))
        side = FRect(row.topleft, (LABEL_WIDTH - GAP, row.height))
        room = side.width - row.height - GAP
        if self.description.colours:
            touch = canvas.control(f"colour:{seat}", side, partial(self._next_colour, seat))
            canvas.rounded_rect(side, MUTED if touch.hovered else TINT, row.height / 2, line=1.5)
            canvas.icon("turn", (side.right - 20, side.centery), MUTED, 16)
            buttons.focus_ring(canvas, side, touch, row.height / 2)
            room -= 32
        name = self.description.side(self._players, seat) or _("Player {number}", number=seat + 1)
        canvas.text(name, (row.left + row.height + GAP, row.centery), STRONG, INK, width=room)

    def _set_kind(self, seat: int, kind: str) -> None:
        self._set_level(seat, None if kind == "person" else self._players[seat].level or USUAL_LEVEL)

    def _set_level(self, seat: int, level: int | None) -> None:
        self._players[seat] = replace(self._players[seat], level=level)

    def _next_colour(self, seat: int) -> None:
        """The next colour that nobody has, or else an exchange with whoever has the next."""
        colours = [self.description.colour(self._players, other) for other in range(len(self._players))]
        count = len(self.description.colours)
        onward = [(colours[seat] + step) % count for step in range(1, count + 1)]
        wanted = next((colour for colour in onward if colour not in colours), onward[0])
        if wanted in colours:
            colours[colours.index(wanted)] = colours[seat]
        colours[seat] = wanted
        self._players = [
            replace(player, colour=colour) for player, colour in zip(self._players, colours, strict=True)
        ]
