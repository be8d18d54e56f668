"""Shut the box: throw the dice, cover numbers that add up to the throw, and leave as little as you can."""

import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, permutations

from jeux.core.chance import FACES
from jeux.core.dice import ROLL, ROLL_ONE, DiceRules, Faces, Roll, faces_text, parse_faces, parse_roll
from jeux.core.errors import BadPosition, IllegalMove, unreadable_move, unreadable_position
from jeux.core.language import N_, _, ngettext
from jeux.core.move_paths import MovePath
from jeux.core.options import Option, whole_number
from jeux.core.outcome import TOO_LONG, Outcome, SoloScore
from jeux.core.rules import PASS_TEXT, places_by
from jeux.games import shutthebox

Numbers = frozenset[int]

NUMBERS = Numbers(range(1, 10))
MOST_ROUNDS = 99
LONGEST_TURN = 2 * len(NUMBERS)  # moves: a throw and a cover for each number


@dataclass(frozen=True)
class State:
    free: Numbers
    scores: tuple[tuple[int, ...], ...]  # what each seat left, in each round that they have finished
    throw: Faces = ()  # still to be played
    to_act: int = 0
    round: int = 1

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(scores) for scores in self.scores)


@dataclass(frozen=True)
class Cover:
    numbers: tuple[int, ...]  # the highest first


PASS = Cover(())

Move = Roll | Cover


def rolls(free: Numbers) -> list[Roll]:
    """One die may be thrown once 7, 8 and 9 are covered."""
    return [ROLL, ROLL_ONE] if max(free, default=0) <= FACES else [ROLL]


def covers(free: Numbers, total: int, most_numbers: int) -> list[Cover]:
    ways = _ways_to_make(total)
    return [way for way in ways if len(way.numbers) <= most_numbers and free.issuperset(way.numbers)]


@cache
def _ways_to_make(total: int) -> list[Cover]:
    descending = sorted(NUMBERS, reverse=True)
    choices = (numbers for count in NUMBERS for numbers in combinations(descending, count))
    return [Cover(numbers) for numbers in choices if sum(numbers) == total]


def _lowest_wins(state: State, reason: str) -> Outcome:
    totals = state.totals
    return Outcome(tuple(seat for seat, total in enumerate(totals) if total == min(totals)), totals, reason)


class ShutTheBoxRules(DiceRules[State, Move]):
    GAME = shutthebox.GAME
    ENDINGS = ()
    OPTIONS = (
        Option(
            "most_numbers",
            N_("Numbers covered by one throw"),
            booklet=len(NUMBERS),
            choices={len(NUMBERS): N_("As many as you like"), 2: N_("Two at most")},
            also=whole_number(1, len(NUMBERS)),
        ),
        Option(
            "rounds",
            N_("Rounds"),
            booklet=1,
            choices={1: N_("One round"), 3: N_("Three rounds"), 5: N_("Five rounds")},
            also=whole_number(1, MOST_ROUNDS),
            prominent=True,
        ),
    )

    def start(self) -> State:
        return State(NUMBERS, scores=((),) * self.players)

    def legal_moves(self, state: State) -> list[Move]:
        if not state.throw:
            return [*rolls(state.free)]
        return [*self._covers(state)] or [PASS]

    def _covers(self, state: State) -> list[Cover]:
        if not state.throw:
            return []
        return covers(state.free, sum(state.throw), self.options["most_numbers"])

    def apply(self, state: State, move: Move) -> State:
        if isinstance(move, Roll):
            return replace(state, throw=move.faces)
        state = replace(state, free=state.free.difference(move.numbers), throw=())
        return self._end_turn(state) if move == PASS or not state.free else state

    def _end_turn(self, state: State) -> State:
        """The free numbers are the player's score, and the next player starts on a clear board."""
        scores = list(state.scores)
        scores[state.to_act] += (sum(state.free),)
        state = replace(state, scores=tuple(scores))
        if self._is_over(state):
            return state
        next_seat = (state.to_act + 1) % self.players
        return replace(state, free=NUMBERS, to_act=next_seat, round=len(scores[next_seat]) + 1)

    def _is_over(self, state: State) -> bool:
        rounds: int = self.options["rounds"]
        return len(state.scores[-1]) == rounds

    def outcome(self, state: State) -> Outcome | None:
        if not self._is_over(state):
            return None
        totals = state.totals
        if self.players > 1:
            return _lowest_wins(state, N_("lowest score"))
        if 0 in state.scores[0]:
            return Outcome((0,), totals, N_("box shut"))
        return Outcome((), totals, N_("box left open"))

    def cut_short(self, state: State, moves_left: int) -> Outcome | None:
        """Between two rounds, if the next might not fit, so that all have had as many turns."""
        is_between_rounds = state.to_act == 0 and state.free == NUMBERS and not state.throw
        if moves_left <= 0 or (is_between_rounds and moves_left < self.players * LONGEST_TURN):
            return _lowest_wins(state, TOO_LONG)
        return None

    def places(self, state: State) -> tuple[int, ...]:
        return places_by(state.totals)

    def final_places(self, state: State, outcome: Outcome) -> tuple[int, ...]:
        return self.places(state)

    def solo_score(self, ended: State) -> SoloScore:
        return SoloScore(N_("Lowest score in a round"), min(ended.scores[0]), lowest_wins=True)

    def paths(self, state: State) -> dict[MovePath, Move]:
        return {order: cover for cover in self._covers(state) for order in permutations(cover.numbers)}

    def refusal(self, state: State, path: MovePath) -> str:
        numbers, total = [int(place) for place in path], sum(state.throw)
        most = self.options["most_numbers"]
        if not state.throw:
            return _("Throw the dice first.")
        if numbers[-1] not in state.free or numbers[-1] in numbers[:-1]:
            return _("The {number} is already covered.", number=numbers[-1])
        if sum(numbers) > total:
            return _("That makes {sum}, and you threw only {total}.", sum=sum(numbers), total=total)
        if len(numbers) > most or covers(state.free - {*numbers}, total - sum(numbers), len(NUMBERS)):
            return ngettext(
                "One throw covers {count} number at most.", "One throw covers {count} numbers at most.", most
            )
        missing = total - sum(numbers)
        return _("You would still need {missing}, and the free numbers cannot make it.", missing=missing)

    def unfinished(self, state: State, path: MovePath) -> str:
        return _("The numbers that you cover must add up to {total}.", total=sum(state.throw))

    def move_text(self, state: State, move: Move) -> str:
        if isinstance(move, Roll):
            return move.text
        return "+".join(map(str, move.numbers)) or PASS_TEXT

    def parse_move(self, state: State, text: str) -> Move:
        if roll := parse_roll(text):
            return self._allowed_roll(state, roll)
        if text.lower() == PASS_TEXT:
            return self._allowed_pass(state)
        if not re.fullmatch(r"[1-9](\s*\+\s*[1-9]){0,8}", text):
            raise unreadable_move(text, "roll, 7+3, pass")
        return self.move_along(state, tuple(map(int, re.findall("[1-9]", text))))

    def _allowed_roll(self, state: State, roll: Roll) -> Roll:
        if state.throw:
            raise IllegalMove(_("The dice are already thrown: play them first."))
        if Roll(roll.dice) not in rolls(state.free):
            raise IllegalMove(_("You may throw one die only once 7, 8 and 9 are covered."))
        return roll

    def _allowed_pass(self, state: State) -> Cover:
        if not state.throw:
            raise IllegalMove(_("Throw the dice first."))
        if self._covers(state):
            raise IllegalMove(_("You cannot pass: some free numbers make {total}.", total=sum(state.throw)))
        return PASS

    def position_text(self, state: State) -> str:
        free = "".join(map(str, sorted(state.free))) or "-"
        return f"{free} {faces_text(state.throw)}".strip()

    def parse_position(self, text: str) -> State:
        found = re.fullmatch(r"(?:([1-9]{1,9})|-)(?:\s+(\S+))?", text)
        if not found or (found[2] and not parse_faces(found[2])):
            raise unreadable_position("1259 6-4")
        digits, throw = found[1] or "", parse_faces(found[2] or "")
        state = replace(self.start(), free=Numbers(map(int, digits)), throw=throw)
        if len(state.free) < len(digits):
            raise BadPosition(_("The box has each number only once."))
        if throw and not state.free:
            raise BadPosition(_("Nobody throws once the box is shut."))
        if throw and Roll(len(throw)) not in rolls(state.free):
            raise BadPosition(_("You may throw one die only once 7, 8 and 9 are covered."))
        return state if state.free else self._end_turn(state)
