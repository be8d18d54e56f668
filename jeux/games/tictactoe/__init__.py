from jeux.core.game_info import GameInfo
from jeux.core.language import N_

GAME = GameInfo("tictactoe", N_("Tic-tac-toe"), N_("Be the first with three in a row."))

RULES = "rules:TicTacToeRules"
BOT = "bot:TicTacToeBot"
SCENE = "scene:TicTacToeScene"
PANEL = "panel:TicTacToePanel"
