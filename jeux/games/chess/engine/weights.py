"""What each feature of a chess position is worth, in centipawns.

A weight is a complex number, so that one addition keeps two totals: the real part holds in the middle game,
and the imaginary part in the endgame. Ranks are counted from the piece's own side.
"""

from chess import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK

# fmt: off
MATERIAL = {PAWN: 80+105j, KNIGHT: 335+310j, BISHOP: 345+325j, ROOK: 460+560j, QUEEN: 1000+1020j, KING: 0j}

# Piece-square tables, each as the sum of a term for the file and a term for the rank.
BY_FILE = {
    PAWN: (-10+2j, -3+2j, 0-1j, 6-4j, 8-4j, 4+0j, 2+1j, -9+0j),
    KNIGHT: (-22-20j, -7-8j, 2+2j, 7+9j, 7+9j, 4+2j, -4-8j, -20-20j),
    BISHOP: (-8-7j, 4-2j, 1+1j, 1+4j, 1+4j, 0+1j, 6-2j, -7-7j),
    ROOK: (-6+0j, -4+0j, 2+1j, 8+0j, 8-1j, 4+0j, -3+0j, -7-2j),
    QUEEN: (-5-12j, -2-4j, 1+2j, 2+8j, 1+8j, 0+4j, 0-3j, -2-10j),
    KING: (12-28j, 30-8j, 10+4j, -22+10j, -10+10j, -14+6j, 30-8j, 16-28j),
}
BY_RANK = {
    PAWN: (0j, -4+0j, -2-3j, 2-1j, 8+6j, 18+22j, 40+45j, 0j),
    KNIGHT: (-16-18j, -7-8j, 3+0j, 10+10j, 20+12j, 24+4j, 6-6j, -40-18j),
    BISHOP: (-10-7j, 5-4j, 7+2j, 6+4j, 6+5j, 8+3j, -6+0j, -18-3j),
    ROOK: (0-4j, -10-5j, -8-4j, -7+1j, 0+5j, 8+6j, 20+14j, 12+8j),
    QUEEN: (4-20j, 6-14j, 2-2j, -2+10j, -4+15j, 0+14j, -4+14j, 0+6j),
    KING: (12-30j, -6-6j, -34+4j, -55+12j, -65+22j, -65+26j, -65+14j, -65-14j),
}
CENTRAL_PAWN = 14+0j

# For each square that a piece attacks and no enemy pawn guards, over the number that is usual.
MOBILITY = {KNIGHT: 5+4j, BISHOP: 5+4j, ROOK: 3+4j, QUEEN: 1+3j}
USUAL_MOBILITY = {KNIGHT: 4, BISHOP: 6, ROOK: 6, QUEEN: 12}

PASSED_PAWN = (0j, 0+6j, 0+10j, 4+24j, 18+44j, 40+80j, 65+115j, 0j)
KING_PROXIMITY = (0j, 0j, 0j, 3j, 6j, 9j, 12j, 0j)  # for each step by which its own king is the nearer to it
BLOCKADE = (0j, 0j, -2-2j, -4-8j, -6-18j, -12-40j, -25-65j, 0j)
UNSTOPPABLE = 450j
ISOLATED_PAWN = -9-11j
DOUBLED_PAWN = -9-18j
CONNECTED_PAWN = (0j, 3+0j, 7+4j, 8+5j, 13+12j, 28+28j, 50+50j, 0j)

BISHOP_PAIR = 26+48j
OUTPOST = 18+10j
OPEN_FILE, HALF_OPEN_FILE = 28+6j, 12+8j
ATTACKED_BY_PAWN = -42-30j
ATTACKED_BY_MINOR = -32-22j
TEMPO = 14+8j

# On each file about the king: by how many ranks the nearest pawn of his is ahead of him, 0 if there is none.
PAWN_SHIELD = (-26+0j, 6+0j, -3+0j, -14+0j, -20+0j, -20+0j, -20+0j, -20+0j)
KING_ATTACK_UNITS = {KNIGHT: 3, BISHOP: 2, ROOK: 3, QUEEN: 4}  # of a piece that attacks the king zone
# fmt: on
