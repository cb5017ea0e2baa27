"""How features are numbered, and those of single cards.

A move changes only a few of the cards' features, so the beam updates their sums.

`progress` says how far the rows and the suits have come, in fields of four bits. From the lowest:
the last column of each row's run, the rank that each suit needs next, and the row of each suit.
"""

from itertools import accumulate
from typing import Final

from gaps.compiling import inlined
from gaps.solver._machine.intrinsics import add_feature
from gaps.solver._machine.jit import Array, Record, Total
from gaps.solver._moves import cell_of, piece_at
from gaps.solver._problem import KING, LAST_COLUMN

# Where each group of features starts. A group has so many kinds, each of 16 by 16 features.
_KINDS: Final = (1, 2, 1, 4, 1, 1, 1, 2, 1, 1, 8, 1, 1, 2, 5, 5, 2, 2, 4, 4, 1, 2, 1)
(
    GAME,
    CARD_PLACE,
    NEIGHBOURS,
    CARD_NEED,
    RUN_BLOCKER,
    BLOCKER_LEAVES,
    BLOCKERS_BLOCKER,
    BEHIND_BLOCKER,
    WANTED_LEFT,
    WANTED_COLUMN,
    CHAIN_MOVE,
    CHAIN_COLUMN,
    CHAIN_SOURCE,
    CHAIN_TARGET,
    CHAIN_END,
    CHAIN_REVIVAL,
    CHAIN_END_ROW,
    GAP_PLACE,
    GAP_ROW,
    GAP_CONTEST,
    GAP_SLEEP,
    GAP_TWO,
    GAP_SIDES,
    FEATURES,
) = (256 * start for start in accumulate(_KINDS, initial=0))

_NO_ROW: Final = 4


@inlined
def feature(group: int, kind: int, first: int, second: int) -> int:
    """The number of a feature.

    `first` and `second` count modulo 16, so a piece gives its rank and a cell its column.
    """
    return group + 256 * kind + 16 * (first & 15) + (second & 15)


@inlined
def progress_of(board: Record, rules: Record, runs: int) -> int:
    """Packs how far the rows and the suits have come, as the module describes."""
    first: int = rules.first_column
    progress = runs + 0x1111 * (first - 1)
    for suit in range(4):
        lead = cell_of(board, 16 * suit + first + rules.free_suits)
        has_row = lead & 15 <= first
        length = runs >> (lead >> 4) * 4 & 15 if has_row else 0
        row = lead >> 4 if has_row else _NO_ROW
        progress |= ((first + 1 + length) << 16 | row << 32) << 4 * suit
    return progress


@inlined
def run_end(progress: int, cell: int) -> int:
    """The last column of the run in this cell's row."""
    return progress >> (cell >> 4) * 4 & 15


@inlined
def past_run(progress: int, cell: int) -> int:
    """How far a cell lies beyond its row's run: 1 for the cell right after it, and so on."""
    return (cell & 15) - run_end(progress, cell)


@inlined
def needed_rank(progress: int, card: int) -> int:
    """The rank that the run of this card's suit needs next."""
    return progress >> 16 + (card >> 4) * 4 & 15


@inlined
def is_own_row(progress: int, card: int, cell: int) -> bool:
    """Whether the cell is in the row that this card's suit has taken."""
    return progress >> 32 + (card >> 4) * 4 & 15 == cell >> 4


@inlined
def runs_in(progress: int, rules: Record) -> int:
    """The four runs, as `run_lengths` gives them."""
    before_first: int = rules.first_column - 1
    return (progress & 0xFFFF) - 0x1111 * before_first


@inlined
def all_places(total: Total, weights: Array, board: Record, rules: Record) -> Total:
    """Adds the features that do not depend on the runs: where cards stand, and beside what."""
    total = add_feature(total, weights, feature(GAME, 0, rules.first_column, rules.free_suits))
    for base in range(0, 64, 16):
        for rank in range(rules.first_column + 1, KING + 1):
            total = add_feature(total, weights, _place(board, base + rank))
        for column in range(rules.first_column, LAST_COLUMN + 2):
            total = add_feature(total, weights, _neighbours(board, base + column))
    return total


@inlined
def touched_places(
    total: Total, weights: Array, board: Record, card: int, source: int, target: int
) -> Total:
    """The part of `all_places` that moving `card` between the two cells can change."""
    total = add_feature(total, weights, _place(board, card))
    if card & 15 < KING:
        total = add_feature(total, weights, _place(board, card + 1))
    total = add_feature(total, weights, _neighbours(board, source + 1))
    total = add_feature(total, weights, _neighbours(board, target + 1))
    if source != target + 1:
        total = add_feature(total, weights, _neighbours(board, source))
    if target != source + 1:
        total = add_feature(total, weights, _neighbours(board, target))
    return total


@inlined
def all_needs(total: Total, weights: Array, board: Record, progress: int) -> Total:
    """For each card outside the runs: how soon it is needed, and how soon its cell is."""
    for base in range(0, 64, 16):
        for rank in range(needed_rank(progress, base), KING + 1):
            total = add_feature(total, weights, _need(board, progress, base + rank))
    return total


@inlined
def touched_needs(total: Total, weights: Array, board: Record, progress: int, card: int) -> Total:
    """The part of `all_needs` that moving `card` can change, if the runs stay as they are."""
    total = add_feature(total, weights, _need(board, progress, card))
    if card & 15 < KING:
        total = add_feature(total, weights, _need(board, progress, card + 1))
    return total


@inlined
def rank_after(left: int, right: int) -> int:
    """The rank of `right`, or 1 if it follows on from `left`."""
    return 1 if right == left + 1 else right & 15


@inlined
def _is_linked(board: Record, card: int, cell: int) -> bool:
    return piece_at(board, cell - 1) == card - 1


@inlined
def _place(board: Record, card: int) -> int:
    """The feature for a card's rank and column, and whether it follows the card below it."""
    cell = cell_of(board, card)
    return feature(CARD_PLACE, _is_linked(board, card, cell), card, cell)


@inlined
def _neighbours(board: Record, cell: int) -> int:
    """The feature for the ranks in this cell and in the one to its left."""
    left = piece_at(board, cell - 1)
    return feature(NEIGHBOURS, 0, left, rank_after(left, piece_at(board, cell)))


@inlined
def _need(board: Record, progress: int, card: int) -> int:
    """The feature for how soon the runs need this card, and how soon they need its cell."""
    cell = cell_of(board, card)
    kind = 2 * is_own_row(progress, card, cell) + _is_linked(board, card, cell)
    return feature(CARD_NEED, kind, card - needed_rank(progress, card), past_run(progress, cell))
