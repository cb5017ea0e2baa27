"""Relaxed reachability: a quick proof that a one-way position is lost.

Pretend that a gap stays open once it has opened, and that a card stays in every cell that it
has reached. Whatever real play can do, this relaxed game can too, so a position that it cannot
win is lost. A set of cells is a 64-bit mask.

The gap of a sleeping move starts closed. Playing that move is known to lose until some other
move clashes with it, so a win must first bring such a clash about.
"""

import numpy as np

from gaps.compiling import inlined
from gaps.solver._machine.jit import Record
from gaps.solver._moves import cell_of, piece_at
from gaps.solver._problem import EACH_ROW, KING, LAST_COLUMN


@inlined
def may_be_won(board: Record, rules: Record, asleep: int, room: Record) -> bool:
    """Whether the relaxed game can be won. `False` proves the position lost."""
    _find_origins(board, rules, room)
    opened = closed = 0
    for gap in range(4):
        cell = cell_of(board, 16 * gap)
        # A gap in column 1 has several moves, and some may be awake.
        sleeps = (asleep >> 4 * gap & 15 != 0) & (cell & 15 > rules.first_column)
        closed |= _close_gap(board, room, gap, cell, sleeps)
        opened |= (not sleeps) << cell
    before = 0
    while opened != before:
        before, opened = opened, _spread(rules, opened, room)
    return not closed & ~opened and _rows_can_fill(rules, opened, room)


@inlined
def _close_gap(board: Record, room: Record, gap: int, cell: int, sleeps: int) -> int:
    """Records what would wake the gap. Returns its cell as a set, if it sleeps."""
    lead = piece_at(board, cell - 1)
    follower = (lead & 15 < KING - 1) << cell_of(board, lead + 2 & 63)
    room.closed[gap], room.wakers[gap] = sleeps << cell, 1 << cell - 1 | follower
    return sleeps << cell


@inlined
def _find_origins(board: Record, rules: Record, room: Record) -> None:
    """Records the cell of each card, as a set, by rank and suit."""
    ace = rules.first_column
    for suit in range(4):
        for rank in range(ace, KING + 1):
            room.origins[np.uint64(rank), suit] = 1 << cell_of(board, 16 * suit + rank)
        if rules.free_suits:
            room.origins[ace, suit] = EACH_ROW << ace - 1


@inlined
def _spread(rules: Record, opened: int, room: Record) -> int:
    """Move each card once, from the 2s up, and wake gaps. The suits go side by side, for speed."""
    origins = room.origins[rules.first_column]
    clubs, diamonds, hearts, spades = origins[0], origins[1], origins[2], origins[3]
    for rank in range(rules.first_column + 1, KING + 1):
        origins = room.origins[np.uint64(rank)]
        clubs, club_left = _follow(clubs, opened, origins[0])
        diamonds, diamond_left = _follow(diamonds, opened, origins[1])
        hearts, heart_left = _follow(hearts, opened, origins[2])
        spades, spade_left = _follow(spades, opened, origins[3])
        opened |= club_left | diamond_left | heart_left | spade_left
    for gap in range(4):
        opened |= room.closed[gap] if opened & room.wakers[gap] else 0
    return opened


@inlined
def _follow(leads: int, opened: int, origin: int) -> tuple[int, int]:
    """Where a card may stand if its lead may stand in `leads`, and what it may leave open."""
    arrivals = leads << 1 & opened
    return arrivals | origin, origin if arrivals else 0


@inlined
def _rows_can_fill(rules: Record, opened: int, room: Record) -> bool:
    """Whether each suit may fill a row, and each row be filled."""
    filled = 0
    for suit in range(4):
        ends = room.origins[rules.first_column, suit]
        for rank in range(rules.first_column + 1, KING + 1):
            ends = ends << 1 & (opened | room.origins[np.uint64(rank), suit])
        if not ends:
            return False
        filled |= ends
    return filled == EACH_ROW << LAST_COLUMN - 1
