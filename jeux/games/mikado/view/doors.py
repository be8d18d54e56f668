"""Other ways into the game: above all a heap that is known by its code, which a match's tag holds."""

import datetime
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from jeux.core.errors import BadPosition
from jeux.core.language import _
from jeux.core.match import Match
from jeux.games.mikado.codes import Recipe
from jeux.games.mikado.moves import Move
from jeux.games.mikado.rules import PRACTICE, MikadoRules, State
from jeux.games.mikado.view.drills import DrillCard
from jeux.games.mikado.view.records import Records
from jeux.ui import clipboard
from jeux.ui.box import Box
from jeux.ui.canvas import Canvas
from jeux.ui.card import Card
from jeux.ui.fields import TextField
from jeux.ui.lettering import BODY, STRONG, TITLE
from jeux.ui.theme import FELT, INK, WINE
from jeux.ui.widgets import BUTTON_HEIGHT, GAP, Action

MikadoMatch = Match[State, Move]

HEAP_TAG = "Heap"


def doors(box: Box, match: MikadoMatch) -> list[Action]:
    return [
        Action("today", _("Today's heap"), partial(_play_todays_heap, box, match), "star"),
        Action("code", _("A friend's code"), lambda: box.stage.open(CodeCard(box, match)), "edit"),
        Action("drills", _("Techniques"), lambda: box.stage.open(DrillCard(box)), "lesson"),
    ]


def play_heap(box: Box, like: MikadoMatch, recipe: Recipe) -> None:
    match = Match(like.rules, players=like.players)
    match.tags[HEAP_TAG] = recipe.code
    box.sit(match)


def same_heap(box: Box, match: MikadoMatch, code: str) -> Action:
    return Action("same heap", _("Try this heap again"), partial(play_heap, box, match, Recipe.read(code)))


def _play_todays_heap(box: Box, like: MikadoMatch) -> None:
    play_heap(box, like, Recipe.of_day(datetime.date.today()))


def wanted_heap(match: MikadoMatch) -> Recipe | None:
    """The heap that the match's first drop is to give."""
    try:
        return Recipe.read(match.tags.get(HEAP_TAG, "")) if match.state.is_before_drop else None
    except BadPosition:
        return None


class CodeCard(Card):
    FOCUS = "heap code"

    def __init__(self, box: Box, like: MikadoMatch) -> None:
        super().__init__(box.stage)
        self._box, self._like = box, like
        self._field = TextField("heap code", submit=self._play)
        self._mistake = ""

    def title(self) -> str:
        return _("A friend's code")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        y = canvas.paragraph(
            _("Type the code of a heap, and the sticks fall just as they did."), area, BODY, INK
        )
        field = FRect(area.left, y + GAP, area.width, BUTTON_HEIGHT)
        self._field.draw(canvas, field, "K7QM-2XRD")
        return canvas.paragraph(self._mistake, area.move_to(top=field.bottom + GAP), BODY, WINE)

    def actions(self) -> Sequence[Action]:
        return [
            Action("paste", _("Paste"), self._paste, "paste"),
            Action("play", _("Play"), self._play, "play", True),
        ]

    def _paste(self) -> None:
        self._field = TextField("heap code", submit=self._play)
        self._field.type(clipboard.paste().strip())

    def _play(self) -> None:
        try:
            play_heap(self._box, self._like, Recipe.read(self._field.text))
        except BadPosition as error:
            self._mistake = str(error)


class HeapCard(Card):
    """The code of the heap on the table."""

    FOCUS = "copy"

    def __init__(self, box: Box, match: MikadoMatch, rules: MikadoRules, code: str) -> None:
        super().__init__(box.stage)
        self._box, self._match, self._code = box, match, code
        self._records = None if rules.mode == PRACTICE else Records(box, rules)
        self._best = self._records.best(code).of_heap if self._records else None

    def title(self) -> str:
        return _("The code of this heap")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        canvas.text(self._code, (area.centerx, area.top + TITLE.leading / 2), TITLE, FELT, "center")
        below = area.move(0, TITLE.leading + GAP)
        y = canvas.paragraph(
            _("Give it to a friend, and their sticks will fall just like yours."), below, BODY, INK
        )
        if self._records is None:
            return y
        best = _("Your best on this heap: {result}.", result=self._records.text(self._best))
        return canvas.paragraph(best, area.move_to(top=y + GAP), STRONG, INK)

    def actions(self) -> Sequence[Action]:
        return [
            Action("copy", _("Copy the code"), self.closing(self._copy), "copy"),
            same_heap(self._box, self._match, self._code),
        ]

    def _copy(self) -> None:
        clipboard.copy(self._code)
        self.stage.notify(_("The code has been copied."))
