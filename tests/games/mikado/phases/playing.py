"""Small heaps, and the robot's ways with a stick."""

from pygame import Vector2

from jeux.games.mikado.model.geometry import point_along
from jeux.games.mikado.model.moves import Technique
from jeux.games.mikado.model.sticks import ends_of
from jeux.ui.scenes.scene import PointerStep
from tests.games.mikado.techniques import DRILLS

APART = "black -90,0,1.5 90,0,1.5;blue -90,40,1.5 90,40,1.5;red -90,-40,1.5 90,-40,1.5"
# The green stick rests on the two red ones, and the Mikado lies apart.
BRIDGE = (
    "red -90,40,1.5 90,40,1.5;red -90,-40,1.5 90,-40,1.5;"
    "green 0,-90,4.5 0,90,4.5;black 130,-90,1.5 130,90,1.5"
)
DRILL = {drill.technique: drill for drill in DRILLS}
PULLING = DRILL[Technique.PULL]
SEE_SAW = "blue -90,0,1.5 90,0,1.5;red 0,-80,1.5 0,99.87,8.24;green -90,-70,4.87 90,-70,4.87"
CLOTH = Vector2(-100, 40)  # near a corner


def spot(robot, stick, along=0.7):
    robot.look()
    scene = robot.controller.scene
    return scene.camera.view.spot(point_along(ends_of(scene.state.heap)[stick], along))


def glide(start, end, beats=20):
    return [PointerStep(start.lerp(end, beat / beats), True, 1 / 30) for beat in range(beats + 1)]


def hold(robot, point, until):
    """Keep the button down and the pointer still, then release."""
    robot.do([PointerStep(point, is_down=True)])
    robot.wait_until(until)
    robot.do([PointerStep(point, is_down=False)])


def holding(robot):
    return robot.controller.scene.phase


def verdicts(match):
    return [step.move.result and step.move.result.verdict for step in match.played]


def redraws(robot, seconds):
    robot.look()
    return sum(robot.controller.update(0.1) for _frame in range(10 * seconds))
