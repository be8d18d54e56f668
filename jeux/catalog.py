"""The games in the box. This is the only file that names them all; each is loaded when first asked for."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from jeux.ai.bot import AnyBot
from jeux.ai.playouts import PlayoutBot
from jeux.core.errors import BadOption
from jeux.core.game_info import GameInfo
from jeux.core.language import _
from jeux.core.notation.base import Notation
from jeux.core.rules import AnyRules

if TYPE_CHECKING:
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
    found: type[AnyRules] = _part(game_id, "rules")
    return found


def bot(game_id: str) -> type[AnyBot]:
    found: type[AnyBot] = _part(game_id, "bot") if find_spec(f"{_package(game_id)}.bot") else PlayoutBot
    return found


def scene(game_id: str) -> "type[AnyScene]":
    found: type[AnyScene] = _part(game_id, "scene")
    return found


def notation(game_id: str) -> Notation:
    found: Notation = _part(game_id, "notation")()
    return found


def _package(game_id: str) -> str:
    if game_id not in GAMES:
        raise BadOption(
            _("There is no game {name!r}. The box holds: {known}.", name=game_id, known=", ".join(GAMES))
        )
    return f"jeux.games.{game_id}"


def _part(game_id: str, part: str) -> Any:
    """A game's `rules.py` defines, say, `MorrisRules`, its `bot.py` `MorrisBot`, and so on."""
    module = import_module(f"{_package(game_id)}.{part}")
    return next(value for name, value in vars(module).items() if name.lower() == game_id + part)
