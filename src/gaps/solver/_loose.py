"""Loose 2s: the complete search of a one-way game plays no hops.

While column 1 has a gap, hops can arrange its 2s in any way, so all those arrangements count as
one position, whose 2s are loose. They stay loose when the column fills up: the search pretends
that it had chosen well, and a 2 is bound to a row only once its 3 moves in beside it. A set of
loose 2s has a bit for each suit. `_hops` puts the hops back into a winning line.
"""

from gaps.solver._board import (
    GAP,
    LAST_COLUMN,
    card_of,
    cell_of,
    gap_of,
    legal_moves,
    piece_at,
    placed_twos,
)
from gaps.solver._jit import Record, step


@step
def first_column_gaps(board: Record, rules: Record) -> int:
    gaps = 0
    for gap in range(4):
        gaps |= (cell_of(board, 16 * gap) & 15 == rules.first_column) << gap
    return gaps


@step
def loose_after(board: Record, rules: Record, loose: int, card: int) -> int:
    """The loose 2s once `card` has moved, in a move that `touches_twos`."""
    if first_column_gaps(board, rules):
        return placed_twos(board, rules)
    if card & 15 == rules.first_column + 1:
        loose |= 1 << (card >> 4)
    elif card & 15 == rules.first_column + 2:
        loose &= ~(1 << (card >> 4))
    return loose if loose & loose - 1 else 0  # a single one has no choice of row


@step
def touches_twos(rules: Record, card: int, source: int, target: int) -> bool:
    """Whether a card leaves column 1, a 2 enters it, or a 3 moves in beside it."""
    first: int = rules.first_column
    return source & 15 == first or (card & 15 <= first + 2 and target & 15 == (card & 15) - 1)


@step
def moves_without_hops(board: Record, rules: Record, loose: int) -> int:
    """As `legal_moves`. Beside a loose cell, a move's option is the suit of its 3."""
    moves, entering = legal_moves(board, rules), 15 & ~loose
    for gap in range(4):
        cell = cell_of(board, 16 * gap)
        if cell & 15 == rules.first_column:
            # The gaps of column 1 are alike, so the first one speaks for them all.
            moves, entering = moves & ~(15 << 4 * gap) | entering << 4 * gap, 0
        elif is_beside_loose(board, rules, loose, cell):
            moves = moves & ~(15 << 4 * gap) | loose << 4 * gap
    return moves


@step
def is_beside_loose(board: Record, rules: Record, loose: int, cell: int) -> bool:
    if not loose or cell & 15 != rules.first_column + 1:
        return False
    left = piece_at(board, cell - 1)
    return left & 15 == GAP or _is_loose(rules, loose, left)


@step
def card_with_loose(board: Record, rules: Record, loose: int, move: int) -> int:
    cell = cell_of(board, gap_of(move))
    if is_beside_loose(board, rules, loose, cell):
        return 16 * (move & 3) + (cell & 15) + 1
    return card_of(board, move)


@step
def is_won_with_loose(board: Record, rules: Record, loose: int) -> bool:
    for start in range(rules.first_column, 64, 16):
        first, two = piece_at(board, start), piece_at(board, start + 1) - 1
        if two & 15 != rules.first_column + 1:
            return False
        if first != two and not (_is_loose(rules, loose, first) and _is_loose(rules, loose, two)):
            return False
        if not rules.free_suits and piece_at(board, start - 1) != two - 1:
            return False
        for length in range(2, LAST_COLUMN - rules.first_column):
            if piece_at(board, start + length) != two + length:
                return False
    return True


@step
def _is_loose(rules: Record, loose: int, piece: int) -> bool:
    return bool(piece & 15 == rules.first_column + 1 and loose >> (piece >> 4) & 1)
