"""What each feature of a chess position is worth, in centipawns. `python -m tools.train.chess` fits them.

A weight is a complex number, so that one addition keeps two totals: the real part holds in the middle game,
and the imaginary part in the endgame. A plain 0 is not fitted. Ranks are counted from the piece's own side.
"""

from chess import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK

# fmt: off
MATERIAL = {PAWN: 85+117j, KNIGHT: 308+307j, BISHOP: 306+344j, ROOK: 391+532j, QUEEN: 855+962j, KING: 0}

# Piece-square tables, each as the sum of a term for the file and a term for the rank.
BY_FILE = {
    PAWN: (-16+2j, -6+8j, -7-2j, -13+6j, -3-2j, 5+4j, 23-1j, 3+3j),
    KNIGHT: (-10-17j, -2-13j, -6+3j, 4+16j, 0+14j, 0-2j, 1+1j, 1-17j),
    BISHOP: (-1+2j, 2+0j, -6-1j, -12+14j, -11+16j, -11+7j, 8-9j, 7-15j),
    ROOK: (-23+5j, -25+15j, -18+13j, -7+5j, 3+0j, -10+0j, -22-1j, -8-5j),
    QUEEN: (-15-1j, -18+6j, -16-2j, -14+13j, -20+37j, -12-13j, -3-18j, 3-10j),
    KING: (45-27j, 0-1j, 2+15j, -41+15j, -15+12j, -27+9j, 12-5j, 23-19j),
}
BY_RANK: dict[int, tuple[complex, ...]] = {
    PAWN: (0, -22-14j, -33-18j, -15-17j, -6-9j, 27-2j, 33+77j, 0),
    KNIGHT: (-2+1j, -4+9j, 3+20j, 11+8j, 25+13j, 17-5j, -11-11j, -51-47j),
    BISHOP: (-2+1j, 9-4j, 13+6j, 14+0j, 2+14j, 10+1j, -25-11j, -45+7j),
    ROOK: (-24-5j, -30+4j, -24-8j, -22+7j, -16+12j, -13+2j, -1+9j, 22+11j),
    QUEEN: (3-64j, 12-38j, 0-18j, -23+41j, -20+30j, -20+38j, -13+17j, -34+6j),
    KING: (37-51j, -9-16j, -60+1j, -60+9j, -27+28j, 58+34j, 37+21j, 24-27j),
}

# For each square that a piece attacks and no enemy pawn guards; and besides, if there are 0, 1, 2 or 3.
MOBILITY = {KNIGHT: 9-1j, BISHOP: 4+0j, ROOK: 2+5j, QUEEN: 2-2j}
CRAMPED = {
    KNIGHT: (0+1j, 0-55j, 1-19j, 1-10j),
    BISHOP: (-21-51j, -11-10j, 1-26j, -2-9j),
    ROOK: (2-2j, -21-16j, -4-28j, -1-15j),
    QUEEN: (0+0j, 0+0j, -19-7j, -5+13j),
}
BISHOP_PAIR = 52+30j
BAD_BISHOP = 5-4j  # for each of its own pawns on its colour
OUTPOST = 5+21j
OPEN_FILE, HALF_OPEN_FILE = 39-15j, 11+20j
TEMPO = 50+47j

CENTRAL_PAWN = 15-14j
DOUBLED_PAWN = -3-30j
CONNECTED_PAWN = (0, 13-9j, 24+0j, 14+1j, 16+11j, 46+49j, 27+89j, 0)
# With no enemy pawn ahead on its file, and with one.
ISOLATED_PAWN = (-11-4j, 6-3j)
BACKWARD_PAWN = (-6-9j, 6-9j)

# Passed pawns, by rank. A king's distance is in steps from the square before the pawn.
PASSED_PAWN = (0, 0+8j, -15+22j, -29+43j, -7+43j, 23+66j, 33+77j, 0)
OWN_KING_DISTANCE = (0, -4+4j, 11-3j, 3-9j, 14-14j, 10-19j, -2-17j, 0)
ENEMY_KING_DISTANCE = (0, 4-6j, -8-3j, 4+7j, -16+19j, -19+29j, 1+32j, 0)
BLOCKADE = (0, -32+2j, -20-6j, -12-15j, -27-1j, -21-10j, -46-59j, 0)
FREE_TO_ADVANCE = (0, -14+5j, -13+11j, -13+9j, -14+27j, -52+81j, 52+114j, 0)
UNSTOPPABLE = -24+153j

# Threats, for the side that makes them: when it has just moved, and when it is to move.
HANGING_PAWN = (7+43j, 23+36j)
HANGING_PIECE = (12+19j, 58+85j)
ATTACKED_PIECE = (9+8j, 11+26j)
ATTACKED_BY_LESSER = (46+9j, 86+98j)
DOUBLE_THREAT = 71+58j

# On each file about the king: by how many ranks the nearest pawn of his is ahead of him, 0 if there is none.
PAWN_SHIELD = (-17+0j, 12+0j, 8-4j, 1-2j, -4+6j)
# For each square of the enemy king's zone that is attacked, and for each that none of his men defends:
# by whether the attacker has a queen, then by the number of pieces in the attack.
KING_ZONE_ATTACK = {
    False: (0, 4-7j, -5+5j, 11+7j, 34+3j),
    True: (0, -3+13j, 0+22j, 7+31j, 9+50j),
}
WEAK_KING_SQUARE = {
    False: (0, -18+12j, 13-3j, 27-20j, 7-9j),
    True: (0, 12-11j, 18-39j, 12-12j, 30+8j),
}
SAFE_CHECK = {KNIGHT: 59+3j, BISHOP: 9+38j, ROOK: 62+27j, QUEEN: 25+56j}
CONTACT_CHECK = 78+50j  # a safe one by the queen, from beside the king
PIN = 38+87j
# fmt: on
