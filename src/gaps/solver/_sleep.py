"""Sleep sets: what wakes a move, and which moves the complete search tries first."""

from typing import Final

from gaps.solver._board import card_of, cell_of, clashes, is_lead, piece_at
from gaps.solver._intrinsics import lowest_bit
from gaps.solver._jit import Record, step

_LOOKAHEAD: Final = 3


@step
def still_asleep(board: Record, asleep: int, card: int, gap: int) -> int:
    """The moves that go on sleeping when `card` moves into `gap`."""
    sleepers = asleep = asleep & ~(15 << (gap >> 2))
    while sleepers:
        move = lowest_bit(sleepers)
        sleepers &= sleepers - 1
        asleep ^= clashes(card, card_of(board, move)) << move
    return asleep


@step
def is_reversible(card: int, source: int, target: int) -> bool:
    """Whether the move could lie on a cycle.

    To come back, a card's lead must move too, and so on down to a hop. So every card that moves
    along a cycle stays in its own column.
    """
    return source & 15 == target & 15 == (card & 15) - 1


@step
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


@step
def first_of(untried: int, preferred: int) -> int:
    move: int = lowest_bit(untried & preferred or untried)
    return move
