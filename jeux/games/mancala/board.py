"""The fourteen pits, numbered as they are sown: seat 0's six cups and store, then seat 1's."""

CUPS_A_SIDE = 6
PITS_A_SIDE = CUPS_A_SIDE + 1
PITS = 2 * PITS_A_SIDE

CUPS = (range(CUPS_A_SIDE), range(PITS_A_SIDE, PITS_A_SIDE + CUPS_A_SIDE))
STORES = (CUPS_A_SIDE, PITS - 1)


def opposite(cup: int) -> int:
    return 2 * CUPS_A_SIDE - cup


def owner(pit: int) -> int:
    return pit // PITS_A_SIDE


def next_pit(pit: int, seat: int) -> int:
    """Where that seat's next stone falls: it skips the opponent's store."""
    following = (pit + 1) % PITS
    return next_pit(following, seat) if following == STORES[1 - seat] else following
