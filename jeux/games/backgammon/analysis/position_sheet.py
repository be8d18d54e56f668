"""The figures of one position: its plays in order, or the three equities of the cube."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from jeux.core.dice import faces_text
from jeux.core.language import _
from jeux.games.backgammon.analysis import words
from jeux.games.backgammon.engine.decisions import CandidatePlay, CubeDecision, Decision, PlayDecision
from jeux.games.backgammon.engine.odds import Odds
from jeux.games.backgammon.model.state import TurnPhase
from jeux.games.backgammon.rules import Play
from jeux.games.backgammon.scene import BackgammonScene
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, CAPTION, HEADING, LABEL, STRONG
from jeux.ui.table.names import name_of, seated
from jeux.ui.theme import FELT, INK, MUTED, TINT, WINE
from jeux.ui.widgets import buttons, decorations
from jeux.ui.widgets.buttons import GAP

LINE, SMALL_LINE, PLAY_ROW = 34, 24, 54
INDENT, FIGURE, TOKEN = 30, 76, 20  # widths
RATE_COLUMNS = (0.32, 0.38, 0.3)  # the shares of a side's width: wins, gammons, backgammons


def draw_player(canvas: Canvas, row: FRect, scene: BackgammonScene, seat: int) -> None:
    canvas.token(scene.token(seat), around((row.left + TOKEN / 2, row.centery), (TOKEN, TOKEN)))
    name = name_of(seated(scene.match), seat)
    canvas.text(name, (row.left + INDENT, row.centery), LABEL, INK, width=row.width - INDENT - GAP)


class PositionSheet:
    """Drawn afresh for each frame, about the position that the scene shows."""

    def __init__(self, canvas: Canvas, scene: BackgammonScene, choose: Callable[[Play], None]) -> None:
        self.canvas, self.scene, self.state, self.choose = canvas, scene, scene.state, choose
        self.pointed: Play | None = None  # by the mouse, or with the keyboard

    def draw(self, area: FRect, decision: Decision, chosen: Play | None) -> float:
        """Gives the y below it."""
        name = name_of(seated(self.scene.match), self.state.to_act)
        self.canvas.text(
            f"{name} · {self._task()}", (area.left, area.top + 16), HEADING, INK, width=area.width
        )
        body = area.move_to(top=area.top + LINE + GAP)
        if isinstance(decision, PlayDecision):
            y = self._draw_plays(body, decision, chosen)
        else:
            y = self._draw_cube(body, decision)
        return self.canvas.paragraph(self._legend(), area.move_to(top=y + GAP), CAPTION, MUTED)

    def _task(self) -> str:
        if self.state.phase is TurnPhase.PLAY:
            return _("{dice} to play", dice=faces_text(self.state.dice))
        if self.state.phase is TurnPhase.ANSWER:
            return _("take or pass?")
        return _("double or not?") if self.scene.rules.may_double(self.state) else _("before the throw")

    def _legend(self) -> str:
        if self.state.match_to:
            return _(
                "Equity is the chance of winning the match, "
                "scaled so that winning the stake is +1 and losing it is −1."
            )
        return _("Equity is what a player wins on average, for a stake of 1 point.")

    def _draw_plays(self, area: FRect, decision: PlayDecision, chosen: Play | None) -> float:
        self._draw_heads(area.move_to(height=SMALL_LINE), _("Best plays"))
        y = self._draw_rate_heads(area.move_to(top=area.top + SMALL_LINE))
        for index, candidate in enumerate(decision.candidates):
            row = area.move_to(top=y, height=PLAY_ROW)
            decorations.divider(self.canvas, row.left, row.right, row.top)
            self._draw_touch(row.inflate(12, -4), f"play:{index + 1}", candidate.play, chosen)
            self._draw_play(row, candidate, decision)
            y = row.bottom
        return y

    def _draw_touch(self, rect: FRect, name: str, play: Play, chosen: Play | None) -> None:
        touch = self.canvas.control(name, rect, partial(self.choose, play))
        if touch.hovered or touch.focused:
            self.pointed = play
        if play == chosen:
            self.canvas.rounded_rect(rect, TINT, buttons.RADIUS)
        if touch.hovered:
            self.canvas.rounded_rect(rect, FELT, buttons.RADIUS, line=2)
        buttons.focus_ring(self.canvas, rect.inflate(-8, -8), touch)

    def _draw_play(self, row: FRect, candidate: CandidatePlay, decision: PlayDecision) -> None:
        canvas, line = self.canvas, row.move_to(height=LINE)
        lost, rank = (
            decision.candidates[0].equity - candidate.equity,
            decision.candidates.index(candidate) + 1,
        )
        # A play that came through the filters only because it was made has no known rank.
        canvas.text(str(rank) if rank <= decision.ranked else "…", line.midleft, CAPTION, MUTED)
        mark = words.as_played(lost) if candidate is decision.played else ""
        room = line.width - INDENT - 2 * FIGURE - canvas.width_of(mark, LABEL) - GAP
        text = canvas.text(
            words.play(candidate.play), (line.left + INDENT, line.centery), STRONG, INK, width=room
        )
        canvas.text(mark, (text.right + GAP, line.centery), LABEL, WINE if words.sign(lost) else FELT)
        self._draw_figures(line, candidate.equity, lost)
        self._draw_rates(row.move_to(top=line.bottom - 6, height=SMALL_LINE), candidate.odds)

    def _draw_cube(self, area: FRect, cube: CubeDecision) -> float:
        canvas, state = self.canvas, self.state
        may_double = state.phase is TurnPhase.ANSWER or self.scene.rules.may_double(state)
        y = self._draw_advice(area, cube) + GAP if may_double else area.top
        doubler = name_of(seated(self.scene.match), state.on_roll)
        self._draw_heads(area.move_to(top=y, height=SMALL_LINE), doubler)
        y += SMALL_LINE + 4
        choices = [(_("No double"), cube.no_double)]
        if may_double:
            choices += [(_("Double, take"), cube.double_take), (_("Double, pass"), cube.double_pass)]
        for label, equity in choices:
            line = area.move_to(top=y, height=LINE)
            decorations.divider(canvas, line.left, line.right, line.top)
            if equity == cube.best and may_double:
                canvas.icon("check", (line.left + TOKEN / 2, line.centery), FELT, TOKEN)
            canvas.text(label, (line.left + INDENT, line.centery), STRONG, INK)
            self._draw_figures(line, equity, cube.best - equity)
            y = line.bottom
        rates = area.move_to(top=self._draw_rate_heads(area.move_to(top=y + GAP)), height=SMALL_LINE)
        self._draw_rates(rates, cube.odds)
        return rates.bottom

    def _draw_advice(self, area: FRect, cube: CubeDecision) -> float:
        y = self.canvas.paragraph(_("Best: {move}", move=words.right_action(cube)), area, STRONG, FELT)
        if cube.played is None:
            return y
        made = f"{words.cube_move(cube)} {words.sign(cube.loss)} {words.loss(cube.loss)}".strip()
        return self.canvas.paragraph(
            made, area.move_to(top=y), STRONG, WINE if words.sign(cube.loss) else INK
        )

    def _draw_heads(self, line: FRect, first: str) -> None:
        self.canvas.text(first, line.midleft, LABEL, MUTED, width=line.width - 2 * FIGURE)
        self.canvas.text(_("Equity"), (line.right - FIGURE, line.centery), LABEL, MUTED, "midright")
        self.canvas.text(_("Difference"), line.midright, LABEL, MUTED, "midright", FIGURE - 6)

    def _draw_figures(self, line: FRect, equity: float, lost: float) -> None:
        self.canvas.text(words.equity(equity), (line.right - FIGURE, line.centery), STRONG, INK, "midright")
        self.canvas.text(words.loss(lost), line.midright, BODY, INK, "midright")

    def _draw_rate_heads(self, area: FRect) -> float:
        line = area.move_to(height=SMALL_LINE)
        for half, seat in zip(_halves(line), (self.state.on_roll, 1 - self.state.on_roll), strict=True):
            draw_player(self.canvas, half, self.scene, seat)
            self._draw_cells(half.move(0, SMALL_LINE - 2), [_("Wins"), _("Gammon"), _("Backg.")])
        return line.bottom + SMALL_LINE + 2

    def _draw_rates(self, line: FRect, odds: Odds) -> None:
        for half, side in zip(_halves(line), (odds, odds.turned), strict=True):
            self._draw_cells(half, [words.percent(rate) for rate in (side.win, side.gammon, side.backgammon)])

    def _draw_cells(self, half: FRect, cells: list[str]) -> None:
        """Gammons are left out where they do not count."""
        left, shown = half.left, cells if self.scene.rules.options["gammons"] else cells[:1]
        for cell, share in zip(shown, RATE_COLUMNS, strict=False):
            width = share * (half.width - GAP)
            self.canvas.text(cell, (left, half.centery), CAPTION, MUTED, width=width - 2)
            left += width


def _halves(line: FRect) -> tuple[FRect, FRect]:
    """For the player on roll, and for the other."""
    first = line.move_to(left=line.left + INDENT, width=(line.width - INDENT + GAP) / 2)
    return first, first.move(first.width, 0)
