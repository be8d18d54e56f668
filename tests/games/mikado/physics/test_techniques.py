import pytest

from jeux.games.mikado.model.moves import Technique, read_move
from tests.games.mikado.heaps import table, verdict
from tests.games.mikado.techniques import DRILLS

each_drill = pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.technique)


def test_every_technique_has_its_drill():
    assert [read_move(drill.solution).technique for drill in DRILLS] == list(Technique)


@each_drill
@pytest.mark.parametrize("tolerance", [0.3, 3])
def test_the_technique_wins_the_blue_stick(drill, tolerance):
    match = table(drill.position, [*drill.opening, drill.solution], tolerance=tolerance)
    assert match.state.won[0][-1:] == ("blue",)


@pytest.mark.parametrize("drill", DRILLS[1:], ids=lambda drill: drill.technique)
def test_no_other_technique_does(drill):
    match = table(drill.position, drill.opening)
    for gesture in match.rules.gestures(match.state):
        if gesture.stick == drill.stick and gesture.technique != drill.technique:
            assert verdict(match.at(match.cursor), gesture.text) == "moved"
