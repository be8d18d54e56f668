"""The colours of the box."""

Colour = tuple[int, int, int]
Wood = tuple[Colour, Colour]  # early wood, late wood

FELT, LINING, WINE = (24, 62, 53), (24, 41, 58), (128, 34, 38)
IVORY, EBONY, BRASS = (245, 236, 216), (34, 31, 33), (232, 190, 108)
INK, MUTED, SHADE = (51, 37, 27), (106, 88, 68), (12, 7, 4)
PAPER, RULE, TINT = (243, 234, 214), (214, 202, 176), (228, 214, 184)
SAGE, GLOW = (190, 208, 192), (255, 238, 178)
RED, BLUE, GREEN, YELLOW = (196, 44, 44), (48, 100, 200), (40, 150, 88), (238, 190, 44)

MAPLE: Wood = ((236, 206, 156), (196, 152, 98))
CHERRY: Wood = ((218, 162, 100), (146, 86, 42))
OAK: Wood = ((178, 122, 72), (116, 70, 38))
WALNUT: Wood = ((116, 75, 46), (60, 35, 21))


def shaded(colour: Colour, brightness: float) -> Colour:
    red, green, blue = (min(255, round(primary * brightness)) for primary in colour)
    return red, green, blue
