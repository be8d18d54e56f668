from jeux.core.game_info import Game
from jeux.core.language import N_

GAME = Game("chess", N_("Chess"), N_("Checkmate the enemy king."), suffix=".pgn")
