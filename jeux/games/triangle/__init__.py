from jeux.core.game_info import GameInfo
from jeux.core.language import N_

GAME = GameInfo(
    "triangle",
    N_("Peg triangle"),
    N_("Jump the pegs until only one is left."),
    fewest_players=1,
    most_players=1,
    daily=N_("Puzzle of the day"),
    short_name=N_("Triangle"),
)

RULES = "rules:TriangleRules"
BOT = "bot:TriangleBot"
SCENE = "scene:TriangleScene"
PANEL = "panel:TrianglePanel"
LADDER = "puzzles.ladder:ladder"
PUZZLES = "screens.book:TriangleBook"
