"""What the tests of several games share."""

from itertools import combinations

import numpy as np
import pygame as pg

import jeux

LEAST_CONTRAST = 4.5
# Those of the booklet, and of release 1.0. The box may hold more.
FIRST_GAMES = jeux.GAMES[:10]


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


def moves(match):
    """The texts of the moves played, in a match of the core."""
    return [step.text for step in match.played]


def misprints(robot):
    """Every line of the top screen that is cut short, off the window, over another, or too faint."""
    robot.look()
    surface, lines = robot.stack.surface, robot.stack.lines
    found = [
        f"cut: {line.text}" for line in lines if line.is_cut or not surface.get_rect().contains(line.rect)
    ]
    for one, other in combinations(lines, 2):
        if one.rect.inflate(-2, -2).colliderect(other.rect.inflate(-2, -2)):
            found.append(f"overlap: {one.text} / {other.text}")
    for line in lines:
        contrast = _contrast(surface, line)
        if contrast < LEAST_CONTRAST:
            found.append(f"contrast {contrast:.1f}: {line.text}")
    return found


def _contrast(surface, line):
    """As WCAG defines it, against the half of the line's box that is least like the ink."""
    pixels = pg.surfarray.array3d(surface.subsurface(line.rect.clip(surface.get_rect()))).reshape(-1, 3)
    ink, lights = _luminance(np.array(line.colour)), _luminance(pixels)
    ratios = (np.maximum(ink, lights) + 0.05) / (np.minimum(ink, lights) + 0.05)
    return np.percentile(ratios, 75) if line.rect.height > 4 else LEAST_CONTRAST


def _luminance(colours):
    share = colours / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)
