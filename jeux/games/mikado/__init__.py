from jeux.core.game_info import GameInfo
from jeux.core.language import N_

GAME = GameInfo(
    "mikado",
    N_("Mikado"),
    N_("Take the sticks one by one, and move no other."),
    fewest_players=1,
    most_players=6,
    daily=N_("Today's heap"),
    short_name=N_("Mikado"),
)

RULES = "rules:MikadoRules"
BOT = "bot:MikadoBot"
SCENE = "scene:MikadoScene"
PANEL = "panel:panel_for"
LADDER = "puzzles.ladder:ladder"
PUZZLES = "modes.book:MikadoBook"
