"""The words for an evening: its date, its players, its winner, and how its points are counted."""

import datetime

from jeux.app.cards.players import name_shown
from jeux.core.language import _, ngettext
from jeux.database.scoring import TIE, WIN, Evening, Heat, Member, Round
from jeux.ui.dates import day_text


def name(member: Member) -> str:
    return name_shown(member.player.name) if member.player.is_person else _("Computer")


def date(evening: Evening) -> str:
    return day_text(datetime.date.fromtimestamp(evening.began_at))


def verdict(evening: Evening) -> str:
    *others, last = leaders = sorted(evening.leaders(), key=lambda member: not member.player.is_person)
    if len(leaders) == len(evening.standings()):
        return _("It's a tie for everyone!")
    if others:
        last_name = name(last) if last.player.is_person else _("the computer")
        return _("{names} and {last} win the evening!", names=", ".join(map(name, others)), last=last_name)
    if not last.player.is_person:
        return _("The computer wins the evening!")
    return _("{name} wins the evening!", name=name(last)) if last.player.name else _("You win the evening!")


def progress(current: Round, heat: Heat) -> str:
    if len(current.heats) == 1:
        return _("Everyone plays") if len(heat.seats) > 2 else _("A single game")
    return _("Game {number} of {count}", number=heat.number + 1, count=len(current.heats))


def points_note(evening: Evening) -> str:
    """What the game that is about to be played is worth."""
    current = evening.current_round
    if evening.is_over:
        return ""
    if current is None:
        return _("Every game is worth the same. In a game for two, everyone gets a turn.")
    seats = len(current.heats[0].seats)
    if seats == 2:
        win, tie = (points(current.weight * share) for share in (WIN, TIE))
        return _("A win gives {win}, and a draw gives {tie} each.", win=win, tie=tie)
    ladder = ", ".join(str(WIN * beaten) for beaten in reversed(range(seats)))
    return _("Points, from first place to last: {points}.", points=ladder)


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)
