"""Features of a row: what stands in the way of its run, and where the card it wants is."""

from gaps.solver._board import ANY_ACE, cell_of, is_lead, piece_at
from gaps.solver._evaluation.cards import rank_after
from gaps.solver._evaluation.chains import nearness
from gaps.solver._evaluation.families import (
    BEHIND_BLOCKER,
    BLOCKER_LEAVES,
    BLOCKERS_BLOCKER,
    RUN_BLOCKER,
    WANTED_COLUMN,
    WANTED_LEFT,
    feature,
)
from gaps.solver._evaluation.progress import run_end
from gaps.solver._intrinsics import take_in
from gaps.solver._jit import Array, Record, Total, step


@step
def describe_row(
    total: Total, table: Array, board: Record, progress: int, row: int, taken: int, soon: int
) -> Total:
    """`taken` and `soon` are the cards in any chain."""
    end = 16 * row + run_end(progress, 16 * row)
    top, blocker, behind = piece_at(board, end), piece_at(board, end + 1), piece_at(board, end + 2)
    total = take_in(total, table, feature(RUN_BLOCKER, 0, end, blocker))
    total = take_in(total, table, feature(BLOCKER_LEAVES, 0, end, nearness(taken, soon, blocker)))
    in_its_way = piece_at(board, cell_of(board, blocker - 1 & 63) + 1) if blocker & 15 > 2 else 1
    total = take_in(total, table, feature(BLOCKERS_BLOCKER, 0, blocker, in_its_way))
    same_suit = blocker >> 4 == top >> 4 and top != ANY_ACE and blocker & 15 != 0
    total = take_in(
        total, table, feature(BEHIND_BLOCKER, same_suit, end, rank_after(blocker, behind))
    )
    if is_lead(top):
        wanted = cell_of(board, top + 1)
        total = take_in(total, table, feature(WANTED_LEFT, 0, end, piece_at(board, wanted - 1)))
        total = take_in(total, table, feature(WANTED_COLUMN, 0, end, wanted))
    return total
