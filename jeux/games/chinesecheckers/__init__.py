from jeux.core.game_info import Game
from jeux.core.language import N_

GAME = Game(
    "chinesecheckers", N_("Chinese checkers"), N_("Hop your ten pegs across the star first."), most_players=6
)
