import pygame as pg
import pytest

from jeux.ui.controls import Key
from jeux.ui.widgets.text_field import TextField

FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize("letter", [FAMILY, "🇫🇷", "e\u0301", "น้ำ"])
def test_the_caret_takes_a_letter_with_all_its_parts(letter):
    field = TextField("name", f"a{letter}{letter}")
    field.key(Key(pg.K_BACKSPACE))
    field.key(Key(pg.K_LEFT))
    assert (field.text, field.caret) == (f"a{letter}", 1)
    field.key(Key(pg.K_DELETE))
    assert field.text == "a"


def test_a_full_field_takes_no_half_of_an_emoji():
    field = TextField("name", longest=8)
    field.type(FAMILY * 2)
    assert field.text == FAMILY


def test_the_arrows_go_the_way_they_point_in_arabic():
    field = TextField("name", "محمد")
    field.key(Key(pg.K_RIGHT))
    assert field.caret == 3


def test_an_input_method_shows_its_composition_and_keeps_its_enter(robot):
    robot.app.open_players()
    robot.click("add")
    card = robot.stack.top
    robot.app.handle(pg.Event(pg.TEXTEDITING, text="li", start=2, length=0))
    robot.press(pg.K_RETURN)
    assert (robot.stack.top, card.field.text) == (card, "")
    assert "li" in robot.words().split()
    assert robot.control("name").rect.contains(card.controls.caret)
    robot.type("李")
    assert "li" not in robot.words().split()
    robot.press(pg.K_RETURN)
    assert robot.app.player_names() == ["李"]
