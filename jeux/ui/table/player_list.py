"""The players, at the top of the side panel: whose turn it is, and the tally of their games."""

from pygame import FRect
from pygame.math import lerp, smoothstep

from jeux.core.language import NO_BREAK, _, ngettext
from jeux.core.player import Player
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import CAPTION, HEADING, LABEL, STRONG
from jeux.ui.table.controller import MatchController
from jeux.ui.table.names import level_name, name_of, seated
from jeux.ui.table.tally import tally_before
from jeux.ui.theme import BRASS, FELT, INK, IVORY, MUTED, TINT
from jeux.ui.widgets import emblems
from jeux.ui.widgets.scrolling import Scroller

FULL_ROW, THIN_ROW = 66, 36
FEWEST_ROWS, MOST_ROWS = 3, 6
LARGEST_SHARE = 0.3  # of the panel, for full rows
ROOM_FOR_MOVES = 170  # while looking back, when they matter more than the players
BADGE_RADIUS = 12
PASSING_SECONDS = 0.45
TALLY, TROPHY_ROOM, MOST_IN_TALLY = LABEL.sized(17), 30, 4


class PlayerList:
    def __init__(self, controller: MatchController) -> None:
        self.controller = controller
        self.scroller = Scroller("players")
        self._followed: tuple[list[int], float] | None = None
        self._turn = self._turn_before = controller.match.state.to_act
        self._passing = 1.0  # how far the ring has got from one player to the next

    @property
    def signature(self) -> object:
        """All that its drawing depends on, besides the position."""
        controller = self.controller
        seats = [(controller.content.score(seat), controller.badge(seat)) for seat in self._seats]
        return controller.match.players, seats, self._passing, self.scroller.offset

    @property
    def _seats(self) -> range:
        return range(self.controller.match.rules.players)

    def update(self, seconds: float) -> bool:
        """Between several people, a ring slides to whoever is to play. True while it does."""
        controller, was_passing = self.controller, self._passing < 1
        self._passing = min(1, self._passing + seconds / PASSING_SECONDS)
        turn = controller.match.to_act
        if turn is None or turn == self._turn or controller.is_showing_move:
            return was_passing
        self._turn_before, self._turn = self._turn, turn
        if len(controller.match.people) > 1 and not controller.services.stack.preferences.reduced_motion:
            self._passing = 0
        return True

    def draw(self, canvas: Canvas, panel: FRect, room: float) -> float:
        """From the top of the panel, scrolling if there is not room for all. Gives the y below it."""
        count, is_looking_back = len(self._seats), self.controller.viewing is not None
        is_roomy = count * FULL_ROW <= LARGEST_SHARE * panel.height and not is_looking_back
        row = FULL_ROW if is_roomy else THIN_ROW
        tally = "" if is_looking_back else self._tally()
        tally_height = canvas.height_of(tally, TALLY, panel.width - TROPHY_ROOM) + 6 if tally else 0
        if is_looking_back:
            room -= ROOM_FOR_MOVES
        fitting = max(FEWEST_ROWS, (room - tally_height) // row)
        shown = panel.move_to(height=min(count, MOST_ROWS, fitting) * row)
        self._draw_rows(canvas, shown, row)
        if tally:
            words = FRect(shown.left + TROPHY_ROOM, shown.bottom + 4, shown.width - TROPHY_ROOM, tally_height)
            canvas.icon("trophy", (shown.left + 12, words.top + TALLY.leading / 2), FELT)
            canvas.paragraph(tally, words, TALLY, FELT)
        return shown.bottom + tally_height

    def _draw_rows(self, canvas: Canvas, shown: FRect, row: float) -> None:
        lit, players = self._lit_seats(), seated(self.controller.match)
        if lit and (lit, shown.height) != self._followed:
            self.scroller.area, self.scroller.height = shown, len(players) * row
            self.scroller.reveal(lit[0] * row, (lit[0] + 1) * row)
        self._followed = lit, shown.height

        def rows(rect: FRect) -> float:
            first = rect.move_to(height=row)
            for seat in self._seats:
                if (line := first.move(0, seat * row)).colliderect(shown):
                    self._draw_row(canvas, line, players, seat, seat in lit)
            if self._passing < 1:
                between = lerp(self._turn_before, self._turn, smoothstep(0, 1, self._passing))
                canvas.rounded_rect(_plate(first.move(0, between * row)), BRASS, 11, line=4)
            return rect.top + len(players) * row

        self.scroller.draw(canvas, shown, rows)

    def _lit_seats(self) -> list[int]:
        match = self.controller.scene.match
        if self.controller.is_showing_move and match.last:
            return [match.last.seat]
        return list(match.outcome.winners) if match.outcome else [match.state.to_act]

    def _draw_row(
        self, canvas: Canvas, row: FRect, players: tuple[Player, ...], seat: int, is_lit: bool
    ) -> None:
        controller, is_full = self.controller, row.height == FULL_ROW
        ink = IVORY if is_lit else INK
        if is_lit:
            canvas.rounded_rect(_plate(row), FELT, 11)
        size = 40 if is_full else 22
        centre = (row.left + size / 2 + 2, row.centery)
        canvas.disc(centre, size / 2 + 4, TINT)
        canvas.token(controller.scene.token(seat), around(centre, (size - 3, size - 3)))
        figures = HEADING.sized(30 if is_full else 25)
        right = canvas.text(controller.content.score(seat), row.midright, figures, ink, "midright").left - 8
        if winnings := controller.content.winnings(seat):
            width = winnings.at(1).width
            canvas.picture(winnings, (right - width / 2, row.centery))
            right -= width + 6
        left = row.left + size + 14
        status = self._status(seat, is_lit) if is_full else ""
        if status:
            style, colour = (LABEL, BRASS) if is_lit else (CAPTION, MUTED)
            canvas.text(status, (left, row.centery + 14), style, colour, width=right - left)
        y = row.centery - 11 if status else row.centery
        if badge := controller.badge(seat):
            emblems.badge(canvas, (left + BADGE_RADIUS, y), BADGE_RADIUS, *badge)
            left += 2 * BADGE_RADIUS + 6
        canvas.text(name_of(players, seat), (left, y), STRONG, ink, width=right - left)

    def _status(self, seat: int, is_lit: bool) -> str:
        controller = self.controller
        level = controller.match.players[seat].level
        if level is not None:
            status = level_name(level)
        elif controller.match.outcome or seat in controller.match.rules.finishers(controller.match.state):
            status = ""
        else:
            status = _("To play") if is_lit else _("Waiting")
        return " · ".join(filter(None, (controller.scene.side(seat), status)))

    def _tally(self) -> str:
        """The games won, with this one once its end has been shown. At a large table, only the leaders'."""
        match = self.controller.match
        before = tally_before(match)
        if before is None:
            return ""
        tally, players = (
            before.after(None if self.controller.is_showing_move else match.outcome),
            seated(match),
        )
        leaders = sorted(self._seats, key=lambda seat: -tally.wins[seat])[:MOST_IN_TALLY]
        shown = [seat for seat in leaders if tally.wins[seat] or len(players) == 2]
        parts = [f"{name_of(players, seat)} {tally.wins[seat]}" for seat in shown]
        if tally.draws:
            parts.append(ngettext("{count} draw", "{count} draws", tally.draws))
        return f"{NO_BREAK}· ".join(part.replace(" ", NO_BREAK) for part in parts)


def _plate(row: FRect) -> FRect:
    return row.inflate(20, -4)
