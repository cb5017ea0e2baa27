"""Relaxed reachability: a quick proof that a one-way position is lost.

Pretend that a gap stays open once it has opened, and that a card stays in every cell that it
has reached. Whatever real play can do, this relaxed game can too, so a position that it cannot
win is lost. Sets of cells and of cards are 64-bit masks, and `holds[cell]` is the set of cards
that may come to stand in that cell.

The gap of a sleeping move starts closed. Playing that move is known to lose, until some other
move clashes with it, so a win must first bring such a clash about.
"""

from typing import Final

import numpy as np

from gaps.solver._board import ANY_ACE, KING, LAST_COLUMN, cell_of, piece_at
from gaps.solver._intrinsics import lowest_bit
from gaps.solver._jit import Array, Record, step

_EACH_SUIT: Final = 0x0001_0001_0001_0001
_CARDS: Final = 0x3FFC * _EACH_SUIT


@step
def may_be_won(board: Record, rules: Record, asleep: int, holds: Array) -> bool:
    """`False` proves the position lost. `holds` is room to work in."""
    for cell in range(64):
        holds[cell] = 1 << piece_at(board, cell) & ~_EACH_SUIT
    opened = closed = moved = 0
    for gap in range(4):
        cell = cell_of(board, 16 * gap)
        if asleep >> 4 * gap & 15 and piece_at(board, cell - 1) != ANY_ACE:
            closed |= 1 << cell
        else:
            opened |= 1 << cell
    pending = opened
    while pending:
        opened, moved = _spread(board, rules, holds, opened | pending, moved, pending)
        pending = _woken(board, holds, opened, closed)
        closed &= ~pending
    return not closed and _rows_can_fill(rules, holds)


@step
def _spread(
    board: Record, rules: Record, holds: Array, opened: int, moved: int, pending: int
) -> tuple[int, int]:
    """Let cards into the pending cells, and so on until nothing changes."""
    twos = _EACH_SUIT << rules.first_column + 1
    while pending:
        cell = lowest_bit(pending)
        pending &= pending - 1
        left = holds[np.uint64(cell - 1)]
        takes = twos if left == 1 << ANY_ACE else left << 1 & _CARDS
        arrivals = takes & ~holds[np.uint64(cell)]
        holds[np.uint64(cell)] |= arrivals
        pending |= opened & (arrivals != 0) << cell + 1
        leaving = arrivals & ~moved
        moved |= arrivals
        while leaving:
            source = 1 << cell_of(board, lowest_bit(leaving))
            leaving &= leaving - 1
            opened |= source
            pending |= source
    return opened, moved


@step
def _woken(board: Record, holds: Array, opened: int, closed: int) -> int:
    """The closed gaps whose left neighbour may leave, or whose card may get a follower."""
    woken = closed & opened << 1
    while closed:
        cell = lowest_bit(closed)
        closed &= closed - 1
        card = piece_at(board, cell - 1) + 1
        right = cell_of(board, card) + 1
        woken |= (opened >> right & holds[np.uint64(right)] >> card + 1 & 1) << cell
    return woken


@step
def _rows_can_fill(rules: Record, holds: Array) -> bool:
    """Whether each row may hold a whole suit, and each suit a row."""
    finished = 0
    for row in range(4):
        wanted = _EACH_SUIT << rules.first_column + 1
        for cell in range(16 * row + rules.first_column, 16 * row + LAST_COLUMN):
            wanted = (wanted & holds[np.uint64(cell)]) << 1
        if not wanted:
            return False
        finished |= wanted
    return finished == _EACH_SUIT << KING + 1
