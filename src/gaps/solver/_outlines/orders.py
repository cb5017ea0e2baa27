"""What an outline forgets: the orders in which real play can have the cards of the clearing.

An order gives the row of each card inside. An *order set* is all the orders that a line of play
allows, with any hops and other moves inside put in anywhere. Each change of the clearing turns
one set into the next. An empty one shows that the line cannot be played.

A set can have many thousands of members, so it is built a member at a time.
"""

from typing import Final, NamedTuple

import numpy as np

from gaps.compiling import inlined
from gaps.solver._machine.intrinsics import copy_record, lowest_bit
from gaps.solver._machine.jit import Array, Record, widen
from gaps.solver._outlines.outline import NEITHER, cards_with_room, next_in_each
from gaps.solver._outlines.search import KINDS_OF_CHANGE
from gaps.solver._problem import EACH_ROW

# What a change leads to, if not to a set. It never leads to set 0, the first.
NOT_YET: Final = 0
EMPTY: Final = -1
NO_ROOM: Final = -2

_LARGEST_SET: Final = 1 << 18
"""Two sets are compared in one go, which must not take long."""
_MIXER: Final = 0x2545_F491_4F6C_DD1D


class Orders(NamedTuple):
    """The arrays that hold the order sets."""

    census: Record
    sets: Array
    members: Array  # of all sets, one after the other
    set_slots: Array  # by digest; it may forget
    member_slots: Array  # of the set being built


@inlined
def forget_sets(orders: Orders, merges: bool) -> None:
    """Forgets every order set but the first."""
    orders.census.forgotten += orders.census.sets
    orders.census.sets = 1
    orders.census.expanded = 0
    orders.census.merges = merges
    for change in range(KINDS_OF_CHANGE):
        orders.sets[0].after[change] = NOT_YET


@inlined
def abandon_set(orders: Orders) -> None:
    """Drops the set that is being built. The finished ones stay."""
    orders.census.expanded = 0


@inlined
def extend_set(orders: Orders, rules: Record, source: Record, change: int) -> None:
    """Expands one more member towards the set `source.after[change]`, or finishes that set."""
    census = orders.census
    order_set, size = orders.sets[census.sets], source.end - source.start
    if census.expanded == 0:
        _begin(order_set, source, change, orders.sets[census.sets - 1].end)
    # One member gives at most 16 more: four cards into each of four gaps.
    room = min(len(orders.members), order_set.start + _LARGEST_SET) - order_set.end
    if room <= 16 or census.sets + 1 == len(orders.sets):
        source.after[change] = NO_ROOM
    elif order_set.start + census.expanded - size == order_set.end:
        source.after[change] = _finish(orders, order_set)
        census.expanded = 0
    else:
        is_seed = census.expanded < size
        parent = census.expanded + (source.start if is_seed else order_set.start - size)
        _add_children(orders, rules, order_set, source, parent, change if is_seed else -1)
        census.expanded += 1


@inlined
def _begin(order_set: Record, source: Record, change: int, start: int) -> None:
    """Starts the empty set that `change` makes of `source`."""
    row, suit = change // 5, change % 5
    order_set.start = order_set.end = start
    order_set.cleared = source.cleared | _next_of(source.cleared, row)
    order_set.inside = source.inside | _next_of(source.inside, suit)
    order_set.digest = (order_set.cleared * _MIXER + order_set.inside) * _MIXER
    for each in range(KINDS_OF_CHANGE):
        order_set.after[each] = NOT_YET


@inlined
def _next_of(prefixes: int, which: int) -> int:
    """The next cell of one row, or the next card of one suit, as a set."""
    return 0 if which == NEITHER else next_in_each(prefixes) & 0xFFFF << 16 * which


@inlined
def _add_children(
    orders: Orders, rules: Record, order_set: Record, source: Record, parent: int, change: int
) -> None:
    """Apply the change to a member of `source`, or with -1 move the cards of a new member."""
    order = orders.members[parent]
    if change < 0:
        cards = order_set.inside & cards_with_room(order_set.cleared, order_set.inside)
    else:
        cards = order_set.inside ^ source.inside or 1  # card 0 stands for none
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        is_move = change < 0 or change // 5 == NEITHER
        if is_move:
            rows = _rows_open_to(order, rules, order_set if change < 0 else source, card)
        else:
            rows = 1 << change // 5
        while rows:
            _add(orders, rules, order_set, parent, card, lowest_bit(rows), is_move)
            rows &= rows - 1


@inlined
def _rows_open_to(order: Record, rules: Record, order_set: Record, card: int) -> int:
    """The rows that have a free cell for this card in its own column, as four bits."""
    column, rows = (card & 15) - 1, 0
    for row in range(4):
        rows |= (order_set.cleared >> 16 * row + column & 1) << row
    for suit in range(4):
        taken = order_set.inside >> 16 * suit + column + 1 & 1
        rows &= ~(taken << _row_of(order, 16 * suit + column + 1))
    return rows if column == rules.first_column else rows & 1 << _row_of(order, card - 1)


@inlined
def _row_of(order: Record, card: int) -> int:
    return widen(order.rows[np.uint64((card & 15) - 2)]) >> 2 * (card >> 4) & 3


@inlined
def _add(
    orders: Orders,
    rules: Record,
    order_set: Record,
    parent: int,
    card: int,
    row: int,
    is_move: bool,
) -> None:
    """Adds the order that puts `card` in `row`, unless it is known or can never be won."""
    child = orders.members[order_set.end]
    copy_record(child, orders.members[parent])
    child.parent = parent
    child.card = card if is_move else 0
    child.cell = 16 * row + (card & 15) - 1
    if card:
        child.rows[(card & 15) - 2] ^= (_row_of(child, card) ^ row) << 2 * (card >> 4)
        if _is_frozen_astray(child, rules, order_set.inside, card & 15):
            return
    if not _is_member(orders, order_set, child):
        slot = _slot(_digest(child), orders.member_slots)
        child.next_in_slot, orders.member_slots[slot] = orders.member_slots[slot], order_set.end
        order_set.digest += _digest(child)
        order_set.end += 1


@inlined
def _is_frozen_astray(order: Record, rules: Record, inside: int, rank: int) -> bool:
    """Whether the order is lost for good.

    Nothing moves in a full column, so each card there must stand beside its lead.
    """
    is_full = inside >> rank & EACH_ROW == EACH_ROW and rank > rules.first_column + 1
    return bool(is_full and order.rows[rank - 2] != order.rows[rank - 3])


@inlined
def _is_member(orders: Orders, order_set: Record, order: Record) -> bool:
    """Whether the set being built has this order.

    The slots are never wiped. A link that does not lead down within the set is stale.
    """
    above = order_set.end
    index = widen(orders.member_slots[_slot(_digest(order), orders.member_slots)])
    while order_set.start <= index < above:
        member = orders.members[index]
        if member.low == order.low and member.high == order.high:
            return True
        above, index = index, widen(member.next_in_slot)
    return False


@inlined
def _finish(orders: Orders, order_set: Record) -> int:
    """Closes the set being built. Returns its number, that of an equal set, or `EMPTY`."""
    if order_set.start == order_set.end:
        return EMPTY
    slot, number = _slot(order_set.digest, orders.set_slots), widen(orders.census.sets)
    known = widen(orders.set_slots[slot])
    # The slot may hold anything, left by an earlier search.
    may_merge = orders.census.merges and 0 <= known < number
    if may_merge and _equals(orders, order_set, orders.sets[known]):
        return known
    orders.set_slots[slot] = number
    orders.census.sets += 1
    return number


@inlined
def _equals(orders: Orders, order_set: Record, other: Record) -> bool:
    is_equal = (
        order_set.digest == other.digest
        and order_set.cleared == other.cleared
        and order_set.inside == other.inside
        and order_set.end - order_set.start == other.end - other.start
    )
    for index in range(other.start, other.end if is_equal else 0):
        is_equal &= _is_member(orders, order_set, orders.members[index])
    return bool(is_equal)


@inlined
def _digest(order: Record) -> int:
    mixed: int = (order.low * _MIXER + order.high) * _MIXER
    return (mixed ^ mixed >> 29) * _MIXER


@inlined
def _slot(digest: int, slots: Array) -> int:
    return digest >> 40 & len(slots) - 1
