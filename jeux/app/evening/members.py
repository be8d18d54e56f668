"""The card on which an evening begins, and on which people join or leave it."""

from pygame import FRect

from jeux.app.cards.roster import Roster
from jeux.app.cards.seats import Seats
from jeux.app.evening.host import EveningHost
from jeux.app.evening.schedule import FEWEST_MEMBERS, MOST_MEMBERS
from jeux.app.setup import USUAL_LEVEL
from jeux.core.language import _
from jeux.core.player import Player
from jeux.database.players import key_of
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY
from jeux.ui.theme import MUTED
from jeux.ui.widgets.buttons import GAP, Action
from jeux.ui.widgets.card import Card


class EveningSeats(Seats):
    def _takes_computer(self) -> bool:
        """One only, so that nobody has to watch it play itself."""
        return all(player.is_person for player in self.roster.players)

    def _placeholder(self) -> str:
        return _("Name")

    def _after_last_name(self, seat: int) -> None:
        """Nobody knows how many will come: Enter asks for another name, until one is left empty."""
        sitters = self.roster.sitters
        if sitters[seat].is_blank and len(sitters) > FEWEST_MEMBERS:
            self.roster.leave(seat)
        elif not sitters[seat].is_blank and len(sitters) < MOST_MEMBERS:
            self.roster.add_blank()
            self.controls.focus = f"name:{len(sitters) - 1}"
            return
        self._go_on()


class MembersCard(Card):
    WIDTH = 880.0
    GROWS = True
    FOCUS = "confirm"

    def __init__(self, host: EveningHost) -> None:
        super().__init__(host.navigation.stack)
        self.host, self.evening = host, host.evenings.current()
        if self.evening:
            players = [member.player for member in self.evening.present]
        else:
            players = [Player(name) for name in host.settings.company()[:MOST_MEMBERS]]
        players += [Player()] * (FEWEST_MEMBERS - len(players))
        self.roster = Roster(host.profiles, players, range(FEWEST_MEMBERS, MOST_MEMBERS + 1), USUAL_LEVEL)
        self.seats = EveningSeats(self.roster, self.controls, self._confirm)

    def title(self) -> str:
        return _("Who is playing?") if self.evening else _("Games evening")

    def actions(self) -> list[Action]:
        confirm = None if self._objection() else self._confirm
        if self.evening:
            return [
                Action("cancel", _("Cancel"), self.close),
                Action("confirm", _("Done"), confirm, "check", is_main=True),
            ]
        return [
            Action("past", _("Past evenings"), self.host.navigation.open_past_evenings, "calendar"),
            Action("confirm", _("Start the evening"), confirm, "play", is_main=True),
        ]

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        if self.evening:
            text = _("Players who leave keep their points. Players who arrive join in at the next game.")
        else:
            text = _("Play several games, and score points at each. Who will win the evening?")
        y = canvas.paragraph(text, area, BODY, MUTED) + 1.5 * GAP
        y = self.seats.draw(canvas, area.move_to(top=y))
        return canvas.paragraph(self._objection(), area.move_to(top=y), BODY, MUTED)

    def _objection(self) -> str:
        """Why these cannot play an evening. Someone alone against the computer needs no name."""
        names = [key_of(player.name) for player in self.roster.players if player.is_person]
        if len(names) > 1 and not all(names):
            return _("Each player needs a name for the score sheet.")
        if len(set(names)) < len(names):
            return _("Two players have the same name.")
        return ""

    def _confirm(self) -> None:
        if not self._objection():
            self.host.gather(self.roster.players)
            self.host.navigation.open_evening()
