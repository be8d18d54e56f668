"""Help as it is given at the table: what is said, the peg that is pointed out, the solution being played."""

from jeux.core.language import _, ngettext
from jeux.core.puzzles.stars import Aid
from jeux.games.triangle.board import Jump
from jeux.games.triangle.goal import LEAVE_ONE
from jeux.games.triangle.puzzles.hints import Hints
from jeux.games.triangle.screens.attempt import TriangleAttempt
from jeux.ui.puzzles.help_card import Degree
from jeux.ui.scenes.host import SceneHost
from jeux.ui.widgets.buttons import Action

BEAT = 0.7  # seconds for which each jump of a solution is shown before it is made


class HintPlayer:
    def __init__(self, host: SceneHost, attempt: TriangleAttempt) -> None:
        self.host, self.attempt, self.match = host, attempt, attempt.match
        self.help = Hints(attempt.match)
        self.words = ""
        self.peg: int | None = None
        self.offers_way_back = False
        self.jumps: list[Jump] = []  # of the solution, still to be played
        self._clock = 0.0

    def clear(self) -> None:
        self.words, self.peg, self.offers_way_back, self.jumps, self._clock = "", None, False, [], 0

    def degrees(self) -> list[Degree]:
        solvable = Degree(
            Action("solvable", _("Can this still be solved?"), self.tell_if_solvable), Aid.NUDGE
        )
        back = Degree(Action("go back", _("Back to before the mistake"), self.go_back), Aid.NUDGE)
        peg = Degree(Action("peg", _("Which peg should jump?"), self.point_out_peg), Aid.CLUE)
        solution = Degree(Action("solution", _("Play the whole solution"), self.play_solution), Aid.SOLUTION)
        if self.match.outcome:
            return [back, solution]
        if self.match.cursor:
            return [solvable, back, peg, solution]
        # Before the first jump there is no mistake, and any puzzle can be solved.
        return [solvable, peg, solution] if self.attempt.is_free_play else [peg, solution]

    def tell_if_solvable(self) -> None:
        self._give(Aid.NUDGE)
        if self.help.can_be_solved():
            self.words = _("Yes, the goal can still be met. Keep going!")
        else:
            self.words, self.offers_way_back = self._bad_news(), bool(self._jumps_astray())

    def go_back(self) -> None:
        astray = self._jumps_astray()
        if not astray:
            self.tell_if_solvable()
            return
        self.host.go_to(self.match.cursor - astray)
        self._give(Aid.NUDGE)
        self.words = ngettext(
            "{count} jump taken back. From here, the goal can be met.",
            "{count} jumps taken back. From here, the goal can be met.",
            astray,
        )

    def point_out_peg(self) -> None:
        if peg := self.help.peg_to_move():
            self._give(Aid.CLUE)
            self.words, self.peg = _("Jump with the ringed peg, the one in hole {hole}.", hole=peg), peg
        else:
            self.tell_if_solvable()

    def play_solution(self) -> None:
        self.go_back()
        if jumps := self.help.solution():
            self._give(Aid.SOLUTION)
            self.words, self.jumps = _("Watch: here is a solution."), jumps

    def update(self, seconds: float) -> bool:
        """Let time pass on a board that is still. True if a jump was made."""
        if not self.jumps:
            return False
        self._clock += seconds
        if self._clock < BEAT:
            return False
        words, (jump, *rest) = self.words, self.jumps
        self.host.play(self.match.rules.move_text(self.match.state, jump))
        self.words, self.jumps = words, rest
        return True

    def _give(self, aid: Aid) -> None:
        self.clear()
        self.host.refuse("")
        self.attempt.take(aid)

    def _jumps_astray(self) -> int:
        """How many were made since the goal could last be met."""
        cursor = self.help.last_solvable()
        return 0 if cursor is None else self.match.cursor - cursor

    def _bad_news(self) -> str:
        if self.attempt.is_free_play and self.attempt.puzzle.goal == LEAVE_ONE:
            return _("No: from here, {count} pegs at least will be left.", count=self.help.fewest_pegs())
        return _("No: from here, the goal cannot be met.")
