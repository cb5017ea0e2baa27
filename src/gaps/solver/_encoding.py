"""Translates between the positions of `gaps.core` and the kernels' boards."""

from functools import cache
from hashlib import shake_128
from typing import NamedTuple, TypeAlias

import numpy as np

from gaps.core import SUITS, Card, Cell, Move, Position
from gaps.solver._board import ANY_ACE, BOARD, KING, RULES, WALL
from gaps.solver._jit import Array, Record, new_record

Line: TypeAlias = list[tuple[int, int]]
"""A line of play: each card's piece, and the cell that it goes to."""


class Problem(NamedTuple):
    """A position as the kernels see it. Searches copy `board` and leave it alone."""

    board: Record
    rules: Record


def encode(position: Position) -> Problem:
    shift = KING - position.rules.ranks
    pieces, cells = bytearray([WALL] * 64), bytearray(64)
    gaps = iter(range(0, 64, 16))
    for row, cards in enumerate(position.rows):
        ace = _piece(Card(1, position.suits[row]), shift) if position.suits else ANY_ACE
        row_pieces = [ace, *(_piece(card, shift) if card else next(gaps) for card in cards)]
        for cell, piece in enumerate(row_pieces, 16 * row + shift):
            pieces[cell], cells[piece] = piece, cell
    rules = new_record(RULES)
    rules["first_column"] = shift + 1
    rules["free_suits"] = position.suits is None
    rules["hops"] = position.suits is None and position.rules.hops
    rules["two_way"] = position.rules.two_way
    return Problem(np.frombuffer(pieces + cells, BOARD)[0], rules)


def decode_move(position: Position, piece: int, cell: int) -> Move:
    shift = KING - position.rules.ranks
    card = Card(piece % 16 - shift, SUITS[piece // 16])
    return Move(card, Cell(cell // 16 + 1, cell % 16 - shift))


@cache
def zobrist_keys() -> Array:
    """Two 64-bit words for each card in each cell, the same on every machine."""
    noise = shake_128(b"gaps/zobrist").digest(64 * 64 * 2 * 8)
    return np.frombuffer(noise, "<i8").astype(np.int64).reshape(64, 64, 2)


def first_key(kind_of_search: str) -> Array:
    """Searches that start from different keys can use one table."""
    return np.frombuffer(shake_128(kind_of_search.encode()).digest(16), "<i8")


def _piece(card: Card, shift: int) -> int:
    return 16 * SUITS.index(card.suit) + card.rank + shift
