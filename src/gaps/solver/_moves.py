"""The rules of moving and of sleeping, compiled. Tests hold the moves equal to `gaps.core`'s.

A move is a number from 0 to 15, `4 * gap + option`, and a set of moves is a bit mask. The
option is the suit of the 2 in a free first column, and otherwise `FROM_LEFT` or `FROM_RIGHT`.
"""

from typing import Final

import numpy as np

from gaps.compiling import inlined
from gaps.solver._machine.intrinsics import lowest_bit
from gaps.solver._machine.jit import Array, Record, widen
from gaps.solver._problem import ANY_ACE, KING, LAST_COLUMN

FROM_LEFT: Final = 0
FROM_RIGHT: Final = 1
_LOOKAHEAD: Final = 3


@inlined
def piece_at(board: Record, cell: int) -> int:
    # An unsigned index spares the test for a negative one.
    return widen(board.pieces[np.uint64(cell)])


@inlined
def cell_of(board: Record, piece: int) -> int:
    return widen(board.cells[np.uint64(piece)])


@inlined
def is_lead(piece: int) -> bool:
    """Whether a gap right of this piece takes the next card of its suit."""
    return bool(np.uint64((piece & 15) - 1) < np.uint64(KING - 1))


@inlined
def put(board: Record, piece: int, cell: int) -> None:
    board.pieces[np.uint64(cell)], board.cells[np.uint64(piece)] = piece, cell


@inlined
def swap(board: Record, card: int, gap: int) -> None:
    """Move `card` into the gap with the piece number `gap`. A second call takes it back."""
    source, target = cell_of(board, card), cell_of(board, gap)
    put(board, gap, source)
    put(board, card, target)


@inlined
def key_of(zobrist: Array, card: int, cell: int, word: int) -> int:
    """One of the two words of the Zobrist key for this card in this cell."""
    key: int = zobrist[np.uint64(card), np.uint64(cell), np.uint64(word)]
    return key


@inlined
def gap_of(move: int) -> int:
    """The piece number of the gap that a move fills."""
    return (move >> 2) * 16


@inlined
def card_of(board: Record, move: int) -> int:
    """The card that a legal move takes."""
    cell, option = cell_of(board, gap_of(move)), move & 3
    left = piece_at(board, cell - 1)
    if left == ANY_ACE:
        return 16 * option + (cell & 15) + 1
    return left + 1 if option == FROM_LEFT else piece_at(board, cell + 1) - 1


@inlined
def legal_moves(board: Record, rules: Record) -> int:
    """The set of legal moves, with four bits for each gap."""
    moves = 0
    for gap in range(4):
        moves |= _options(board, rules, cell_of(board, 16 * gap)) << 4 * gap
    return moves


@inlined
def _options(board: Record, rules: Record, cell: int) -> int:
    """The options that the gap in `cell` has, as four bits."""
    left = piece_at(board, cell - 1)
    if left == ANY_ACE:
        return 15 if rules.hops else 15 & ~placed_twos(board, rules)
    options = is_lead(left) << FROM_LEFT
    if rules.two_way and cell & 15 != rules.first_column:
        right = piece_at(board, cell + 1)
        if rules.first_column + 1 < right & 15 <= KING and right - 1 != left + 1:
            options |= 1 << FROM_RIGHT
    return options


@inlined
def clashes(card: int, other_card: int) -> bool:
    """Whether the order of two moves to different gaps can matter.

    It can only if they take the same card, or one takes the card that the other follows.
    """
    return bool(np.uint64(card - other_card + 1) <= np.uint64(2))


@inlined
def links_of(board: Record, card: int) -> int:
    """How many of its two neighbours in suit stand beside it. Column 1 has every suit's ace."""
    cell = cell_of(board, card)
    left, right = piece_at(board, cell - 1), piece_at(board, cell + 1)
    is_placed_two = (left == ANY_ACE) & (card & 15 == (cell & 15) + 1)
    return widen((left == card - 1) | is_placed_two) + widen(right == card + 1)


@inlined
def placed_twos(board: Record, rules: Record) -> int:
    """A bit for each suit whose 2 stands in the first column."""
    suits = 0
    for suit in range(4):
        column = cell_of(board, 16 * suit + rules.first_column + 1) & 15
        suits |= (column == rules.first_column) << suit
    return suits


@inlined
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


@inlined
def is_won(runs: int, rules: Record) -> bool:
    full_run: int = LAST_COLUMN - rules.first_column
    return runs == 0x1111 * full_run


@inlined
def still_asleep(board: Record, asleep: int, card: int, gap: int) -> int:
    """The moves that go on sleeping when `card` moves into `gap`."""
    sleepers = asleep = asleep & ~(15 << (gap >> 2))
    while sleepers:
        move = lowest_bit(sleepers)
        sleepers &= sleepers - 1
        asleep ^= clashes(card, card_of(board, move)) << move
    return asleep


@inlined
def is_reversible(card: int, source: int, target: int) -> bool:
    """Whether the move could lie on a cycle.

    To come back, a card's lead must move too, and so on down to a hop. So every card that moves
    along a cycle stays in its own column.
    """
    return source & 15 == target & 15 == (card & 15) - 1


@inlined
def uncontested(board: Record, awake: int) -> int:
    """The moves that no gap is about to clash with.

    Trying them first pays: once asleep they seldom wake, so reachability cuts off the rest.
    """
    taken = 0
    for gap in range(4):
        lead, goes_on = piece_at(board, cell_of(board, 16 * gap) - 1), awake >> 4 * gap & 1
        for _ in range(_LOOKAHEAD):
            goes_on &= is_lead(lead)
            taken |= goes_on << (lead + 1 & 63)
            lead = piece_at(board, cell_of(board, lead + 1 & 63) - 1 & 63)
    moves = 0
    for gap in range(4):
        lead = piece_at(board, cell_of(board, 16 * gap) - 1)
        moves |= (is_lead(lead) & (taken >> lead & 5 == 0)) << 4 * gap
    return moves


@inlined
def first_of(untried: int, preferred: int) -> int:
    """The lowest untried move that is preferred, or else the lowest untried one."""
    move: int = lowest_bit(untried & preferred or untried)
    return move
