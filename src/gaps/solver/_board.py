"""The rules of moving, compiled. Tests hold them equal to those of `gaps.core`.

A cell is `16 * row + column` and a piece is `16 * suit + rank`. The four gaps are pieces of
rank 0, so a move swaps two pieces. Left of each row stands its ace, or `ANY_ACE` where suits
are free, and right of it a `WALL`. A short game is shifted up and to the right, so that its
top card is a King and its last column is 13.

A move is a number from 0 to 15, `4 * gap + option`, and a set of moves is a bit mask. The
option is the suit of the 2 in a free first column, and otherwise `FROM_LEFT` or `FROM_RIGHT`.
"""

from typing import Final

import numpy as np

from gaps.solver._jit import Array, Record, step, wide

GAP: Final = 0
KING: Final = 13
ANY_ACE: Final = 14
WALL: Final = 15
LAST_COLUMN: Final = 13
EACH_ROW: Final = 0x0001_0001_0001_0001
"""In a 64-bit set of cells, column 0. In a set of cards, rank 0."""

FROM_LEFT: Final = 0
FROM_RIGHT: Final = 1

BOARD: Final = np.dtype([("pieces", np.uint8, 64), ("cells", np.uint8, 64)])
RULES: Final = np.dtype(
    [
        ("first_column", np.int64),  # the 2s have rank first_column + 1
        ("free_suits", np.bool_),
        ("hops", np.bool_),
        ("two_way", np.bool_),
    ],
    align=True,
)


@step
def piece_at(board: Record, cell: int) -> int:
    # An unsigned index spares the test for a negative one.
    return wide(board.pieces[np.uint64(cell)])


@step
def cell_of(board: Record, piece: int) -> int:
    return wide(board.cells[np.uint64(piece)])


@step
def is_lead(piece: int) -> bool:
    """Whether a gap right of this piece takes the next card of its suit."""
    return bool(np.uint64((piece & 15) - 1) < np.uint64(KING - 1))


@step
def put(board: Record, piece: int, cell: int) -> None:
    board.pieces[np.uint64(cell)], board.cells[np.uint64(piece)] = piece, cell


@step
def swap(board: Record, card: int, gap: int) -> None:
    """Move `card` into the gap with the piece number `gap`. A second call takes it back."""
    source, target = cell_of(board, card), cell_of(board, gap)
    put(board, gap, source)
    put(board, card, target)


@step
def key_of(zobrist: Array, card: int, cell: int, word: int) -> int:
    key: int = zobrist[np.uint64(card), np.uint64(cell), np.uint64(word)]
    return key


@step
def gap_of(move: int) -> int:
    return (move >> 2) * 16


@step
def card_of(board: Record, move: int) -> int:
    """The card that a legal move takes."""
    cell, option = cell_of(board, gap_of(move)), move & 3
    left = piece_at(board, cell - 1)
    if left == ANY_ACE:
        return 16 * option + (cell & 15) + 1
    return left + 1 if option == FROM_LEFT else piece_at(board, cell + 1) - 1


@step
def legal_moves(board: Record, rules: Record) -> int:
    moves = 0
    for gap in range(4):
        moves |= _options(board, rules, cell_of(board, 16 * gap)) << 4 * gap
    return moves


@step
def _options(board: Record, rules: Record, cell: int) -> int:
    left = piece_at(board, cell - 1)
    if left == ANY_ACE:
        return 15 if rules.hops else 15 & ~placed_twos(board, rules)
    options = is_lead(left) << FROM_LEFT
    if rules.two_way and cell & 15 != rules.first_column:
        right = piece_at(board, cell + 1)
        if rules.first_column + 1 < right & 15 <= KING and right - 1 != left + 1:
            options |= 1 << FROM_RIGHT
    return options


@step
def clashes(card: int, other_card: int) -> bool:
    """Whether the order of two moves to different gaps can matter.

    It can only if they take the same card, or one takes the card that the other follows.
    """
    return bool(np.uint64(card - other_card + 1) <= np.uint64(2))


@step
def placed_twos(board: Record, rules: Record) -> int:
    """A bit for each suit whose 2 stands in the first column."""
    suits = 0
    for suit in range(4):
        column = cell_of(board, 16 * suit + rules.first_column + 1) & 15
        suits |= (column == rules.first_column) << suit
    return suits


@step
def run_lengths(board: Record, rules: Record) -> int:
    """The four runs, in four bits each, with the top row lowest."""
    runs = 0
    for row in range(4):
        start = 16 * row + rules.first_column
        ace, two = piece_at(board, start - 1), piece_at(board, start)
        if two == ace + 1 or (ace == ANY_ACE and two & 15 == rules.first_column + 1):
            length = 1
            while piece_at(board, start + length) == two + length:
                length += 1
            runs |= length << 4 * row
    return runs


@step
def is_won(runs: int, rules: Record) -> bool:
    full_run: int = LAST_COLUMN - rules.first_column
    return runs == 0x1111 * full_run
