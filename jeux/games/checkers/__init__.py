from jeux.core.game_info import Game
from jeux.core.language import N_

GAME = Game("checkers", N_("Checkers"), N_("Jump the enemy's men until none can move."), suffix=".pdn")
