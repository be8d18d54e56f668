from jeux.core.game_info import GameInfo
from jeux.core.language import N_

GAME = GameInfo("chess", N_("Chess"), N_("Checkmate the enemy king."), suffix=".pgn")

RULES = "rules:ChessRules"
BOT = "bot:ChessBot"
SCENE = "scene:ChessScene"
PANEL = "panel:ChessPanel"
NOTATION = "notation:ChessNotation"
