from jeux.games.checkers.editor import KING, MAN
from jeux.games.checkers.rules import DARK, LIGHT
from jeux.ui.editor.sketch import PieceKind
from tests.ui.editor.hands import Hands


def test_a_man_on_his_far_row_is_crowned(robot):
    hands = Hands(robot, "checkers", "B:W20:B1")
    hands.click(PieceKind(DARK, MAN), 30, 10, PieceKind(LIGHT, KING), 24)
    assert hands.text == "B:W20,K24:B1,10,K30"


def test_a_piece_dropped_on_a_light_square_goes_back(robot):
    hands = Hands(robot, "checkers", "B:W20:B1")
    hands.drag(1, min(hands.page.kit.areas()))
    assert hands.says("Only the dark squares")
    assert hands.text == "B:W20:B1"


def test_a_thirteenth_piece_is_one_too_many(robot):
    hands = Hands(robot, "checkers")
    hands.drag(PieceKind(LIGHT, MAN), 18)
    assert hands.says("Light can have only twelve pieces.")
    assert not hands.may_play
