import pytest

from jeux.ui.art.pieces import stone
from jeux.ui.audio.sounds import Sound
from jeux.ui.scenes import motion as motion_module
from jeux.ui.scenes.motion import Motion, Piece
from jeux.ui.theme import EBONY, IVORY

BLACK, WHITE = stone(EBONY, 10), stone(IVORY, 10)


@pytest.fixture(autouse=True)
def sounds(monkeypatch):
    heard = []
    monkeypatch.setattr(motion_module, "play", heard.append)
    return heard


def at_rest(*layout):
    motion = Motion(Sound.KNOCK)
    motion.then(layout)
    motion.finish()
    return motion


def journeys(motion):
    return {(flight.start and flight.start.at, flight.end and flight.end.at) for flight in motion.flights}


def run(motion):
    while motion.update(0.01):
        pass


def test_only_what_has_changed_flies():
    motion = at_rest(Piece(BLACK, (0, 0)), Piece(BLACK, (50, 0)))
    motion.then([Piece(BLACK, (50, 0)), Piece(BLACK, (60, 0))])
    assert journeys(motion) == {((0, 0), (60, 0))}


def test_the_nearest_are_paired_first_whatever_their_order():
    motion = at_rest(Piece(BLACK, (100, 0)), Piece(BLACK, (900, 0)))
    motion.then([Piece(BLACK, (300, 0)), Piece(BLACK, (90, 0))])
    assert journeys(motion) == {((100, 0), (90, 0)), ((900, 0), (300, 0))}


def test_a_piece_never_turns_into_another_kind():
    motion = at_rest(Piece(BLACK, (0, 0)))
    motion.then([Piece(WHITE, (5, 0))])
    assert journeys(motion) == {((0, 0), None), (None, (5, 0))}


def test_a_captured_piece_leaves_after_its_captor_has_landed(sounds):
    motion = at_rest(Piece(BLACK, (0, 0)), Piece(WHITE, (800, 0)))
    motion.then([Piece(BLACK, (800, 0)), Piece(WHITE, (810, 0), is_captured=True)])
    run(motion)
    assert sounds == [Sound.KNOCK, Sound.CAPTURE]


def test_a_piece_is_heard_when_it_is_put_down_and_not_when_it_is_lifted(sounds):
    piece = Piece(BLACK, (0, 0))
    motion = at_rest(piece)
    motion.put_down(piece, piece.at, [piece])
    motion.then([piece._replace(is_held=True)])
    run(motion)
    assert sounds == [Sound.KNOCK]


def test_finishing_goes_straight_to_the_last_layout():
    motion = at_rest(Piece(BLACK, (0, 0)))
    for x in (100, 200, 300):
        motion.then([Piece(BLACK, (x, 0))])
    motion.finish()
    assert motion.at_rest() == [Piece(BLACK, (300, 0))]
    assert not motion.update(1)
