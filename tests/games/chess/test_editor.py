from tests.ui.editor.hands import Hands

PAWNS_SIDE_BY_SIDE = "4k3/8/8/3pP3/8/8/8/4K3 w - - 0 1"


def test_castling_is_offered_only_with_the_king_and_the_rook_at_home(robot):
    hands = Hands(robot, "chess", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1")
    hands.drag("h1", "g1")
    robot.click("q")
    assert "K" not in robot.controls()
    assert hands.text.split()[2] == "Qk"
    hands.drag("g1", "h1")
    assert hands.text.split()[2] == "KQk"


def test_en_passant_is_offered_only_where_it_could_be_played(robot):
    hands = Hands(robot, "chess", PAWNS_SIDE_BY_SIDE)
    robot.click("en passant:plus")
    assert hands.text.split()[3] == "d6"
    robot.click("to act:1")
    assert "en passant:plus" not in robot.controls()
    assert hands.text.split()[3] == "-"


def test_a_house_rule_takes_en_passant_away(robot):
    Hands(robot, "chess", PAWNS_SIDE_BY_SIDE, en_passant=False)
    assert "en passant:plus" not in robot.controls()


def test_the_reason_follows_each_change(robot):
    hands = Hands(robot, "chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1")
    hands.drag("a1", "a8")
    assert hands.says("Black is in check")
    assert not hands.may_play
    robot.click("to act:1")
    assert hands.may_play
