"""What the tests of the player's data share."""

import pygame as pg

import jeux
from jeux import catalog
from jeux.core.match import Match
from jeux.core.player import Player
from jeux.database import statistics

WIN_FOR_X = ("a1", "a2", "b1", "b2", "c1")


def kept(saved_games, *moves, game="morris", match=None, names=()):
    """A match that is saved after each move, as at the table."""
    match = match or Match(catalog.rules(game)(), players=[Player(name) for name in names])
    for move in moves:
        match.play(move)
        saved_games.save(match)
    saved_games.flush()
    return match


def answer(store, query):
    answers = []
    store.ask(query, answers.append)
    store.wait_for_answers()
    return answers[0]


def fetched(saved_games, match_id):
    found = []
    saved_games.fetch(match_id, found.append)
    saved_games.store.wait_for_answers()
    return found[0] and saved_games.replay(found[0])


def tallies(store):
    """Won, drawn and lost, by game, name and opponent."""
    found = answer(store, statistics.tallies)
    return {(tally.game, tally.name, tally.against): (tally.won, tally.drawn, tally.lost) for tally in found}


def on_disk(folder):
    """The moves of each game in the database, the oldest game first."""
    return [list(match.moves) for match in jeux.read(folder / "jeux.db")]


def texts(steps):
    return [step.text for step in steps]


def retype(robot, field, text):
    robot.click(field)
    robot.press(pg.K_BACKSPACE, command=True)
    robot.type(text)


def type_in(robot, *names):
    """On a card with seats, put these people in place of whoever is there."""
    for seat in reversed(range(len(robot.stack.top.roster.players))):
        if f"leave:{seat}" in robot.controls():
            robot.click(f"leave:{seat}")
    for seat, name in enumerate(names):
        robot.click(f"name:{seat}" if f"name:{seat}" in robot.controls() else "add person")
        robot.type(name)


def start_between(robot, *names, game="tictactoe"):
    """With no names, between those who are already seated."""
    robot.app.go_home()
    robot.click(game)
    if names or not all(player.is_person for player in robot.stack.top.roster.players):
        type_in(robot, *names)
    robot.click("play")
