"""Relaxed reachability for an outline. Here a spare cell, too, is never used up."""

import numpy as np

from gaps.solver._board import EACH_ROW, KING, cell_of, piece_at
from gaps.solver._clearing.outline import (
    ALL_INSIDE,
    cards_with_room,
    is_in_own_column,
    next_in_each,
)
from gaps.solver._intrinsics import lowest_bit
from gaps.solver._jit import Record, step
from gaps.solver._reach import close_gap, spread


@step
def may_all_enter(outline: Record, rules: Record, asleep: int, room: Record) -> bool:
    """`False` proves the outline lost."""
    board, inside = outline.board, outline.inside
    for rank in range(rules.first_column, KING + 1):
        for suit in range(4):
            card = 16 * suit + rank
            room.origins[np.uint64(rank), suit] = (~inside >> card & 1) << cell_of(board, card)
    opened = gaps = outline.gaps
    for gap in range(4):
        cell = lowest_bit(gaps | 1 << 63)
        sleeps = asleep >> piece_at(board, cell - 1) + 1 & 1
        opened ^= close_gap(board, room, gap, cell, sleeps)
        gaps &= gaps - 1
    opened_before = inside_before = -1
    while inside != ALL_INSIDE and (opened != opened_before or inside != inside_before):
        opened_before, inside_before = opened, inside
        opened = spread(rules, opened, room)
        inside = _prefixes(inside | _cards_let_in(outline, asleep, opened, inside))
        entered = inside ^ inside_before
        while entered:
            opened |= 1 << cell_of(board, lowest_bit(entered))
            entered &= entered - 1
    return bool(inside == ALL_INSIDE)


@step
def _cards_let_in(outline: Record, asleep: int, opened: int, inside: int) -> int:
    """Those that could enter, once their lower cards have."""
    board, cleared = outline.board, _prefixes(outline.cleared | opened)
    cards = cards_with_room(cleared, outline.inside)
    sleepers = asleep & next_in_each(outline.inside)
    while sleepers:
        card = lowest_bit(sleepers)
        sleepers &= sleepers - 1
        is_followed = (card & 15 < KING) & opened >> cell_of(board, card + 1)
        # Its rivals may wake it by taking the spare cells. Then it needs a new one.
        has_rival = (inside ^ outline.inside) & EACH_ROW << (card & 15) != 0
        has_new_cell = (cleared ^ outline.cleared) << 1 & EACH_ROW << (card & 15) != 0
        cards &= ~((1 ^ (is_followed | has_rival & has_new_cell)) << card)
    edge = next_in_each(cleared)
    for _ in range(4):
        cell = lowest_bit(edge)
        cards |= is_in_own_column(piece_at(board, cell), cell) << piece_at(board, cell)
        edge &= edge - 1
    return cards & ALL_INSIDE


@step
def _prefixes(bits: int) -> int:
    """Of each row or suit, the bits up to the first that is missing."""
    return bits & ~(bits + EACH_ROW)
