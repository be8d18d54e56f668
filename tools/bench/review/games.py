"""The games to review. Each kind comes in two halves: one to tune on, and one that is held out."""

from collections.abc import Iterator
from itertools import count, product
from math import inf
from pathlib import Path
from random import Random

from jeux import catalog, formats
from jeux.core.errors import BadFile
from jeux.core.match import AnyMatch, Match

LOW_LEVELS = list(product((1, 2, 3), repeat=2))
LONGEST = 100  # plies of a game between levels, which may otherwise wander for long
MASTER_PLIES = range(30, 141)
FEWEST_IN_A_COLLECTION = 5


def between_levels(game: str, is_held_out: bool) -> Iterator[AnyMatch]:
    """Each pair of levels 1 to 3 in turn, under the booklet's rules."""
    rules = catalog.rules(game)()
    for seed in count(int(is_held_out), 2):
        match, bot = Match(rules, seed=seed), catalog.bot(game)(rules, Random(seed))
        levels = LOW_LEVELS[seed % len(LOW_LEVELS)]
        while not match.outcome and match.cursor < LONGEST:
            match.play(rules.move_text(match.state, bot.choose(match.state, levels[match.state.to_act], inf)))
        yield match


def of_masters(folder: Path, is_held_out: bool) -> list[AnyMatch]:
    """Whole games of chess from the folder's collections, shuffled. A file of a game or two is left out."""
    games = []
    for path in sorted(folder.glob("*.pgn")):
        try:
            matches = list(formats.read_matches(path))
        except BadFile:
            continue  # another variant
        if len(matches) >= FEWEST_IN_A_COLLECTION:
            games += [match for match in matches if match.position is None and match.cursor in MASTER_PLIES]
    Random(0).shuffle(games)
    return games[is_held_out::2]
