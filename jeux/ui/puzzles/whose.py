"""Whose stars and days are shown, where several people share the box."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from jeux.core.language import _
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY
from jeux.ui.services import AppServices
from jeux.ui.theme import INK
from jeux.ui.widgets import buttons, emblems
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, BUTTON_ROW, GAP, Action
from jeux.ui.widgets.card import Card

BADGE = 20  # radius


def player_actions(
    services: AppServices, name: str, then: Callable[[str], object] | None = None
) -> list[Action]:
    """The link that names the player and changes them. Someone who has the box to themselves needs none."""
    if len({*services.player_names(), name}) < 2:
        return []
    return [Action("whose", name or _("You"), partial(_ask, services, then), "person")]


def _ask(services: AppServices, then: Callable[[str], object] | None) -> None:
    services.stack.open(WhoseCard(services, then))


class WhoseCard(Card):
    WIDTH = 480

    def __init__(self, services: AppServices, then: Callable[[str], object] | None) -> None:
        super().__init__(services.stack)
        self.services, self.then, self.names = services, then, services.player_names()

    def title(self) -> str:
        return _("Whose puzzles?")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        top = canvas.paragraph(_("Everyone has their own stars and their own calendar."), area, BODY, INK)
        indent = 2 * BADGE + GAP
        row = FRect(area.left + indent, top + 2 * GAP, area.width - indent, BUTTON_HEIGHT)
        for index, name in enumerate(self.names):
            if badge := self.services.badge(name):
                emblems.badge(canvas, (area.left + BADGE, row.centery), BADGE, *badge)
            choose = self.closing(partial(self._choose, name))
            buttons.button(canvas, row, Action(f"player:{index}", name or _("You"), choose))
            row = row.move(0, BUTTON_ROW)
        return row.top - GAP

    def _choose(self, name: str) -> None:
        self.services.solo_name = name
        if self.then:
            self.then(name)
