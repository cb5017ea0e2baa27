"""What the network sees of a position: lists of feature numbers, all blind to suit.

There is one list for each suit, and a fifth for the gaps.
"""

from typing import Final

import numpy as np

from gaps.solver._board import (
    ANY_ACE,
    GAP,
    KING,
    cell_of,
    piece_at,
    swap,
)
from gaps.solver._jit import Array, Record, step

GROUPS: Final = 5
GAP_GROUP: Final = 4
_LONGEST_CHAIN: Final = 10

DESCRIPTION: Final = np.dtype(
    [("features", np.uint16, (GROUPS, 64)), ("counts", np.int64, GROUPS)],
    align=True,
)

# Where each family of features starts. Most have two or three parts of four bits each.
_PLACE: Final = 0
_NEIGHBOURS: Final = _PLACE + 12 * 256
_URGENCY: Final = _NEIGHBOURS + 12 * 256
_RUN: Final = _URGENCY + 4 * 256
_GAP_PLACE: Final = _RUN + 256
_GAP_SIDES: Final = _GAP_PLACE + 256
_CHAIN_MOVE: Final = _GAP_SIDES + 256
_CHAIN_END: Final = _CHAIN_MOVE + 4 * 256
FEATURES: Final = _CHAIN_END + 4 * 256


@step
def describe(board: Record, rules: Record, runs: int, out: Record, scratch: Array) -> None:
    # The last column of each row's run; the ace's column where there is none.
    run_ends = runs + 0x1111 * (rules.first_column - 1)
    for suit in range(4):
        out.counts[suit] = _describe_suit(board, rules, run_ends, suit, out.features[suit])
    count = 0
    for gap in range(0, 64, 16):
        scratch[0] = board
        count = _describe_gap(scratch[0], run_ends, gap, out.features[GAP_GROUP], count)
    out.counts[GAP_GROUP] = count


@step
def _run_end(run_ends: int, cell: int) -> int:
    return run_ends >> (cell >> 4) * 4 & 15


@step
def _describe_suit(board: Record, rules: Record, run_ends: int, suit: int, out: Array) -> int:
    """The suit's run, and three features for each card that is not yet in it."""
    ace = 16 * suit + rules.first_column
    two_cell = cell_of(board, ace + 1)
    if two_cell & 15 <= _run_end(run_ends, two_cell):
        below = (two_cell & 48) + _run_end(run_ends, two_cell)
        home_row = below >> 4
    elif rules.free_suits:
        below, home_row = rules.first_column - 1, -1
    else:
        below = cell_of(board, ace)
        home_row = below >> 4
    top = (below & 15) + 1
    blocker = piece_at(board, below + 1) & 15 if home_row >= 0 else ANY_ACE
    out[0] = _RUN + 16 * top + blocker
    count = np.uint64(1)
    for rank in range(top + 1, KING + 1):
        cell = cell_of(board, 16 * suit + rank)
        column, left = cell & 15, piece_at(board, cell - 1) & 15
        linked = cell == below + 1 and blocker != ANY_ACE
        out[count] = _PLACE + 256 * (rank - 2) + 16 * column + (15 if linked else below & 15)
        out[count + np.uint64(1)] = (
            _NEIGHBOURS + 256 * (rank - 2) + 16 * left + (1 if linked else blocker)
        )
        kind = 2 * (cell >> 4 == home_row) + linked
        out[count + np.uint64(2)] = (
            _URGENCY + 256 * kind + 16 * (rank - top) + column - _run_end(run_ends, cell)
        )
        count += np.uint64(3)
        below, blocker = cell, piece_at(board, cell + 1) & 15
    return np.int64(count)


@step
def _describe_gap(board: Record, run_ends: int, gap: int, out: Array, count: int) -> int:
    """Where the gap is, and the chain of moves that it could make alone. Plays on `board`."""
    cell = cell_of(board, gap)
    left = piece_at(board, cell - 1)
    out[np.uint64(count)] = _GAP_PLACE + 16 * (cell & 15) + (left & 15)
    out[np.uint64(count + 1)] = _GAP_SIDES + 16 * (piece_at(board, cell + 1) & 15) + (left & 15)
    count += 2
    length = 0
    while GAP < left & 15 < KING and length < _LONGEST_CHAIN:
        card = left + 1
        source = cell_of(board, card)
        right = piece_at(board, source + 1)
        goes_home = (cell & 15) == _run_end(run_ends, cell) + 1
        run_ends += goes_home << (cell >> 4) * 4
        kind = 3 if right & 15 == GAP else 2 if goes_home else 1 if right == card + 1 else 0
        out[np.uint64(count + length)] = _CHAIN_MOVE + 256 * kind + 16 * length + (card & 15)
        swap(board, card, gap)
        cell, left = source, piece_at(board, source - 1)
        length += 1
    ending = 0
    if left & 15 == KING:
        ending = 1 + (piece_at(board, cell - 2) == left - 1)
    elif left & 15 == GAP:
        ending = 3
    out[np.uint64(count + length)] = _CHAIN_END + 256 * ending + 16 * length + (cell & 15)
    return count + length + 1
