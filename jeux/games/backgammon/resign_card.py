"""The card on which a player offers to resign, and the opponent accepts or refuses."""

from functools import partial

from pygame import FRect

from jeux.ai.worker import Job
from jeux.core.language import _
from jeux.games.backgammon import texts
from jeux.games.backgammon.bot import accepts_resignation
from jeux.games.backgammon.model.resignation import Resignation, offers
from jeux.games.backgammon.scene import BackgammonScene
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, STRONG
from jeux.ui.table.names import name_of, seated
from jeux.ui.theme import INK, MUTED, WINE
from jeux.ui.widgets.buttons import GAP, Action
from jeux.ui.widgets.card import Card, ConfirmDialog, button_list


class ResignCard(Card):
    FOCUS = "cancel"
    GROWS = True

    def __init__(self, scene: BackgammonScene) -> None:
        super().__init__(scene.host.services.stack)
        self.scene, self.state, self.players = scene, scene.state, seated(scene.match)
        self.offers = offers(self.state, scene.rules.options["gammons"])
        self.pending: Resignation | None = None  # the offer that waits for its answer
        self.refused: Resignation | None = None
        self._job: Job[bool] | None = None

    @property
    def opponent(self) -> int:
        return 1 - self.state.to_act

    @property
    def _asks_a_person(self) -> bool:
        return self.pending is not None and self._job is None

    def title(self) -> str:
        if self._asks_a_person:
            return _("{name}, do you accept?", name=name_of(self.players, self.opponent))
        return _("Resign?")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        if self.pending and self._asks_a_person:
            offer = _(
                "{name} offers to resign, and to give you {points}. If you refuse, the game goes on.",
                name=name_of(self.players, self.state.to_act),
                points=texts.points(self.pending.end(self.state).points),
            )
            return canvas.paragraph(offer, area, BODY, INK)
        question = _("How many points do you give up? Your opponent may refuse if it is too few.")
        y = canvas.paragraph(question, area, BODY, INK) + 2 * GAP
        y = button_list(canvas, area.move_to(top=y), [self._offer_action(offer) for offer in self.offers])
        below = area.move_to(top=y + 2 * GAP)
        if self._job:
            return canvas.paragraph(_("The computer is thinking…"), below, BODY, MUTED)
        return canvas.paragraph(self._refusal(self.refused), below, STRONG, WINE) if self.refused else y

    def _offer_action(self, offer: Resignation) -> Action:
        is_open = self.refused is None or self.offers.index(offer) > self.offers.index(self.refused)
        do = partial(self._choose, offer) if is_open and self.pending is None else None
        return Action(offer.text, texts.offer(offer, self.state), do, "flag")

    def _refusal(self, offer: Resignation) -> str:
        points = texts.points(offer.end(self.state).points)
        if self.players[self.opponent].is_person:
            name = name_of(self.players, self.opponent)
            return _("{name} refuses {points}. Offer more, or play on.", name=name, points=points)
        return _(
            "The computer refuses {points}: it expects to win more. Offer more, or play on.", points=points
        )

    def actions(self) -> list[Action]:
        if self._asks_a_person:
            return [
                Action("refuse", _("Refuse"), partial(self._answer, is_accepted=False)),
                Action("accept", _("Accept"), partial(self._answer, is_accepted=True), is_main=True),
            ]
        return [Action("cancel", _("Back to the game"), self.close)]

    def _choose(self, offer: Resignation) -> None:
        """Nobody can refuse the highest of several offers, so the player is asked again."""
        if offer != self.offers[-1] or len(self.offers) == 1:
            self._offer(offer)
            return
        resign = Action("confirm", _("Resign"), partial(self._offer, offer), "flag", is_main=True)
        text = _(
            "That gives away {points}, the most that you can lose.",
            points=texts.points(offer.end(self.state).points),
        )
        self.stack.open(ConfirmDialog(self.stack, _("Resign?"), text, resign))

    def _offer(self, offer: Resignation) -> None:
        self.pending = offer
        if offer == self.offers[-1]:  # playing on could not win more
            self._answer(is_accepted=True)
        elif not self.players[self.opponent].is_person:
            task = partial(accepts_resignation, self.scene.rules, self.state, offer)
            self._job = self.scene.host.services.worker.ask(task)

    def update(self, seconds: float) -> bool:
        if self._job is None or not self._job.is_settled:
            return False
        self._answer(is_accepted=bool(self._job.answer))
        return True

    def _answer(self, is_accepted: bool) -> None:
        offer, self.pending, self._job = self.pending, None, None
        if offer and is_accepted:
            self.close()
            self.scene.host.play(offer.text)
        else:
            self.refused = offer

    def leave(self) -> None:
        if self._job:
            self._job.drop()
