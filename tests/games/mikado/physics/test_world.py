import json
from pathlib import Path

import numpy as np
import pymunk
import pytest

from jeux.games.mikado.model.geometry import length
from jeux.games.mikado.model.sticks import THICKNESS, ends_of, nearest_axes, parse_heap
from jeux.games.mikado.physics.vertical import Prop
from jeux.games.mikado.physics.world import STEP, STEPS_A_SECOND, World
from tests.games.mikado.heaps import CROSS

DATA = Path(__file__).parents[3] / "data"
MUJOCO_HEAPS = json.loads((DATA / "mikado_heaps_more.json").read_text())

# The red stick rests on the green one, and its tip overhangs the blue one by a third of a millimetre.
OVERHANG = "blue -90,0,1.5 90,0,1.5;red 0,2.67,4.89 0,182.64,1.5;green -90,23,1.5 90,23,1.5"
# The tip of the green stick lies between two shoulders, and the second red one leans on one of those.
GROOVE = (
    "green 28.65,-2.71,6.63 85.12,168.12,1.5;red 15.82,-13.27,4.83 168.29,82.33,1.5;"
    "red 24.6,4.97,5.5 -22.35,178.69,1.5;yellow 29.65,13.48,1.5 -49,175.39,1.5;"
    "yellow 21.58,-22.29,1.49 103.94,137.77,1.5;yellow 26.73,-0.92,4.79 51.85,177.29,1.5"
)
# The sixth stick is a see-saw within a hundredth of its balance.
ALL_BUT_BALANCED = (
    "yellow -8.55,25.81,1.48 21.31,203.32,1.5;blue -44.38,50.21,5.31 129.29,3.06,1.49;"
    "red -23.68,9.84,9.3 -16.08,189.51,1.5;red -61.82,11.8,1.5 -185.37,142.7,1.5;"
    "yellow -28.69,19.96,12.13 50.02,181.48,1.5;yellow -75.78,15.5,3.14 86.19,88.13,32.96;"
    "yellow -31.82,-37.05,16.75 -78.01,136.25,1.5"
)


def resting(position):
    return World.at_rest(ends_of(parse_heap(position)))


class Clamp:
    """A hand with no will of its own: it holds a stick from below, and moves it at a set velocity."""

    def __init__(self, position, stick):
        self.world, self.stick = resting(position), stick
        self.rest, self.lift, self.furthest = self.world.ends, 0.0, 0.0
        self._mover = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        for x in (-60, 60):
            joint = pymunk.PivotJoint(self.world.plan.bodies[stick], self._mover, (x, 0), (0, 0))
            joint.max_bias = 0
            self.world.plan.space.add(joint)

    def moved(self, since=None):
        """How far the furthest end of another stick has gone."""
        shifts = self.world.ends - (self.rest if since is None else since)
        return np.delete(length(shifts), self.stick, axis=0).max()

    def go(self, seconds, up=0.0, slide=(0, 0)):
        self._mover.velocity = slide
        for _step in range(round(seconds * STEPS_A_SECOND)):
            self.lift += up * STEP
            props = [Prop(self.stick, end, self.rest[self.stick, end, 2] + self.lift) for end in (0, 1)]
            self.world.step(props, held=self.stick)
            self.furthest = max(self.furthest, self.moved())
        return self


def test_a_stick_answers_a_force_in_the_same_step():
    clamp = Clamp(CROSS, 1).go(STEP, slide=(0, 120))
    assert (clamp.world.ends - clamp.rest)[1, :, 1] == pytest.approx([1, 1], abs=0.02)


@pytest.mark.parametrize("speed", [5, 60])
def test_a_grazed_tip_is_nudged_aside_and_not_flung(speed):
    clamp = Clamp(OVERHANG, 0).go(6 / speed, up=speed)
    assert 0.1 < clamp.furthest < 0.9


def test_a_tilted_stick_lies_on_the_shoulder_of_one_that_it_crosses_at_a_fine_angle():
    world = resting("blue -90,0,1.5 90,0,1.5;red -120,-12.6,1.5 59,6.2,6.1")
    assert nearest_axes(world.ends) == pytest.approx(THICKNESS, abs=0.01)


@pytest.mark.parametrize(("heap", "stick"), [(27, 3), (28, 14)], ids=["pinned", "braced"])
def test_a_stick_rolls_away_as_in_mujoco_once_nothing_holds_it(heap, stick):
    assert stick in MUJOCO_HEAPS[heap]["fault"]
    assert Clamp(MUJOCO_HEAPS[heap]["position"], stick - 1).go(0.3, up=60).furthest > 1


@pytest.mark.parametrize(("slide", "rolls"), [((0, 60), True), ((60, 0), False)])
def test_a_stick_that_is_dragged_rolls_across_its_axis_but_does_not_slide_along_it(slide, rolls):
    assert (Clamp(CROSS, 1).go(0.2, slide=slide).furthest > 1) == rolls


def test_a_stick_that_is_rammed_in_the_side_is_shoved():
    beside = f"{CROSS};green 7,-186,1.5 7,-6,1.5"
    clamp = Clamp(beside, 1).go(STEP, up=20).go(0.1, slide=(240, 0))
    assert (clamp.world.ends - clamp.rest)[2, :, 0].max() > 3


@pytest.mark.parametrize("speed", [1, 10])
def test_a_neighbour_that_is_raised_slowly_waits_and_comes_back(speed):
    clamp = Clamp(CROSS, 0).go(0.4 / speed, up=speed).go(0.1)
    raised = clamp.world.ends
    assert clamp.moved() > 0.5
    assert clamp.go(1).moved(since=raised) < 0.001
    assert clamp.go(0.4 / speed, up=-speed).go(0.1).moved() < 0.01


def test_a_stick_in_a_groove_does_not_rattle_it_open_under_a_still_hand():
    clamp = Clamp(GROOVE, 3).go(0.425, up=1).go(0.1)
    raised = clamp.world.ends
    assert clamp.go(1).moved(since=raised) < 0.02


def test_a_see_saw_that_is_all_but_balanced_does_not_tip_by_itself():
    world = resting(ALL_BUT_BALANCED)
    for _step in range(STEPS_A_SECOND):
        world.step()
    assert length(world.ends - ends_of(parse_heap(ALL_BUT_BALANCED))).max() < 0.7


def test_a_heap_that_is_only_looked_at_needs_no_pymunk(monkeypatch):
    monkeypatch.delattr(pymunk, "Space")
    assert resting(CROSS).contacts.is_covered(0)


def test_a_stick_that_is_added_goes_on_from_where_it_was():
    world, ends = World(), np.array([[-90.0, 0.0, 30.0], [90.0, 0.0, 30.0]])
    world.add(ends, np.zeros(2), np.array([120.0, 0.0]), 0.0)
    world.step()
    assert (world.ends[0] - ends)[:, 0] == pytest.approx([1, 1])


def test_a_difference_in_rounding_does_not_grow_as_a_heap_is_disturbed():
    position = MUJOCO_HEAPS[0]["position"]
    first, second = Clamp(position, 20), Clamp(position, 20)
    second.lift += 1e-12
    assert first.go(0.1, up=60).furthest > 1
    assert abs(first.world.ends - second.go(0.1, up=60).world.ends).max() < 1e-6
