"""The computer at nine men's morris."""

from dataclasses import replace
from typing import ClassVar

from jeux.ai.search_bot import SearchBot, SearchLevel
from jeux.core.language import _, ngettext
from jeux.games.morris.board import NEIGHBOURS
from jeux.games.morris.fastboard import MorrisBoard
from jeux.games.morris.rules import FEWEST_MEN, Move, State, in_mill


class MorrisBot(SearchBot[State, Move]):
    LEVELS: ClassVar = {
        1: SearchLevel(depth=0, noise=45),
        2: SearchLevel(depth=1, noise=30, downgrade_rate=0.15),
        3: SearchLevel(depth=2, noise=20, downgrade_rate=0.1),
        4: SearchLevel(depth=4, nodes=1500, noise=8),
        5: SearchLevel(noise=2),
    }
    CLEAR_LEAD = 120
    # A mill can be put off for several moves, so a value swings more here than in the other games.
    CLEAR_LOSS = 0.17
    AGREEING_DEPTHS = 4

    def board(self, state: State) -> MorrisBoard:
        return MorrisBoard(self.rules.options["flying"])

    def explain(self, state: State, move: Move) -> str:
        after = self.rules.apply(state, move)
        if after.men_left(after.to_act) < FEWEST_MEN:
            return _("This move closes a mill, and leaves your opponent with only two men.")
        if not self.rules.legal_moves(after):
            return _("This move leaves your opponent with no move.")
        if in_mill(after.theirs, move.target):
            return _("This move closes a mill.")
        if move.target in self._threats(state, 1 - state.to_act):
            return _("This move blocks a mill that your opponent was about to close.")
        threats = self._threats(after, state.to_act)
        if threats - self._threats(state, state.to_act):
            if len(threats) > 1:
                return _("This move threatens to close a mill in more than one place.")
            if move.origin in threats and in_mill(state.mine, str(move.origin)):
                return _("This move opens a mill, so as to close it again.")
            return _("This move threatens to close a mill.")
        return _describe_room(state, after, move.target)

    def _threats(self, state: State, seat: int) -> set[str]:
        """The points on which that seat would close a mill, if it were its turn."""
        return {move.target for move in self.rules.legal_moves(replace(state, to_act=seat)) if move.removed}


def _describe_room(state: State, after: State, target: str) -> str:
    for point in state.theirs.intersection(NEIGHBOURS[target]):
        if not any(map(after.is_free, NEIGHBOURS[point])):
            return _("This move takes the last free point beside one of your opponent's men.")
    room = sum(map(after.is_free, NEIGHBOURS[target]))
    if not room:
        return _("This move fills a point that is surrounded by men.")
    return ngettext(
        "This move takes a point with {count} free neighbour.",
        "This move takes a point with {count} free neighbours.",
        room,
    )
