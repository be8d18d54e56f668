"""Other ways into the game: a heap that is known by its code, and the drills. A match's tags say which."""

import datetime
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from jeux.core.errors import BadPosition
from jeux.core.language import _
from jeux.core.match import Match
from jeux.games.mikado.codes import Recipe
from jeux.games.mikado.moves import Move, Pick
from jeux.games.mikado.practice import DRILLS, Drill
from jeux.games.mikado.results import Verdict
from jeux.games.mikado.rules import PRACTICE, MikadoRules, State
from jeux.games.mikado.view.records import Records
from jeux.ui import clipboard
from jeux.ui.box import Box
from jeux.ui.canvas import Canvas
from jeux.ui.card import Card, button_list
from jeux.ui.fields import TextField
from jeux.ui.lettering import BODY, STRONG, TITLE
from jeux.ui.theme import FELT, INK, WINE
from jeux.ui.widgets import BUTTON_HEIGHT, GAP, Action

MikadoMatch = Match[State, Move]

HEAP_TAG, DRILL_TAG = "Heap", "Drill"


def doors(box: Box, match: MikadoMatch) -> list[Action]:
    return [
        Action("today", _("Today's heap"), partial(_play_todays_heap, box, match), "star"),
        Action("code", _("A friend's code"), lambda: box.stage.open(CodeCard(box, match)), "edit"),
        Action("drills", _("Techniques"), lambda: box.stage.open(DrillCard(box)), "lesson"),
    ]


# Heaps with a name


def play_heap(box: Box, like: MikadoMatch, recipe: Recipe) -> None:
    match = Match(like.rules, players=like.players)
    match.tags[HEAP_TAG] = recipe.code
    box.sit(match)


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
        again = partial(play_heap, self._box, self._match, Recipe.read(self._code))
        return [
            Action("copy", _("Copy the code"), self.closing(self._copy), "copy"),
            Action("same heap", _("Try this heap again"), again, is_main=True),
        ]

    def _copy(self) -> None:
        clipboard.copy(self._code)
        self.stage.notify(_("The code has been copied."))


# Drills


def play_drill(box: Box, drill: Drill) -> None:
    match = Match(MikadoRules(1), drill.position)
    match.tags[DRILL_TAG] = drill.technique
    for text in drill.opening:
        match.play(text)
    box.sit(match)


def any_drill_of(match: MikadoMatch) -> Drill | None:
    """The drill that the match began as. A tag may come from anyone's file."""
    tag = match.tags.get(DRILL_TAG)
    return next(
        (drill for drill in DRILLS if drill.technique == tag and drill.position == match.position), None
    )


def drill_of(match: MikadoMatch) -> Drill | None:
    """The drill that is waiting to be tried."""
    drill = any_drill_of(match)
    return drill if drill and match.cursor == len(drill.opening) else None


def _is_passed(match: MikadoMatch, drill: Drill) -> bool:
    move = match.steps[len(drill.opening)].move
    if not isinstance(move, Pick) or move.result is None:
        return False
    return move.stick == drill.stick and move.result.verdict == Verdict.TAKEN


def drill_prompt(match: MikadoMatch) -> str | None:
    drill = any_drill_of(match)
    if drill is None or match.cursor < len(drill.opening):
        return None
    if drill_of(match):
        return _(drill.sentence)
    if not _is_passed(match, drill):
        return _("Not quite. Try again: the blue stick first, and no fault.")
    return (
        _("Well done! You know every technique.") if drill == DRILLS[-1] else _("Well done! On to the next.")
    )


def drill_actions(box: Box, match: MikadoMatch) -> list[Action]:
    """Once the drill has been tried."""
    drill = any_drill_of(match)
    if drill is None or match.cursor <= len(drill.opening):
        return []
    is_passed, later = _is_passed(match, drill), DRILLS[DRILLS.index(drill) + 1 :]
    again = Action("drill again", _("Try again"), partial(play_drill, box, drill), is_main=not is_passed)
    if later:
        return [again, Action("next drill", _("Next"), partial(play_drill, box, later[0]), is_main=is_passed)]
    whole_heap = partial(box.sit, Match(match.rules))
    return [again, Action("whole heap", _("Whole heap"), whole_heap, is_main=is_passed)]


class DrillCard(Card):
    def __init__(self, box: Box) -> None:
        super().__init__(box.stage)
        self._box = box

    def title(self) -> str:
        return _("Techniques")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        y = canvas.paragraph(
            _("A few sticks for each way of winning one, from the simplest."), area, BODY, INK
        )
        drills = [
            Action(f"drill:{drill.technique}", _(drill.title), partial(play_drill, self._box, drill))
            for drill in DRILLS
        ]
        return button_list(canvas, area.move_to(top=y + 2 * GAP), drills)
