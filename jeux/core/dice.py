"""Rolls, whether the game's seed decides them or a player types in what real dice showed."""

import re
from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import cast

from jeux.core.chance import FACES, Chance
from jeux.core.errors import IllegalMove
from jeux.core.language import _
from jeux.core.move_paths import PathRules
from jeux.core.outcome import Outcome
from jeux.core.rules import Move, State

Faces = tuple[int, ...]

WORDS = {2: "roll", 1: "roll1"}  # by the number of dice


@dataclass(frozen=True)
class Roll:
    dice: int = 2
    faces: Faces = ()  # none until the dice have fallen
    is_typed: bool = False

    @property
    def text(self) -> str:
        word = WORDS[self.dice]
        return f"{word} {faces_text(self.faces)}" if self.is_typed else word


ROLL, ROLL_ONE = Roll(dice=2), Roll(dice=1)


def faces_text(faces: Faces) -> str:
    return "-".join(map(str, faces))


def parse_faces(text: str) -> Faces:
    """The faces of `6-2` or `4`. There are none if the text is no throw."""
    if not re.fullmatch(f"[1-{FACES}](-[1-{FACES}])?", text):
        return ()
    return tuple(map(int, text.split("-")))


def parse_roll(text: str) -> Roll | None:
    """The roll that a text names, or None if it is another kind of move."""
    word, *typed = text.lower().split() or [""]
    roll = next((roll for roll in (ROLL, ROLL_ONE) if roll.text == word), None)
    if roll is None or not typed:
        return roll
    return Roll(roll.dice, _faces_of(roll, " ".join(typed)), is_typed=True)


def _faces_of(roll: Roll, text: str) -> Faces:
    faces = parse_faces(text)
    if len(faces) != roll.dice:
        example = Roll(roll.dice, (6, 2)[: roll.dice], is_typed=True)
        raise IllegalMove(_("Each die shows 1 to 6. Write the throw like {example}.", example=example.text))
    return faces


class DiceRules(PathRules[State, Move]):
    """Rules that have `Roll` among their moves."""

    @abstractmethod
    def cut_short(self, state: State, moves_left: int) -> Outcome | None:
        """How a game ends if it must do so now, with only so many moves left before the limit."""

    def throw(self, state: State, roll: Roll, chance: Chance) -> Faces:
        """The faces that the seed gives."""
        return chance.dice(roll.dice)

    def result_of(self, state: State, move: Move, chance: Chance) -> str | None:
        # A typed roll has a result too, so that it counts in the numbering of the throws.
        if not isinstance(move, Roll):
            return None
        return faces_text(move.faces or self.throw(state, move, chance))

    def with_result(self, state: State, move: Move, result: str) -> Move:
        if not isinstance(move, Roll):
            return super().with_result(state, move, result)
        faces = _faces_of(move, result)
        if move.is_typed and faces != move.faces:
            raise IllegalMove(_("These are not the dice that were typed."))
        return cast(Move, replace(move, faces=faces))
