import time
from types import SimpleNamespace

import pytest

from jeux import catalog
from jeux.ai.worker import Worker
from jeux.core.language import SOURCE_LANGUAGE, set_language
from jeux.core.match import Match
from jeux.core.player import Player


@pytest.fixture(autouse=True)
def _english_and_a_home_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("JEUX_HOME", str(tmp_path / "home"))
    yield
    set_language(SOURCE_LANGUAGE)


@pytest.fixture(scope="session")
def worker():
    """One for all the tests, since it is slow to start."""
    shared = Worker()
    yield shared
    shared.stop()


@pytest.fixture
def launch(tmp_path, worker):
    """Opens the app on its home screen. Called again, it restarts the app with the same data."""
    from jeux.app.app import App
    from jeux.app.selftest.robot import Robot, unseen_surface

    apps = []

    def launched(size=(1280, 720), language="en", folder=tmp_path / "home"):
        for app in apps:
            app.saved_games.flush()
        apps.append(App(unseen_surface(size), folder, language, worker))
        apps[-1].go_home()
        return Robot(apps[-1])

    yield launched
    for app in apps:
        app.store.close()


@pytest.fixture
def robot(launch):
    return launch()


@pytest.fixture
def sit(robot):
    """Seats the robot at a table, and gives the match. `levels` has None for each person."""

    def seated(game, position=None, levels=None, rules="booklet", seed=1, **options):
        levels = levels or [None] * catalog.game(game).usual_players
        players = [Player(level=level) for level in levels]
        match = Match(catalog.rules(game)(len(players), rules, options), position, seed, players)
        robot.app.open_match(match)
        return match

    return seated


@pytest.fixture
def clipboard_texts(monkeypatch):
    from jeux.ui import clipboard

    texts = [""]
    monkeypatch.setattr(clipboard, "copy", texts.append)
    monkeypatch.setattr(clipboard, "paste", lambda: texts[-1])
    return texts


@pytest.fixture
def days(monkeypatch):
    """`go_to(day)` sets the date, which `date.today` asks of `time.time`. The clock then runs on."""
    real_time = time.time

    def go_to(day):
        shift = time.mktime((day.year, day.month, day.day, 12, 0, 0, 0, 0, -1)) - real_time()
        monkeypatch.setattr(time, "time", lambda: real_time() + shift)

    return SimpleNamespace(go_to=go_to)


@pytest.fixture
def surface_sizes(monkeypatch):
    """The size of each surface that is made for the cache, and of each field of noise, in cells."""
    from jeux.ui.art import materials
    from jeux.ui.gfx.surface_cache import SURFACES

    sizes, make_surface, noise = [], SURFACES._make, materials.noise

    def measured(make):
        surface = make_surface(make)
        sizes.append(surface.get_size())
        return surface

    def counted(size, cell, seed):
        sizes.append((size[0] / cell[0], size[1] / cell[1]))
        assert sizes[-1][0] * sizes[-1][1] < 1e8, "this would take the machine down"
        return noise(size, cell, seed)

    monkeypatch.setattr(SURFACES, "_make", measured)
    monkeypatch.setattr(materials, "noise", counted)
    return sizes
