"""What the tests of the computer players share. None of it depends on the speed of the machine."""

import itertools
import math
from random import Random

from jeux import catalog
from jeux.core.options import BOOKLET

TICK = 0.001


def every_choice_of_options(game):
    options = catalog.rules(game).OPTIONS
    values = [list(option.choices or (False, True)) for option in options]
    names = [option.name for option in options]
    return [dict(zip(names, chosen, strict=True)) for chosen in itertools.product(*values)]


def rules_of(game, rule_set=BOOKLET, players=None, **options):
    return catalog.rules(game)(players, rule_set, options)


def bot_for(rules, seed=0):
    """A seeded bot whose clock moves a thousandth of a second each time that it is read."""
    bot = catalog.bot(rules.GAME.id)(rules, Random(seed))
    ticks = itertools.count()
    bot.clock = lambda: next(ticks) * TICK
    return bot


def chosen(rules, position, level=5, seconds=0.2, seed=0):
    state = rules.parse_position(position)
    return rules.move_text(state, bot_for(rules, seed).choose(state, level, seconds))


def win_shares(rules, position):
    return bot_for(rules).win_shares(rules.parse_position(position), 0.05)


def explained(rules, position, move):
    state = rules.parse_position(position) if position else rules.start()
    return bot_for(rules).explain(state, rules.parse_move(state, move))


def random_states(rules, games, plies=200, start=None):
    """The states of some random games, but for their last."""
    for seed in range(games):
        random, state = Random(seed), rules.parse_position(start) if start else rules.start()
        for _ply in range(plies):
            if rules.outcome(state):
                break
            yield state
            state = rules.apply(state, random.choice(rules.legal_moves(state)))


def play_out(rules, state, levels, plies, seed=0, seconds=math.inf):
    """The outcome of a game between levels, by seat. None if it is not over after so many plies."""
    bot = bot_for(rules, seed)
    for _ply in range(plies):
        if rules.outcome(state):
            break
        state = rules.apply(state, bot.choose(state, levels[state.to_act], seconds))
    return rules.outcome(state)


def assert_same_moves(rules, board, state):
    """The fast board leads to the very positions that the rules do."""
    position = board.position(state)
    tactical, quiet = board.moves(position)
    reached = [child for move in tactical + quiet if (child := board.after(position, move))]
    expected = [board.position(rules.apply(state, move)) for move in rules.legal_moves(state)]
    assert sorted(reached) == sorted(expected), rules.position_text(state)
    assert set(board.captures(position, 0)) <= set(tactical)
