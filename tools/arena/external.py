"""Other people's programs, as opponents in the arena. They need `pip install .[arena]`, and Stockfish."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

import chess
import chess.engine
import psutil
import pyspiel

from jeux.core.move_paths import MovePath, PathRules
from jeux.games.checkers.board import SIZE, square_at
from jeux.games.chinesecheckers.board import HOLES
from jeux.games.morris.board import POINTS
from tools.arena.matches import Contestant, TimeControl

EXPLORATION, MEMORY_MB = 2.0, 500
TRIAL_SIMULATIONS = 50
POLL_SECONDS = 0.02
STOCKFISH_MAX_DEPTH = 245


def _numbers(action: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]+", action)]


def _checkers_squares(action: str) -> MovePath:
    names = re.findall("([a-h])([1-8])", action)
    return tuple(square_at(int(rank) - 1, SIZE - 1 - "abcdefgh".index(file)) for file, rank in names)


def _stays_in_goal(rules: Any, state: Any, path: MovePath) -> bool:
    goal = rules.goal(state.to_act)
    return path[0] not in goal or path[-1] in goal


@dataclass(frozen=True)
class OpenSpielGame:
    """A game of ours as OpenSpiel has it."""

    name: str
    places: Callable[[str], MovePath]  # those that one of its actions names
    one_action: bool = False  # otherwise a move lasts until the other player's turn
    missing_rule: Callable[[Any, Any, MovePath], bool] | None = None  # one of ours, which a move must keep to


OPEN_SPIEL_GAMES = {
    "checkers": OpenSpielGame("checkers", _checkers_squares),
    "morris": OpenSpielGame(
        "nine_mens_morris", lambda action: tuple(POINTS[index] for index in _numbers(action))
    ),
    "mancala": OpenSpielGame("mancala", lambda action: (int(action) - 1,), one_action=True),
    "chinesecheckers": OpenSpielGame(
        "chinese_checkers",
        lambda action: tuple(HOLES[-1 - index] for index in _numbers(action)),
        missing_rule=_stays_in_goal,
    ),
}


class OpenSpielMcts(Contestant):
    """OpenSpiel's Monte Carlo tree search. It gets the full time for each jump of a chain."""

    def __init__(self, rules: PathRules[Any, Any], time_control: TimeControl, seed: int) -> None:
        self.rules, self.time_control, self.random = rules, time_control, Random(seed)
        self.mapping = OPEN_SPIEL_GAMES[rules.GAME.id]
        self.game = pyspiel.load_game(self.mapping.name)
        self.state = self.game.new_initial_state()
        self.time_bank = 0.0  # the time that it has not used yet, or has overspent
        self.speed = 0.0  # in simulations a second

    def choose(self, state: Any) -> Any:
        theirs, path = self.state.clone(), MovePath()
        while theirs.current_player() == state.to_act and not (path and self.mapping.one_action):
            action, path = self._next_step(state, theirs, path)
            theirs.apply_action(action)
        listed = self.rules.paths(state)
        return listed[path] if path in listed else self.rules.parse_move(state, "-".join(map(str, path)))

    def _next_step(self, state: Any, theirs: Any, path: MovePath) -> tuple[int, MovePath]:
        """The action that it likes best, of those that our rules allow."""
        keeps_to = self.mapping.missing_rule
        for action in self._preferences(theirs):
            longer = self._extended(path, theirs.action_to_string(action))
            if keeps_to is None or keeps_to(self.rules, state, longer):
                return action, longer
        raise RuntimeError(f"OpenSpiel has no move that our rules allow in\n{theirs}")

    def _preferences(self, theirs: Any) -> list[int]:
        """It counts simulations, not seconds: the last search, or an uncharged trial, tells how many fit."""
        if len(theirs.legal_actions()) == 1:
            return list(theirs.legal_actions())
        if not self.speed:
            self._search(theirs, TRIAL_SIMULATIONS)
            self.time_bank = 0
        self.time_bank += self.time_control.seconds
        return self._search(theirs, max(round(self.time_bank * self.speed), TRIAL_SIMULATIONS))

    def _search(self, theirs: Any, simulations: int) -> list[int]:
        seed = self.random.getrandbits(31)
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(self.game, rollouts, EXPLORATION, simulations, MEMORY_MB, False, seed, False)
        started = self.time_control.now()
        tree = bot.mcts_search(theirs)
        spent = self.time_control.now() - started
        self.time_bank, self.speed = self.time_bank - spent, simulations / spent
        by_visits = sorted(tree.children, key=lambda child: child.explore_count, reverse=True)
        return [child.action for child in (tree.best_child(), *by_visits)]

    def _extended(self, path: MovePath, action: str) -> MovePath:
        places = self.mapping.places(action)
        return path + (places[1:] if len(places) > 1 and path else places)

    def observe(self, state: Any, move: Any) -> None:
        wanted = getattr(move, "route", None)
        if wanted is None:
            wanted = next(path for path, known in self.rules.paths(state).items() if known == move)
        path = MovePath()
        while self.state.current_player() == state.to_act and not (path and self.mapping.one_action):
            action, path = self._step_towards(path, wanted)
            self.state.apply_action(action)

    def _step_towards(self, path: MovePath, wanted: MovePath) -> tuple[int, MovePath]:
        for action in self.state.legal_actions():
            longer = self._extended(path, self.state.action_to_string(action))
            if longer == wanted[: len(longer)] and (longer != path or path == wanted):
                return action, longer
        raise RuntimeError(f"OpenSpiel does not allow {wanted} in\n{self.state}")

    def has_stopped(self) -> bool:
        return bool(self.state.is_terminal())


class Stockfish(Contestant):
    """It runs in a process of its own, so it is that process's time that is watched."""

    def __init__(self, path: str, time_control: TimeControl, elo: int) -> None:
        self.time_control = time_control
        self.engine = chess.engine.SimpleEngine.popen_uci(path)
        self.engine.configure({"UCI_LimitStrength": True, "UCI_Elo": elo, "Threads": 1})
        self.process = psutil.Process(self.engine.transport.get_pid())
        self.board = chess.Board()

    def choose(self, state: Any) -> Any:
        if not self.time_control.processor_time:
            return self.engine.play(self.board, chess.engine.Limit(time=self.time_control.seconds)).move
        deadline = self._used() + self.time_control.seconds
        # A limit on depth lets it answer by itself, where it has seen to the end before its time is up.
        with self.engine.analysis(self.board, chess.engine.Limit(depth=STOCKFISH_MAX_DEPTH)) as search:
            while self._used() < deadline and not _has_ended(search):
                time.sleep(POLL_SECONDS)
            search.stop()
            return search.wait().move

    def _used(self) -> float:
        times = self.process.cpu_times()
        return float(times.user + times.system)

    def observe(self, state: Any, move: Any) -> None:
        self.board.push(move)

    def close(self) -> None:
        self.engine.close()


def _has_ended(search: chess.engine.SimpleAnalysisResult) -> bool:
    while not search.would_block():
        if search.next() is None:
            return True
    return False
