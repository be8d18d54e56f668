"""A heap that is known by its code: playing it, asking for a friend's, and the card that shows one."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import FRect

from jeux.core.language import N_, _
from jeux.core.match import Match
from jeux.core.player import Player
from jeux.games.mikado.model.heap_codes import HEAP_TAG, HeapSeed
from jeux.games.mikado.model.moves import Move
from jeux.games.mikado.model.solo import SCORED
from jeux.games.mikado.model.state import State
from jeux.games.mikado.modes.best_scores import BestScores
from jeux.games.mikado.modes.daily import DAY_TAG, is_to_be_played
from jeux.games.mikado.physics.drop import USUAL_TWIST
from jeux.games.mikado.rules import MikadoRules
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, STRONG, TITLE
from jeux.ui.puzzles.book import AnyBook
from jeux.ui.services import AppServices
from jeux.ui.theme import FELT, INK
from jeux.ui.widgets.buttons import GAP, Action
from jeux.ui.widgets.card import Card
from jeux.ui.widgets.code_card import CodeCard, copy_code

MikadoMatch = Match[State, Move]

OF_HEAP = N_("Your best on this heap: {result}.")
WITHOUT_FORFEITS = N_("When a fault did not yet cost the stick: {result}.")
OF_OLD_HEAP = N_("In version 1.0 this code gave another heap. Your best on that one: {result}.")


def code_action(book: AnyBook, rules: MikadoRules, players: Sequence[Player]) -> Action:
    note = _("Type or paste the code of a heap, and the sticks fall just as they did.")
    card = partial(CodeCard, book.stack, note, partial(_play_code, book, rules, players))
    return Action("code", _("A friend's code"), lambda: book.stack.open(card()), "paste")


def _play_code(book: AnyBook, rules: MikadoRules, players: Sequence[Player], code: str) -> None:
    seed, services = HeapSeed.read(code), book.services
    if len(players) == 1 and is_to_be_played(book, seed):  # a friend's result is no way to rehearse it
        book.play_day(date.today())
        return
    if rules.mode in SCORED and seed.twist is not None and abs(seed.twist) <= USUAL_TWIST:
        rules = MikadoRules(1, rules.rule_set, {"tolerance": rules.options["tolerance"]})
        services.stack.notify(_("This heap is too loose for a scored game, so it is for practice."))
    match = Match(rules, players=players)
    match.tags[HEAP_TAG] = seed.code
    services.open_match(match)


def same_heap(services: AppServices, match: MikadoMatch, code: str) -> Action:
    return Action("same heap", _("Same heap"), partial(_play_again, services, match, code), "retry")


def _play_again(services: AppServices, like: MikadoMatch, code: str) -> None:
    match = Match(like.rules, players=like.players)
    match.tags = {name: value for name, value in like.tags.items() if name == DAY_TAG} | {HEAP_TAG: code}
    services.open_match(match)


def _bests_on(scores: BestScores, code: str) -> list[str]:
    earlier = {
        WITHOUT_FORFEITS: scores.best_without_forfeits(code),
        OF_OLD_HEAP: scores.best_on_old_heap(code),
    }
    bests = {OF_HEAP: scores.best(code)} | {
        words: best for words, best in earlier.items() if best is not None
    }
    return [_(words, result=scores.text(best)) for words, best in bests.items()]


class HeapCard(Card):
    """The code of the heap on the table."""

    FOCUS = "copy"

    def __init__(self, services: AppServices, match: MikadoMatch, rules: MikadoRules, code: str) -> None:
        super().__init__(services.stack)
        self._services, self._match, self._code = services, match, code
        self._bests: list[str] = []
        if rules.mode in SCORED:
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
        copy = self.closing(partial(copy_code, self.stack, self._code))
        is_days_try_under_way = DAY_TAG in self._match.tags and not self._match.outcome
        again = [] if is_days_try_under_way else [same_heap(self._services, self._match, self._code)]
        return [Action("copy", _("Copy the code"), copy, "copy"), *again]
