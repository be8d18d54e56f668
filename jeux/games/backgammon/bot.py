"""The computer at backgammon. A judge gives the odds of a board, and the stakes say what they are worth."""

from jeux.ai.bot import Bot
from jeux.core.dice import ROLL, Roll
from jeux.core.language import _, ngettext
from jeux.core.player import BEST_LEVEL
from jeux.games.backgammon.engine import eval_bgsage, eval_fallback
from jeux.games.backgammon.engine.equity import AT_THE_START, ME, Stakes
from jeux.games.backgammon.engine.lookahead import Lookahead
from jeux.games.backgammon.engine.odds import Judges, Odds
from jeux.games.backgammon.engine.reasons import reason
from jeux.games.backgammon.model.board import Board, plays
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.rules import Cube, Move, Play

WHIMS = {1: 0.2, 2: 0.16, 3: 0.07, 4: 0.025}  # by how much of the stake a level typically misjudges
WORTH_PLAYING_ON = 0.01  # of the stake: for less hope of a gammon than this, a won game is cashed
LEAST_SECONDS = 0.02


class BackgammonBot(Bot[State, Move]):
    def judges(self) -> Judges:
        return eval_bgsage.judges() or [eval_fallback.judge]

    def choose(self, state: State, level: int, seconds: float) -> Move:
        started = self.clock()
        moves = self.rules.legal_moves(state)
        if len(moves) == 1:
            return moves[0]
        listing = self.clock() - started
        thought = self._thought(
            state, seconds - listing, [eval_fallback.judge_as_a_beginner] if level == 1 else self.judges()
        )
        if state.phase is not TurnPhase.PLAY:
            return self._cube_move(state, level, thought)
        ways = plays(state.play_so_far)
        return Play(ways[self._board(list(ways), level, thought)])

    def _thought(self, state: State, seconds: float, judges: Judges) -> Lookahead:
        stakes = Stakes.of(state, self.rules.options["gammons"], self.rules.options["cube"])
        return Lookahead(judges, stakes, self.clock() + max(seconds, LEAST_SECONDS), self.clock)

    def _board(self, boards: list[Board], level: int, thought: Lookahead) -> Board:
        if wins := [board for board in boards if board.is_won]:
            return wins[0]
        if level >= BEST_LEVEL:
            return thought.best(boards).board
        verdicts = thought.ranked(boards, thought.judges[0])
        return max(verdicts, key=lambda verdict: verdict.worth + self._slip(level, verdicts[0].odds)).board

    def _slip(self, level: int, odds: Odds) -> float:
        """It shrinks as the game is decided, for then it would drown the difference between any two moves."""
        doubt = 4 * odds.win * (1 - odds.win)
        return self.random.gauss(0, WHIMS.get(level, 0) * doubt)

    def _cube_move(self, state: State, level: int, thought: Lookahead) -> Move:
        stakes, odds = thought.stakes, thought.before_the_roll(state.board)
        outlook = thought.after_each_roll(state.board) if level >= BEST_LEVEL else [(1.0, odds)]
        kept = sum(chance * stakes.worth(after) for chance, after in outlook)
        taken = sum(chance * stakes.taken.worth(after) for chance, after in outlook)
        # A weak player doubles late and takes too much. Erring both ways, they would double on a whim.
        taken -= abs(self._slip(level, odds)) * stakes.unit
        if state.phase is TurnPhase.ANSWER:
            return Cube.TAKE if taken < stakes.cashed else Cube.DROP
        is_too_good = kept > stakes.cashed + WORTH_PLAYING_ON * stakes.unit
        return Cube.DOUBLE if stakes.has_use_for_the_cube(ME) and taken >= kept and not is_too_good else ROLL

    def explain(self, state: State, move: Move) -> str:
        if isinstance(move, Play):
            return reason(state.board, move.on(state.board))
        if state.phase is TurnPhase.OPENING:
            return _("Each player throws one die, and the higher starts.")
        odds = self.judges()[0](state.board.turned)
        chance = (odds if state.phase is TurnPhase.ANSWER else odds.turned).win
        percent = min(99, max(1, round(100 * chance)))  # the game is not over
        if isinstance(move, Roll):
            return _("Roll: you have about a {percent}% chance of winning this game.", percent=percent)
        if move is Cube.DOUBLE:
            return _("With about a {percent}% chance of winning, you raise the stake.", percent=percent)
        if move is Cube.TAKE:
            return _("You play on, with about a {percent}% chance of winning.", percent=percent)
        return ngettext(
            "With about a {percent}% chance of winning, you give up {count} point rather than risk more.",
            "With about a {percent}% chance of winning, you give up {count} points rather than risk more.",
            state.stake,
            percent=percent,
        )

    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        """The chances of winning the match, or in open-ended play this game."""
        thought = self._thought(state, seconds, self.judges())
        if state.phase is TurnPhase.OPENING:
            odds = AT_THE_START
        elif state.phase is TurnPhase.PLAY:
            odds = thought.best(plays(state.play_so_far)).odds
        else:
            odds = thought.before_the_roll(state.board)
        stakes = thought.stakes
        if not state.match_to:
            share = odds.win
        elif state.phase is TurnPhase.ANSWER:
            share = min(stakes.cashed, stakes.taken.worth(odds))
        else:
            share = stakes.worth(odds)
        share = min(max(share, 0.0), 1.0)
        return (share, 1 - share) if state.on_roll == 0 else (1 - share, share)
