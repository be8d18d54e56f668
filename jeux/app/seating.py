"""Who sits where when a game is opened, and in which colour.

The company is the people who are round the computer: those of the last game, and any who had to wait.
"""

from collections.abc import Sequence
from dataclasses import replace

from jeux import catalog
from jeux.app.setup import Setup
from jeux.core.player import Player
from jeux.database.players import COLOURS

Company = tuple[str, ...]  # their names, beginning with whoever has waited longest


def people_of(players: Sequence[Player]) -> Company:
    return tuple(player.name for player in players if player.is_person)


def company_after(setup: Setup, company: Company) -> Company:
    """Those for whom the game had no seat are still there, and come first next time."""
    people = people_of(setup.players)
    if len(people) == catalog.game(setup.game).most_players and _are_among(people, company):
        return (*_without(company, people), *people)
    return people or company


def with_company(last: Setup, company: Company) -> Setup:
    """A game's last set-up, with the people who are there now."""
    game, before = catalog.game(last.game), people_of(last.players)
    seated = company[: game.most_players]
    is_choice_kept = len(company) > len(seated) and _are_among(before, company)
    if not company or not before or is_choice_kept or sorted(before) == sorted(seated):
        return last
    if len(before) == len(seated):  # the computer keeps its seats
        names = iter(seated)
        players = [Player(next(names)) if one.is_person else Player(level=one.level) for one in last.players]
    else:
        opponents = [Player(level=last.level)] * (game.fewest_players - len(seated))
        players = [*map(Player, seated), *opponents]
    return replace(last, players=tuple(players), starter=0)


def coloured(players: Sequence[Player], own: Sequence[str], offered: Sequence[str]) -> tuple[Player, ...]:
    """Give each seat one of the colours that a game offers. `own` has each player's own, if they have one.

    A colour chosen on the card comes first, then a player's own, and the earlier seat wins a clash.
    """
    names = [name.lower() for name in offered]
    if not names:
        return tuple(players)
    chosen = [(seat, one.colour % len(names)) for seat, one in enumerate(players) if one.colour is not None]
    owned = [(seat, names.index(colour)) for seat, colour in enumerate(own) if colour in names]
    # Someone whose colour is not to be had takes white or black, and not what is usually another's.
    neutral = [index for index, name in enumerate(names) if name not in COLOURS]
    second_best = [
        (seat, colour) for seat in range(len(players)) for colour in (neutral if own[seat] else [seat])
    ]
    any_left = [(seat, colour) for seat in range(len(players)) for colour in range(len(names))]
    given: dict[int, int] = {}
    for seat, colour in (*chosen, *owned, *second_best, *any_left):
        if seat not in given and colour not in given.values():
            given[seat] = colour
    return tuple(replace(player, colour=given.get(seat)) for seat, player in enumerate(players))


def _are_among(people: Company, company: Company) -> bool:
    return len(_without(company, people)) == len(company) - len(people)


def _without(company: Company, people: Company) -> list[str]:
    """One name for one person, since several may have none."""
    others = list(company)
    for name in people:
        if name in others:
            others.remove(name)
    return others
