"""What the tests of evenings share."""

from random import Random

from tests.storing import WIN_FOR_X, type_in

FOUR = ("Zoé", "Max", "Maman", "Papa")
WIN_FOR_O = ("a1", "a2", "b1", "b2", "c3", "c2")


def begin(robot, *names):
    robot.app.open_evening()
    type_in(robot, *names)
    robot.click("confirm")


def play_heat(robot, moves=WIN_FOR_X):
    """From the score sheet and back to it."""
    robot.click("play")
    robot.play(*moves)
    robot.click("score sheet")


def rush_round(robot, game, seed=1):
    """Random moves that are not shown, for the tests that only need results."""
    random = Random(seed)
    robot.click(game)
    while robot.app.evenings.current().current_round:
        robot.click("play")
        match = robot.controller.match
        while not match.outcome:
            match.play("resign" if "resign" in match.rules.endings() else random.choice(match.legal_moves()))
        robot.app.save(match)
        robot.app.open_evening()


def totals(robot):
    return {one.member.player.name: one.points for one in robot.stack.top.evening.standings()}


def at_table(robot):
    return [player.name for player in robot.controller.match.players]
