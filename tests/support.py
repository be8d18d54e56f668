"""What the tests of several games share."""

import jeux


def perft(rules, state, depth):
    """The number of move sequences of that length."""
    if rules.outcome(state):
        return 0
    moves = rules.legal_moves(state)
    if depth == 1:
        return len(moves)
    return sum(perft(rules, rules.apply(state, move), depth - 1) for move in moves)


def counts(rules, deepest):
    return [perft(rules, rules.start(), depth) for depth in range(1, deepest + 1)]


def played(game, moves, **setup):
    """A match after some moves, given as a list or separated by spaces."""
    match = jeux.start(game, **setup)
    for move in moves.split() if isinstance(moves, str) else moves:
        match.play(move)
    return match
