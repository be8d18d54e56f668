from tests.games.backgammon.tables import START

FIRST_GAME = ("roll 3-1", "8/5 6/5", "roll 6-5", "24/13", "double", "drop")


def play(robot, match, *moves):
    for move in moves:
        match.play(move)
    robot.controller.look_at(None)


def test_a_throw_and_its_play_share_a_row_under_their_game(robot, sit):
    play(robot, sit("backgammon", rules="classic", match_to=3), *FIRST_GAME, "roll 2-4")
    rows = "Game 1 · 0–0 1 3-1: 8/5 6/5 2 6-5: 24/13 3 Doubles to 2 4 Drops Game 2 · 1–0 5 real dice 4-2"
    assert rows in " ".join(robot.words().split())


def test_a_row_leads_to_the_position_after_its_play_and_is_numbered_alike_in_the_message(robot, sit):
    play(robot, sit("backgammon", rules="classic", match_to=3), *FIRST_GAME)
    robot.click("move:4")
    assert robot.controller.scene.match.last.text == "24/18 18/13"
    assert "After move 2 of 4." in robot.words()


def test_a_play_in_a_side_line_names_its_dice(robot, sit):
    match = sit("backgammon", position=START)
    play(robot, match, *FIRST_GAME[:4])
    robot.controller.play_from(1)
    robot.play("24/20")
    robot.controller.look_at(0)
    assert all(row in robot.words() for row in ("3-1: 8/5 6/5", "3-1: 24/20", "6-5: 24/13"))
    assert "Game 1" not in robot.words()
