"""A heap's par: the middle score of a few games that the computer plays on it."""

import math
from random import Random

from jeux.ai.cancellation import raise_if_cancelled
from jeux.core.match import Match
from jeux.games.mikado.bot import MikadoBot
from jeux.games.mikado.rules import MikadoRules

LEVEL = 3  # one that makes a few faults, so that par can be beaten
GAMES = 3  # their median leaves out a game of the computer's own bad luck


def computers_score(rules: MikadoRules, position: str, game: int) -> int:
    """Its eye and its hand are seeded and it has no clock, so every machine plays the same game."""
    match = Match(rules, position, seed=game)
    bot = MikadoBot(rules, Random(game))
    while not match.outcome:
        raise_if_cancelled()
        match.play(bot.as_played(bot.choose(match.state, LEVEL, math.inf), LEVEL).text)
    return match.state.scores[0]
