"""Mancala: empty a cup, sow its stones round the board, and fill your store."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from jeux.core.errors import BadPosition, unreadable_move, unreadable_position
from jeux.core.language import N_, _
from jeux.core.move_paths import MovePath, PathRules
from jeux.core.options import Option
from jeux.core.outcome import Outcome
from jeux.games import mancala
from jeux.games.mancala.board import CUPS, CUPS_A_SIDE, PITS_A_SIDE, STORES, next_pit, opposite, owner

STONES_A_CUP = 4
STONES = 2 * CUPS_A_SIDE * STONES_A_CUP
ANY, EMPTY = "any", "empty"

Move = int  # the pit that is emptied


@dataclass(frozen=True)
class State:
    pits: tuple[int, ...]  # the stones in each
    to_act: int

    @property
    def stores(self) -> tuple[int, ...]:
        return tuple(self.pits[store] for store in STORES)


@dataclass(frozen=True)
class Sowing:
    """All that a move does, in the order in which it happens."""

    sown: tuple[int, ...]  # the pit in which each stone falls
    captured: dict[int, int]  # by cup, the stones that then go to the mover's store
    swept: dict[int, int]  # by cup, the stones that go to its owner's store as the game ends
    extra_turn: bool
    after: State


def has_empty_side(pits: Sequence[int]) -> bool:
    return any(not any(pits[cup] for cup in side) for side in CUPS)


class MancalaRules(PathRules[State, Move]):
    GAME = mancala.GAME
    OPEN_START = True
    OPTIONS = (
        Option(
            "extra_turn", N_("A last stone in your store gives another move"), booklet=False, classic=True
        ),
        Option(
            "capture",
            N_("The last stone captures"),
            booklet=ANY,
            classic=EMPTY,
            choices={ANY: N_("In any cup of yours"), EMPTY: N_("In an empty cup of yours")},
        ),
        Option(
            "sweep", N_("At the end, players store what is left on their side"), booklet=False, classic=True
        ),
    )

    def start(self) -> State:
        side = (STONES_A_CUP,) * CUPS_A_SIDE + (0,)
        return State(side * 2, to_act=0)

    def legal_moves(self, state: State) -> list[Move]:
        if has_empty_side(state.pits):
            return []
        return [cup for cup in CUPS[state.to_act] if state.pits[cup]]

    def apply(self, state: State, move: Move) -> State:
        return self.sowing(state, move).after

    def sowing(self, state: State, move: Move) -> Sowing:
        seat, pits = state.to_act, list(state.pits)
        sown = _sow(pits, move)
        captured = self._captured(pits, sown[-1]) if sown[-1] in CUPS[seat] else {}
        for cup in captured:
            _store(pits, cup, seat)
        swept = self._sweep(pits)
        extra_turn = self.options["extra_turn"] and sown[-1] == STORES[seat] and not has_empty_side(pits)
        after = State(tuple(pits), seat if extra_turn else 1 - seat)
        return Sowing(sown, captured, swept, extra_turn, after)

    def _captured(self, pits: list[int], last: int) -> dict[int, int]:
        facing = opposite(last)
        if not pits[facing]:
            return {}
        if self.options["capture"] == ANY:
            return {facing: pits[facing]}
        return {facing: pits[facing], last: 1} if pits[last] == 1 else {}

    def _sweep(self, pits: list[int]) -> dict[int, int]:
        if not (self.options["sweep"] and has_empty_side(pits)):
            return {}
        swept = {cup: pits[cup] for side in CUPS for cup in side if pits[cup]}
        for cup in swept:
            _store(pits, cup, owner(cup))
        return swept

    def outcome(self, state: State) -> Outcome | None:
        if not has_empty_side(state.pits):
            return None
        pits = list(state.pits)
        self._sweep(pits)  # a position text may show the end before its sweep
        scores = tuple(pits[store] for store in STORES)
        if scores[0] == scores[1]:
            return Outcome((), scores, N_("equal stores"))
        return Outcome((scores.index(max(scores)),), scores, N_("fuller store"))

    def end_early(self, state: State, ending: str) -> tuple[State, Outcome | None]:
        after, outcome = super().end_early(state, ending)
        return after, outcome and replace(outcome, scores=state.stores)

    def paths(self, state: State) -> dict[MovePath, Move]:
        return {(cup,): cup for cup in self.legal_moves(state)}

    def refusal(self, state: State, path: MovePath) -> str:
        if path[-1] in STORES:
            return _("Stones in a store stay there: choose one of your cups.")
        if path[-1] not in CUPS[state.to_act]:
            return _("This cup is your opponent's: choose one on your side.")
        return _("This cup is empty: there is nothing to sow.")

    def move_text(self, state: State, move: Move) -> str:
        return str(move % PITS_A_SIDE + 1)

    def parse_move(self, state: State, text: str) -> Move:
        if not re.fullmatch("[1-6]", text):
            raise unreadable_move(text, "1, 2… 6")
        return self.move_along(state, (CUPS[state.to_act][int(text) - 1],))

    def position_text(self, state: State) -> str:
        sides = state.pits[:PITS_A_SIDE], state.pits[PITS_A_SIDE:]
        board = "/".join(",".join(map(str, side)) for side in sides)
        return f"{board} {state.to_act + 1}"

    def parse_position(self, text: str) -> State:
        side = ",".join(["([0-9]{1,2})"] * PITS_A_SIDE)
        found = re.fullmatch(rf"{side}/{side}\s+([12])", text)
        if not found:
            raise unreadable_position(self.position_text(self.start()))
        *pits, player = map(int, found.groups())
        if sum(pits) != STONES:
            raise BadPosition(_("The cups and stores hold 48 stones in all, not {count}.", count=sum(pits)))
        return State(tuple(pits), player - 1)


def _sow(pits: list[int], cup: int) -> tuple[int, ...]:
    in_hand, pits[cup] = pits[cup], 0
    sown, pit = [], cup
    for _stone in range(in_hand):
        pit = next_pit(pit, owner(cup))
        pits[pit] += 1
        sown.append(pit)
    return tuple(sown)


def _store(pits: list[int], cup: int, seat: int) -> None:
    pits[STORES[seat]] += pits[cup]
    pits[cup] = 0
