import pygame as pg
import pytest

from jeux import catalog
from jeux.app.teaching.diagram import Diagram
from jeux.app.teaching.lesson import Lesson
from jeux.app.teaching.markup import EVERY_GAME, BlockKind, read_blocks, read_page
from jeux.core.language import LANGUAGES
from jeux.core.options import RULE_SETS
from jeux.games.triangle.puzzles.ladder import ladder
from jeux.ui.widgets.scrolling import WHEEL_STEP
from tests.support import FIRST_GAMES

games = pytest.mark.parametrize("game", catalog.GAMES)


def values_of(option):
    return list(option.choices) or [False, True]


def variants(game):
    """The rules with each rule set, at both ends of the number of players, and with each house rule alone."""
    rules, label = catalog.rules(game), catalog.game(game)
    yield from (rules(None, rule_set) for rule_set in RULE_SETS)
    yield from (rules(players) for players in (label.fewest_players, label.most_players))
    for option in rules.OPTIONS:
        yield from (rules(options={option.name: value}) for value in values_of(option))


def words(rules, language="en"):
    return " ".join(block.text for section in read_page(rules, language) for block in section.texts)


def figures(rules):
    return [figure for section in read_page(rules, "en") for figure, _caption in section.diagrams]


@pytest.mark.parametrize("name", [*catalog.GAMES, EVERY_GAME])
def test_both_languages_have_the_same_blocks_in_their_own_words(name):
    for english, french in zip(read_blocks(name, "en"), read_blocks(name, "fr"), strict=True):
        assert english._replace(text="") == french._replace(text="")
        assert english.text != french.text


@games
def test_every_condition_names_a_real_option_and_value(game):
    known = {option.name: values_of(option) for option in catalog.rules(game).OPTIONS}
    also = {option.name: option.allows for option in catalog.rules(game).OPTIONS}
    known["players"] = range(catalog.game(game).fewest_players, catalog.game(game).most_players + 1)
    for block in read_blocks(game, "en"):
        for name, value, _is_wanted in block.conditions:
            assert value in ("", *map(str, known[name])) or also[name](value)


@games
def test_each_value_of_each_option_changes_the_page(game):
    for option in catalog.rules(game).OPTIONS:
        players, values = 1 if option.solo else None, values_of(option)
        pages = {words(catalog.rules(game)(players, options={option.name: value})) for value in values}
        assert len(pages) == len(values), option.name


@pytest.mark.parametrize("game", FIRST_GAMES)
def test_a_note_says_how_the_booklet_and_the_classic_rules_compare(game):
    notes = " ".join(block.text for block in read_blocks(game, "en") if block.kind is BlockKind.NOTE).lower()
    assert "booklet" in notes
    assert "classic rules" in notes


def test_the_page_is_true_to_the_options():
    checkers, mikado = catalog.rules("checkers"), catalog.rules("mikado")
    assert "never have to capture" in words(checkers(2, "booklet"))
    assert "never have to capture" not in words(checkers(2, "classic"))
    assert "plus de 0,3 mm" in words(mikado(options={"tolerance": 0.3}), "fr")
    assert "barrier" in words(mikado(2))
    assert "barrier" not in words(mikado(1))


def test_a_heading_takes_its_section_with_it():
    backgammon = catalog.rules("backgammon")
    assert "offer to double" in words(backgammon())
    assert "offer to double" not in words(backgammon(options={"cube": False}))


@games
def test_every_diagram_fits_all_the_rules_under_which_it_is_shown(robot, game):
    for rules in variants(game):
        for figure in figures(rules):
            scene = Diagram(robot.app, rules, figure).scene()
            if figure.verb in ("hint", "pick"):
                scene.rules.parse_move(scene.state, figure.move)
            assert figure.verb != "pick" or scene.targets()


def test_the_diagrams_take_no_notice_of_a_puzzle_s_goal(robot):
    rules = next(rung.puzzle.match().rules for rung in ladder().rungs if rung.puzzle.goal.white)
    assert {Diagram(robot.app, rules, figure).scene().rules.goal.white for figure in figures(rules)} == {None}


@games
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_page_can_be_read_in_the_smallest_window(launch, game, language):
    robot = launch((960, 600), language)
    robot.app.prefer("larger_text", True)
    robot.app.open_rules(catalog.rules(game)())
    robot.look()
    page, read = robot.stack.top, set()
    for _screenful in range(round(page.scroller.height / (page.scroller.area.height - WHEEL_STEP)) + 1):
        robot.look()
        lines = robot.stack.lines
        assert not robot.stack.is_stale
        body = [line.rect for line in lines if robot.control("card:wheel").rect.contains(line.rect)]
        assert not any(line.is_cut for line in lines)
        assert all(len(rect.collidelistall(body)) == 1 for rect in body)
        read.update(word for line in lines for word in line.text.split(" "))
        robot.press(pg.K_PAGEDOWN)
    captions = [caption for section in page.sections for _figure, caption in section.diagrams]
    assert captions
    assert read.issuperset(" ".join([words(page.rules, language), *captions]).split(" "))


def test_a_diagram_is_painted_once(robot, monkeypatch):
    painted, paint = [], Diagram._paint
    monkeypatch.setattr(Diagram, "_paint", lambda *details: painted.append(details[0]) or paint(*details))
    robot.app.open_rules(catalog.rules("tictactoe")())
    robot.look()
    first = painted[0]
    robot.press(pg.K_DOWN)
    robot.look()
    assert painted.count(first) == 1


def test_the_arrows_scroll_and_the_button_leads_to_the_lesson(robot):
    robot.app.open_rules(catalog.rules("morris")())
    robot.look()
    robot.press(pg.K_DOWN)
    assert robot.stack.top.scroller.offset > 0
    robot.tab_to("lesson")
    robot.press(pg.K_RETURN)
    assert isinstance(robot.stack.top, Lesson)
    assert not robot.app.settings.is_new("morris")
