from jeux.core.game_info import GameInfo
from jeux.core.language import N_

GAME = GameInfo(
    "chinesecheckers", N_("Chinese checkers"), N_("Hop your ten pegs across the star first."), most_players=6
)

RULES = "rules:ChineseCheckersRules"
BOT = "bot:ChineseCheckersBot"
SCENE = "scene:ChineseCheckersScene"
PANEL = "panel:ChineseCheckersPanel"
