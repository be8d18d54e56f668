"""What the side panel says at the triangle."""

from collections.abc import Callable, Sequence
from functools import partial

from jeux.core.language import _, ngettext, pgettext
from jeux.core.match import Step
from jeux.core.outcome import Outcome
from jeux.core.puzzles.stars import MOST_STARS, Aid
from jeux.games.triangle.goal import GoalKind
from jeux.games.triangle.rules import Move, State, rating
from jeux.games.triangle.scene import TriangleScene
from jeux.games.triangle.screens.attempt import runs_in
from jeux.ui.puzzles.help_card import HelpCard
from jeux.ui.puzzles.ladder_page import ladder_action
from jeux.ui.scenes.panel_content import MoveLabel, PathPanel, Readout
from jeux.ui.widgets.buttons import Action


class TrianglePanel(PathPanel[State, Move]):
    def __init__(self, scene: TriangleScene) -> None:
        super().__init__(scene)
        self.scene: TriangleScene = scene
        self.has_free_advice = scene.attempt.is_free_play  # in a puzzle it would be help with no price shown

    def prompt(self) -> str:
        if self.scene.is_choosing_hole:
            return _("Choose the hole to leave free.")
        if self.scene.hint_player.words:
            return self.scene.hint_player.words
        how, goal = _("Jump a peg over its neighbour, into a free hole."), self.scene.rules.goal
        if self.scene.is_booklet_game:
            return how
        is_plain_start = goal.kind is GoalKind.ONE and not self.match.cursor  # as a newcomer's first is
        return f"{how} {goal.sentence()}" if is_plain_start else goal.sentence()

    def actions(self) -> Sequence[Action]:
        if self.scene.is_choosing_hole or self.scene.hint_player.jumps:
            return [
                Action(
                    "stop",
                    _("Stop here") if self.scene.hint_player.jumps else _("Cancel"),
                    self.scene.carry_on,
                )
            ]
        if self.scene.hint_player.offers_way_back:
            return [
                Action(
                    "go back",
                    _("Back to before the mistake"),
                    self.scene.hint_player.go_back,
                    "undo",
                    is_main=True,
                )
            ]
        return ()

    def own_hint(self) -> Callable[[], object] | None:
        return None if self.scene.is_solved or not self.match.players[0].is_person else self._offer_help

    def price_of_review(self) -> str | None:
        return None if self.has_free_advice else self.scene.attempt.price_of_review()

    def _offer_help(self) -> None:
        self.scene.take_back()
        stack, attempt = self.host.services.stack, self.scene.attempt
        stack.open(
            HelpCard(stack, self.scene.hint_player.degrees(), None if attempt.is_free_play else attempt.aid)
        )

    def tools(self) -> Sequence[Action]:
        if self.scene.attempt.match.cursor:
            return [Action("restart", _("Start again"), partial(self.host.go_to, 0), "turn"), self._ladder()]
        if self.scene.is_booklet_game and self.host.may_play:
            return [
                Action("free hole", _("Another free hole"), self.scene.choose_hole, "swap"),
                self._ladder(),
            ]
        return [self._ladder()]

    def _ladder(self) -> Action:
        attempt = self.scene.attempt
        return ladder_action(attempt.book, "" if attempt.is_free_play else attempt.puzzle_id)

    def readouts(self) -> Sequence[Readout]:
        runs, par = Readout(_("Runs"), str(runs_in(self.match))), self.scene.attempt.puzzle.par
        return [runs, Readout(pgettext("runs", "Par"), str(par))] if par else [runs]

    def score(self, seat: int) -> str:
        return ngettext("{count} peg", "{count} pegs", len(self.state.pegs))

    def subtitle(self) -> str:
        return self.scene.rules.goal.sentence()

    def move_label(self, step: Step[State, Move]) -> MoveLabel:
        return MoveLabel(step.text, ngettext("{count} peg", "{count} pegs", len(step.after.pegs)))

    def end_title(self, outcome: Outcome) -> str | None:
        if self.scene.is_booklet_game and not (outcome.winners and self.scene.attempt.aid is Aid.SOLUTION):
            return rating(len(self.state.pegs))
        return self.scene.attempt.solved_title() if outcome.winners else _("Not this time")

    def end_detail(self, outcome: Outcome) -> str:
        attempt = self.scene.attempt
        if not outcome.winners:
            return self._shortfall()
        if attempt.is_free_play:
            return (
                _("Now try it by yourself.") if attempt.aid is Aid.SOLUTION else super().end_detail(outcome)
            )
        if attempt.stars == MOST_STARS:
            return _("Three stars: no help, and the fewest runs.")
        return attempt.help_detail() or ngettext(
            "For the third star, do it in {count} run.",
            "For the third star, do it in {count} runs.",
            attempt.puzzle.par,
        )

    def end_main_action(self) -> Action | None:
        return self.scene.onward()

    def end_actions(self) -> Sequence[Action]:
        attempt = self.scene.attempt
        can_do_better = self.scene.is_solved and not attempt.is_free_play and attempt.stars < MOST_STARS
        return [self.scene.try_again()] if can_do_better else []

    def _shortfall(self) -> str:
        goal, left = self.scene.rules.goal, len(self.state.pegs)
        if goal.white and not self.state.white:
            return _("The white peg was taken.")
        if goal.kind is GoalKind.STUCK:
            return _("Down to {count} pegs, and there is still a jump.", count=left)
        if left > goal.pegs_left:
            return _("{count} pegs are left, and none can jump.", count=left)
        return ngettext(
            "The last peg is not in the marked hole.", "The pegs are not in the marked holes.", left
        )
