"""Features of a gap's chain: the moves that it would make if no other gap moved."""

from typing import Final

import numpy as np

from gaps.solver._board import (
    ANY_ACE,
    BOARD,
    FROM_LEFT,
    GAP,
    KING,
    cell_of,
    is_lead,
    piece_at,
    put,
)
from gaps.solver._evaluation.families import (
    CHAIN_COLUMN,
    CHAIN_END,
    CHAIN_END_ROW,
    CHAIN_MOVE,
    CHAIN_REVIVAL,
    CHAIN_SOURCE,
    CHAIN_TARGET,
    feature,
)
from gaps.solver._evaluation.progress import is_own_row, needed_rank, past_run, run_end
from gaps.solver._intrinsics import copy_record, take_in
from gaps.solver._jit import Array, Record, Total, step

_LONGEST: Final = 10
_SOON: Final = 2

CHAINS: Final = np.dtype(
    [
        ("board", BOARD),  # to play on
        ("taken", np.int64, 4),  # for each gap, the set of cards in its chain
        ("taken_soon", np.int64, 4),
        ("last_lead", np.int64, 4),  # the piece left of where it ends
        ("revival", np.int64, 4),  # a feature, but for how soon another chain takes that piece
        ("turns", np.uint8, 4),  # the gap with the lowest number is tried first
    ],
    align=True,
)


@step
def follow_chain(
    total: Total, table: Array, board: Record, progress: int, awake: int, gap: int, chains: Record
) -> Total:
    """Also fills in this gap's part of `chains`."""
    cell = cell_of(board, 16 * gap)
    lead = piece_at(board, cell - 1)
    taken = taken_soon = length = ending = 0
    if awake >> 4 * gap + FROM_LEFT & 1 and is_lead(lead):
        played = chains.board
        copy_record(played, board)
        while is_lead(lead) and length < _LONGEST:
            card = lead + 1
            source = cell_of(played, card)
            total = _chain_move(total, table, played, progress, card, source, cell, length)
            progress += (past_run(progress, cell) == 1) << (cell >> 4) * 4
            taken |= 1 << card
            taken_soon = taken if length < _SOON else taken_soon
            played.pieces[np.uint64(source)] = GAP
            put(played, card, cell)
            cell, lead, length = source, piece_at(played, source - 1), length + 1
        ending = _ending(lead, piece_at(played, cell - 2 & 63))
        total = take_in(total, table, feature(CHAIN_END, ending, length, cell))
        in_row = feature(CHAIN_END_ROW, lead & 15 == KING, run_end(progress, cell), cell)
        total = take_in(total, table, in_row)
    chains.taken[gap], chains.taken_soon[gap], chains.last_lead[gap] = taken, taken_soon, lead
    chains.revival[gap] = feature(CHAIN_REVIVAL, ending, length, 0)
    return total


@step
def nearness(taken: int, taken_soon: int, piece: int) -> int:
    """2 if a chain takes the piece soon, 1 if later, and 0 if none does."""
    return (taken >> piece & 1) + (taken_soon >> piece & 1)


@step
def _chain_move(
    total: Total,
    table: Array,
    board: Record,
    progress: int,
    card: int,
    source: int,
    target: int,
    length: int,
) -> Total:
    leaves, reaches = past_run(progress, source), past_run(progress, target)
    breaks_link = piece_at(board, source + 1) == card + 1
    kind = (reaches == 1) + 2 * breaks_link + 4 * (leaves == 1)
    wait, own_row = card - needed_rank(progress, card), is_own_row(progress, card, target)
    total = take_in(total, table, feature(CHAIN_MOVE, kind, length, card))
    total = take_in(total, table, feature(CHAIN_COLUMN, 0, target, card))
    total = take_in(total, table, feature(CHAIN_SOURCE, 0, wait, leaves))
    return take_in(total, table, feature(CHAIN_TARGET, own_row, wait, reaches))


@step
def _ending(lead: int, before_lead: int) -> int:
    """After a King that stands alone or after its Queen, after a gap, in column 1, or not yet."""
    if lead & 15 == KING:
        return int(before_lead == lead - 1)
    return 2 if lead & 15 == GAP else 3 if lead == ANY_ACE else 4
