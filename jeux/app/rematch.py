"""Play again: the next game between the same players, with the start passed on and the tally kept."""

from dataclasses import replace

from jeux import catalog
from jeux.core.match import GUEST, AnyMatch, Match, origin_of
from jeux.core.player import Player
from jeux.ui.table.tally import SeriesTally, tally_before


def rematch(match: AnyMatch) -> AnyMatch:
    rules, is_guest = match.rules, origin_of(match.id) == GUEST
    position = None if rules.outcome(match.start) else match.position  # a pasted one may be over already
    if carried_over := rules.next_game(match.state):  # the game keeps a score of its own
        again = Match(rules, rules.position_text(carried_over), players=match.players)
    elif rules.players == 1 or is_guest:  # a game from elsewhere begins no series
        again = Match(rules, position, players=match.players)
    else:
        return _next_in_series(match, position)
    again.time_control = match.time_control
    return again.variation(GUEST) if is_guest and again.position is not None else again


def _next_in_series(match: AnyMatch, position: str | None) -> AnyMatch:
    rules, outcome = match.rules, match.outcome
    if rules.WINNER_BEGINS and outcome and outcome.winners:
        first = outcome.winners[0]
    elif rules.OPEN_START:
        first, starter = 0, (match.start.to_act + 1) % rules.players
        position = rules.position_text(replace(rules.start(), to_act=starter)) if starter else None
    else:
        first = 1  # seat 0 always starts, so the players move round
    players = _with_their_colours(match) if first else match.players
    again = Match(rules, position, players=players[first:] + players[:first])
    again.time_control = match.time_control and match.time_control.rotated(first)
    tally = tally_before(match) or SeriesTally((0,) * rules.players)
    tally.after(outcome).rotated(first).write_in(again)
    return again


def _with_their_colours(match: AnyMatch) -> tuple[Player, ...]:
    """A colour that went with the seat becomes the player's own, and follows them to another."""
    description = catalog.description(match.rules.GAME.id)
    if description.sides:
        return match.players
    seats = enumerate(match.players)
    return tuple(replace(player, colour=description.colour(match.players, seat)) for seat, player in seats)
