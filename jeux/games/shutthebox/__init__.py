from jeux.core.game_info import GameInfo
from jeux.core.language import N_

GAME = GameInfo(
    "shutthebox",
    N_("Shut the box"),
    N_("Throw the dice and cover all nine numbers."),
    fewest_players=1,
    most_players=99,
)

RULES = "rules:ShutTheBoxRules"
BOT = "bot:ShutTheBoxBot"
SCENE = "scene:ShutTheBoxScene"
PANEL = "panel:ShutTheBoxPanel"
