"""Scored games whose results are given rather than simulated."""


def drop(robot):
    robot.controller.play("drop " + robot.controller.match.tags.get("Heap", ""))
    return robot.controller.match


def pick(robot, is_taken):
    """Each takes a second."""
    match = robot.controller.match
    gesture = next(match.rules.gestures(match.state))
    sticks = match.rules.position_text(match.state).split(";")
    if is_taken or match.rules.forfeits:
        del sticks[gesture.stick]
    robot.controller.play(gesture.text, f"{'taken' if is_taken else 'released'} 1|{';'.join(sticks)}")


def finish(robot, sticks_won):
    """So many sticks, and then only faults."""
    match = drop(robot)
    while not match.outcome:
        pick(robot, is_taken=len(match.state.won[0]) < sticks_won)
    robot.settle()
    return match
