import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame as pg
import pytest

import jeux
from jeux.__main__ import main
from jeux.app.platform import desktop_launcher
from jeux.app.platform.system_language import system_language
from jeux.app.window import Window

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Linux only")


@pytest.fixture
def opened(monkeypatch):
    """Runs the command in a window that nobody sees, for one frame, and gives the app."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("jeux.app.crash_handler.start_logging", lambda folder: None)
    monkeypatch.setattr("jeux.app.window.get_ready", lambda: None)  # its thread would outlive the test
    apps, turn = [], Window.turn

    def last_turn(window):
        apps.append(window.app)
        pg.event.post(pg.Event(pg.QUIT))
        turn(window)

    monkeypatch.setattr(Window, "turn", last_turn)

    def run(*arguments):
        assert main(arguments) == 0
        return apps[-1]

    return run


def test_a_game_id_goes_straight_to_its_table_and_then_resumes(opened):
    app = opened("mancala")
    app.controller.play("3")
    app.close()
    assert opened("mancala").controller.match.last.text == "3"


def test_the_window_opens_as_large_as_it_was_left(opened):
    opened().settings.save_window_size((1000, 700))
    assert opened().settings.window_size() == (1000, 700)  # which is written afresh on leaving


def test_a_file_is_opened(opened, tmp_path):
    (tmp_path / "é.pgn").write_text("1. d4 d5")
    assert opened(str(tmp_path / "é.pgn")).controller.match.cursor == 2


def test_a_files_window_does_not_hide_one_that_is_open(opened, tmp_path, monkeypatch):
    (tmp_path / "a.pgn").write_text("1. d4 d5")
    places, run = [], Window.run
    monkeypatch.setattr(
        Window, "run", lambda self, first: (places.append(self.window.position), run(self, first))
    )
    opened()
    opened(str(tmp_path / "a.pgn"))
    assert places[0] != places[1]


def test_the_language_flag_holds_for_one_run(opened):
    assert "Échecs" in [line.text for line in opened("--lang", "fr").stack.lines]
    assert opened().stack.preferences.language == ""


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["--version"], 0, jeux.__version__),
        (["--lang", "fr", "--help"], 0, "coffret"),
        (["ludo"], 2, "mancala"),
    ],
)
def test_what_needs_no_window(capsys, arguments, status, said):
    with pytest.raises(SystemExit) as leaving:
        main(arguments)
    assert leaving.value.code == status
    assert said in "".join(capsys.readouterr())


def test_the_check_writes_pictures_and_touches_no_data(monkeypatch, tmp_path):
    monkeypatch.setattr("jeux.catalog.GAMES", ("tictactoe",))
    assert main(["--check", str(tmp_path / "new")]) == 0
    assert [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")] == [
        "new",
        "new/tictactoe.png",
    ]


def test_the_version_comes_with_no_greeting_from_pygame():
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT")
    bare = {name: value for name, value in os.environ.items() if name not in unwanted}
    said = subprocess.check_output([sys.executable, "-m", "jeux", "--version"], env=bare, text=True)
    assert said == f"jeux {jeux.__version__}\n"


@on_linux
def test_with_no_display_it_says_so_and_points_to_the_check():
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    bare = {name: value for name, value in os.environ.items() if name not in unwanted}
    ended = subprocess.run(
        [sys.executable, "-m", "jeux"], env=bare, capture_output=True, text=True, timeout=60
    )
    assert ended.returncode == 1
    assert "jeux --check" in ended.stderr


@on_linux
@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "br_FR.UTF-8", "LANGUAGE": "br:fr"}, "fr"),
        ({"LANGUAGE": "br:fr:en"}, "fr"),
    ],
)
def test_the_system_language_is_followed(monkeypatch, variables, language):
    for name in ("LANG", "LANGUAGE"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


@on_linux
def test_the_shortcut_is_installed_and_removed(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(desktop_launcher, "command", lambda: ['/Mes jeux/100% "é"/$jeux'])
    entry = tmp_path / "applications" / "jeux.desktop"
    assert main(["--install-shortcut"]) == 0
    assert 'Exec="/Mes jeux/100%% \\\\"é\\\\"/\\\\$jeux" %f\n' in entry.read_text(encoding="utf-8")
    assert "*.jeux" in (tmp_path / "mime" / "packages" / "jeux.xml").read_text(encoding="utf-8")
    if shutil.which("desktop-file-validate"):
        assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    assert main(["--remove-shortcut"]) == 0
    assert not list(tmp_path.rglob("*jeux*"))


@pytest.mark.parametrize("is_made", [True, False])
def test_the_start_menu_is_looked_at_whatever_powershell_says(monkeypatch, tmp_path, capsys, is_made):
    def powershell(command, env, **options):
        if is_made:
            Path(env["JEUX_LINK"]).write_text("new")

    monkeypatch.setenv("APPDATA", str(tmp_path))
    monkeypatch.setattr(desktop_launcher, "_launcher", desktop_launcher.StartMenu)
    monkeypatch.setattr(subprocess, "run", powershell)
    shortcut = desktop_launcher.StartMenu().shortcut
    shortcut.parent.mkdir(parents=True)
    shortcut.write_text("old")
    assert main(["--lang", "en", "--install-shortcut"]) == (0 if is_made else 1)
    assert ("now among" in capsys.readouterr().out) == is_made
    assert [path.read_text() for path in shortcut.parent.iterdir()] == ["new" if is_made else "old"]


def test_the_macos_launcher_is_installed_and_removed(monkeypatch, tmp_path):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    place = desktop_launcher.Applications()
    place.install()
    assert (place.shortcut / "Contents/MacOS/jeux").read_text(encoding="utf-8").endswith(" -m jeux\n")
    place.remove()
    assert not place.shortcut.exists()


def test_the_app_opens_before_numpy_or_any_game_has_loaded():
    script = (
        "import sys; from jeux.app.window import Window; Window('fr').turn();"
        "print([name for name in ('numpy', 'chess', 'pymunk') if name in sys.modules])"
    )
    environment = {**os.environ, "SDL_VIDEODRIVER": "dummy"}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment).split()[-1] == b"[]"
