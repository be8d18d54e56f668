"""What the side panel says at backgammon."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from jeux.core.dice import Roll, faces_text
from jeux.core.history.tree import ROOT, MoveTree, Node
from jeux.core.language import _, pgettext
from jeux.core.match import Step
from jeux.core.outcome import Outcome
from jeux.core.rules import PASS_TEXT
from jeux.games.backgammon import texts
from jeux.games.backgammon.analysis.analyst import Analyst
from jeux.games.backgammon.analysis.screen import AnalysisScreen
from jeux.games.backgammon.model.resignation import Resignation, offers
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.resign_card import ResignCard
from jeux.games.backgammon.rules import Cube, Move, Play
from jeux.games.backgammon.scene import BackgammonScene
from jeux.ui.dice.history import Cast
from jeux.ui.dice.panel import DicePanel
from jeux.ui.scenes.panel_content import MoveLabel
from jeux.ui.table.controller import MatchController
from jeux.ui.table.study.outline import ListedByTurn
from jeux.ui.widgets.buttons import Action


class BackgammonPanel(DicePanel[State, Move], ListedByTurn):
    scene: BackgammonScene

    def casts(self, step: Step[State, Move], roll: Roll) -> list[Cast]:
        if step.before.phase is TurnPhase.OPENING:
            return [Cast(seat, (face,), roll.is_typed) for seat, face in enumerate(roll.faces)]
        return super().casts(step, roll)

    def instruction(self) -> str:
        state = self.state
        if state.phase is TurnPhase.OPENING:
            start = _("Throw one die for each player. The higher die starts.")
            return f"{texts.how_it_ended(state.last_game)} {start}" if state.last_game else start
        if state.phase is TurnPhase.ANSWER:
            return _(
                "Your opponent doubles. Take, and play for {doubled}, or drop, and lose {stake}.",
                doubled=texts.points(2 * state.stake),
                stake=texts.points(state.stake),
            )
        if state.phase is TurnPhase.ROLL:
            if self.scene.rules.may_double(state):
                return _("Throw the dice, or first offer to double the stake.")
            return super().instruction()
        if self.scene.must_pass:
            return texts.why_no_play(state.board)
        if self.scene.picker.move is not None:
            return _("Click the dice to pick them up and end your turn.")
        play = self.scene.play
        if play.forced:
            return _("There is only one way to play. Click the dice to make that move.")
        return texts.what_to_move(play.board, play.dice)

    def choices(self) -> Sequence[Action]:
        """A double is answered on the board, beside the cube."""
        choices = list(super().choices())
        if self.scene.rules.may_double(self.state):
            choices.append(
                self.host.move_action(Cube.DOUBLE.value, pgettext("cube", "Double"), is_main=False)
            )
        if self.scene.play.moved:
            choices.append(Action("put back", _("Put back"), self.scene.put_back, "undo"))
        return [*choices, *self._analysis()] if self.scene.hint else choices

    def tools(self) -> Sequence[Action]:
        """While looking back nobody throws, so the analysis takes the place of the links about dice."""
        is_looking_back = isinstance(self.host, MatchController) and self.host.viewing is not None
        return self._analysis() if is_looking_back else super().tools()

    def end_actions(self) -> Sequence[Action]:
        return self._analysis()

    def _analysis(self) -> list[Action]:
        """A lesson has none."""
        if not isinstance(self.host, MatchController):
            return []
        return [Action("analysis", _("Analysis"), partial(self._open_analysis, self.host), "eye")]

    @cached_property
    def _analyst(self) -> Analyst:
        """It outlives the screen, so that nothing is analysed twice."""
        return Analyst(self.host.services.worker, self.scene.rules)

    def _open_analysis(self, table: MatchController) -> None:
        shown, cursor = self.match, self.match.cursor
        # After a click on a row of the list, it is that row's move that the player asks about.
        is_after_a_move = shown.last and isinstance(shown.last.move, Play | Cube)
        if table.viewing is not None and is_after_a_move and not self.scene.hint:
            cursor -= 1
        line = shown.at(len(shown.line) if table.is_aside else table.match.cursor)
        self.host.services.stack.open(AnalysisScreen(self.scene, self._analyst, line, cursor))

    def own_resignation(self) -> Callable[[], object] | None:
        if len(offers(self.state, self.scene.rules.options["gammons"])) == 1:
            return None
        return lambda: self.host.services.stack.open(ResignCard(self.scene))

    def hint_text(self, reason: str) -> str:
        """Once the checkers have been moved, it says what is left to do."""
        rules, hint, played = self.scene.rules, self.scene.hint, self.scene.picker.move
        if hint is None or played is None or not self.scene.play.moved:
            return reason
        if rules.apply(self.state, played) == rules.apply(self.state, rules.parse_move(self.state, hint)):
            return self.instruction()
        return _("You have played otherwise. Put the checkers back, or click the dice to end your turn.")

    def hint_title(self, step: Step[State, Move]) -> str | None:
        if step.text == PASS_TEXT:
            return _("You must pass")
        if isinstance(step.move, Play):
            return _("Play {move}", move=texts.shorthand(step.move.steps))
        titles: dict[Move | None, str] = {
            Cube.DOUBLE: _("Double the stake"),
            Cube.TAKE: _("Take the double"),
            Cube.DROP: _("Drop the double"),
        }
        return titles.get(step.move)

    def _points(self, seat: int) -> int:
        """Points beyond the length of a match count for nothing."""
        points, match_to = self.state.scores[seat], self.state.match_to
        return min(points, match_to) if match_to else points

    def score(self, seat: int) -> str:
        match_to = self.state.match_to
        return f"{self._points(seat)}/{match_to}" if match_to else str(self._points(seat))

    def subtitle(self) -> str:
        return texts.match_title(self.state) if self.state.match_to else super().subtitle()

    def continues_turn(self, step: Step[State, Move]) -> bool:
        return isinstance(step.move, Play) and step.before != self.match.start

    def move_number(self, index: int) -> int:
        """Turns are numbered through the whole match, so that a number names only one."""
        steps = self.match.steps[: index + 1]
        return self.count_turns(steps) + index + 1 - len(steps)

    def heading(self, tree: MoveTree[Step[State, Move]], node: Node) -> str:
        state, parent = tree[node].before, tree.parent(node)
        if not state.match_to or (parent != ROOT and tree[parent].before.scores == state.scores):
            return ""
        scores_so_far = {tree[earlier].before.scores for earlier in tree.path_to(node)}
        return texts.game_title(len(scores_so_far), state)

    def turn_label(self, step: Step[State, Move]) -> MoveLabel:
        entry = self.move_label(step)
        if isinstance(step.move, Roll):
            return entry._replace(label=faces_text(step.after.dice or step.move.faces))
        if isinstance(step.move, Play):
            return entry._replace(label=texts.with_dice(step.before.dice, entry.label))
        return entry

    def move_label(self, step: Step[State, Move]) -> MoveLabel:
        entry = super().move_label(step)
        if step.before.phase is not TurnPhase.OPENING or not isinstance(step.move, Roll):
            return entry
        is_tie = step.after.phase is TurnPhase.OPENING
        starter = _("a tie") if is_tie else _("{side} to start", side=self.scene.side(step.after.to_act))
        return MoveLabel(faces_text(step.move.faces), entry.note or starter)

    def play_label(self, step: Step[State, Move]) -> MoveLabel:
        end = step.after.last_game
        won = f"+{end.points}" if end and end.winner == step.seat else ""
        if isinstance(step.move, Play):
            note = _("illegal") if step.move.is_illegal else won
            return MoveLabel(texts.shorthand(step.move.steps) or "–", note, is_notable=True)
        if isinstance(step.move, Resignation):
            label = _("Accepts a resignation") if step.move.is_out_of_turn else _("Resigns")
            return MoveLabel(label, won or f"−{step.move.end(step.before).points}")
        labels: dict[Move | None, str] = {
            Cube.DOUBLE: _("Doubles to {stake}", stake=texts.on_the_cube(2 * step.before.stake)),
            Cube.TAKE: pgettext("cube", "Takes"),
            Cube.DROP: pgettext("cube", "Drops"),
        }
        return MoveLabel(labels[step.move])

    def end_detail(self, outcome: Outcome) -> str:
        end = self.state.last_game
        if self.state.match_to or end is None:
            low, high = sorted(map(self._points, (0, 1)))
            return _("The match ends {high} to {low}.", high=high, low=low)
        return texts.how_it_ended(end)

    def end_main_action(self) -> Action | None:
        if self.state.match_to:
            return None
        return Action(
            "again", _("Next game"), partial(self.host.services.play_again, self.match), is_main=True
        )
