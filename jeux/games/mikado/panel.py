"""What the side panel says at Mikado."""

from collections.abc import Sequence
from functools import partial

from jeux.core.language import _
from jeux.core.match import Step
from jeux.core.outcome import Outcome
from jeux.games.mikado import texts
from jeux.games.mikado.model.moves import Move
from jeux.games.mikado.modes import drill_card, shared_heaps
from jeux.games.mikado.phases.dropping import Dropping, Falling
from jeux.games.mikado.rules import PRACTICE, State, heap_code
from jeux.games.mikado.scene import LINK_ZOOM, MikadoScene
from jeux.ui.scenes.panel_content import MoveLabel, PanelContent
from jeux.ui.widgets.buttons import Action


class MikadoPanel(PanelContent[State, Move]):
    scene: MikadoScene

    @property
    def allows_help(self) -> bool:
        return self.scene.rules.mode == PRACTICE

    def end_actions(self) -> Sequence[Action]:
        code = heap_code(self.match)
        return [shared_heaps.same_heap(self.host.services, self.match, code)] if code else []

    def prompt(self) -> str:
        return (
            _("Move the pointer over the cloth to go on.")
            if self.scene.is_veiled
            else self.scene.phase.prompt()
        )

    def actions(self) -> Sequence[Action]:
        return self.scene.phase.actions()

    def tools(self) -> Sequence[Action]:
        if isinstance(self.scene.phase, Dropping | Falling):
            return ()
        camera, tools = self.scene.camera, []
        if code := heap_code(self.match):
            tools.append(Action("code", code, partial(self._show_code, code), "copy"))
        return [
            *tools,
            Action("tilt", _("From above") if camera.is_tilted else _("Tilt"), self.scene.tilt, "eye"),
            Action("zoom out", "", partial(camera.zoom, 1 / LINK_ZOOM), "minus"),
            Action("whole heap", "", self.scene.frame, "frame"),
            Action("zoom in", "", partial(camera.zoom, LINK_ZOOM), "plus"),
        ]

    def _show_code(self, code: str) -> None:
        services = self.host.services
        services.stack.open(shared_heaps.HeapCard(services, self.match, self.scene.rules, code))

    def score(self, seat: int) -> str:
        return str(self.state.scores[seat])

    def subtitle(self) -> str:
        drill = drill_card.any_drill_of(self.match)
        return _(drill.title) if drill else super().subtitle()

    def move_label(self, step: Step[State, Move]) -> MoveLabel:
        return texts.move_label(step, self.scene.rules.mode)

    def end_title(self, outcome: Outcome) -> str | None:
        if self.scene.rules.players > 1:
            return None
        return texts.verdict(self.state, self.scene.is_record)

    def end_detail(self, outcome: Outcome) -> str:
        if self.scene.rules.players > 1:
            return super().end_detail(outcome)
        return texts.end_detail(self.state, self.scene.rules.mode)

    def end_main_action(self) -> Action | None:
        return next(reversed(drill_card.drill_actions(self.host.services, self.match)), None)
