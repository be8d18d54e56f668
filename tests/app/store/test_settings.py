import json
from dataclasses import replace

import pytest

from jeux.app.setup import Setup
from jeux.app.store.data_folder import DataFolder
from jeux.app.store.json_file import JsonFile
from jeux.app.store.settings import Settings
from jeux.core.player import Player


def changed(folder, **preferences):
    settings = Settings(DataFolder(folder))
    for name, value in preferences.items():
        setattr(settings.preferences, name, value)
        settings.save_preferences()
    return settings


def test_preferences_and_setups_come_back(tmp_path):
    setup = Setup("mancala", (Player("Zoé"), Player(level=5)), "classic", {"sweep": False}, starter=1)
    changed(tmp_path, language="fr", volume=0.3).save_setup(setup)
    settings = Settings(DataFolder(tmp_path))
    assert (settings.preferences.language, settings.preferences.volume) == ("fr", 0.3)
    assert (settings.setup("mancala"), settings.setup("chess")) == (setup, Setup.usual("chess"))


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"format": 1, "prefer',
        "\0\xff[]",
        '{"format": 2}',
        '{"format": 1, "preferences": {"volume": NaN}}',
        '{"format": 1, "preferences": {"speed": 0.0}}',
        '{"format": 1, "preferences": {"language": "../x"}}',
        '{"format": 1, "setups": 4}',
    ],
)
def test_damaged_settings_are_kept_aside_and_the_good_copy_used(tmp_path, text):
    changed(tmp_path, coach=True, larger_text=True)
    (tmp_path / "settings.json").write_text(text, encoding="utf-8")
    data_folder = DataFolder(tmp_path)
    assert Settings(data_folder).preferences.coach
    assert [path.read_text(encoding="utf-8") for path in (tmp_path / "damaged").iterdir()] == [text]
    assert len(data_folder.problems) == 1


@pytest.mark.parametrize(
    "change", [{"players": []}, {"rules": "mine"}, {"options": {"flying": 3}}, {"starter": "x"}]
)
def test_a_setup_that_makes_no_sense_gives_way_to_the_usual_one(tmp_path, change):
    usual = Setup.usual("morris")
    record = {**replace(usual, starter=1).record(), **change}
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, "setups": {"morris": record}}))
    assert Settings(DataFolder(tmp_path)).setup("morris") == usual


def test_two_copies_of_the_app_add_to_one_file(tmp_path):
    one, other = (JsonFile(DataFolder(tmp_path), "stars.json") for _copy in range(2))
    assert other.read() == {}
    one.update({"first": 3})
    other.update({"second": 2})
    assert JsonFile(DataFolder(tmp_path), "stars.json").read() == {"first": 3, "second": 2}
