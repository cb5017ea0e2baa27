"""The outline of a position: all but the order of the cards in its clearing.

The clearing is the left part of each row in which every cell is a gap or holds a card of the
right rank, whose lower cards are all in the clearing too. It only grows: no card leaves it, and
no card enters it but in its own column. Hops, and the moves that follow them, shuffle the cards
inside in countless ways. An outline forgets that, and lets a card enter whenever its column has
a spare cell. So it allows all that the game allows, and a lost outline is a lost position.

Each card then has one place to go, so a move is a card. Sets of cards and of cells are 64-bit
masks, with 16 bits for each suit or row.
"""

from typing import Final

import numpy as np

from gaps.compiling import inlined
from gaps.solver._machine.intrinsics import lowest_bit
from gaps.solver._machine.jit import Array, Record
from gaps.solver._moves import cell_of, is_lead, key_of, piece_at, put
from gaps.solver._problem import EACH_ROW, GAP, KING, LAST_COLUMN

ALL_INSIDE: Final = EACH_ROW * ((2 << KING) - 1)

# A change of the clearing is `5 * row + suit`: that row gains a cell, and that suit a card.
NEITHER: Final = 4


@inlined
def next_in_each(prefixes: int) -> int:
    """The first cell after each row's clearing, or the next card of each suit to enter."""
    return prefixes + EACH_ROW


@inlined
def _spare_columns(cleared: int, inside: int) -> int:
    """A bit for each column that has more cleared cells than cards inside."""
    spare = _longest_first(cleared) & ~_longest_first(inside >> 1 & ALL_INSIDE)
    spare |= spare >> 32
    return (spare | spare >> 16) & 0xFFFF


@inlined
def _longest_first(prefixes: int) -> int:
    """Sorts four prefixes of 16 bits by length.

    It is a sorting network: of two prefixes, the union is the longer.
    """
    low, high = prefixes & 0xFFFF_FFFF, prefixes >> 32
    longer, shorter = low | high, low & high
    first, second = (longer | longer >> 16) & 0xFFFF, longer & longer >> 16
    third, last = (shorter | shorter >> 16) & 0xFFFF, shorter & shorter >> 16
    return first | (second | third) << 16 | (second & third) << 32 | last << 48


@inlined
def cards_with_room(cleared: int, inside: int) -> int:
    """The cards whose own column has a spare cell in the clearing."""
    return EACH_ROW * (_spare_columns(cleared, inside) << 1)


@inlined
def movable_cards(outline: Record) -> int:
    """The cards that can enter the clearing, or follow their lead into a gap outside."""
    cards = next_in_each(outline.inside) & cards_with_room(outline.cleared, outline.inside)
    gaps = outline.gaps
    while gaps:
        lead = piece_at(outline.board, lowest_bit(gaps) - 1)
        cards |= is_lead(lead) << lead + 1
        gaps &= gaps - 1
    return cards


@inlined
def move_card(outline: Record, card: int, zobrist: Array, changes: Array) -> int:
    """Moves a card, and returns the cards whose own moves may not commute with that.

    Call `widen_clearing` next.
    """
    lift(outline, card, zobrist)
    entrants, disturbed = next_in_each(outline.inside), 7 << card - 1
    if entrants >> card & 1:
        outline.inside |= 1 << card
        _record_change(outline, changes, NEITHER, card >> 4)
        return disturbed | entrants & ~cards_with_room(outline.cleared, outline.inside)
    target = cell_of(outline.board, card - 1) + 1
    put(outline.board, card, target)
    outline.gaps ^= 1 << target
    toggle_key(outline, card, target, zobrist)
    return disturbed


@inlined
def widen_clearing(outline: Record, zobrist: Array, changes: Array) -> int:
    """Widen the clearing as far as it goes. Returns the cards that it took in, and their kin."""
    disturbed, edge = 0, _edge(outline)
    while edge:
        cell = lowest_bit(edge)
        piece, suit = piece_at(outline.board, cell), NEITHER
        if is_in_own_column(piece, cell) and next_in_each(outline.inside) >> piece & 1:
            lift(outline, piece, zobrist)
            outline.inside |= 1 << piece
            disturbed, suit = disturbed | 7 << piece - 1, piece >> 4
        if outline.gaps >> cell & 1:
            outline.gaps ^= 1 << cell
            outline.cleared |= 1 << cell
            _record_change(outline, changes, cell >> 4, suit)
            edge = _edge(outline)
        else:
            edge &= edge - 1
    return disturbed


@inlined
def is_in_own_column(piece: int, cell: int) -> bool:
    return piece & 15 == (cell & 15) + 1


@inlined
def _edge(outline: Record) -> int:
    """The first cell after each row's clearing, where the row has one."""
    return next_in_each(outline.cleared) & ~(EACH_ROW << LAST_COLUMN)


@inlined
def lift(outline: Record, card: int, zobrist: Array) -> None:
    """Takes a card off the board, which leaves a gap."""
    cell = cell_of(outline.board, card)
    outline.board.pieces[np.uint64(cell)] = GAP
    outline.gaps |= 1 << cell
    toggle_key(outline, card, cell, zobrist)


@inlined
def toggle_key(outline: Record, card: int, cell: int, zobrist: Array) -> None:
    """Adds a card in a cell to the outline's key, or takes it out again."""
    outline.key[0] ^= key_of(zobrist, card, cell, 0)
    outline.key[1] ^= key_of(zobrist, card, cell, 1)


@inlined
def _record_change(outline: Record, changes: Array, row: int, suit: int) -> None:
    """Appends a change of the clearing to those of the current line."""
    changes[np.uint64(outline.changes)] = 5 * row + suit
    outline.changes += 1
