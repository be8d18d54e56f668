from jeux.core.game_info import GameInfo
from jeux.core.language import N_

GAME = GameInfo("mancala", N_("Mancala"), N_("Sow the stones. The fuller store wins."))

RULES = "rules:MancalaRules"
BOT = "bot:MancalaBot"
SCENE = "scene:MancalaScene"
PANEL = "panel:MancalaPanel"
