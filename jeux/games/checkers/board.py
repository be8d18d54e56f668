"""The 32 dark squares, numbered in reading order as books print them: Dark's side is at the top."""

SIZE = 8
SQUARES_IN_ROW = SIZE // 2
SQUARES = range(1, SIZE * SQUARES_IN_ROW + 1)
LIGHT_SQUARE = 0  # stands for any of the squares that have no number
# In a bitboard, which has a spare bit after every two rows.
BIT = {square: 1 << (square - 1 + (square - 1) // SIZE) for square in SQUARES}

Direction = tuple[int, int]  # in rows and columns

DOWN, UP = ((1, -1), (1, 1)), ((-1, -1), (-1, 1))
DIAGONALS = (*UP, *DOWN)
FORWARD = (DOWN, UP)  # by seat
FAR_ROW = (SQUARES[-SQUARES_IN_ROW:], SQUARES[:SQUARES_IN_ROW])  # by seat


def row_and_column(square: int) -> tuple[int, int]:
    """From 0, and from the top left: square 1 is at (0, 1), square 29 at (7, 0)."""
    row, place = divmod(square - 1, SQUARES_IN_ROW)
    return row, 2 * place + (row + 1) % 2


_NUMBERS = {row_and_column(square): square for square in SQUARES}


def square_at(row: int, column: int) -> int:
    return _NUMBERS.get((row, column), LIGHT_SQUARE)


def _reached(distance: int) -> dict[tuple[int, Direction], int]:
    return {
        (square, (down, across)): reached
        for (row, column), square in _NUMBERS.items()
        for down, across in DIAGONALS
        if (reached := square_at(row + distance * down, column + distance * across))
    }


# By square and direction: the next square, and the one behind it. What is off the board is left out.
NEXT, BEHIND = _reached(1), _reached(2)
