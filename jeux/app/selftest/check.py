"""`jeux --check`: each game is played to its end through the real screens, with mouse events."""

import logging
import tempfile
import traceback
from dataclasses import replace
from functools import partial
from pathlib import Path

from jeux import catalog
from jeux.ai import tasks
from jeux.app.app import App
from jeux.app.selftest.robot import Robot, Stuck, unseen_surface
from jeux.core.language import _, current_language, ngettext
from jeux.core.match import AnyMatch
from jeux.core.player import Player

OUR_LEVEL, THEIR_LEVEL = 4, 1  # a strong player against a weak one makes a short game
THOUGHT = 0.02  # seconds
PICTURE_AFTER = 8  # of our own moves; a shorter game is pictured before its last
MOST_MOVES = 3000  # of our own: a game that needs more is taken never to end


class _Intolerant(logging.Handler):
    """What the app would log and get over, such as a worker that cannot start, fails the check."""

    def emit(self, record: logging.LogRecord) -> None:
        raise Stuck(record.getMessage())


def check(pictures: Path | None) -> bool:
    """Prints a line for each game. True if all ended."""
    with tempfile.TemporaryDirectory() as folder:
        app = App(unseen_surface(), Path(folder), current_language())
        log, intolerant = logging.getLogger("jeux"), _Intolerant(logging.WARNING)
        log.addHandler(intolerant)
        try:
            ended = [_report(Robot(app), game_id, pictures) for game_id in catalog.GAMES]
        finally:
            log.removeHandler(intolerant)
            app.close()
    return all(ended)


def _report(robot: Robot, game_id: str, pictures: Path | None) -> bool:
    try:
        match = play_through(robot, game_id, pictures and pictures / f"{game_id}.png")
    except Exception as error:
        traceback.print_exc()
        print(f"{game_id:16}", _("FAILED"), repr(error), flush=True)
        return False
    moves = ngettext("{count} move", "{count} moves", match.cursor)
    print(f"{game_id:16} ok  {moves}, {_(match.outcome.reason) if match.outcome else ''}", flush=True)
    return True


def play_through(robot: Robot, game_id: str, picture: Path | None = None) -> AnyMatch:
    """From the home screen to the end of a game, against the computer where the game needs an opponent."""
    settings = robot.app.settings
    usual = settings.setup(game_id)
    opponents = [Player(level=THEIR_LEVEL)] * (len(usual.players) - 1)
    settings.save_setup(replace(usual, players=(Player(), *opponents)))
    robot.app.go_home()
    robot.click(game_id, "play")
    match = robot.controller.match
    robot.settle()
    for move in range(MOST_MOVES):
        if match.outcome:
            robot.look()
            return match
        if picture and move <= PICTURE_AFTER:
            robot.screenshot(picture)
        robot.play(_our_move(robot, match))
    raise Stuck("The game does not end.")


def _our_move(robot: Robot, match: AnyMatch) -> str:
    """From the worker: the window's own process never thinks."""
    task = partial(tasks.reply, robot.controller.bot, match.rules, match.state, OUR_LEVEL, seconds=THOUGHT)
    question = robot.app.worker.ask(task)
    robot.wait_until(lambda: question.is_settled)
    if question.answer is None:
        raise Stuck("The worker gives no move.")
    return question.answer
