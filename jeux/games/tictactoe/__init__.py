from jeux.core.game_info import Game
from jeux.core.language import N_

GAME = Game("tictactoe", N_("Tic-tac-toe"), N_("Be the first with three in a row."))
