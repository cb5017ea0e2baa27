"""What two-way moves add to outlines.

The clearing can now shrink. The highest card of a suit inside may leave, for the gap left of the
next card. And a card may take the last cell of a row's clearing, if that column has a spare cell.
As before, an outline allows all that the game allows.
"""

import numpy as np

from gaps.compiling import inlined
from gaps.solver._machine.intrinsics import copy_record, lowest_bit
from gaps.solver._machine.jit import Array, Record
from gaps.solver._moves import cell_of, piece_at, put
from gaps.solver._outlines.outline import cards_with_room, lift, toggle_key
from gaps.solver._problem import EACH_ROW, KING, LAST_COLUMN


@inlined
def draw_outline(outline: Record, board: Record, rules: Record) -> None:
    """Makes the outline of a board, with nothing cleared yet and without its key."""
    copy_record(outline.board, board)
    outline.cleared = EACH_ROW * ((1 << rules.first_column) - 1)
    outline.inside = outline.cleared << 1 | EACH_ROW
    outline.gaps = 0
    for gap in range(4):
        outline.gaps |= 1 << cell_of(board, 16 * gap)


@inlined
def _free_cells(outline: Record) -> int:
    """The gaps, and the cells of the clearing that may be gaps."""
    spare: int = cards_with_room(outline.cleared, outline.inside) >> 1 & outline.cleared
    return spare | int(outline.gaps)


@inlined
def cards_from_right(outline: Record, rules: Record) -> int:
    """The cards that a free cell takes because of its right neighbour."""
    cells = _free_cells(outline) & ~(outline.cleared >> 1 | EACH_ROW << rules.first_column)
    cards = 0
    while cells:
        right = piece_at(outline.board, lowest_bit(cells) + 1)
        cards |= (rules.first_column + 1 < right & 15 <= KING) << (right - 1 & 63)
        cells &= cells - 1
    return cards


@inlined
def move_from_right(outline: Record, card: int, zobrist: Array) -> None:
    """Moves a card to the cell left of the next card of its suit."""
    if outline.inside >> card & 1:
        outline.inside ^= 1 << card
    else:
        lift(outline, card, zobrist)
    target = cell_of(outline.board, card + 1) - 1
    put(outline.board, card, target)
    outline.gaps &= ~(1 << target)
    outline.cleared &= ~(1 << target)
    toggle_key(outline, card, target, zobrist)


@inlined
def may_be_won(outline: Record, rules: Record, room: Record) -> bool:
    """Whether the relaxed game can be won, with moves from both sides.

    `False` proves all of the outline's positions lost.
    """
    first = rules.first_column
    for suit in range(4):
        room.places[np.uint64(first), suit] = EACH_ROW << first - 1
        for rank in range(first + 1, KING + 1):
            card, origins = 16 * suit + rank, outline.cleared & EACH_ROW << rank - 1
            if not outline.inside >> card & 1:
                origins = 1 << cell_of(outline.board, card)
            room.origins[np.uint64(rank), suit] = room.places[np.uint64(rank), suit] = origins
    before, opened = 0, _free_cells(outline)
    while opened != before:
        before = opened
        for rank in range(first + 1, KING + 1):
            opened |= _spread(room, rank, True, opened)
        for rank in range(KING - 1, first, -1):
            opened |= _spread(room, rank, False, opened & ~(EACH_ROW << first))
    return _rows_can_fill(rules, room)


@inlined
def _spread(room: Record, rank: int, from_left: bool, opened: int) -> int:
    """Let the cards of one rank move. Returns the cells that they may leave open."""
    origins, places = room.origins[np.uint64(rank)], room.places[np.uint64(rank)]
    neighbours, left_open = room.places[np.uint64(rank - 1 if from_left else rank + 1)], 0
    for suit in range(4):
        places[suit] |= (neighbours[suit] << 1 if from_left else neighbours[suit] >> 1) & opened
        left_open |= origins[suit] if places[suit] != origins[suit] else 0
    return left_open


@inlined
def _rows_can_fill(rules: Record, room: Record) -> bool:
    """Whether each suit may fill a row, and each row be filled."""
    filled = 0
    for suit in range(4):
        ends = room.places[np.uint64(rules.first_column), suit]
        for rank in range(rules.first_column + 1, KING + 1):
            ends = ends << 1 & room.places[np.uint64(rank), suit]
        if not ends:
            return False
        filled |= ends
    return filled == EACH_ROW << LAST_COLUMN - 1
