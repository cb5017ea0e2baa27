"""Features of single cards. A move changes only a few, so the beam updates their sums."""

from gaps.solver._board import KING, LAST_COLUMN, cell_of, piece_at
from gaps.solver._evaluation.families import CARD_NEED, CARD_PLACE, GAME, NEIGHBOURS, feature
from gaps.solver._evaluation.progress import is_own_row, needed_rank, past_run
from gaps.solver._intrinsics import take_in
from gaps.solver._jit import Array, Record, Total, step


@step
def all_places(total: Total, table: Array, board: Record, rules: Record) -> Total:
    """What does not depend on the runs."""
    total = take_in(total, table, feature(GAME, 0, rules.first_column, rules.free_suits))
    for base in range(0, 64, 16):
        for rank in range(rules.first_column + 1, KING + 1):
            total = take_in(total, table, _place(board, base + rank))
        for column in range(rules.first_column, LAST_COLUMN + 2):
            total = take_in(total, table, _neighbours(board, base + column))
    return total


@step
def touched_places(
    total: Total, table: Array, board: Record, card: int, source: int, target: int
) -> Total:
    """The part of `all_places` that moving `card` between the two cells can change."""
    total = take_in(total, table, _place(board, card))
    if card & 15 < KING:
        total = take_in(total, table, _place(board, card + 1))
    total = take_in(total, table, _neighbours(board, source + 1))
    total = take_in(total, table, _neighbours(board, target + 1))
    if source != target + 1:
        total = take_in(total, table, _neighbours(board, source))
    if target != source + 1:
        total = take_in(total, table, _neighbours(board, target))
    return total


@step
def all_needs(total: Total, table: Array, board: Record, progress: int) -> Total:
    """For each card outside the runs: how soon it is needed, and how soon its cell is."""
    for base in range(0, 64, 16):
        for rank in range(needed_rank(progress, base), KING + 1):
            total = take_in(total, table, _need(board, progress, base + rank))
    return total


@step
def touched_needs(total: Total, table: Array, board: Record, progress: int, card: int) -> Total:
    """The part of `all_needs` that moving `card` can change, if the runs stay as they are."""
    total = take_in(total, table, _need(board, progress, card))
    if card & 15 < KING:
        total = take_in(total, table, _need(board, progress, card + 1))
    return total


@step
def rank_after(left: int, right: int) -> int:
    """The rank of `right`, or 1 if it follows on from `left`."""
    return 1 if right == left + 1 else right & 15


@step
def _is_linked(board: Record, card: int, cell: int) -> bool:
    return piece_at(board, cell - 1) == card - 1


@step
def _place(board: Record, card: int) -> int:
    cell = cell_of(board, card)
    return feature(CARD_PLACE, _is_linked(board, card, cell), card, cell)


@step
def _neighbours(board: Record, cell: int) -> int:
    left = piece_at(board, cell - 1)
    return feature(NEIGHBOURS, 0, left, rank_after(left, piece_at(board, cell)))


@step
def _need(board: Record, progress: int, card: int) -> int:
    cell = cell_of(board, card)
    kind = 2 * is_own_row(progress, card, cell) + _is_linked(board, card, cell)
    return feature(CARD_NEED, kind, card - needed_rank(progress, card), past_run(progress, cell))
