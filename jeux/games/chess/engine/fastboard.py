"""Chess for the search, on bitboards. python-chess lends its tables of attacks, but is too slow to play on.

A position is the seat to act, its pieces, the other's pieces; the pawns, the knights, the pieces that move
along diagonals, those that move straight (a queen is both) and the kings; the rooks that may still castle,
and the square on which a pawn can be taken en passant.
A move is the square left, above it the square reached, and above that the kind of piece.
"""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import Any, cast

import chess
from chess import BB_SQUARES, BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK

from jeux.ai.search_board import DRAWN, LOST, Position, SearchBoard, bits
from jeux.games.chess.engine.attacks import (
    KING_ATTACKS,
    KNIGHT_ATTACKS,
    PAWN_ATTACKS,
    bishop_attacks,
    is_attacked,
    rook_attacks,
)
from jeux.games.chess.engine.evaluation import evaluate, evaluate_without_threats
from jeux.games.chess.engine.exchange import PIECE_VALUES, loses_material, value_on
from jeux.games.chess.rules import BLACK, WHITE, State

TARGET, KIND = 6, 12  # where these begin in a move
SQUARE = 63
PROMOTED = 8  # added to the kind of piece that a pawn becomes
DELTA_MARGIN = 130  # delta pruning: what a capture might gain besides the piece

FORWARD = (8, -8)
THIRD_RANK = (chess.BB_RANK_3, chess.BB_RANK_6)
SEVENTH_RANK = (chess.BB_RANK_7, chess.BB_RANK_2)
FIRST_RANK = (chess.BB_RANK_1, chess.BB_RANK_8)

PieceAttacks = tuple[int, int, int]  # a piece's kind and square, and the squares that it attacks


class ChessBoard(SearchBoard[State]):
    FUTILITY_MARGIN = 110

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.en_passant: bool = options["en_passant"]
        self.strict_castling: bool = options["strict_castling"]

    def position(self, state: State) -> Position:
        return _position(state.key)

    def earlier_positions(self, state: State) -> list[Position]:
        return [_position(key) for key in state.draw_history.positions]

    evaluate = staticmethod(evaluate)
    evaluate_naively = staticmethod(evaluate_without_threats)

    def terminal_value(self, position: Position) -> int:
        return LOST if self.must_respond(position) else DRAWN

    def must_respond(self, position: Position) -> bool:
        return is_attacked(position, (position[1] & position[7]).bit_length() - 1, position[0])

    def null_move(self, position: Position) -> Position | None:
        seat, mine, theirs, pawns, _knights, _diagonal, _straight, kings, _castling, _en_passant = position
        if not mine & ~pawns & ~kings:
            return None  # pawn endings are full of zugzwang
        return 1 - seat, theirs, mine, *position[3:-1], 0

    def is_mopping_up(self, position: Position) -> bool:
        return position[2].bit_count() == 1

    def moves(self, position: Position) -> tuple[list[int], list[int]]:
        seat, mine, theirs, pawns, _knights, _diagonal, _straight, kings, castling, _en_passant = position
        piece_attacks = _piece_attacks(position)
        tactical, quiet = _captures(position, piece_attacks, theirs)
        occupied = mine | theirs
        free = ~occupied
        checking = _checking_squares((theirs & kings).bit_length() - 1, occupied)
        for kind, origin, attacks in piece_attacks:
            targets = attacks & free
            if targets & checking[kind]:
                safe = _undefended(position, targets & checking[kind])
                tactical += _moves_to(kind, origin, safe)
                targets ^= safe
            quiet += _moves_to(kind, origin, targets)
        one = _advanced(mine & pawns & ~SEVENTH_RANK[seat], seat) & free
        quiet += _pushes(one, FORWARD[seat])
        quiet += _pushes(_advanced(one & THIRD_RANK[seat], seat) & free, 2 * FORWARD[seat])
        if castling & mine:
            quiet += self._castlings(position)
        return tactical, quiet

    def captures(self, position: Position, needed: int) -> list[int]:
        _seat, _mine, victims, pawns, _knights, diagonal, straight, _kings, _castling, _en_passant = position
        needed -= DELTA_MARGIN
        if needed > PIECE_VALUES[ROOK]:
            victims &= straight & diagonal
        elif needed > PIECE_VALUES[KNIGHT]:
            victims &= straight
        elif needed > PIECE_VALUES[PAWN]:
            victims &= ~pawns
        return _captures(position, _piece_attacks(position), victims)[0]

    def _castlings(self, position: Position) -> list[int]:
        seat, mine, theirs, _pawns, _knights, _diagonal, _straight, kings, castling, _en_passant = position
        king = (mine & kings).bit_length() - 1
        moves = []
        for rook in chess.scan_forward(castling & mine):
            if chess.between(king, rook) & (mine | theirs):
                continue
            way = 1 if rook > king else -1
            crossed = range(king, rook if self.strict_castling else king + 2 * way, way)
            if not any(is_attacked(position, square, seat) for square in crossed):
                moves.append(_move(KING, king, king + 2 * way))
        return moves

    def after(self, position: Position, move: int) -> Position | None:
        seat, mine, theirs, pawns, knights, diagonal, straight, kings, castling, crossed = position
        kind, target = move >> KIND, BB_SQUARES[move >> TARGET & SQUARE]
        ends = BB_SQUARES[move & SQUARE] | target
        mine ^= ends
        if target & theirs:
            kept = ~target
            theirs, pawns, knights = theirs & kept, pawns & kept, knights & kept
            diagonal, straight = diagonal & kept, straight & kept
        if kind == PAWN:
            pawns ^= ends
            if target == crossed:
                passer = _advanced(target, 1 - seat)
                theirs, pawns = theirs ^ passer, pawns ^ passer
        elif kind == KING:
            kings ^= ends
            rook_ends = CASTLING_ROOKS.get(move, 0)
            mine, straight, castling = mine ^ rook_ends, straight ^ rook_ends, castling & ~FIRST_RANK[seat]
        else:
            changed = ends
            if kind > PROMOTED:
                kind, pawns, changed = kind - PROMOTED, pawns & ~ends, target
            if kind == KNIGHT:
                knights ^= changed
            else:
                diagonal ^= changed if kind != ROOK else 0
                straight ^= changed if kind != BISHOP else 0
        child = 1 - seat, theirs, mine, pawns, knights, diagonal, straight, kings, castling & ~ends, 0
        if is_attacked(child, (mine & kings).bit_length() - 1, seat):
            return None
        return self._with_en_passant(child, EN_PASSANT_SQUARES[move]) if move in EN_PASSANT_SQUARES else child

    def _with_en_passant(self, position: Position, crossed: int) -> Position:
        """As in the rules, the square that a pawn has crossed counts only if it can be taken there."""
        seat, mine, _theirs, pawns = position[:4]
        takers = PAWN_ATTACKS[1 - seat][crossed] & mine & pawns
        if takers and self.en_passant:
            marked = *position[:-1], BB_SQUARES[crossed]
            if any(self.after(marked, _move(PAWN, taker, crossed)) for taker in chess.scan_forward(takers)):
                return marked
        return position


def _move(kind: int, origin: int, target: int) -> int:
    return origin | target << TARGET | kind << KIND


CASTLING_ROOKS = {
    _move(KING, chess.E1, chess.G1): chess.BB_H1 | chess.BB_F1,
    _move(KING, chess.E1, chess.C1): chess.BB_A1 | chess.BB_D1,
    _move(KING, chess.E8, chess.G8): chess.BB_H8 | chess.BB_F8,
    _move(KING, chess.E8, chess.C8): chess.BB_A8 | chess.BB_D8,
}
EN_PASSANT_SQUARES = {
    _move(PAWN, square - FORWARD[seat], square + FORWARD[seat]): square
    for seat in (WHITE, BLACK)
    for square in chess.scan_forward(THIRD_RANK[seat])
}


def _position(key: Hashable) -> Position:
    *pieces, white, whites_turn, castling, crossed = cast(tuple[Any, ...], key)
    pawns, knights, bishops, rooks, queens, kings = pieces
    black = sum(pieces) ^ white
    sides = (WHITE, white, black) if whites_turn else (BLACK, black, white)
    en_passant = 0 if crossed is None else BB_SQUARES[crossed]
    return *sides, pawns, knights, bishops | queens, rooks | queens, kings, castling, en_passant


def _advanced(pawns: int, seat: int) -> int:
    return pawns >> 8 if seat else pawns << 8


@lru_cache(maxsize=1 << 14)
def _moves_to(kind: int, origin: int, targets: int) -> tuple[int, ...]:
    return tuple(_move(kind, origin, target) for target in chess.scan_forward(targets))


@lru_cache(maxsize=1 << 12)
def _pushes(targets: int, distance: int) -> tuple[int, ...]:
    return tuple(_move(PAWN, target - distance, target) for target in chess.scan_forward(targets))


def _piece_attacks(position: Position) -> list[PieceAttacks]:
    """For each piece of the seat to act, but for its pawns."""
    _seat, mine, theirs, pawns, knights, diagonal, straight, _kings, _castling, _en_passant = position
    occupied = mine | theirs
    piece_attacks = []
    pieces = mine & ~pawns
    while pieces:
        square = pieces.bit_length() - 1
        piece = BB_SQUARES[square]
        pieces ^= piece
        if piece & knights:
            piece_attacks.append((KNIGHT, square, KNIGHT_ATTACKS[square]))
        elif piece & diagonal & straight:
            piece_attacks.append(
                (QUEEN, square, bishop_attacks(square, occupied) | rook_attacks(square, occupied))
            )
        elif piece & diagonal:
            piece_attacks.append((BISHOP, square, bishop_attacks(square, occupied)))
        elif piece & straight:
            piece_attacks.append((ROOK, square, rook_attacks(square, occupied)))
        else:
            piece_attacks.append((KING, square, KING_ATTACKS[square]))
    return piece_attacks


def _checking_squares(king: int, occupied: int) -> dict[int, int]:
    diagonals, lines = bishop_attacks(king, occupied), rook_attacks(king, occupied)
    return {KNIGHT: KNIGHT_ATTACKS[king], BISHOP: diagonals, ROOK: lines, QUEEN: diagonals | lines, KING: 0}


def _undefended(position: Position, squares: int) -> int:
    """Those on which a piece that gives check can be taken by none but the king, who may not dare."""
    kingless = *position[:7], 0, 0, 0
    return sum(bit for bit in bits(squares) if not is_attacked(kingless, bit.bit_length() - 1, position[0]))


def _captures(
    position: Position, piece_attacks: list[PieceAttacks], victims: int
) -> tuple[list[int], list[int]]:
    """Captures and promotions: the good ones in MVV-LVA order, and those that seem to lose material."""
    good, bad = _pawn_captures(position, victims)
    for kind, origin, attacks in piece_attacks:
        targets = attacks & victims
        while targets:
            target = targets.bit_length() - 1
            targets ^= BB_SQUARES[target]
            gain = value_on(position, BB_SQUARES[target])
            move = origin | target << TARGET | kind << KIND
            if gain >= PIECE_VALUES[kind] or not loses_material(position, origin, target):
                good.append((gain - kind, move))
            else:
                bad.append(move)
    good.sort(reverse=True)
    return [move for _gain, move in good], bad


def _pawn_captures(position: Position, victims: int) -> tuple[list[tuple[int, int]], list[int]]:
    """Captures and promotions to a queen, each with its gain; and the lesser promotions."""
    seat, mine, theirs, pawns, _knights, _diagonal, _straight, _kings, _castling, crossed = position
    victims |= crossed
    ahead = _advanced(victims, 1 - seat)
    attackers = (ahead & ~chess.BB_FILE_A) >> 1 | (ahead & ~chess.BB_FILE_H) << 1
    gains, underpromotions = [], []
    for pawn in bits(mine & pawns & (attackers | SEVENTH_RANK[seat])):
        origin = pawn.bit_length() - 1
        attacks = PAWN_ATTACKS[seat][origin]
        if pawn & SEVENTH_RANK[seat]:
            for target in chess.scan_forward(attacks & theirs | _advanced(pawn, seat) & ~(mine | theirs)):
                gains.append((PIECE_VALUES[QUEEN], _move(PROMOTED + QUEEN, origin, target)))
                underpromotions += [_move(PROMOTED + kind, origin, target) for kind in (KNIGHT, ROOK, BISHOP)]
        else:
            for square in bits(attacks & victims):
                gains.append((value_on(position, square), _move(PAWN, origin, square.bit_length() - 1)))
    return gains, underpromotions
