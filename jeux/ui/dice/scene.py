"""What the scenes of the games of dice share: throwing, passing and real dice."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import ClassVar

from pygame import FRect, Vector2

from jeux.core.dice import ROLL, Faces, Roll, parse_roll
from jeux.core.language import _, pgettext
from jeux.core.match import Match, Step
from jeux.core.rules import PASS_TEXT, Move, State
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.controls import ENTER, Key
from jeux.ui.dice.caption import draw_caption
from jeux.ui.dice.picture import IVORY_DIE, Finish
from jeux.ui.dice.real_dice import CONFIRM, DIGITS, RealDice
from jeux.ui.dice.tray import Tray
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.scenes.board_scene import BoardScene
from jeux.ui.scenes.host import SceneHost
from jeux.ui.scenes.marks import Mark, mark_area
from jeux.ui.scenes.scene import PointerStep, click
from jeux.ui.screens.slips import DOUBLE_PRESS
from jeux.ui.theme import GLOW
from jeux.ui.widgets.buttons import Action

REAL_DICE = "real dice"
AT_FIRST = (5, 3)  # what the dice show before anybody has thrown them


class DiceScene(BoardScene[State, Move]):
    """The dice are a button as well: a click on them throws, passes, or does what the game says."""

    FLOOR: ClassVar[FRect]  # where the dice roll
    DIE: ClassVar[float]  # the side of a die

    def __init__(self, host: SceneHost, match: Match[State, Move]) -> None:
        super().__init__(host, match)
        self.tray = Tray(self.FLOOR, self.DIE)
        self.rolls: list[Roll] = []  # those that are legal now, the usual one first
        self.must_pass = False
        self.interlude = 0.0  # seconds for which a finished board stays in sight, before it is cleared
        self.is_over_dice = False
        self._guard = 0.0  # seconds for which the dice take no click, once one has ended a turn

    # What a game gives

    @abstractmethod
    def dice_to_play(self) -> Faces:
        """The throw that is waiting to be played, if there is one."""

    # What a game may change

    def interlude_after(self, step: Step[State, Move]) -> float:
        """While it lasts, `layout` should give the board as the step left it."""
        return 0

    def finishes(self) -> Sequence[Finish]:
        return (IVORY_DIE,)

    def spent(self) -> Collection[int]:
        """Which dice are no longer to be played."""
        is_live = self.dice_to_play() or self.motion.is_busy or not self.match.last
        return () if is_live else range(len(self.tray.values))

    def die_names(self) -> Sequence[str]:
        return _("First die"), _("Second die")

    def dice_action(self) -> Action | None:
        """What a click on the dice does."""
        if self.must_pass:
            return self.host.move_action(PASS_TEXT, pgettext("dice", "Pass"))
        return self.roll_action(self.rolls[0]) if self.rolls else None

    def dice_caption(self, action: Action | None) -> str:
        return action.label if action else ""

    def roll_action(self, roll: Roll) -> Action:
        if len(self.rolls) == 1:
            return self.host.move_action(roll.text, pgettext("dice", "Throw"), "die")
        return self.host.move_action(roll.text, _("Two dice") if roll == ROLL else _("One die"), "die")

    # Showing

    def show(self, match: Match[State, Move]) -> None:
        self.interlude = 0
        super().show(match)
        _step, last_roll = next(self.past_rolls(), (None, None))
        self.tray.rest(last_roll.faces if last_roll else self.dice_to_play() or self._first_throw())
        self._note_moves()

    def _first_throw(self) -> Faces:
        """At the start of a game that has been played, other faces would pass for its first throw."""
        return next((step.move.faces for step in self.match.steps if isinstance(step.move, Roll)), AT_FIRST)

    def animate(self, step: Step[State, Move]) -> None:
        self.interlude = self.interlude_after(step)
        if isinstance(step.move, Roll):
            (self.tray.rest if step.move.is_typed else self.tray.throw)(step.move.faces)
            self.cursor = None  # so that the keyboard starts from something that can be played
        elif self.tray.held:
            self.tray.rest(self.tray.values)
        super().animate(step)
        self._note_moves()

    def past_rolls(self) -> Iterator[tuple[Step[State, Move], Roll]]:
        """The latest first."""
        return ((step, step.move) for step in reversed(self.match.played) if isinstance(step.move, Roll))

    def _note_moves(self) -> None:
        """Whoever has just thrown one die will most likely do so again."""
        moves = () if self.match.outcome or self.picker.paths else self.rules.legal_moves(self.state)
        rolls = [move for move in moves if isinstance(move, Roll)]
        self.rolls = sorted(rolls, key=lambda roll: roll.dice != len(self.tray.values))
        self.must_pass = any(self.rules.move_text(self.state, move) == PASS_TEXT for move in moves)

    @property
    def is_busy(self) -> bool:
        return self.motion.is_busy or self.tray.rolling or self.interlude > 0

    def finish(self) -> None:
        self._end_interlude()
        self.tray.finish()
        super().finish()

    def update(self, seconds: float) -> bool:
        self._guard = max(self._guard - seconds, 0)
        preferences = self.host.services.stack.preferences
        if preferences.reduced_motion and (self.tray.rolling or self.motion.is_busy):
            play(Sound.DIE if self.tray.rolling else self.LANDING)
            self.tray.finish()
            self.motion.finish()
            return True
        return self.advance(seconds if self.tray.held else seconds * preferences.speed)

    def advance(self, seconds: float) -> bool:
        dice_were_moving = self.tray.busy
        self.tray.update(seconds)
        if super().advance(seconds) or dice_were_moving:
            return True
        if 0 < self.interlude <= seconds:
            self._end_interlude()
            return True
        self.interlude = max(self.interlude - seconds, 0)
        return False

    def _end_interlude(self) -> None:
        if self.interlude:
            self.interlude = 0
            self.motion.then(self.layout(self.state, ()))

    def draw_over(self, canvas: Canvas) -> None:
        is_asked = self.host.may_play and not (self.is_busy or self.tray.busy)
        action = self.dice_action() if is_asked else None
        has_keyboard = self.has_keyboard and not self.picker.following()
        is_lit = action is not None and (has_keyboard or self.is_over_dice)
        if is_lit:
            canvas.glow(self.FLOOR, GLOW, 10)
        elif not self.is_busy and self.hint in (PASS_TEXT, *(roll.text for roll in self.rolls)):
            mark_area(canvas, self.FLOOR, 10, Mark.HINT)
        dimmed = () if self.tray.busy or (is_lit and self.rolls) else self.spent()
        self.tray.draw(canvas.surface, canvas.origin, canvas.scale, self.finishes(), dimmed)
        if is_asked and (caption := self.dice_caption(action)):
            draw_caption(canvas, self.tray, caption)

    # Input

    def hover(self, point: Vector2 | None) -> None:
        self.is_over_dice = point is not None and self.FLOOR.collidepoint(point)
        super().hover(point)

    def press(self, point: Vector2) -> None:
        if not self.host.may_play or (self._guard and self.FLOOR.collidepoint(point)):
            return
        was_rolling = self.tray.rolling
        self.finish()
        if not self.FLOOR.collidepoint(point):
            self.press_board(point)
        elif self.rolls:
            self.tray.pick_up(point, self.rolls[0].dice)
        elif not was_rolling:  # the second half of a double click must not pass a throw that nobody saw
            self.touch_dice()
            self._guard = DOUBLE_PRESS if self.rolls else 0  # nor throw for the next player

    def press_board(self, point: Vector2) -> None:
        super().press(point)

    def touch_dice(self) -> None:
        action = self.dice_action()
        if action and action.do:
            action.do()
        elif self.dice_to_play():
            self.host.refuse(self.rules.unfinished(self.state, self.picker.path))
        else:
            self.host.repeat_prompt()

    def drag(self, point: Vector2) -> None:
        self.tray.shake(point)
        super().drag(point)

    def release(self, point: Vector2) -> None:
        if self.tray.held:
            self.tray.let_go()
            self.touch_dice()
        else:
            self.release_board(point)

    def release_board(self, point: Vector2) -> None:
        super().release(point)

    def interrupt(self) -> None:
        if self.tray.held:
            self.tray.rest(self.tray.values)
        super().interrupt()

    def key(self, key: Key) -> bool:
        if key.code not in ENTER or not self.host.may_play:
            return super().key(key)
        if self.tray.rolling and not self.rolls:
            self.finish()
        elif self.picker.following():
            super().key(key)
        else:
            self.interrupt()
            self.finish()
            self.touch_dice()
        return True

    def type(self, text: str) -> None:
        if text in DIGITS and self.host.may_play and self.rolls:
            self.ask_real_dice().type(text)

    def ask_real_dice(self) -> RealDice:
        self.finish()
        stack = self.host.services.stack
        card = RealDice(stack, self.die_names(), [roll.dice for roll in self.rolls], self.host.play)
        stack.open(card)
        return card

    def input_script(self, text: str) -> Iterator[PointerStep | str]:
        roll, action = parse_roll(text), self.dice_action()
        if roll and roll.is_typed:
            yield REAL_DICE
            yield from [f"dice:{roll.dice}"] if len(self.rolls) > 1 else []
            yield from (f"die{die}:{value}" for die, value in enumerate(roll.faces, 1))
            yield CONFIRM
        elif action and action.name == text:
            yield PointerStep(self.FLOOR.center, is_down=False, seconds=DOUBLE_PRESS if self._guard else 0)
            yield from click(self.FLOOR.center)
        else:
            yield from super().input_script(text)
