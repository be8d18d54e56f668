"""Resigning for the stake, a gammon, a backgammon or the whole match."""

import re
from dataclasses import dataclass

from jeux.core.rules import RESIGN, RESIGNATION
from jeux.games.backgammon.model.board import OFF
from jeux.games.backgammon.model.state import GameEnd, State, TurnPhase, Win

OUT_OF_TURN = "opponent resigns"
WORTHS = {"": Win.SINGLE, "gammon": Win.GAMMON, "backgammon": Win.BACKGAMMON, "match": None}


@dataclass(frozen=True)
class Resignation:
    """One that has been accepted. The offer and its refusal are no moves."""

    worth: Win | None = Win.SINGLE  # None for all the points that the winner still needs
    is_out_of_turn: bool = False  # as match files record: the player to act is then the winner

    @property
    def text(self) -> str:
        word = next(word for word, worth in WORTHS.items() if worth is self.worth)
        return f"{OUT_OF_TURN if self.is_out_of_turn else RESIGN} {word}".strip()

    def end(self, state: State) -> GameEnd:
        winner = state.to_act if self.is_out_of_turn else 1 - state.to_act
        points = state.stake * self.worth if self.worth else state.match_to - state.scores[winner]
        return GameEnd(winner, points, RESIGNATION, state.checkers)


def parse_resignation(text: str) -> Resignation | None:
    found = re.fullmatch(rf"({RESIGN}|{OUT_OF_TURN})\b ?({'|'.join(WORTHS)})", " ".join(text.lower().split()))
    return found and Resignation(WORTHS[found[2]], is_out_of_turn=found[1] == OUT_OF_TURN)


def offers(state: State, gammons: bool) -> list[Resignation]:
    """What the player to act may sensibly offer, from the stake up to the most that they could lose."""
    found = []
    for worth in Win:
        found.append(Resignation(worth))
        end = found[-1].end(state)
        ends_the_match = 0 < state.match_to <= state.scores[end.winner] + end.points
        if not gammons or worth is _worst_loss(state) or ends_the_match:
            break
    return found


def _worst_loss(state: State) -> Win:
    checkers = state.checkers[state.to_act]
    # A player who is doubled can drop, which costs only the stake.
    if checkers[OFF] or state.phase is TurnPhase.ANSWER:
        return Win.SINGLE
    return Win.over(checkers) if state.board.is_race else Win.BACKGAMMON
