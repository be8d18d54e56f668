"""The command line."""

import argparse
import gc
import multiprocessing
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from jeux import GAMES, Error, __version__
from jeux.app.platform import console
from jeux.app.platform.system_language import system_language
from jeux.core.language import LANGUAGES, _, set_language

if TYPE_CHECKING:
    from jeux.app.app import App
    from jeux.app.window import Window

BAD_USAGE, INTERRUPTED = 2, 130
NO_PICTURES = ""
UNATTENDED = ("--check", "--quiet")  # nobody may be there to close a message box


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    words = sys.argv[1:] if arguments is None else arguments
    return console.run(partial(_obey, words), any(map(_is_unattended, words)))


def _is_unattended(word: str) -> bool:
    """Told without argparse, so that it holds for a command line that argparse refuses."""
    name = word.partition("=")[0]
    return bool(name.strip("-")) and any(option.startswith(name) for option in UNATTENDED)


def _obey(arguments: Sequence[str]) -> int:
    languages = _LanguageParser()
    set_language(languages.parse_known_args(arguments)[0].lang or system_language())
    parser = _parser()
    args = parser.parse_args(arguments)
    if args.what and args.what not in GAMES and not os.path.exists(args.what):  # noqa: PTH110
        parser.exit(BAD_USAGE, _not_found(args.what) + "\n")
    try:
        return _run(args)
    except (Error, OSError) as error:
        print(f"jeux: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _not_found(name: str) -> str:
    """A file may have been clicked, by a player who has no use for the command's usage."""
    if Path(name).suffix:
        return _("This file cannot be found: {name}", name=name)
    return _("{name} is neither a file nor one of: {games}", name=name, games=", ".join(GAMES))


class _LanguageParser(argparse.ArgumentParser):
    """Reads `--lang` before the rest, since the help is in that language too."""

    def __init__(self) -> None:
        super().__init__(prog="jeux", add_help=False)
        self.add_argument("--lang", choices=LANGUAGES, help=_("the language, for this time only"))


def _parser() -> argparse.ArgumentParser:
    description = _("A wooden box of ten classic games: {games}.", games=", ".join(GAMES))
    parser = argparse.ArgumentParser(prog="jeux", description=description, parents=[_LanguageParser()])
    parser.add_argument("--version", action="version", version=f"jeux {__version__}")
    parser.add_argument(
        "--quiet", action="store_true", help=_("never show a message box, even with no console")
    )
    task = parser.add_mutually_exclusive_group()
    task.add_argument(
        "what",
        nargs="?",
        metavar=_("GAME|FILE"),
        help=_("go straight to a game, or open a .jeux, .pgn, .pdn or .mat file"),
    )
    task.add_argument(
        "--check",
        nargs="?",
        const=NO_PICTURES,
        metavar=_("DIR"),
        help=_("play every game to its end with no display, and put a picture of each in that folder"),
    )
    task.add_argument(
        "--install-shortcut", action="store_true", help=_("add Jeux to the desktop's applications")
    )
    task.add_argument("--remove-shortcut", action="store_true", help=_("take it out again"))
    return parser


def _run(args: argparse.Namespace) -> int:
    """Lazy imports: no task waits for the others' libraries."""
    if args.check is not None:
        from jeux.app.selftest.check import check

        pictures = Path(args.check) if args.check else None
        if pictures:
            pictures.mkdir(parents=True, exist_ok=True)
        return 0 if check(pictures) else 1
    if args.install_shortcut or args.remove_shortcut:
        from jeux.app.platform import desktop_launcher

        print(desktop_launcher.install() if args.install_shortcut else desktop_launcher.remove())
        return 0
    window = _open_window(args.lang)
    if args.what and args.what not in GAMES:
        window.cascade()
    window.run(partial(_go_to, args.what))
    return 0


def _open_window(language: str | None) -> "Window":
    gc.disable()  # imports make many objects and no garbage
    try:
        from jeux.app.home.artwork_files import read_ahead
        from jeux.app.platform.display import first_scale, open_display

        open_display()
        read_ahead(first_scale())
        from jeux.app.window import Window

        gc.freeze()
        return Window(system_language(), language)
    finally:
        gc.enable()


def _go_to(what: str | None, app: "App") -> None:
    if what in GAMES:
        app.resume(what)
    elif what:
        app.import_export.open(Path(what))


if __name__ == "__main__":
    sys.exit(main())
