"""What holds in every game, checked on seeded random games."""

import re
from collections import Counter
from random import Random

import pytest

import jeux
from jeux import catalog
from jeux.core.match import Match
from jeux.core.options import BOOKLET, RULE_SETS
from jeux.core.record import read_record, write_record

LONGEST = 3000
MOVES_TRIED = 4  # of the legal ones, in each position

# A whole heap is slow to clear at random, so only one game starts from the drop.
FEW_STICKS = (
    "black -90,0,1.5 90,0,1.5;blue 0,-60,6 0,119.94,1.5;red 40,-60,6 40,119.94,1.5;"
    "green -90,-80,1.5 90,-80,1.5;yellow -90,-83,1.5 90,-83,1.5"
)
TABLES = [
    *((game, rule_set, None, None) for game in jeux.GAMES if game != "mikado" for rule_set in RULE_SETS),
    *(("chinesecheckers", BOOKLET, players, None) for players in (3, 5)),
    *(("shutthebox", BOOKLET, players, None) for players in (1, 3, 99)),
    *(("mikado", rule_set, players, FEW_STICKS) for rule_set in RULE_SETS for players in (1, 6)),
    ("mikado", BOOKLET, 2, None),
]


def shown(rules, state):
    """The board in a position text."""
    return rules.position_text(state).split()[0]


def captures(steps):
    return sum(step.text.count("x") for step in steps)


# What no move changes: the pieces that are left, with those that the moves so far have taken.
PIECES = {
    "chess": lambda rules, state, steps: len(state.board.piece_map()) + captures(steps),
    "checkers": lambda rules, state, steps: len(state.mine | state.theirs) + captures(steps),
    "backgammon": lambda rules, state, steps: [sum(side) for side in state.checkers],
    "mancala": lambda rules, state, steps: sum(map(int, re.findall("[0-9]+", shown(rules, state)))),
    "mikado": lambda rules, state, steps: (
        Counter(state.bundle if state.is_before_drop else (stick.colour for stick in state.heap))
        + Counter(sum(state.won, ()))
    ),
    "morris": lambda rules, state, steps: (
        len(state.mine | state.theirs) + sum(state.in_hand) + captures(steps)
    ),
    "tictactoe": lambda rules, state, steps: shown(rules, state).count(".") + len(steps),
    "triangle": lambda rules, state, steps: shown(rules, state).count("o") + len(steps),
    "shutthebox": lambda rules, state, steps: (
        sum(state.free) + sum(sum(step.move.numbers) for step in this_turn(state, steps) if not step.result)
    ),
    "chinesecheckers": lambda rules, state, steps: Counter(shown(rules, state)),
}


def this_turn(state, steps):
    return [step for step in steps if step.seat == state.to_act]


def random_move(match, luck):
    rules, state = match.rules, match.state
    if match.rules.GAME.id == "chinesecheckers" and luck.random() < 0.9:
        # Pegs that only wander never get home. This level does not search, so time is no matter.
        return rules.move_text(state, catalog.bot("chinesecheckers")(rules, luck).choose(state, 3, 60))
    moves = match.legal_moves()
    lifts = [move for move in moves if move.startswith("lift")]
    if lifts and luck.random() < 0.8:
        return lifts[-1]  # the last stick to fall lies on top, and a game of faults is slow to simulate
    # A double that is dropped would cut most games of backgammon short.
    return "take" if "take" in moves and luck.random() < 0.9 else luck.choice(moves)


def check_texts(match, luck):
    rules, state = match.rules, match.state
    text = rules.position_text(state)
    assert rules.position_text(rules.parse_position(text)) == text
    moves = rules.legal_moves(state)
    assert len({rules.move_text(state, move) for move in moves}) == len(moves) > 0
    for move in luck.sample(moves, min(MOVES_TRIED, len(moves))):
        assert rules.parse_move(state, rules.move_text(state, move)) == move


def check_end(match):
    outcome, seats = match.outcome, range(match.rules.players)
    assert outcome
    assert (match.to_act, match.legal_moves(), len(outcome.scores)) == (None, [], len(seats))
    assert set(outcome.winners) <= set(seats)


@pytest.mark.parametrize(
    ("game", "rule_set", "players", "position"), TABLES, ids=lambda value: str(value).split()[0]
)
def test_a_random_game(game, rule_set, players, position):
    luck = Random(f"{game} {rule_set} {players}")
    rules = catalog.rules(game)(players, rule_set)
    match = Match(rules, position, seed=luck.getrandbits(32))
    count = PIECES.get(game)  # a new game may have nothing to count
    pieces = count and count(rules, match.state, [])
    positions = []
    while not match.outcome and match.cursor < LONGEST:
        assert match.to_act in range(rules.players)
        check_texts(match, luck)
        positions.append((rules.position_text(match.state), match.to_act))
        move = random_move(match, luck)
        assert match.play(move).text == move
        assert not count or count(rules, match.state, match.played) == pieces
    check_end(match)

    back = read_record(write_record(match).encode(), catalog.rules)
    assert (back.steps, back.outcome, write_record(back)) == (match.steps, match.outcome, write_record(match))

    for before in reversed(positions):
        assert match.undo()
        assert (rules.position_text(match.state), match.to_act) == before
    assert not match.undo()
