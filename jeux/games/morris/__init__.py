from jeux.core.game_info import Game
from jeux.core.language import N_

GAME = Game("morris", N_("Nine men's morris"), N_("Line up three men to take one of the enemy's."))
