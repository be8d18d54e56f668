from jeux.core.game_info import GameInfo
from jeux.core.language import N_

GAME = GameInfo(
    "backgammon",
    N_("Backgammon"),
    N_("Bring your fifteen checkers home, and bear them off first."),
    suffix=".mat",
)

RULES = "rules:BackgammonRules"
BOT = "bot:BackgammonBot"
SCENE = "scene:BackgammonScene"
PANEL = "panel:BackgammonPanel"
