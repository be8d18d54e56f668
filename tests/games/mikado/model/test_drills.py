import pytest

from jeux.games.mikado.model.drills import DRILLS
from jeux.games.mikado.model.geometry import from_above, point_along
from jeux.games.mikado.model.moves import Technique, read_move
from jeux.games.mikado.physics.free_gestures import PointerAttempt
from jeux.games.mikado.physics.set_gestures import grip_for, way_out
from tests.games.mikado.heaps import table, to_the_end, verdict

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


@each_drill
def test_one_button_does_it(drill):
    state, gesture = table(drill.position, drill.opening).state, read_move(drill.solution)
    grip, ends = grip_for(state.reach(), gesture), state.reach().ends[drill.stick]
    pointer = from_above(point_along(ends, grip.along))
    attempt = PointerAttempt(state.heap, None, grip, 1, pointer)
    while attempt.is_covered and attempt.is_steered:
        pointer = pointer + way_out(ends, gesture)
        attempt.point_at(*pointer)
        attempt.step()
    attempt.release()
    assert to_the_end(attempt).verdict == "taken"
