import math
from dataclasses import replace
from functools import partial

import pytest

from jeux.app.setup import Setup
from jeux.app.store import setting_names
from jeux.app.store.settings import Settings
from jeux.core.player import Player
from jeux.database import settings as stored_settings
from jeux.ui.preferences import Preferences


def test_preferences_and_setups_come_back(open_store):
    setup = Setup(
        "mancala", (Player("Zoé"), Player(level=5)), "classic", {"sweep": False}, starter=1, level=5
    )
    store = open_store()
    settings = Settings(store)
    settings.prefer("language", "fr")
    settings.prefer("volume", 0.3)
    settings.save_setup(setup)
    store.close()
    settings = Settings(open_store())
    assert (settings.preferences.language, settings.preferences.volume) == ("fr", 0.3)
    assert settings.setup("mancala") == setup
    assert settings.setup("chess") == Setup("chess", (Player("Zoé"), Player(level=2)), "booklet", {})


@pytest.mark.parametrize(
    ("name", "value"), [("volume", math.nan), ("speed", 0.0), ("language", "../x"), ("is_muted", [])]
)
def test_a_preference_that_makes_no_sense_spoils_no_other(open_store, name, value):
    store = open_store()
    Settings(store).prefer("coach", True)
    Settings(store).prefer(name, value)
    assert Settings(store).preferences == Preferences(coach=True)


@pytest.mark.parametrize(
    "change", [{"players": []}, {"rules": "mine"}, {"options": {"flying": 3}}, {"starter": "x"}]
)
def test_a_setup_that_makes_no_sense_gives_way_to_the_usual_one(open_store, change):
    usual, store = Setup.usual("morris"), open_store()
    record = {**replace(usual, starter=1).record(), **change}
    store.change(partial(stored_settings.write, name=setting_names.of_setup("morris"), value=record))
    assert Settings(store).setup("morris") == usual
