"""Judge lifts, pulls and rolls in MuJoCo, a full 3D engine, and write its verdicts as JSON.

The heaps are the game's own plain drops, settled again in MuJoCo. Some have their top sticks taken off, as
in the middle of a game. It needs `pip install mujoco`, which the app and its tests never do.
"""

import argparse
import json
from collections.abc import Iterator
from random import Random
from typing import Any

import mujoco
import numpy as np

from jeux.games.mikado.model.geometry import (
    Floats,
    closest,
    from_above,
    heading,
    height_along,
    length,
    span,
    to_the_left,
)
from jeux.games.mikado.model.moves import SIDES, Gesture, Technique
from jeux.games.mikado.model.sticks import (
    LENGTH,
    LEVEL,
    RADIUS,
    TOUCHING,
    Heap,
    colours_of,
    crossings,
    ends_of,
    heap_of,
    heap_text,
)
from tools.bench.mikado_physics import plain_drop

# The model's lengths are centimetres. Everything else here is in millimetres and seconds.
MILLIMETRES = 10
WORLD = """<mujoco>
<size memory="64M"/>
<option timestep=".0005" gravity="0 0 -981" cone="elliptic" impratio="10" integrator="implicitfast"
        tolerance="1e-6" iterations="30"/>
<default><geom solref=".002 1" solimp=".95 .99 .01" condim="6"/></default>
<worldbody>
<geom type="plane" size="99 99 1" friction=".6 .02 .02"/>{sticks}<body name="hand" mocap="true"/>
</worldbody>
<equality>{welds}</equality>
</mujoco>"""
STICK = """<body name="stick{}" pos="{} {} {}" zaxis="{} {} {}">
<freejoint/><geom type="capsule" size=".15 9" mass="1" friction=".35 .01 .01"/></body>"""
# A stick that was itself a mocap body would have no velocity, and its friction would drag nothing.
WELD = """<weld body1="hand" body2="stick{}" relpose="0 0 0 1 0 0 0" torquescale="18" active="false"
solref=".002 1" solimp=".999 .9999 .01"/>"""
STEP = 0.0005
UP = np.array([0.0, 0.0, 1.0])

WAITING_STEPS, MOST_WAITS = 2000, 4
CONTROL_STEPS = 6000  # as many as the longest gesture takes
STEPS_A_LOOK = 10
CLEAN, FAULT = 0.3, 4.0

WEIGHT_TAKEN, TAKING_STEPS = 0.15, 20
DRAWING_SPEED, LIFTING_SPEED = 120.0, 60.0
FURTHEST = {Technique.LIFT: 0.0, Technique.PULL: LENGTH + 20, Technique.ROLL: 60.0}
LOWEST_LIFT, HIGHEST_LIFT = 21.0, 60.0

STICKS_TAKEN = (0, 6, 12)  # from each drop in turn
TOUCHING_GAP = 0.05
LADEN_SHARE = 0.1  # of the gestures that are unlikely to be clean, this many are judged


class MujocoHeap:
    def __init__(self, heap: Heap) -> None:
        self.colours = colours_of(heap)
        ends = ends_of(heap) / MILLIMETRES
        sticks = "".join(STICK.format(stick, *(a + b) / 2, *b - a) for stick, (a, b) in enumerate(ends))
        welds = "".join(map(WELD.format, range(len(heap))))
        self.model = mujoco.MjModel.from_xml_string(WORLD.format(sticks=sticks, welds=welds))
        self.data = mujoco.MjData(self.model)
        mujoco.mj_kinematics(self.model, self.data)

    @property
    def ends(self) -> Floats:
        middles = self.data.xpos[1:-1] * MILLIMETRES
        halves = self.data.xmat[1:-1].reshape(-1, 3, 3)[:, :, 2] * LENGTH / 2
        return np.stack((middles - halves, middles + halves), axis=1)

    def comes_to_rest(self) -> bool:
        for _wait in range(MOST_WAITS):
            before = self.ends
            mujoco.mj_step(self.model, self.data, WAITING_STEPS)
            if length(self.ends - before).max() < CLEAN:
                return True
        return False

    def stays_at_rest(self) -> bool:
        """The control experiment: in a heap that slips by itself, any gesture would look like a fault."""
        before, poses = self.ends, self.data.qpos.copy()
        self._put_back(poses)
        mujoco.mj_step(self.model, self.data, CONTROL_STEPS)
        furthest = length(self.ends - before).max()
        self._put_back(poses)
        return bool(furthest < FAULT)

    def disturbance(self, gesture: Gesture) -> float:
        """How far the gesture moves another stick, up to FAULT. The heap is then put back."""
        model, data, stick = self.model, self.data, gesture.stick
        before, poses, furthest = self.ends, data.qpos.copy(), 0.0
        data.mocap_quat[0], data.eq_active[stick] = data.xquat[stick + 1], True
        for step, wanted in enumerate(self._path(gesture)):
            self._move_hand(wanted)
            mujoco.mj_step(model, data)
            if step % STEPS_A_LOOK == 0:
                furthest = max(furthest, np.delete(length(self.ends - before), stick, axis=0).max())
                if furthest > FAULT:
                    break
        self._put_back(poses)
        return furthest

    def is_covered(self, stick: int) -> bool:
        ends = self.ends
        own, others = ends[stick], np.delete(ends, stick, axis=0)
        along_own, along_others, apart = closest(from_above(own), from_above(others))
        rise = height_along(others, along_others) - height_along(own, along_own)
        return bool(((apart < TOUCHING) & (rise > LEVEL)).any())

    def _put_back(self, poses: Floats) -> None:
        mujoco.mj_resetData(self.model, self.data)
        self.data.qpos[:] = poses
        mujoco.mj_kinematics(self.model, self.data)

    def _path(self, gesture: Gesture) -> Iterator[Floats]:
        """Where the ends should be at each step: take the weight, come out from under the rest, and lift."""
        ends = self.ends[gesture.stick]
        way = _way_out(ends, gesture)
        for height in np.linspace(0.0, WEIGHT_TAKEN, TAKING_STEPS):
            yield ends + UP * height
        ends = drawn_out = ends + UP * WEIGHT_TAKEN
        for step, drawn in enumerate(np.arange(0.0, FURTHEST[gesture.technique], DRAWING_SPEED * STEP)):
            if step % STEPS_A_LOOK == 0 and not self.is_covered(gesture.stick):
                break
            drawn_out = ends + way * drawn
            # A tip that is drawn downhill skims the table, since it cannot follow the axis into it.
            drawn_out[:, 2] = np.maximum(drawn_out[:, 2], RADIUS + WEIGHT_TAKEN)
            yield drawn_out
        for lifted in np.arange(0.0, HIGHEST_LIFT, LIFTING_SPEED * STEP):
            if lifted > LOWEST_LIFT and not self.is_covered(gesture.stick):
                break
            yield drawn_out + UP * lifted

    def _move_hand(self, ends: Floats) -> None:
        """The hand turns by the shortest arc, so that it never spins the stick about its axis."""
        attitude, axis, turn = self.data.mocap_quat[0], np.zeros(3), np.zeros(4)
        mujoco.mju_rotVecQuat(axis, UP, attitude)
        wanted = span(ends) / length(span(ends))
        turn[0] = 1 + axis @ wanted
        mujoco.mju_cross(turn[1:], axis, wanted)
        mujoco.mju_mulQuat(attitude, turn / length(turn), attitude.copy())
        self.data.mocap_pos[0] = (ends[0] + ends[1]) / 2 / MILLIMETRES


def _way_out(ends: Floats, gesture: Gesture) -> Floats:
    """Along the stick's own axis for a pull, and level for a roll."""
    forward, left = span(ends) / LENGTH, np.append(to_the_left(heading(ends)), 0.0)
    return {"": np.zeros(3), "a": -forward, "b": forward, "left": left, "right": -left}[gesture.side]


def candidates(table: MujocoHeap, random: Random) -> Iterator[Gesture]:
    """Lifts of any stick, and pulls and rolls of covered ones.

    Nearly all are faults. So they are chosen by geometry: every gesture for a stick that nothing rests on,
    and a sample of the others.
    """
    laden = {crossing.lower for crossing in crossings(table.ends) if crossing.gap < TOUCHING_GAP}
    for stick in range(len(table.colours)):
        for technique in FURTHEST if table.is_covered(stick) else (Technique.LIFT,):
            for side in SIDES[technique]:
                if stick not in laden or random.random() < LADEN_SHARE:
                    yield Gesture(technique, stick, side)


def judged(table: MujocoHeap, random: Random) -> dict[str, Any]:
    """Gestures that are neither plainly clean nor plainly faults are left out."""
    moved = {gesture.text: table.disturbance(gesture) for gesture in candidates(table, random)}
    return {
        "position": heap_text(heap_of(table.colours, table.ends)),
        "clean": [move for move, distance in moved.items() if distance < CLEAN],
        "fault": [move for move, distance in moved.items() if distance > FAULT],
    }


def without_top(heap: Heap, taken: int) -> Heap:
    """Take off, one by one, the stick with the fewest others over it."""
    for _stick in range(taken):
        lower = [crossing.lower for crossing in crossings(ends_of(heap))]
        top = min(range(len(heap)), key=lower.count)
        heap = heap[:top] + heap[top + 1 :]
    return heap


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drops", type=int, default=40)
    parser.add_argument("--first-luck", type=int, default=1000)
    options = parser.parse_args()
    verdicts = []
    for luck in range(options.first_luck, options.first_luck + options.drops):
        table = MujocoHeap(without_top(plain_drop(luck), STICKS_TAKEN[luck % len(STICKS_TAKEN)]))
        if table.comes_to_rest() and table.stays_at_rest():
            verdicts.append(json.dumps(judged(table, Random(luck))))
    print("[\n" + ",\n".join(verdicts) + "\n]")


if __name__ == "__main__":
    main()
