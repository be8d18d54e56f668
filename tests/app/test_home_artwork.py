from jeux.app.home import artwork
from jeux.app.home.artwork_files import FOLDER, OUT_OF_VIEW, SCALES, path_of
from jeux.ui.gfx import canvas


def drawn_at(size, launch, monkeypatch):
    names = set()
    monkeypatch.setattr(canvas, "cached", lambda key, make: make())
    monkeypatch.setattr(artwork, "draw", lambda canvas, name, rect, tilt=0: names.add(name))
    launch(size).look()
    return names


def test_a_tall_window_shows_every_file_that_is_shipped(launch, monkeypatch):
    drawn = drawn_at((1000, 1200), launch, monkeypatch)
    assert {path_of(name, scale) for name in drawn for scale in SCALES} == set(FOLDER.iterdir())


def test_a_wide_window_does_not_wait_for_what_is_out_of_view(launch, monkeypatch):
    drawn = drawn_at((1280, 720), launch, monkeypatch)
    assert "lid-bottom" in drawn
    assert OUT_OF_VIEW not in drawn
