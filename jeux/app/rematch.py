"""Play again: the next game between the same players."""

from jeux.core.match import GUEST, AnyMatch, Match, origin_of


def rematch(match: AnyMatch) -> AnyMatch:
    rules, players = match.rules, match.players
    position = None if rules.outcome(match.start) else match.position  # a pasted one may be over already
    if carried_over := rules.next_game(match.state):
        position = rules.position_text(carried_over)
    if rules.WINNER_BEGINS and match.outcome and match.outcome.winners:
        winner = match.outcome.winners[0]
        players = players[winner:] + players[:winner]
    again = Match(rules, position, players=players)
    is_still_a_guest = origin_of(match.id) == GUEST and position is not None
    return again.variation(GUEST) if is_still_a_guest else again
