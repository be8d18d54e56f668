"""The report on a match: each player's error rate, then every error, game by game."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from pygame import FRect

from jeux.core.language import _, ngettext
from jeux.games.backgammon import texts
from jeux.games.backgammon.analysis import words
from jeux.games.backgammon.analysis.position_sheet import FIGURE, INDENT, LINE, SMALL_LINE, TOKEN, draw_player
from jeux.games.backgammon.analysis.report import ErrorRate, JudgedMove, Report
from jeux.games.backgammon.scene import BackgammonScene
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, CAPTION, LABEL, STRONG
from jeux.ui.table.names import name_of, seated
from jeux.ui.theme import FELT, INK, MUTED, WINE
from jeux.ui.widgets import decorations, list_rows
from jeux.ui.widgets.buttons import GAP
from jeux.ui.widgets.list_rows import OUT_OF_VIEW, ROW

LABELS = 0.36  # of the width


class ReportSheet:
    """Drawn afresh for each frame."""

    def __init__(
        self, canvas: Canvas, scene: BackgammonScene, report: Report, go_to: Callable[[int], None]
    ) -> None:
        self.canvas, self.scene, self.report, self.go_to = canvas, scene, report, go_to
        self.pointed: int | None = None  # the cursor of the error under the mouse, or in focus

    def draw(self, area: FRect) -> float:
        """Gives the y below it."""
        canvas, report = self.canvas, self.report
        y = self._draw_rates(area) + GAP
        y = canvas.paragraph(self._status(), area.move_to(top=y), STRONG, FELT if report.waiting else INK)
        # Only the rows in sight are drawn, and a few more to which the keyboard can move on.
        in_sight = canvas.units(canvas.surface.get_clip()).inflate(0, 2 * OUT_OF_VIEW * ROW)
        for game, errors in groupby(report.errors, key=lambda error: error.game):
            if (state := report.steps[report.games.index(game)].before).match_to:
                canvas.text(texts.game_title(game, state), (area.left, y + LINE / 2 + 4), LABEL, FELT)
                y += LINE
            for error in errors:
                if in_sight.top < y + ROW and y < in_sight.bottom:
                    self._draw_error(area.move_to(top=y, height=ROW), error)
                y += ROW
        return y

    def _status(self) -> str:
        report, total = self.report, len(self.report.questions)
        if report.waiting:
            return _("Analysing: {done} of {total}…", done=total - report.waiting, total=total)
        if report.failed:
            return ngettext(
                "{count} move could not be analysed.", "{count} moves could not be analysed.", report.failed
            )
        if report.errors:
            return ngettext("{count} error", "{count} errors", len(report.errors))
        return _("No error was found.") if total else _("There is no move to analyse yet.")

    def _draw_rates(self, area: FRect) -> float:
        canvas = self.canvas
        labels = (_("Checker play"), _("Cube"), _("Error rate"), _("Decisions"), _("Level of play"))
        for index, label in enumerate(labels, 1):
            y = area.top + (index + 0.5) * (SMALL_LINE + 2)
            canvas.text(label, (area.left, y), CAPTION, MUTED, width=area.width * LABELS - GAP)
        width = area.width * (1 - LABELS) / 2
        for seat in (0, 1):
            cell = FRect(area.right - (2 - seat) * width, area.top, width, SMALL_LINE + 2)
            draw_player(canvas, cell, self.scene, seat)
            plays, cube, overall = self.report.rates(seat)
            rating = "–" if overall.thousandths is None else words.rating(overall.thousandths)
            column = (_rate(plays), BODY), (_rate(cube), BODY), (_rate(overall), STRONG)
            for text, style in (*column, (str(overall.decisions), BODY), (rating, STRONG)):
                cell = cell.move(0, cell.height)
                canvas.text(text, cell.midleft, style, INK, width=width - GAP)
        legend = _("Thousandths of equity lost for each unforced decision. Lower is better.")
        return canvas.paragraph(legend, area.move_to(top=cell.bottom + 4), CAPTION, MUTED)

    def _draw_error(self, row: FRect, error: JudgedMove) -> None:
        canvas, name, lost = self.canvas, f"error:{error.cursor}", error.decision.loss
        made, best = words.error(self.report.steps[error.cursor].before, error.decision)
        who = name_of(seated(self.scene.match), error.seat)
        entry = row.move_to(left=row.left + INDENT - GAP, width=row.width - INDENT - FIGURE + GAP)
        list_rows.entry(canvas, entry, name, made, f"{who} · {best}", partial(self.go_to, error.cursor))
        controls = canvas.controls
        if name == (controls.focus if controls.by_keyboard else controls.hovered):
            self.pointed = error.cursor
        decorations.divider(canvas, row.left, row.right, row.top)
        canvas.token(
            self.scene.token(error.seat), around((row.left + TOKEN / 2, row.centery), (TOKEN, TOKEN))
        )
        canvas.text(words.loss(lost), (row.right, row.centery - 11), BODY, INK, "midright")
        canvas.text(words.sign(lost), (row.right, row.centery + 12), LABEL, WINE, "midright")


def _rate(rate: ErrorRate) -> str:
    return "–" if rate.thousandths is None else words.number(rate.thousandths, ".1")
