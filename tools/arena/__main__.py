"""Measure the computer players: level against level, against other programs, and against exact values.

Each score is the share of the points, with its 95% interval. docs/benchmarks.md keeps the results.
It needs: pip install .[arena]
"""

import argparse
import json
import sys
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from jeux import catalog
from jeux.core.options import BOOKLET, CLASSIC, RULE_SETS
from jeux.core.player import BEST_LEVEL, LEVELS
from jeux.games.chess.stockfish import find_stockfish
from tools import ROOT
from tools.arena.matches import Contest, ContestantFactory, OwnPlayer, TimeControl, share_text

GAMES = ("chess", "checkers", "morris", "mancala", "chinesecheckers", "tictactoe")
MANCALA_VALUES = ROOT / "tests" / "data" / "mancala_values.json"
STOCKFISH_ELO = 1800


def levels(arguments: argparse.Namespace) -> None:
    """Each level against the one below."""
    rules = catalog.rules(arguments.game)(arguments.players, arguments.rules)
    time_control = _time_control(arguments, 0.2)
    for level in arguments.level or list(LEVELS)[1:]:
        higher, lower = (partial(OwnPlayer, rules, time_control, one) for one in (level, level - 1))
        title = f"{arguments.game} ({arguments.rules}) for {rules.players}, level {level} against {level - 1}"
        _run_contest(
            title, Contest(rules, higher, lower, arguments.seed), arguments.games or 40, time_control
        )


def rival(arguments: argparse.Namespace) -> None:
    """The best level against Stockfish at chess, and against OpenSpiel's MCTS at the other games."""
    is_chess = arguments.game == "chess"
    options = {"swap": False} if arguments.game == "chinesecheckers" else {}
    rules = catalog.rules(arguments.game)(2, CLASSIC, options)
    time_control = _time_control(arguments, 0.5 if is_chess else 0.2)
    name, opponent = _rival_at(rules, time_control, arguments.elo)
    contest = Contest(
        rules, partial(OwnPlayer, rules, time_control, arguments.level), opponent, arguments.seed
    )
    title = f"{arguments.game}, level {arguments.level} against {name}"
    _run_contest(title, contest, arguments.games or (30 if is_chess else 40), time_control)


def vectors(arguments: argparse.Namespace) -> None:
    """How often the best level finds a best move at mancala, by the exact values of some positions."""
    rules, time_control = catalog.rules("mancala")(2, BOOKLET), _time_control(arguments, 0.5)
    cases = json.loads(arguments.file.read_text(encoding="utf-8"))
    player, found = OwnPlayer(rules, time_control, BEST_LEVEL, arguments.seed), 0
    for case in tqdm(cases, unit="position", leave=False, disable=None):
        state = rules.parse_position(case["position"])
        reached = rules.position_text(rules.apply(state, player.choose(state)))
        found += case["after"][reached] == max(case["after"].values())
    print(f"mancala, {time_control}: a best move in {share_text(found, len(cases))}, {found} of {len(cases)}")


def _rival_at(rules: Any, time_control: TimeControl, elo: int) -> tuple[str, ContestantFactory]:
    from tools.arena import external  # only now: the levels can be measured without OpenSpiel

    if rules.GAME.id != "chess":
        return "OpenSpiel's MCTS", partial(external.OpenSpielMcts, rules, time_control)
    path = find_stockfish() or sys.exit("Stockfish is not installed.")
    return f"Stockfish at {elo}", lambda _seed: external.Stockfish(path, time_control, elo)


def _time_control(arguments: argparse.Namespace, usual_seconds: float) -> TimeControl:
    return TimeControl(
        usual_seconds if arguments.seconds is None else arguments.seconds, not arguments.wall_clock
    )


def _run_contest(title: str, contest: Contest, games: int, time_control: TimeControl) -> None:
    with tqdm(range(games), title, unit="game", leave=False, disable=None) as progress:
        for number in progress:
            contest.play(number)
            progress.set_postfix_str(str(contest.score))
    print(f"{title}, {time_control}: {contest.score}", flush=True)


def main() -> None:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--seconds", type=float, help="for each move")
    common.add_argument("--wall-clock", action="store_true", help="count real time, not processor time")
    common.add_argument("--seed", type=int, default=0)
    parser = argparse.ArgumentParser(prog="python -m tools.arena", description=__doc__)
    commands = parser.add_subparsers(required=True)
    parsers = {}
    for command in (levels, rival, vectors):
        parsers[command] = commands.add_parser(command.__name__, parents=[common], help=command.__doc__)
        parsers[command].set_defaults(command=command)
    parsers[levels].add_argument("game", choices=GAMES)
    parsers[levels].add_argument("--level", type=int, choices=list(LEVELS)[1:], action="append")
    parsers[levels].add_argument("--games", type=int)
    parsers[levels].add_argument("--rules", choices=RULE_SETS, default=BOOKLET)
    parsers[levels].add_argument("--players", type=int, help="the two levels take every other seat")
    parsers[rival].add_argument("game", choices=GAMES[:-1])
    parsers[rival].add_argument("--level", type=int, choices=LEVELS, default=BEST_LEVEL)
    parsers[rival].add_argument("--games", type=int)
    parsers[rival].add_argument("--elo", type=int, default=STOCKFISH_ELO, help="Stockfish's UCI_Elo")
    parsers[vectors].add_argument("--file", type=Path, default=MANCALA_VALUES)
    arguments = parser.parse_args()
    arguments.command(arguments)


if __name__ == "__main__":
    main()
