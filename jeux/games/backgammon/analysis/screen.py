"""The analysis screen: a board of its own, beside the figures of a position or the report on the match."""

from enum import Enum
from functools import partial

import pygame as pg
from pygame import FRect

from jeux.core.language import _
from jeux.core.match import Match
from jeux.games.backgammon import texts
from jeux.games.backgammon.analysis.analyst import Analyst, Question
from jeux.games.backgammon.analysis.position_sheet import PositionSheet
from jeux.games.backgammon.analysis.report import Report
from jeux.games.backgammon.analysis.report_sheet import ReportSheet
from jeux.games.backgammon.engine.decisions import Decision, PlayDecision
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.rules import Move, Play
from jeux.games.backgammon.scene import BackgammonScene
from jeux.ui.controls import Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, LABEL
from jeux.ui.scenes.host import ReadOnlyHost
from jeux.ui.screens.stack import Screen
from jeux.ui.table import layout
from jeux.ui.table.layout import HEADER, MARGIN
from jeux.ui.theme import IVORY, MUTED, WINE
from jeux.ui.widgets import buttons, inputs
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, BUTTON_ROW, GAP, Action
from jeux.ui.widgets.scrolling import Scroller

PANEL_WIDTH = 490
CAPTION_HEIGHT = 36  # under the board


class Tab(Enum):
    POSITION = "position"
    REPORT = "report"

    def __str__(self) -> str:
        return self.value


class AnalysisScreen(Screen):
    """`match` is a copy of its own, whose cursor stands at the end of what is to be analysed."""

    FOCUS = "return"

    def __init__(
        self, table: BackgammonScene, analyst: Analyst, match: Match[State, Move], cursor: int
    ) -> None:
        super().__init__()
        self.stack, self.analyst, self.match = table.host.services.stack, analyst, match
        self.report = Report(table.rules, match.played, analyst.decisions)
        self.states = [match.start, *(step.after for step in match.played)]
        self.scene = BackgammonScene(ReadOnlyHost(table.host.services), match)
        self.scene.facing, self.scene.is_numbered_for_mover = table.facing, True
        self.scene.show(match)
        self.scrollers = {tab: Scroller(f"{tab} sheet") for tab in Tab}
        self.cursor = cursor
        self.tab = Tab.POSITION if self._question(cursor) else Tab.REPORT
        self.chosen: Play | None = None  # the play that the board shows, if not the best
        self._ask()

    def go_to(self, cursor: int) -> None:
        self.cursor, self.chosen = cursor, None
        self.scrollers[Tab.POSITION].offset = 0
        self.open_tab(Tab.POSITION)

    def open_tab(self, tab: Tab) -> None:
        self.tab = tab
        self._ask()

    def choose(self, play: Play) -> None:
        self.chosen = play

    def step(self, direction: int) -> None:
        """To the nearest decision that way, or else to the position at that end."""
        stops = sorted({*self.report.questions, len(self.states) - 1}, reverse=direction < 0)
        self.go_to(next((stop for stop in stops if (stop - self.cursor) * direction > 0), self.cursor))

    def close(self) -> None:
        self.stack.close(self)

    def leave(self) -> None:
        self.analyst.stop()

    def _question(self, cursor: int) -> Question | None:
        state = self.states[cursor]
        if state.phase in (TurnPhase.OPENING, TurnPhase.OVER):
            return None
        return self.report.questions.get(cursor, Question(state, None))

    def _decision(self, cursor: int) -> Decision | None:
        question = self._question(cursor)
        return self.analyst.decisions.get(question) if question else None

    def _ask(self) -> None:
        """The position that is shown comes first, and the report goes on behind it."""
        shown = self._question(self.cursor)
        self.analyst.ask([*([shown] if shown else []), *self.report.questions.values()])

    def update(self, seconds: float) -> bool:
        if not self.analyst.collect():
            return False
        self.report.update()
        self._ask()
        return True

    def intercept(self, key: Key) -> bool:
        """Left and right step through the match, as they do while looking back."""
        direction = {pg.K_LEFT: -1, pg.K_RIGHT: 1}.get(key.code) if self.tab is Tab.POSITION else None
        if direction:
            self.step(direction)
        return bool(direction)

    def key(self, key: Key) -> None:
        if key.code == pg.K_ESCAPE:
            self.close()
        else:
            self.scrollers[self.tab].key(key)

    def back_out(self) -> bool:
        self.close()
        return True

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        """The panel comes first, since what is pointed at in it decides what the board shows."""
        side = layout.panel_from(MARGIN, canvas.bounds)
        side = side.move_to(left=side.right - PANEL_WIDTH, width=PANEL_WIDTH)
        canvas.felt_and_panel(side)
        panel = layout.inside(side)
        tabs = {Tab.POSITION: _("This position"), Tab.REPORT: _("Errors and levels")}
        inputs.choice(canvas, panel.move_to(height=BUTTON_HEIGHT), "tab", tabs, self.tab, self.open_tab)
        body = panel.move_to(top=panel.top + BUTTON_ROW, height=panel.height - 2 * BUTTON_ROW)
        draw_tab = self._draw_position if self.tab is Tab.POSITION else self._draw_report
        self.scrollers[self.tab].draw(canvas, body, partial(draw_tab, canvas))
        buttons.buttons(canvas, panel.move_to(top=body.bottom + GAP, height=BUTTON_HEIGHT), self._actions())
        self._draw_board(canvas, layout.beside(side, HEADER))

    def _actions(self) -> list[Action]:
        return [
            Action("previous", "", partial(self.step, -1), "back"),
            Action("next", "", partial(self.step, 1), "forward"),
            Action("return", _("Back to the game"), self.close, is_main=True),
        ]

    def _draw_warning(self, canvas: Canvas, area: FRect) -> FRect:
        """Gives the room that is left."""
        if not self.analyst.is_fallback:
            return area
        warning = _(
            "The strong engine cannot run on this computer. These rough figures come from a weaker one."
        )
        return area.move_to(top=canvas.paragraph(warning, area, LABEL, WINE) + GAP)

    def _draw_position(self, canvas: Canvas, area: FRect) -> float:
        self._show(self.cursor)
        question, decision = self._question(self.cursor), self._decision(self.cursor)
        if decision is None:
            return canvas.paragraph(self._why_no_figures(question), area.move(0, GAP), BODY, MUTED)
        chosen = self.chosen or _best_play(decision)
        sheet = PositionSheet(canvas, self.scene, self.choose)
        bottom = sheet.draw(self._draw_warning(canvas, area), decision, chosen)
        self._show(self.cursor, sheet.pointed or chosen)
        return bottom

    def _why_no_figures(self, question: Question | None) -> str:
        if question is None:
            return _("Nobody has a choice to make here. The arrows go from move to move.")
        if question in self.analyst.decisions:
            return _("This position could not be analysed.")
        return _("The computer is thinking…")

    def _draw_report(self, canvas: Canvas, area: FRect) -> float:
        sheet = ReportSheet(canvas, self.scene, self.report, self.go_to)
        bottom = sheet.draw(self._draw_warning(canvas, area))
        if sheet.pointed is None:
            self._show(self.cursor)
        else:
            self._show(sheet.pointed, _best_play(self._decision(sheet.pointed)))
        return bottom

    def _show(self, cursor: int, play: Play | None = None) -> None:
        if cursor != self.match.cursor:
            self.match.go_to(cursor)
            self.scene.show(self.match)
            self.scene.finish()  # no checker glides, since the pointer may run down a list
        self.scene.hint = self.match.rules.move_text(self.match.state, play) if play else None

    def _draw_board(self, canvas: Canvas, area: FRect) -> None:
        state = self.match.state
        board = canvas.within(area.move_to(height=area.height - CAPTION_HEIGHT), self.scene.SIZE)
        board.pictures(self.scene.boards())
        self.scene.draw(board)
        layout.draw_header(canvas, area.left + 14, area.right, _("Analysis"), ())
        if state.match_to and state.phase is not TurnPhase.OVER:
            game = texts.game_title(self.report.games[self.match.cursor], state)
            foot = (area.centerx, area.centery + self.scene.SIZE[1] * board.scale / canvas.scale / 2 + 4)
            canvas.text(f"{texts.match_length(state)} · {game}", foot, BODY, IVORY, "center", area.width)


def _best_play(decision: Decision | None) -> Play | None:
    return decision.candidates[0].play if isinstance(decision, PlayDecision) else None
