def looked_back(robot, sit, *moves):
    sit("tictactoe")
    robot.play(*moves)
    robot.controller.look_back()
    robot.wait_until(lambda: robot.controller.review.is_done)
    return robot.controller.review


def test_a_game_with_no_mistake_says_so(robot, sit):
    looked_back(robot, sit, "b2", "a1", "c3")
    assert "No clear mistake was found." in robot.words()


def test_the_arrows_lead_through_more_turning_points_than_there_are_rows(robot, sit):
    review = looked_back(robot, sit, "a1", "a2", "b1", "b3", "c2", "c3", "b2")
    cursors = list(review.turning_points)
    assert len(cursors) > 3
    for index, cursor in enumerate(cursors[1:], 1):
        robot.click("later turning point")
        assert robot.controller.viewing == cursor
        assert robot.control(f"turning point:{index}")
    robot.click("earlier turning point")
    assert robot.controller.viewing == cursors[-2]
