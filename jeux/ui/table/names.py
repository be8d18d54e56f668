"""What the players are called, and how the end of their game is announced."""

from collections.abc import Sequence
from dataclasses import replace

from jeux.core.language import _
from jeux.core.match import AnyMatch
from jeux.core.outcome import Outcome
from jeux.core.player import LEVELS, Player
from jeux.ui.table.tally import tally_before


def is_you(players: Sequence[Player], seat: int) -> bool:
    """The only person at the table needs no name."""
    people = sum(player.is_person for player in players)
    return people == 1 and players[seat].is_person and not players[seat].name


def is_the_computer(players: Sequence[Player], seat: int) -> bool:
    """Nor does the only computer."""
    computers = sum(not player.is_person for player in players)
    return computers == 1 and not players[seat].is_person and not players[seat].name


def name_of(players: Sequence[Player], seat: int) -> str:
    player = players[seat]
    if player.name:
        return player.name
    if player.is_person:
        return _("You") if is_you(players, seat) else _("Player {number}", number=seat + 1)
    if is_the_computer(players, seat):
        return _("Computer")
    computers = [other for other, someone in enumerate(players) if not someone.is_person]
    return _("Computer {number}", number=computers.index(seat) + 1)


def seated(match: AnyMatch) -> tuple[Player, ...]:
    """A match's players, to be named. "Player 2" keeps that name when Play again moves them to seat 0."""
    players, tally = match.players, tally_before(match)
    if tally is None or not tally.shift:
        return players
    at_first = players[-tally.shift :] + players[: -tally.shift]
    return tuple(
        player
        if is_you(players, seat) or is_the_computer(players, seat)
        else replace(player, name=name_of(at_first, (seat + tally.shift) % len(players)))
        for seat, player in enumerate(players)
    )


def level_name(level: int) -> str:
    return _(LEVELS[level]) if level in LEVELS else _("Engine")


def announcement(players: Sequence[Player], outcome: Outcome) -> str:
    names = [name_of(players, seat) for seat in outcome.winners]
    if len(players) == 1:
        return _("Well done!") if names else _("Game over")
    if not names:
        return _("It's a draw")
    if len(names) > 1:
        return _("A shared win: {names}", names=", ".join(names))
    if is_you(players, outcome.winners[0]):
        return _("You win!")
    if is_the_computer(players, outcome.winners[0]):
        return _("The computer wins")
    return _("{name} wins!", name=names[0])
