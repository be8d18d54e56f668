"""Other ways into the game: above all a heap that is known by its code, which a match's tag holds."""

import datetime
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from jeux.core.errors import BadPosition
from jeux.core.language import _
from jeux.core.match import Match
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.moves import Move
from jeux.games.mikado.modes.best_scores import BestScores
from jeux.games.mikado.modes.drill_card import DrillCard
from jeux.games.mikado.rules import PRACTICE, MikadoRules, State
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, STRONG, TITLE
from jeux.ui.services import AppServices
from jeux.ui.theme import FELT, INK
from jeux.ui.widgets.buttons import GAP, Action
from jeux.ui.widgets.card import Card
from jeux.ui.widgets.code_card import CodeCard, copy_code

MikadoMatch = Match[State, Move]

HEAP_TAG = "Heap"


def other_modes(services: AppServices, match: MikadoMatch) -> list[Action]:
    return [
        Action("today", _("Today's heap"), partial(_play_todays_heap, services, match), "star"),
        Action("code", _("A friend's code"), partial(_ask_for_code, services, match), "edit"),
        Action(
            "drills",
            _("Techniques"),
            lambda: services.stack.open(DrillCard(services, match.players[0].name)),
            "lesson",
        ),
    ]


def play_heap(services: AppServices, like: MikadoMatch, recipe: HeapSeed) -> None:
    match = Match(like.rules, players=like.players)
    match.tags[HEAP_TAG] = recipe.code
    services.open_match(match)


def same_heap(services: AppServices, match: MikadoMatch, code: str) -> Action:
    return Action(
        "same heap", _("Try this heap again"), partial(play_heap, services, match, HeapSeed.read(code))
    )


def _play_todays_heap(services: AppServices, like: MikadoMatch) -> None:
    play_heap(services, like, HeapSeed.of_day(datetime.date.today()))


def _ask_for_code(services: AppServices, like: MikadoMatch) -> None:
    note = _("Type the code of a heap, and the sticks fall just as they did.")
    services.stack.open(
        CodeCard(services.stack, note, lambda code: play_heap(services, like, HeapSeed.read(code)))
    )


def wanted_heap(match: MikadoMatch) -> HeapSeed | None:
    """The heap that the match's first drop is to give."""
    try:
        return HeapSeed.read(match.tags.get(HEAP_TAG, "")) if match.state.is_before_drop else None
    except BadPosition:
        return None


def _bests_on(scores: BestScores, code: str) -> list[str]:
    best = scores.best(code)
    lines = [_("Your best on this heap: {result}.", result=scores.text(best.of_heap))]
    if best.of_old_heap is not None:
        old = scores.text(best.of_old_heap)
        lines.append(
            _("In version 1.0 this code gave another heap. Your best on that one: {result}.", result=old)
        )
    return lines


class HeapCard(Card):
    """The code of the heap on the table."""

    FOCUS = "copy"

    def __init__(self, services: AppServices, match: MikadoMatch, rules: MikadoRules, code: str) -> None:
        super().__init__(services.stack)
        self._services, self._match, self._code = services, match, code
        self._bests: list[str] = []
        if rules.mode != PRACTICE:
            self._bests = _bests_on(BestScores(services, rules, match.players[0].name), code)

    def title(self) -> str:
        return _("The code of this heap")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        canvas.text(self._code, (area.centerx, area.top + TITLE.leading / 2), TITLE, FELT, "center")
        below = area.move(0, TITLE.leading + GAP)
        note = _("Give it to a friend, and their sticks will fall just like yours.")
        y = canvas.paragraph(note, below, BODY, INK)
        for best in self._bests:
            y = canvas.paragraph(best, area.move_to(top=y + GAP), STRONG, INK)
        return y

    def actions(self) -> Sequence[Action]:
        return [
            Action(
                "copy", _("Copy the code"), self.closing(partial(copy_code, self.stack, self._code)), "copy"
            ),
            same_heap(self._services, self._match, self._code),
        ]
