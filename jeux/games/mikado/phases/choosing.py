"""The heap at rest, while the player looks for a stick with the pointer or the arrow keys."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from pygame import Vector2

from jeux.core.language import _
from jeux.games.mikado.model import names
from jeux.games.mikado.model.geometry import Floats, point_along
from jeux.games.mikado.model.grips import END_SHARE, SPOTS, Grip, Hold, guarded
from jeux.games.mikado.model.moves import Fall, Gesture, Pass, read_move
from jeux.games.mikado.model.results import with_barrier
from jeux.games.mikado.model.sticks import LENGTH, ends_of
from jeux.games.mikado.phases.dropping import Dropping
from jeux.games.mikado.phases.fault_replay import Replaying
from jeux.games.mikado.phases.holding import Holding
from jeux.games.mikado.phases.inspection import Inspection
from jeux.games.mikado.phases.keyboard import KeyboardChooser
from jeux.games.mikado.phases.phase import Phase, PhaseContext
from jeux.games.mikado.phases.picking import Performing
from jeux.games.mikado.physics.neighbours import Relation
from jeux.games.mikado.physics.set_gestures import grip_for
from jeux.games.mikado.render import overlays
from jeux.games.mikado.render.heap import Glow, stick_under
from jeux.games.mikado.rules import GENTLE
from jeux.ui.controls import ARROWS, ENTER, Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.widgets.buttons import Action

TIP = 7.0  # millimetres: so near to an end, a finger presses rather than pinches
SNAP = 12.0  # the hand slides this far along a stick to find room
FAINT_GLOW = (120, 134, 150)


class Aim(NamedTuple):
    grip: Grip
    refusal: str | None = None


class Choosing(Phase):
    def __init__(self, scene: PhaseContext) -> None:
        super().__init__(scene)
        self.reach = self.state.reach()
        self.uses_lever = False
        self._arrows = KeyboardChooser(scene.rules, scene.match)
        self._chosen: Gesture | None = None  # from the keyboard
        self._last_aim: tuple[object, Aim | None] = None, None

    # What the hand is going for

    def aim_at(self, point: Vector2) -> Aim | None:
        view = self.scene.camera.view
        found = stick_under(view, self.lying.ends, point) if view.window.collidepoint(point) else None
        if found is None:
            return None
        stick, along = found
        hold = Hold.LEVER if self.uses_lever else Hold.PINCH
        if stick < len(self.state.heap) and (grip := self._grip_near(stick, along, hold)):
            return Aim(grip)
        wanted = Grip(stick, round(along, 2), hold)
        return Aim(wanted, self.scene.rules.grip_refusal(self.state, wanted))

    def _grip_near(self, stick: int, along: float, hold: Hold) -> Grip | None:
        """Where fingers have no room, a tip is pressed or the lever is used, if that can be done."""
        is_apart = self.reach.touches_nothing(stick)
        grip = self.reach.nearest_grip(stick, along, hold, LENGTH if is_apart else SNAP)
        is_on_tip = min(along, 1 - along) * LENGTH < TIP
        if hold == Hold.PINCH and (grip is None or (is_on_tip and not is_apart)):
            grip = self.reach.nearest_grip(stick, along, Hold.PRESS, SNAP) or grip
        if grip is None and self.state.has_lever:
            return self.reach.nearest_grip(stick, along, Hold.LEVER, SNAP)
        if grip and grip.hold == Hold.PINCH and not END_SHARE < grip.along < 1 - END_SHARE:
            return grip._replace(hold=Hold.TILT)
        return grip

    @property
    def _aim(self) -> Aim | None:
        scene = self.scene
        if scene.pointer is None or scene.has_keyboard or not scene.host.may_play:
            return None
        asked = (tuple(scene.pointer), scene.camera.view, self.uses_lever)
        if asked != self._last_aim[0]:
            self._last_aim = asked, self.aim_at(scene.pointer)
        return self._last_aim[1]

    @property
    def is_aiming(self) -> bool:
        return self._aim is not None or self.scene.has_keyboard or self.uses_lever

    @property
    def _shown(self) -> Gesture | None:
        """The gesture that is pointed out: the keyboard's, or a hint's."""
        if self._chosen and self.scene.has_keyboard:
            return self._chosen
        move = read_move(self.scene.hint) if self.scene.hint else None
        return move if isinstance(move, Gesture) and grip_for(self.reach, move) else None

    @cached_property
    def _ways_out(self) -> list[Fall | Pass]:
        return [move for move in (Fall(), Pass()) if self.scene.rules.refusal(self.state, move) is None]

    @cached_property
    def _guarded(self) -> list[int]:
        state = self.state
        return guarded(state.heap, state.barrier) if state.barrier and state.barrier_guards else []

    @cached_property
    def _moved(self) -> tuple[int, Floats] | None:
        """The stick that the last move disturbed, and where it lay."""
        step = self.scene.match.last
        result = step.move.result if step and step.move else None
        if step is None or result is None or result.moved is None or result.moved >= len(self.lying.ends):
            return None
        return result.moved, ends_of(with_barrier(step.before.heap, step.before.barrier))[result.moved]

    @property
    def _inspection(self) -> Inspection | None:
        """Of the stick under the pointer, or the one chosen from the keyboard."""
        if self._aim:
            return Inspection(self, self._aim.grip.stick)
        return Inspection(self, self._chosen.stick) if self._chosen and self.scene.has_keyboard else None

    # What is seen

    def grip(self) -> Grip | None:
        if self._aim:
            return None if self._aim.refusal else self._aim.grip
        return grip_for(self.reach, self._shown) if self._shown else None

    def glows(self) -> Sequence[Glow]:
        aim, shown = self._aim, self._shown
        glows: dict[int, list[Glow]] = {}
        if self.state.barrier:
            glows = {
                glow.stick: [glow] for glow in overlays.barrier_glows(self._guarded, len(self.state.heap))
            }
        if inspection := self._inspection:
            glows |= {glow.stick: [glow] for glow in inspection.glows()}
        elif self._moved:
            glows[self._moved[0]] = [Glow(self._moved[0], overlays.DANGER, strength=0.7)]
        if (lit := shown.stick if shown else self.scene.pointed) is not None:
            glows[lit] = [Glow(lit, overlays.LIT)]
        if aim and (stick := aim.grip.stick) < len(self.state.heap):
            outshines_hint = lit not in (None, stick)
            glows[stick] = [Glow(stick, FAINT_GLOW, strength=0.5)] if outshines_hint else self._room_on(stick)
        return [glow for some in glows.values() for glow in some]

    def _room_on(self, stick: int) -> list[Glow]:
        """Bright and wide where a hand fits, faint and narrow elsewhere."""
        is_free = self.reach.free_spots(stick, Hold.LEVER if self.uses_lever else Hold.PINCH)
        is_free = is_free | self.reach.free_spots(stick, Hold.PRESS)
        glows = []
        for has_room, run in groupby(range(len(SPOTS) - 1), lambda spot: is_free[spot]):
            spots = list(run)
            stretch = float(SPOTS[spots[0]]), float(SPOTS[spots[-1] + 1])
            glows.append(
                Glow(stick, overlays.LIT, stretch) if has_room else Glow(stick, FAINT_GLOW, stretch, 0.5)
            )
        return glows

    def ghost(self) -> Floats | None:
        return self._moved[1] if self._moved and not self._aim else None

    def draw_over(self, canvas: Canvas) -> None:
        view, ends, aim, shown = self.scene.camera.view, self.lying.ends, self._aim, self._shown
        if inspection := self._inspection:
            inspection.draw(canvas, self.scene.pointer)
        overlays.draw_guarded(canvas, view, ends, self._guarded)
        if shown and (grip := grip_for(self.reach, shown)):
            overlays.draw_gesture(canvas, view, ends, shown, grip)
        if aim and aim.refusal:
            overlays.draw_cross(canvas, view.spot(point_along(ends[aim.grip.stick], aim.grip.along)))
        elif aim:
            overlays.draw_hand(canvas, view, ends, aim.grip)

    def prompt(self) -> str:
        aim, shown = self._aim, self._shown
        if aim:
            return aim.refusal or self._how_to(aim.grip)
        if shown and self.scene.has_keyboard:
            how = names.how(shown.technique, self.lying.colours[shown.stick])
            return _("{how}: press Enter.", how=how)
        return self._what_next()

    def _what_next(self) -> str:
        if Pass() in self._ways_out:
            return _("The barrier guards every stick: pass.")
        if Fall() in self._ways_out:
            return _("Pick a stick, or gather the heap and drop it again.")
        if self.scene.has_keyboard:
            return _("Left and right arrows choose a stick; up and down, a gesture.")
        if self.uses_lever:
            return _("Slip the Mikado under a stick.")
        return _("Pick a stick that will move no other.")

    def _how_to(self, grip: Grip) -> str:
        if grip.hold == Hold.PRESS:
            return _("Hold the button down to press this tip: the far end rises.")
        if grip.hold == Hold.LEVER:
            return _("Hold the button down to lever it up, and drag to steer it.")
        if self.reach.touches_nothing(grip.stick):
            return _("This stick touches nothing: one click takes it.")
        relations = {one.relation for one in Inspection(self, grip.stick).neighbours}
        if Relation.LIES_ON in relations:
            return _("Another stick lies on this one: take that one first.")
        if Relation.HELD_DOWN in relations:
            return _("This stick holds another down, like a see-saw.")
        if Relation.PASSES_OVER in relations:
            return _("Another stick passes over this one: drag it out from underneath.")
        if self.scene.rules.tolerance >= GENTLE:
            return _("Click to lift this stick, or drag to pull it out or roll it aside.")
        if grip.hold == Hold.TILT:
            return _("Hold the button down to raise this end first, or drag to slide it.")
        return _("Hold the button down to lift this stick, or drag to slide it.")

    def actions(self) -> Sequence[Action]:
        scene, actions = self.scene, []
        if self.state.has_lever:
            label = _("Fingers") if self.uses_lever else _("Lever")
            actions.append(Action("lever", label, self._swap_tool, "swap"))
        if Fall() in self._ways_out:
            actions.append(Action("gather", _("Gather"), self._gather, is_main=True))
        elif Pass() in self._ways_out:
            actions.append(scene.host.move_action(Pass().text, _("Pass")))
        if scene.fault:
            label = _("Slow motion") if len(actions) < 2 else ""
            actions.append(Action("replay", label, self._replay, "play"))
        return actions

    # What the player does

    def press(self, point: Vector2) -> bool:
        aim = self.aim_at(point) if self.scene.host.may_play else None
        if aim is None:
            return False
        self.scene.host.refuse(aim.refusal or "")
        if not aim.refusal:
            self.scene.enter(Holding(self.scene, aim.grip, point))
        return True

    def key(self, key: Key) -> bool:
        gesture = self._chosen or self._shown
        if key.code in ENTER and gesture:
            self.scene.host.refuse("")
            self.scene.enter(Performing(self.scene, gesture))
        elif key.code in ARROWS and (gesture := self._arrows.after(gesture, key.code)):
            self.scene.host.refuse("")
            self._chosen, self.scene.hint = gesture, None
            if grip := grip_for(self.reach, gesture):
                self.scene.camera.bring_into_sight(point_along(self.lying.ends[grip.stick], grip.along))
        else:
            return False
        return True

    def take_back(self) -> bool:
        had_begun = self.uses_lever or (self._chosen is not None and self.scene.has_keyboard)
        self._chosen, self.uses_lever = None, False
        return had_begun

    def _replay(self) -> None:
        if self.scene.fault:
            self.scene.enter(Replaying(self.scene, self.scene.fault))

    def _swap_tool(self) -> None:
        self.uses_lever = not self.uses_lever
        self.scene.host.refuse("")

    def _gather(self) -> None:
        self.scene.camera.face_bundle()
        self.scene.enter(Dropping(self.scene, self.sticks()))
