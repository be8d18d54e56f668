"""The opening book: a few well-known lines, so that a game begins as it would in a club."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache

import chess

from jeux.games.chess.rules import State

OPENINGS = {
    "Ruy Lopez": "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6",
    "Ruy Lopez, exchange": "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6",
    "Italian": "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O",
    "Two knights": "e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Be7 O-O O-O",
    "Scotch": "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5 Be3 Qf6 c3 Nge7",
    "Four knights": "e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4 O-O O-O",
    "Petroff": "e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 d4 d5 Bd3 Nc6",
    "Vienna": "e4 e5 Nc3 Nf6 Bc4 Nc6 d3 Bb4",
    "Sicilian, Najdorf": "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e5 Nb3 Be7",
    "Sicilian, Taimanov": "e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6 Nc3 Qc7",
    "Sicilian, Alapin": "e4 c5 c3 d5 exd5 Qxd5 d4 Nf6 Nf3 e6",
    "French, classical": "e4 e6 d4 d5 Nc3 Nf6 Bg5 Be7 e5 Nfd7",
    "French, advance": "e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6",
    "Caro-Kann": "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5 Ng3 Bg6",
    "Scandinavian": "e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6 Nf3 c6",
    "Queen's gambit declined": "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 h6",
    "Queen's gambit accepted": "d4 d5 c4 dxc4 Nf3 Nf6 e3 e6 Bxc4 c5 O-O a6",
    "Slav": "d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4 a4 Bf5 e3 e6 Bxc4 Bb4",
    "London": "d4 d5 Nf3 Nf6 Bf4 c5 e3 Nc6",
    "Nimzo-Indian": "d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5 Nf3 c5",
    "Queen's Indian": "d4 Nf6 c4 e6 Nf3 b6 g3 Bb7 Bg2 Be7 O-O O-O",
    "King's Indian": "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5",
    "English": "c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5 cxd5 Nxd5 Bg2 Nb6",
    "English, symmetrical": "c4 c5 Nf3 Nf6 Nc3 Nc6 g3 g6 Bg2 Bg7",
    "Réti": "Nf3 d5 g3 Nf6 Bg2 e6 O-O Be7",
}


def book_moves(state: State) -> list[chess.Move]:
    """Each as many times as there are openings that play it here. No house rule forbids any of them."""
    return _book().get(state.key, [])


@cache
def _book() -> dict[Hashable, list[chess.Move]]:
    book = defaultdict(list)
    for line in OPENINGS.values():
        board = chess.Board()
        for text in line.split():
            key = State(board).key
            book[key].append(board.push_san(text))
    return book
