from jeux.core.game_info import Game
from jeux.core.language import N_

GAME = Game("backgammon", N_("Backgammon"), N_("Bring your fifteen checkers home, and bear them off first."))
