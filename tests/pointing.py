"""What the tests of board scenes share: pointing at places by name, and seeing what is shown."""

from unittest.mock import patch

from jeux.ui.scenes.scene import PointerStep, click


def spot(robot, place):
    return robot.controller.scene.spots()[place]


def point_at(robot, *places):
    for place in places:
        robot.do(click(spot(robot, place)))


def drag(robot, start, end):
    robot.drag(spot(robot, start), spot(robot, end))


def hover(robot, place):
    robot.do([PointerStep(spot(robot, place), is_down=False)])


def picture_on(robot, place):
    """The piece on a place, once nothing moves."""
    robot.settle()
    piece = robot.controller.scene.piece_near(spot(robot, place))
    return piece and piece.picture


def beside(robot):
    """The captured pieces."""
    robot.settle()
    return [piece.picture for piece in robot.controller.scene.motion.layout if piece.is_captured]


def marked(robot, mark):
    """The places on which a mark is drawn."""
    robot.settle()
    with patch.object(robot.controller.scene, "draw_mark") as draw_mark:
        robot.stack.draw()
    return {call.args[1] for call in draw_mark.call_args_list if call.args[2] is mark}
