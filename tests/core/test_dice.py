import json

import pytest

import jeux
from jeux.core.chance import Chance
from jeux.core.dice import ROLL, ROLL_ONE, Roll, faces_text, parse_roll
from tests.support import played


@pytest.mark.parametrize(
    ("text", "roll"),
    [
        ("roll", ROLL),
        ("roll1", ROLL_ONE),
        ("roll 2-6", Roll(2, (2, 6), is_typed=True)),
        ("roll1 4", Roll(1, (4,), is_typed=True)),
    ],
)
def test_texts_go_there_and_back(text, roll):
    assert parse_roll(text) == roll
    assert roll.text == text


@pytest.mark.parametrize("text", ["", "rolls", "roll2", "7+3"])
def test_other_moves_are_no_rolls(text):
    assert parse_roll(text) is None


@pytest.mark.parametrize("text", ["roll 7-1", "roll 0-3", "roll 4", "roll1 4-2", "roll ²-1", "roll 1-2 3"])
def test_impossible_throws_are_refused(text):
    with pytest.raises(jeux.IllegalMove, match="1 to 6"):
        parse_roll(text)


def test_taking_back_never_changes_a_throw():
    match = played("shutthebox", "roll", seed=5)
    thrown = match.position
    match.undo()
    match.play("roll")
    assert match.position == thrown == "123456789 " + faces_text(Chance(5, 0).dice(2))


def test_a_typed_roll_counts_among_the_throws():
    match = played("shutthebox", ["roll 6-3", "9", "roll"], seed=5)
    assert match.position == "12345678 " + faces_text(Chance(5, 1).dice(2))


def test_the_record_shows_which_rolls_were_typed(tmp_path):
    match = played("shutthebox", ["roll 6-3", "9", "roll"], seed=5)
    match.save(tmp_path / "game.jeux")
    again = jeux.read(tmp_path / "game.jeux")[0]
    assert (again.moves, again.position) == (["roll 6-3", "9", "roll"], match.position)


@pytest.mark.parametrize(("move", "result"), [("roll", "7-1"), ("roll", "3"), ("roll 6-3", "6-2")])
def test_a_record_whose_dice_do_not_fit_is_refused(tmp_path, move, result):
    path = tmp_path / "game.jeux"
    played("shutthebox", "roll").save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"moves": [{"move": move, "result": result}]}))
    with pytest.raises(jeux.BadFile, match="Move 1"):
        jeux.read(path)[0]
