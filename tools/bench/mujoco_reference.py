"""Drop bundles in MuJoCo, a full 3D engine, and write its verdict on each straight lift as JSON.

It needs `pip install mujoco`, which the app and its tests never do. The model's lengths are centimetres.
"""

import argparse
import json
from typing import Any

import mujoco
import numpy as np

from jeux.games.mikado.model.geometry import Floats, length
from jeux.games.mikado.model.sticks import BUNDLE, LENGTH, heap_of, heap_text
from jeux.games.mikado.physics.drop import GOLDEN_ANGLE, HIGHEST_HEAP

WORLD = """<mujoco>
<size memory="64M"/>
<option timestep=".0005" gravity="0 0 -981" cone="elliptic" impratio="10" integrator="implicitfast"
        tolerance="1e-6" iterations="30"/>
<default><geom solref=".002 1" solimp=".95 .99 .01" condim="6"/></default>
<worldbody><geom type="plane" size="99 99 1" friction=".6 .02 .02"/>{sticks}</worldbody>
</mujoco>"""
STICK = """<body pos="{} {} 9.25" zaxis="{} {} {}">
<freejoint/><geom type="capsule" size=".15 9" mass="1" friction=".35 .01 .01"/></body>"""

MILLIMETRES = 10  # in a unit of the model
FREEDOMS = 6  # of a stick
BUNDLE_RADIUS = 1.5
TWISTS, SPLAY, SCATTER = (0.1, 0.16), 0.06, 0.004  # radians from upright
FALLING_STEPS, WAITING_STEPS, MOST_WAITS = 1600, 400, 8
AT_REST, CLEAN, FAULT = 0.08, 0.3, 4.0  # millimetres
LIFTING = (0, 0, 6, 0, 0, 0)
STEPS_A_LOOK, LOOKS = 20, 35
HAND_MASS = 1e4


class MujocoHeap:
    def __init__(self, luck: np.random.Generator) -> None:
        twist = luck.choice([-1, 1]) * luck.uniform(*TWISTS)
        sticks = "".join(_standing(place, twist, luck) for place in range(len(BUNDLE)))
        self.model = mujoco.MjModel.from_xml_string(WORLD.format(sticks=sticks))
        self.data = mujoco.MjData(self.model)

    @property
    def ends(self) -> Floats:
        middles = self.data.xpos[1:] * MILLIMETRES
        halves = self.data.xmat[1:].reshape(-1, 3, 3)[:, :, 2] * LENGTH / 2
        return np.stack((middles - halves, middles + halves), axis=1)

    def comes_to_rest(self) -> bool:
        mujoco.mj_step(self.model, self.data, FALLING_STEPS)
        for _wait in range(MOST_WAITS):
            before = self.ends
            mujoco.mj_step(self.model, self.data, WAITING_STEPS)
            if length(self.ends - before).max() < AT_REST:
                return True
        return False

    def disturbance(self, stick: int) -> float:
        """How far another stick moves as this one goes straight up. The heap is then put back."""
        model, data, own = self.model, self.data, slice(FREEDOMS * stick, FREEDOMS * (stick + 1))
        before, poses, masses, furthest = self.ends, data.qpos.copy(), model.dof_M0.copy(), 0.0
        data.qvel[:] = 0
        model.dof_armature[own], model.dof_M0[own] = HAND_MASS, masses[own] + HAND_MASS
        for _look in range(LOOKS):
            data.qvel[own] = LIFTING
            mujoco.mj_step(model, data, STEPS_A_LOOK)
            furthest = max(furthest, np.delete(length(self.ends - before), stick, axis=0).max())
            if furthest > FAULT:
                break
        model.dof_armature[own], model.dof_M0[:], data.qpos[:] = 0, masses, poses
        mujoco.mj_kinematics(model, data)
        return furthest


def _standing(place: int, twist: float, luck: np.random.Generator) -> str:
    outwards = np.array([np.cos(place * GOLDEN_ANGLE), np.sin(place * GOLDEN_ANGLE), 0])
    around, share = np.cross((0, 0, 1), outwards), np.sqrt((place + 0.5) / len(BUNDLE))
    axis = (0, 0, 1) + (around * twist + outwards * SPLAY) * share + luck.normal(0, SCATTER, 3)
    return STICK.format(*outwards[:2] * share * BUNDLE_RADIUS, *axis)


def judged(table: MujocoHeap) -> dict[str, Any]:
    position = heap_text(heap_of(BUNDLE, table.ends))
    moves = {stick + 1: table.disturbance(stick) for stick in range(len(BUNDLE))}
    return {
        "position": position,
        "clean": [stick for stick, moved in moves.items() if moved < CLEAN],
        "fault": [stick for stick, moved in moves.items() if moved > FAULT],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drops", type=int, default=30)
    tables = (MujocoHeap(np.random.default_rng(seed)) for seed in range(parser.parse_args().drops))
    resting = (table for table in tables if table.comes_to_rest() and table.ends[..., 2].max() < HIGHEST_HEAP)
    print("[\n" + ",\n".join(json.dumps(judged(table)) for table in resting) + "\n]")


if __name__ == "__main__":
    main()
