"""The card that ranks the players, with what each left in each round."""

from pygame import FRect

from jeux.core.language import _
from jeux.games.shutthebox.rules import Move, State
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, HEADING, STRONG
from jeux.ui.scenes.panel_content import PanelContent
from jeux.ui.table.names import name_of
from jeux.ui.theme import INK, MUTED
from jeux.ui.widgets import decorations
from jeux.ui.widgets.card import Card

ROW = 44
NAME_LEFT, NAME_WIDTH, TOTAL_WIDTH = 76, 210, 70


def ranks(state: State) -> dict[int, int]:
    """Each seat's rank, the best first. Those who are a round behind come after, and ties share a rank."""
    standings = [(-len(scores), sum(scores)) for scores in state.scores]
    order = sorted(standings)
    seats = sorted(range(len(standings)), key=standings.__getitem__)
    return {seat: order.index(standings[seat]) + 1 for seat in seats}


class Scores(Card):
    WIDTH = 680.0

    def __init__(self, panel: PanelContent[State, Move]) -> None:
        super().__init__(panel.host.services.stack)
        self.panel, self.scene = panel, panel.scene
        self.ranks = ranks(panel.state)

    def title(self) -> str:
        return _("Scores")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        y, in_sight = area.top, canvas.units(canvas.surface.get_clip())
        for seat in self.ranks:
            height = max(ROW, canvas.height_of(self._rounds(seat), BODY, _rounds_width(area)) + 18)
            row = FRect(area.left, y, area.width, height)
            if row.colliderect(in_sight):
                self._draw_row(canvas, row, seat)
            y = row.bottom
        return y

    def _rounds(self, seat: int) -> str:
        scores = self.scene.state.scores[seat]
        return " + ".join(map(str, scores)) if len(scores) > 1 else ""

    def _draw_row(self, canvas: Canvas, row: FRect, seat: int) -> None:
        scene, y = self.scene, row.top + ROW / 2
        decorations.divider(canvas, row.left, row.right, row.top)
        if scene.state.scores[seat]:
            canvas.text(str(self.ranks[seat]), (row.left + 24, y), BODY, MUTED, "midright")
        canvas.token(scene.token(seat), around((row.left + 50, y), (26, 26)))
        name = name_of(scene.match.players, seat)
        canvas.text(name, (row.left + NAME_LEFT, y), STRONG, INK, width=NAME_WIDTH)
        rounds = FRect(0, y - BODY.leading / 2, _rounds_width(row), row.height)
        rounds.right = row.right - TOTAL_WIDTH
        canvas.paragraph(self._rounds(seat), rounds, BODY, MUTED, "midright")
        canvas.text(self.panel.score(seat), (row.right, y), HEADING, INK, "midright")


def _rounds_width(row: FRect) -> float:
    return row.width - NAME_LEFT - NAME_WIDTH - TOTAL_WIDTH
