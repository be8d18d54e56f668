"""The triangle's cards: help by degrees, the grades of the endless puzzles, and a friend's code."""

from functools import partial

from pygame import FRect

from jeux.core.language import _, ngettext
from jeux.games.triangle import art
from jeux.games.triangle.puzzles.attempt import Aid, Series, begin, begin_endless
from jeux.games.triangle.puzzles.generator import GRADES
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.screens.hint_player import HintPlayer
from jeux.games.triangle.screens.session import PuzzleSession
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.theme import INK, MUTED
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, BUTTON_ROW, GAP, Action
from jeux.ui.widgets.card import Card
from jeux.ui.widgets.code_card import CodeCard, copy_code

STARS_WIDTH = 116
TALLY_WIDTH = 150


def code_button(stack: ScreenStack, puzzle: Puzzle) -> Action:
    """It shows a puzzle's code, and copies it."""
    return Action("copy", puzzle.code, partial(copy_code, stack, puzzle.code), "copy")


def ask_for_code(session: PuzzleSession) -> None:
    def play(code: str) -> None:
        session.take_up(begin(Puzzle.from_code(code), Series.SHARED))

    note = _("Every puzzle has a code of eight letters and digits. Type it here, or paste it.")
    session.stack.open(CodeCard(session.stack, note, play))


def _rows(area: FRect, top: float, count: int, spare: float) -> list[FRect]:
    """For buttons one under another, with room to spare at their right."""
    first = FRect(area.left, top + GAP, area.width - spare, BUTTON_HEIGHT)
    return [first.move(0, index * BUTTON_ROW) for index in range(count)]


class HelpCard(Card):
    FOCUS = "solvable"
    WIDTH = 640

    def __init__(self, stack: ScreenStack, hint_player: HintPlayer) -> None:
        super().__init__(stack)
        self.hint_player = hint_player

    def title(self) -> str:
        return _("A little help?")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        hint_player, attempt = self.hint_player, self.hint_player.attempt
        solvable = ("solvable", _("Can this still be solved?"), hint_player.tell_if_solvable, Aid.VERDICT)
        back = ("go back", _("Back to before the mistake"), hint_player.go_back, Aid.VERDICT)
        peg = ("peg", _("Which peg should jump?"), hint_player.point_out_peg, Aid.PEG)
        solution = ("solution", _("Play the whole solution"), hint_player.play_solution, Aid.SOLUTION)
        degrees = [back, solution] if hint_player.match.outcome else [solvable, back, peg, solution]
        top, spare = area.top - GAP, 0
        if not attempt.is_free_play:
            note = _("Beside each kind of help are the stars that you can still win after it. Undo is free.")
            top, spare = canvas.paragraph(note, area, BODY, INK) + GAP, STARS_WIDTH
        rows = _rows(area, top, len(degrees), spare)
        for row, (name, label, give, aid) in zip(rows, degrees, strict=True):
            buttons.button(canvas, row, Action(name, label, self.closing(give)))
            if spare:
                stars = max(aid, attempt.aid).stars
                art.draw_stars(canvas, (row.right + spare / 2 + GAP, row.centery), 28, stars, MUTED)
        return rows[-1].bottom


class EndlessCard(Card):
    FOCUS = f"grade:{min(GRADES)}"

    def __init__(self, session: PuzzleSession) -> None:
        super().__init__(session.stack)
        self.session, self.progress = session, session.progress()

    def title(self) -> str:
        return _("Endless puzzles")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        note = _("Each one is made for you on the spot, and can be solved. How hard shall they be?")
        rows = _rows(area, canvas.paragraph(note, area, BODY, INK) + GAP, len(GRADES), TALLY_WIDTH)
        for row, (number, grade) in zip(rows, GRADES.items(), strict=True):
            buttons.button(canvas, row, Action(f"grade:{number}", _(grade.name), partial(self._play, number)))
            solved = self.progress.solved(number)
            tally = ngettext("{count} solved", "{count} solved", solved) if solved else _("none yet")
            canvas.text(tally, (area.right, row.centery), BODY, MUTED, "midright", TALLY_WIDTH - GAP)
        return rows[-1].bottom

    def _play(self, grade: int) -> None:
        self.session.take_up(begin_endless(grade))
