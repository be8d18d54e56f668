"""What the side panel says at backgammon."""

from collections.abc import Sequence
from functools import partial

from jeux.core.dice import Roll, faces_text
from jeux.core.language import _, pgettext
from jeux.core.match import Step
from jeux.core.outcome import Outcome
from jeux.games.backgammon import texts
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.rules import Cube, Move, Play
from jeux.games.backgammon.scene import BackgammonScene
from jeux.ui.dice.history import Cast
from jeux.ui.dice.panel import DicePanel
from jeux.ui.scenes.panel_content import MoveLabel
from jeux.ui.widgets.buttons import Action


class BackgammonPanel(DicePanel[State, Move]):
    scene: BackgammonScene

    def casts(self, step: Step[State, Move], roll: Roll) -> list[Cast]:
        if step.before.phase is TurnPhase.OPENING:
            return [Cast(seat, (face,), roll.is_typed) for seat, face in enumerate(roll.faces)]
        return super().casts(step, roll)

    def instruction(self) -> str:
        state = self.state
        if state.phase is TurnPhase.OPENING:
            start = _("Throw a die for each player: the higher starts.")
            return f"{texts.how_it_ended(state.last_game)} {start}" if state.last_game else start
        if state.phase is TurnPhase.ANSWER:
            return _(
                "You are doubled: play on for {doubled}, or drop and lose {stake}.",
                doubled=2 * state.stake,
                stake=state.stake,
            )
        if state.phase is TurnPhase.ROLL:
            if self.scene.rules.may_double(state):
                return _("Throw the dice, or first offer to double the stake.")
            return super().instruction()
        if self.scene.must_pass:
            return texts.why_no_play(state.board)
        if self.scene.picker.move is not None:
            return _("Pick up the dice to end your turn.")
        return texts.what_to_move(self.scene.play.board, self.scene.dice_left())

    def choices(self) -> Sequence[Action]:
        if self.state.phase is TurnPhase.ANSWER:
            return [
                self.host.move_action(Cube.TAKE.value, pgettext("cube", "Take")),
                self.host.move_action(Cube.DROP.value, pgettext("cube", "Drop"), is_main=False),
            ]
        choices = list(super().choices())
        if self.scene.rules.may_double(self.state):
            choices.append(
                self.host.move_action(Cube.DOUBLE.value, pgettext("cube", "Double"), is_main=False)
            )
        if self.scene.play.moved:
            choices.append(Action("put back", _("Put back"), self.scene.put_back, "undo"))
        return choices

    def score(self, seat: int) -> str:
        points, match_to = self.state.scores[seat], self.state.match_to
        return f"{points}/{match_to}" if match_to else str(points)

    def subtitle(self) -> str:
        return texts.match_title(self.state) if self.state.match_to else super().subtitle()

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
            return MoveLabel(texts.shorthand(step.move.steps), won, is_notable=True)
        labels: dict[Move | None, str] = {
            Cube.DOUBLE: _("Doubles to {stake}", stake=texts.on_the_cube(2 * step.before.stake)),
            Cube.TAKE: pgettext("cube", "Takes"),
            Cube.DROP: pgettext("cube", "Drops"),
        }
        return MoveLabel(labels[step.move])

    def end_detail(self, outcome: Outcome) -> str:
        end = self.state.last_game
        if self.state.match_to or end is None:
            return _("The match ends {high} to {low}.", high=max(outcome.scores), low=min(outcome.scores))
        return texts.how_it_ended(end)

    def end_main_action(self) -> Action | None:
        if self.state.match_to:
            return None
        return Action(
            "again", _("Next game"), partial(self.host.services.play_again, self.match), is_main=True
        )
