"""The drills, each a few sticks that teach one technique. A match's tag says that it is one."""

from functools import partial

from pygame import FRect

from jeux.core.language import _
from jeux.core.match import Match
from jeux.core.player import Player
from jeux.games.mikado.model.drills import DRILLS, Drill
from jeux.games.mikado.model.moves import Move, Pick
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.rules import MikadoRules, State
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY
from jeux.ui.services import AppServices
from jeux.ui.theme import INK
from jeux.ui.widgets.buttons import GAP, Action
from jeux.ui.widgets.card import Card, button_list

DRILL_TAG = "Drill"


def play_drill(services: AppServices, drill: Drill, name: str = "") -> None:
    match = Match(MikadoRules(1), drill.position, players=[Player(name)])
    match.tags[DRILL_TAG] = drill.technique
    for text in drill.opening:
        match.play(text)
    services.open_match(match)


def any_drill_of(match: Match[State, Move]) -> Drill | None:
    """The drill that the match began as. A tag may come from anyone's file."""
    tag = match.tags.get(DRILL_TAG)
    tagged = (drill for drill in DRILLS if drill.technique == tag)
    return next((drill for drill in tagged if drill.position == match.position), None)


def drill_of(match: Match[State, Move]) -> Drill | None:
    """The drill that is waiting to be tried."""
    drill = any_drill_of(match)
    return drill if drill and match.cursor == len(drill.opening) else None


def _is_passed(match: Match[State, Move], drill: Drill) -> bool:
    move = match.steps[len(drill.opening)].move
    if not isinstance(move, Pick) or move.result is None:
        return False
    return move.stick == drill.stick and move.result.verdict == Verdict.TAKEN


def verdict(match: Match[State, Move]) -> str | None:
    """Once the drill has been tried."""
    drill = any_drill_of(match)
    if drill is None or match.cursor <= len(drill.opening):
        return None
    if not _is_passed(match, drill):
        return _("Not quite. Try again: the blue stick first, and no fault.")
    if drill == DRILLS[-1]:
        return _("Well done! You know every technique.")
    return _("Well done! On to the next.")


def drill_actions(services: AppServices, match: Match[State, Move]) -> list[Action]:
    """Once the drill has been tried."""
    drill = any_drill_of(match)
    if drill is None or match.cursor <= len(drill.opening):
        return []
    is_passed, later = _is_passed(match, drill), DRILLS[DRILLS.index(drill) + 1 :]
    play = partial(play_drill, services, name=match.players[0].name)
    again = Action("drill again", _("Try again"), partial(play, drill), is_main=not is_passed)
    if later:
        return [again, Action("next drill", _("Next"), partial(play, later[0]), is_main=is_passed)]
    whole_heap = partial(services.open_match, Match(match.rules, players=match.players))
    return [again, Action("full game", _("Whole heap"), whole_heap, is_main=is_passed)]


class DrillCard(Card):
    def __init__(self, services: AppServices, name: str) -> None:
        super().__init__(services.stack)
        self._play = partial(play_drill, services, name=name)

    def title(self) -> str:
        return _("Techniques")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        note = _("A few sticks for each way of winning one, from the simplest.")
        y = canvas.paragraph(note, area, BODY, INK)
        drills = [
            Action(f"drill:{drill.technique}", _(drill.title), partial(self._play, drill)) for drill in DRILLS
        ]
        return button_list(canvas, area.move_to(top=y + 2 * GAP), drills)
