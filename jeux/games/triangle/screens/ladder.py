"""The ladder: a tray with the puzzles of one chapter, beside the list of chapters and their stars."""

from datetime import date
from functools import partial

import pygame as pg
from pygame import FRect

from jeux.core.language import _, ngettext
from jeux.core.match import AnyMatch
from jeux.games.triangle import art
from jeux.games.triangle.goal import KIND_NAMES
from jeux.games.triangle.puzzles.attempt import MOST_STARS, Series, begin, begin_daily
from jeux.games.triangle.puzzles.generator import GRADES, grade_of
from jeux.games.triangle.puzzles.ladder import Chapter, Rung, ladder, place_of, rungs
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.screens.cards import EndlessCard, ask_for_code
from jeux.games.triangle.screens.editor import Editor
from jeux.games.triangle.screens.page import Page
from jeux.games.triangle.screens.session import PuzzleSession
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Grain, cloth
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import cached, large_picture, paintings_collected
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, CAPTION, HEADING, LABEL, STRONG
from jeux.ui.services import AppServices
from jeux.ui.theme import BRASS, FELT, GLOW, INK, IVORY, LINING, MUTED, OAK, SAGE
from jeux.ui.widgets import buttons, decorations
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, GAP, Action

TRAY = FRect(0, 0, 1040, 740)
RIM, WALL = 26, 14
COLUMNS, ROWS = 4, 2
TALLEST_ROW = 82


def compartment(index: int) -> FRect:
    inside = TRAY.inflate(WALL - 2 * RIM, WALL - 2 * RIM)
    row, column = divmod(index, COLUMNS)
    width, height = inside.width / COLUMNS, inside.height / ROWS
    return FRect(inside.left + column * width, inside.top + row * height, width, height).inflate(-WALL, -WALL)


@large_picture
def tray(scale: float) -> pg.Surface:
    carving = pieces.slab(TRAY.size, scale, OAK, seed=2)
    for index in range(COLUMNS * ROWS):
        well = shapes.box(compartment(index), 8)
        carving.hollow(well, 16, 5)
        carving.inlay(well.grown(-2), cloth(LINING), Grain.CLOTH)
    return carving.finish()


def thumbnail(puzzle: Puzzle, size: tuple[int, int]) -> pg.Surface:
    """For the upper part of a compartment of that many pixels."""

    def make() -> pg.Surface:
        surface = pg.Surface(size, pg.SRCALPHA)
        width, height = size
        area = FRect(0.04 * width, 0.1 * height, 0.92 * width, 0.6 * height)
        art.draw_puzzle(Canvas(surface, 1), area, puzzle.pegs, puzzle.goal)
        return surface

    return cached((puzzle, size, paintings_collected()), make)


def new_puzzle_actions(session: PuzzleSession) -> list[Action]:
    """The ways to a puzzle that is made on the spot."""
    is_done = session.progress().stars_of_day(date.today())
    icon = "check" if is_done else "clock"
    return [
        Action("daily", _("Puzzle of the day"), lambda: session.take_up(begin_daily(date.today())), icon),
        Action("endless", _("Endless puzzles"), lambda: session.stack.open(EndlessCard(session)), "die"),
    ]


def sharing_actions(session: PuzzleSession) -> list[Action]:
    return [
        Action("editor", _("Make a puzzle"), lambda: session.stack.open(Editor(session)), "edit"),
        Action("enter code", _("A friend's code"), partial(ask_for_code, session), "paste"),
    ]


class LadderPage(Page):
    def __init__(self, session: PuzzleSession, near: Puzzle | None = None) -> None:
        """It opens at the chapter of that puzzle, or else of the first that is still to be solved."""
        super().__init__(session)
        self.progress = session.progress()
        self.next = self.progress.next_rung()
        self.other_modes = new_puzzle_actions(session)
        place = (near and place_of(near)) or (self.next and place_of(self.next.puzzle))
        self.chapter, index = place or (ladder()[0], 0)
        self.controls.focus = f"puzzle:{index + 1}"

    def title(self) -> str:
        return _("Puzzles")

    def tools(self) -> list[Action]:
        return sharing_actions(self.session)

    def _open(self, chapter: Chapter) -> None:
        self.chapter = chapter

    def _play(self, rung: Rung) -> None:
        self.session.take_up(begin(rung.puzzle, Series.LADDER))

    def draw_main(self, canvas: Canvas, area: FRect) -> None:
        foot = FRect(area.left, area.bottom - BUTTON_HEIGHT, area.width, BUTTON_HEIGHT)
        inner = canvas.within(FRect(area.topleft, (area.width, foot.top - area.top - 2 * GAP)), TRAY.size)
        inner.picture(tray(), TRAY.center)
        for index, rung in enumerate(self.chapter.rungs):
            self._draw_rung(canvas, canvas.units(inner.pixels(compartment(index))), index + 1, rung)
        width = canvas.units(inner.pixels(TRAY)).width
        buttons.buttons(canvas, around(foot.center, (width, foot.height)), self.other_modes)

    def _draw_rung(self, canvas: Canvas, cell: FRect, number: int, rung: Rung) -> None:
        touch = canvas.control(f"puzzle:{number}", cell, partial(self._play, rung))
        if touch.hovered or touch.focused:
            canvas.rounded_rect(cell, GLOW, 8, 0.08)
            canvas.glow(cell, GLOW, 8)
        buttons.focus_ring(canvas, cell, touch)
        canvas.blit(thumbnail(rung.puzzle, canvas.pixels(cell).size), cell.center)
        canvas.text(str(number), (cell.left + 12, cell.top + 22), HEADING, IVORY)
        under_picture = (cell.centerx, cell.top + 0.77 * cell.height)
        canvas.text(self._caption(rung), under_picture, BODY, SAGE, "center", cell.width - 12)
        foot = (cell.centerx, cell.top + 0.9 * cell.height)
        if rung == self.next:
            decorations.tag(canvas, foot, _("Play this one"), LABEL, INK, BRASS)
        else:
            art.draw_stars(canvas, foot, cell.height / 10, self.progress.stars(rung))

    def _caption(self, rung: Rung) -> str:
        """The goal, unless the whole chapter has the same."""
        if len({other.puzzle.goal.kind for other in self.chapter.rungs}) > 1:
            return _(KIND_NAMES[rung.puzzle.goal.kind])
        return _(GRADES[grade_of(rung.difficulty)].name)

    def draw_panel(self, canvas: Canvas, area: FRect) -> None:
        art.draw_star(canvas, (area.left + 22, area.top + 26), 44)
        won, most = self.progress.total(rungs()), MOST_STARS * len(rungs())
        left, room = area.left + 58, area.width - 58
        canvas.text(f"{won} / {most}", (left, area.top + 14), HEADING, INK)
        canvas.text(self._tally(), (left, area.top + 41), CAPTION, MUTED, width=room)
        decorations.divider(canvas, area.left, area.right, area.top + 66)
        top = area.top + 74
        height = min(TALLEST_ROW, (area.bottom - top - 28) / len(ladder()))
        for index, chapter in enumerate(ladder()):
            self._draw_chapter(canvas, FRect(area.left, top + index * height, area.width, height), chapter)
        if streak := self.progress.streak(date.today()):
            words = ngettext(
                "Daily puzzle: {count} day running", "Daily puzzle: {count} days running", streak
            )
            canvas.text(words, (area.left, area.bottom - 8), CAPTION, MUTED, width=area.width)

    def _tally(self) -> str:
        solved = sum(self.progress.stars(rung) > 0 for rung in rungs())
        return ngettext(
            "{count} puzzle solved of {all}", "{count} puzzles solved of {all}", solved, all=len(rungs())
        )

    def _draw_chapter(self, canvas: Canvas, row: FRect, chapter: Chapter) -> None:
        is_open = chapter is self.chapter
        self.draw_row(canvas, row, f"chapter:{chapter.id}", partial(self._open, chapter), is_open)
        ink = IVORY if is_open else INK
        canvas.text(_(chapter.title), (row.left, row.centery - 9), STRONG, ink, width=row.width - 60)
        for index, rung in enumerate(chapter.rungs):
            spot = (row.left + 6 + 16 * index, row.centery + 13)
            if self.progress.stars(rung):
                canvas.disc(spot, 5, BRASS if is_open else FELT)
            else:
                canvas.disc(spot, 5, SAGE if is_open else MUTED, line=1.5)
        art.draw_star(canvas, (row.right - 11, row.centery), 22)
        won = self.progress.total(chapter.rungs)
        canvas.text(str(won), (row.right - 28, row.centery), STRONG, ink, "midright")


def open_ladder(session: PuzzleSession, near: Puzzle | None = None) -> None:
    session.stack.open(LadderPage(session, near))


def ladder_action(session: PuzzleSession, near: Puzzle | None = None) -> Action:
    return Action("ladder", _("Puzzles"), partial(open_ladder, session, near), "star", is_main=True)


def other_modes(services: AppServices, match: AnyMatch) -> list[Action]:
    session = PuzzleSession(services, match)
    return [ladder_action(session), *new_puzzle_actions(session), *sharing_actions(session)]
