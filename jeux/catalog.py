"""The games in the box. This is the only file that names them all; each is loaded when first asked for."""

from importlib import import_module
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from jeux.ai.bot import AnyBot
from jeux.ai.playouts import PlayoutBot
from jeux.core.errors import BadOption
from jeux.core.game_info import GameInfo
from jeux.core.language import _
from jeux.core.notation.base import Notation
from jeux.core.puzzles.ladder import AnyLadder
from jeux.core.rules import AnyRules

if TYPE_CHECKING:
    from jeux.ui.puzzles.book import AnyBook
    from jeux.ui.scenes.description import GameDescription
    from jeux.ui.scenes.panel_content import PanelMaker
    from jeux.ui.scenes.scene import AnyScene

GAMES = (
    "chess",
    "checkers",
    "backgammon",
    "mancala",
    "mikado",
    "morris",
    "tictactoe",
    "triangle",
    "shutthebox",
    "chinesecheckers",
)


def game(game_id: str) -> GameInfo:
    found: GameInfo = import_module(_package(game_id)).GAME
    return found


def rules(game_id: str) -> type[AnyRules]:
    found: type[AnyRules] = _export(game_id, "RULES")
    return found


def bot(game_id: str) -> type[AnyBot]:
    has_own = hasattr(import_module(_package(game_id)), "BOT")
    found: type[AnyBot] = _export(game_id, "BOT") if has_own else PlayoutBot
    return found


def scene(game_id: str) -> "type[AnyScene]":
    found: type[AnyScene] = _export(game_id, "SCENE")
    return found


def panel(game_id: str) -> "PanelMaker":
    found: PanelMaker = _export(game_id, "PANEL")
    return found


def description(game_id: str) -> "GameDescription":
    return scene(game_id).DESCRIPTION


def ladder(game_id: str) -> AnyLadder:
    """Of a game that has puzzles. It loads far less than its `puzzles` do."""
    found: AnyLadder = _export(game_id, "LADDER")()
    return found


def puzzles(game_id: str) -> "type[AnyBook]":
    found: type[AnyBook] = _export(game_id, "PUZZLES")
    return found


def notation(game_id: str) -> Notation:
    found: Notation = _export(game_id, "NOTATION")()
    return found


def _package(game_id: str) -> str:
    if game_id not in GAMES:
        raise BadOption(
            _("There is no game {name!r}. The box holds: {known}.", name=game_id, known=", ".join(GAMES))
        )
    return f"jeux.games.{game_id}"


def _export(game_id: str, name: str) -> Any:
    """Lazy import: a game's package names each of its parts as `module:attribute`, like an entry point."""
    package = _package(game_id)
    return resolve_name(f"{package}.{getattr(import_module(package), name)}")
