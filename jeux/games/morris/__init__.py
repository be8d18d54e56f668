from jeux.core.game_info import GameInfo
from jeux.core.language import N_

GAME = GameInfo("morris", N_("Nine men's morris"), N_("Line up three men to take one of the enemy's."))

RULES = "rules:MorrisRules"
BOT = "bot:MorrisBot"
SCENE = "scene:MorrisScene"
PANEL = "panel:MorrisPanel"
