"""A match as a tree: its main line, who made its moves, and two copies of it brought together."""

from dataclasses import replace

import pytest

from jeux import catalog
from jeux.core.history.annotation import Annotation
from jeux.core.match import Match
from jeux.core.outcome import Outcome
from jeux.core.player import Player
from jeux.core.record import write_record
from jeux.database.summary import holders_of
from tests.reading import lines, there_and_back
from tests.support import moves

MATE = "f3 e5 g4 Qh4#"


def played(line, match=None):
    match = match or Match(catalog.rules("chess")())
    for move in line.split():
        match.play(move)
    return match


def reopened(match):
    return there_and_back(match, ".jeux")


def test_the_result_is_the_main_lines_wherever_the_cursor_is():
    match = played(MATE)
    match.go_to(1)
    assert (match.outcome, match.result) == (None, Outcome.win(1, "checkmate"))
    assert [step.text for step in match.main_line] == MATE.split()


def test_each_move_remembers_who_made_it():
    match = Match(catalog.rules("chess")(), players=[Player("Zoé"), Player(level=1)])
    played("e4 e5 Qh5 Nc6 Bc4", match)
    match.players = (Player("Zoé"), Player(level=5))
    played("Nf6 Qxf7#", match)
    for copy in (match, reopened(match)):
        assert holders_of(copy, copy.main_line) == ((Player("Zoé"),), (Player(level=1), Player(level=5)))


@pytest.mark.parametrize("is_finished_here", [True, False])
def test_merging_keeps_every_move_and_the_finished_main_line(is_finished_here):
    first = played("f3 e5")
    second = played("e4", first.at(2))
    played("g4 Qh4#", first)
    here, other = (first, second) if is_finished_here else (second, first)
    shown, others = moves(here), lines(other)
    assert here.merge(other)
    assert lines(here) == lines(reopened(here)) == [MATE, "f3 e5 e4"]
    assert (moves(here), moves(reopened(here)), lines(other)) == (shown, shown, others)


def test_merging_an_earlier_copy_changes_nothing():
    match = played("e4 e5")
    earlier = reopened(match)
    record = write_record(played("Nf3", match))
    match.merge(earlier)
    assert write_record(match) == record


def test_the_moves_of_a_copy_that_went_further_can_be_redone():
    match = played("e4")
    match.merge(played("e5", match.at(1)))
    assert (moves(match), match.redo(), moves(match)) == (["e4"], True, ["e4", "e5"])


def test_merging_keeps_both_comments_once():
    match = played("e4")
    other = match.at(1)
    for copy, comment in ((match, "Good."), (other, "Best by test.")):
        copy.tree[copy.node] = replace(copy.last, annotation=Annotation(comment, (1,)))
    match.merge(other)
    match.merge(other)
    assert match.last.annotation == Annotation("Good. Best by test.", (1,))


def test_copies_that_no_file_could_hold_together_are_not_merged(monkeypatch):
    match = played("e4 e5")
    other = played("d4 d5", match.at(0))
    monkeypatch.setattr("jeux.core.match.LONGEST_GAME", 3)
    assert (match.merge(other), lines(match)) == (False, ["e4 e5"])
