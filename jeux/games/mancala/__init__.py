from jeux.core.game_info import Game
from jeux.core.language import N_

GAME = Game("mancala", N_("Mancala"), N_("Sow the stones. The fuller store wins."))
