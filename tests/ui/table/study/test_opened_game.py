"""Studying a game that came from a file: its result, and its review."""

import pygame as pg
import pytest

LEGAL = '[White "Légal"]\n[Black "Saint Brie"]\n1.e4 e5 2.Nf3 d6 3.Bc4 Bg4 4.Nc3 g6 5.Nxe5 Bxd1 {result}'
MATCH = "3 point match\n Game 1\n Zoé : 0     Léon : 0\n  1) 32: 13/10 13/11             64: 24/14\n"


def paste(robot, text):
    robot.app.import_export.read(text)
    robot.stack.notices.waiting.clear()


def test_one_click_starts_the_review_which_says_what_a_mistake_allows(robot):
    paste(robot, LEGAL.format(result="1-0"))
    robot.click("review")
    robot.wait_until(lambda: robot.controller.review.is_done)
    assert "review" not in robot.controls()
    robot.controller.look_at(9)
    words = robot.words()
    assert "It allows this answer: 6. Bxf7+ Ke7 7. Nd5#. Your opponent can mate in 2 moves." in words
    assert "5… dxe5" in words


@pytest.mark.parametrize(
    ("result", "said"),
    [("1-0", "Légal won (1-0)."), ("0-1", "Saint Brie won (0-1)."), ("1/2-1/2", "The game was drawn.")],
)
def test_the_recorded_result_closes_the_list_and_is_told_at_the_end(robot, result, said):
    paste(robot, LEGAL.format(result=result))
    assert f"Result: {result}" in robot.words()
    robot.press(pg.K_END, pg.K_DOWN, pg.K_UP)
    assert (robot.controller.viewing, said in robot.words()) == (9, False)
    robot.press(pg.K_END)
    assert said in robot.words()
    robot.click("return")
    assert said in robot.words()
    assert "Your turn, " not in robot.words()
    robot.play("Bxf7+")
    assert "Your turn, Saint Brie!" in robot.words()


def test_an_unfinished_game_has_no_result(robot):
    paste(robot, LEGAL.format(result="*"))
    robot.click("return")
    assert "Result" not in robot.words()
    assert "Your turn, Légal!" in robot.words()


def test_a_throw_is_told_from_its_play(robot):
    paste(robot, MATCH)
    assert tuple(robot.controller.scene.tray.values) == (3, 2)
    robot.press(pg.K_RIGHT, pg.K_RIGHT, pg.K_RIGHT)
    assert "Move 2 of 2: the dice are thrown." in robot.words()
    robot.press(pg.K_RIGHT)
    assert "After move 2 of 2." in robot.words()
