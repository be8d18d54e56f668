"""The editor: put pegs in the triangle, choose a goal, and be told at once whether it makes a puzzle."""

from functools import partial
from random import Random

from pygame import FRect

from jeux.core.language import _, ngettext
from jeux.games.triangle import art
from jeux.games.triangle.board import APEX, HOLES, Pegs
from jeux.games.triangle.goal import KIND_NAMES, GoalKind
from jeux.games.triangle.puzzles.draft import Draft
from jeux.games.triangle.puzzles.generator import new_puzzle
from jeux.games.triangle.puzzles.grades import GRADES, grade_of
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.screens.shelf import Origin, Shelf
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, HEADING, LABEL, STRONG
from jeux.ui.page import Page
from jeux.ui.puzzles.book import PuzzleBook
from jeux.ui.scenes.marks import Mark, mark_round
from jeux.ui.theme import FELT, INK, IVORY, MUTED, WINE
from jeux.ui.widgets import buttons, decorations, inputs
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, GAP, Action
from jeux.ui.widgets.code_card import copy_code

ROW = 40
LABEL_HEIGHT = 28
HOLE_AREA = (116, 116)
SURPRISE_GRADE = 3


class Editor(Page):
    FOCUS = f"hole:{APEX}"

    def __init__(self, book: PuzzleBook[Puzzle], draft: Draft | None = None) -> None:
        super().__init__(book.stack)
        self.shelf = Shelf(book)
        self.draft = draft or Draft()
        self.is_marking = False  # whether the board takes marks, or pegs

    def title(self) -> str:
        return _("Make a puzzle")

    def tools(self) -> list[Action]:
        return [
            Action("surprise", _("Surprise me"), self._surprise, "die"),
            Action("fill", _("Fill it"), partial(self._start_from, Draft(Pegs(HOLES) - {APEX})), "plus"),
            Action("clear", _("Empty it"), partial(self._start_from, Draft()), "trash"),
        ]

    def _surprise(self) -> None:
        self._start_from(Draft.of(new_puzzle(SURPRISE_GRADE, Random())))

    def _start_from(self, draft: Draft) -> None:
        self.draft, self.is_marking = draft, False

    def _choose_kind(self, kind: GoalKind) -> None:
        self.draft = self.draft.with_kind(kind)
        self.is_marking = self.draft.takes_marks and bool(self.draft.pegs)

    def _choose_tool(self, is_marking: bool) -> None:
        self.is_marking = is_marking

    def _touch(self, hole: int) -> None:
        self.draft = self.draft.with_mark(hole) if self.is_marking else self.draft.with_peg(hole)

    def draw_main(self, canvas: Canvas, area: FRect) -> None:
        board = art.draw_puzzle(canvas, area.inflate(-40, -40), self.draft.pegs, self.draft.puzzle.goal)
        for hole in HOLES:
            spot = art.SPOTS[hole]
            touch = board.control(f"hole:{hole}", around(spot, HOLE_AREA), partial(self._touch, hole))
            if touch.focused or touch.hovered:
                mark_round(board, spot, art.PEG + 8, Mark.CURSOR if touch.focused else Mark.HOVER)

    def draw_panel(self, canvas: Canvas, area: FRect) -> None:
        y = self._draw_kinds(canvas, area) + GAP
        if self.draft.takes_marks:
            y = self._draw_tools(canvas, FRect(area.left, y, area.width, LABEL_HEIGHT + ROW)) + GAP
        decorations.divider(canvas, area.left, area.right, y + 4)
        foot = FRect(area.left, area.bottom - BUTTON_HEIGHT, area.width, BUTTON_HEIGHT)
        above = foot.move(0, -BUTTON_HEIGHT - GAP)
        self._draw_verdict(canvas, FRect(area.left, y + 16, area.width, above.top - y - 22))
        puzzle = self.draft.puzzle
        if self.draft.lack or puzzle.fault():
            buttons.button(canvas, above, Action("copy", _("No code yet"), None, "copy"))
            buttons.button(canvas, foot, Action("play", _("Play this puzzle"), None, "play"))
        else:
            buttons.button(canvas, above, Action("copy", puzzle.code, self._copy, "copy"))
            play = Action("play", _("Play this puzzle"), self._play, "play", is_main=True)
            buttons.button(canvas, foot, play)

    def _play(self) -> None:
        self.shelf.play(self.draft.puzzle, Origin.MADE)

    def _copy(self) -> None:
        self.shelf.put(self.draft.puzzle, Origin.MADE)
        copy_code(self.stack, self.draft.puzzle.code)

    def _draw_kinds(self, canvas: Canvas, area: FRect) -> float:
        canvas.text(_("Goal"), (area.left, area.top + 12), LABEL, MUTED)
        row = FRect(area.left, area.top + LABEL_HEIGHT, area.width, ROW)
        for kind in GoalKind:
            is_chosen = kind is self.draft.kind
            self.draw_row(canvas, row, f"goal:{kind}", partial(self._choose_kind, kind), is_chosen)
            style, ink = (STRONG, IVORY) if is_chosen else (BODY, INK)
            canvas.text(_(KIND_NAMES[kind]), row.midleft, style, ink, width=row.width - 30)
            if is_chosen:
                canvas.icon("check", (row.right - 10, row.centery), ink, 20)
            row = row.move(0, ROW)
        return row.top

    def _draw_tools(self, canvas: Canvas, area: FRect) -> float:
        canvas.text(_("On the board, place"), (area.left, area.top + 12), LABEL, MUTED)
        labels = {
            False: _("Pegs"),
            True: _("The white peg") if self.draft.kind is GoalKind.WHITE else _("Marks"),
        }
        strip = FRect(area.left, area.bottom - ROW, area.width, ROW)
        inputs.choice(canvas, strip, "marking", labels, self.is_marking, self._choose_tool)
        return area.bottom

    def _draw_verdict(self, canvas: Canvas, area: FRect) -> None:
        puzzle, lack = self.draft.puzzle, self.draft.lack
        if trouble := lack or puzzle.fault():
            canvas.paragraph(trouble, area, HEADING.sized(24), INK if lack else WINE)
            return
        first_line = (area.left, area.top + 16)
        headline = canvas.text(_("It can be solved!"), first_line, HEADING, FELT, width=area.width)
        ways = ngettext("{count} solution", "{count} solutions", puzzle.odds.solutions)
        details = f"{_(GRADES[grade_of(puzzle.difficulty)].name)} · {ways}"
        if puzzle.goal.kind is GoalKind.STUCK:
            details += f"\n{puzzle.goal.sentence()}"  # the one goal that the board does not show
        below = FRect(area.left, headline.bottom, area.width, area.bottom - headline.bottom)
        canvas.paragraph(details, below, BODY, INK)
