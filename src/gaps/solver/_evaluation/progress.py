"""How far the rows and the suits have come, packed into one number in fields of four bits.

From the lowest: the last column of each row's run, the rank that each suit needs next, and the
row of each suit.
"""

from typing import Final

from gaps.solver._board import cell_of
from gaps.solver._jit import Record, step

_NO_ROW: Final = 4


@step
def progress_of(board: Record, rules: Record, runs: int) -> int:
    first: int = rules.first_column
    progress = runs + 0x1111 * (first - 1)
    for suit in range(4):
        lead = cell_of(board, 16 * suit + first + rules.free_suits)
        has_row = lead & 15 <= first
        length = runs >> (lead >> 4) * 4 & 15 if has_row else 0
        row = lead >> 4 if has_row else _NO_ROW
        progress |= ((first + 1 + length) << 16 | row << 32) << 4 * suit
    return progress


@step
def run_end(progress: int, cell: int) -> int:
    """The last column of the run in this cell's row."""
    return progress >> (cell >> 4) * 4 & 15


@step
def past_run(progress: int, cell: int) -> int:
    """1 for the cell right after the run, and so on."""
    return (cell & 15) - run_end(progress, cell)


@step
def needed_rank(progress: int, card: int) -> int:
    return progress >> 16 + (card >> 4) * 4 & 15


@step
def is_own_row(progress: int, card: int, cell: int) -> bool:
    return progress >> 32 + (card >> 4) * 4 & 15 == cell >> 4


@step
def runs_in(progress: int, rules: Record) -> int:
    """The four runs, as `run_lengths` gives them."""
    before_first: int = rules.first_column - 1
    return (progress & 0xFFFF) - 0x1111 * before_first
