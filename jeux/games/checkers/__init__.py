from jeux.core.game_info import GameInfo
from jeux.core.language import N_

GAME = GameInfo("checkers", N_("Checkers"), N_("Jump the enemy's men until none can move."), suffix=".pdn")

RULES = "rules:CheckersRules"
BOT = "bot:CheckersBot"
SCENE = "scene:CheckersScene"
PANEL = "panel:CheckersPanel"
NOTATION = "notation:CheckersNotation"
