"""Reviews judged by the game's own search, which is given twenty times the positions for the two moves."""

from collections.abc import Iterable

from jeux.ai.negamax import Budget
from jeux.ai.search_bot import SearchBot
from jeux.core.match import AnyMatch
from tools.bench.review.tally import BlameTally

LONGER = 20


def figures(matches: Iterable[AnyMatch]) -> str:
    tally = BlameTally()
    for match in matches:
        review = tally.review(match)
        bot = review.bot(match.rules)
        assert isinstance(bot, SearchBot)
        for cursor, mistake in review.turning_points.items():
            state, better = review.states[cursor], mistake.better.line[0]
            search = bot.search(state, Budget(nodes=LONGER * bot.PROOF_NODES * review.effort))
            (played,) = bot.root_moves(search, state, [review.steps[cursor].move])
            advised = bot.root_moves(search, state, [better.move])
            *_shallower, (mine, best) = search.side_by_side(search.board.position(state), played, advised)
            tally.count(bot.share(state, best.value) - bot.share(state, mine.value), best.value < mine.value)
    return str(tally)
