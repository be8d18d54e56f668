"""What the side panel says in company and in practice. The other ways of playing derive from it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from jeux.core.language import _, ngettext
from jeux.core.match import Step
from jeux.core.outcome import Outcome
from jeux.games.mikado import texts
from jeux.games.mikado.model.moves import Move
from jeux.games.mikado.model.state import State
from jeux.games.mikado.model.sticks import POINTS
from jeux.games.mikado.modes import shared_heaps
from jeux.games.mikado.modes.mode import FEW_FAULTS
from jeux.games.mikado.phases.dropping import Dropping, Falling
from jeux.games.mikado.phases.fault_replay import Replaying
from jeux.games.mikado.render import textures
from jeux.games.mikado.rules import heap_code
from jeux.games.mikado.scene import LINK_ZOOM, MikadoScene
from jeux.ui.gfx.pictures import Picture
from jeux.ui.scenes.panel_content import MoveLabel, PanelContent, Readout
from jeux.ui.widgets.buttons import Action


class MikadoPanel(PanelContent[State, Move]):
    scene: MikadoScene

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
        scene, camera = self.scene, self.scene.camera
        if isinstance(scene.phase, Dropping | Falling):
            return ()
        tools = [
            Action("tilt", _("From above") if camera.is_tilted else _("Tilt"), camera.toggle_tilt, "eye"),
            Action("orbit", "", scene.turn, "turn"),
            Action("zoom out", "", partial(camera.zoom, 1 / LINK_ZOOM), "minus"),
            Action("whole heap", "", scene.frame, "frame"),
            Action("zoom in", "", partial(camera.zoom, LINK_ZOOM), "plus"),
        ]
        if isinstance(scene.phase, Replaying):
            tools = [replace(tool, do=scene.rest) for tool in tools]
        code = heap_code(self.match)
        return [Action("code", code, partial(self._show_code, code), "copy"), *tools] if code else tools

    def _show_code(self, code: str) -> None:
        services = self.host.services
        services.stack.open(shared_heaps.HeapCard(services, self.match, self.scene.rules, code))

    def score(self, seat: int) -> str:
        return str(self.state.scores[seat])

    def winnings(self, seat: int) -> Picture | None:
        won = sorted(self.state.won[seat], key=POINTS.__getitem__, reverse=True)
        return textures.rack(tuple(won)) if won else None

    def readouts(self) -> Sequence[Readout]:
        state = self.state
        if self.scene.rules.players > 1:
            return ()
        left = len(state.bundle if state.is_before_drop else state.heap)
        return [Readout(_("Sticks"), str(left)), Readout(_("Faults"), str(state.faults[0]))]

    def move_label(self, step: Step[State, Move]) -> MoveLabel:
        return texts.move_label(step, self.scene.rules.mode)

    def end_title(self, outcome: Outcome) -> str | None:
        faults = self.state.faults[0]
        if self.scene.rules.players > 1:
            return None
        if faults > FEW_FAULTS:
            return _("Practice is over")
        return _("Well done!") if faults else _("Faultless!")

    def end_detail(self, outcome: Outcome) -> str:
        if self.scene.rules.players > 1:
            return super().end_detail(outcome)
        faults = ngettext("{count} fault", "{count} faults", self.state.faults[0])
        return _("The whole heap, with {faults}.", faults=faults)
