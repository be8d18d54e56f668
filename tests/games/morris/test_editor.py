from jeux.games.morris.editor import HANDS
from jeux.ui.editor.sketch import PieceKind
from tests.ui.editor.hands import Hands

BLACK, WHITE = PieceKind(0), PieceKind(1)


def test_men_come_out_of_the_hand_and_go_back_to_their_own(robot):
    hands = Hands(robot, "morris")
    hands.drag(HANDS[0], "a7")
    hands.click(WHITE, "d7", "g7")
    assert hands.text == "bww" + 21 * "." + " b 8 7"
    hands.drag("g7", HANDS[0])
    hands.drag(HANDS[0], None)
    assert hands.text == "bw." + 21 * "." + " b 7 8"


def test_there_is_no_tenth_man(robot):
    hands = Hands(robot, "morris")
    hands.drag(BLACK, HANDS[0])
    assert hands.says("only nine men")
    assert hands.text.endswith("9 9")


def test_two_men_have_already_lost(robot):
    hands = Hands(robot, "morris", "bbbwww" + 18 * "." + " b 0 0")
    hands.drag("a7", None)
    assert hands.says("only two men")
    assert not hands.may_play
