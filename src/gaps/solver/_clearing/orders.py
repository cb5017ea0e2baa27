"""What an outline forgets: the orders in which real play can have the cards of the clearing.

An order gives the row of each card inside. A *family* is all the orders that a line of play
allows, with any hops and other moves inside put in anywhere. Each change of the clearing turns
one family into the next. An empty one shows that the line cannot be played.

A family can have many thousands of members, so it is built a member at a time.
"""

from typing import Final, NamedTuple

import numpy as np

from gaps.solver._board import EACH_ROW
from gaps.solver._clearing.outline import KINDS_OF_CHANGE, NEITHER, cards_with_room, next_in_each
from gaps.solver._intrinsics import copy_record, lowest_bit
from gaps.solver._jit import Array, Record, step, wide

# What a change leads to, if not to a family. It never leads to family 0, the first.
NOT_YET: Final = 0
EMPTY: Final = -1
NO_ROOM: Final = -2

_LARGEST_FAMILY: Final = 1 << 18
"""Two families are compared in one step, which must not take long."""
_MIXER: Final = 0x2545_F491_4F6C_DD1D

ORDER: Final = np.dtype(
    {
        # `rows` has a byte for each column, and two bits in it for each suit. It shares its
        # place with `low` and `high`. `card` and `cell` are the move from `parent`, if any.
        "names": ["rows", "low", "high", "card", "cell", "parent", "next_in_slot"],
        "formats": [(np.uint8, 12), np.int64, np.int32, np.uint8, np.uint8, np.int32, np.int32],
        "offsets": [0, 0, 8, 12, 13, 16, 20],
    }
)
FAMILY: Final = np.dtype(
    [
        *[(name, np.int64) for name in ("start", "end", "cleared", "inside", "digest")],
        ("after", np.int32, KINDS_OF_CHANGE),
    ],
    align=True,
)
CENSUS: Final = np.dtype(
    [
        ("families", np.int64),  # the finished ones; the next is being built
        ("steps", np.int64),  # taken towards that one
        ("merges", np.int64),  # whether equal families become one, which breaks the parent links
    ]
)


class Orders(NamedTuple):
    census: Record
    families: Array
    members: Array  # of all families, one after the other
    family_slots: Array  # by digest; it may forget
    member_slots: Array  # of the family being built


@step
def restart_without_merging(orders: Orders) -> None:
    orders.census.families, orders.census.steps, orders.census.merges = 1, 0, False
    for change in range(KINDS_OF_CHANGE):
        orders.families[0].after[change] = NOT_YET


@step
def build_on(orders: Orders, rules: Record, source: Record, change: int) -> None:
    """One step towards `source.after[change]`."""
    census = orders.census
    family, size = orders.families[census.families], source.end - source.start
    if census.steps == 0:
        _begin(family, source, change, orders.families[census.families - 1].end)
    # One member gives at most 16 more: four cards into each of four gaps.
    room = min(len(orders.members), family.start + _LARGEST_FAMILY) - family.end
    if room <= 16 or census.families + 1 == len(orders.families):
        source.after[change] = NO_ROOM
    elif family.start + census.steps - size == family.end:
        source.after[change], census.steps = _finish(orders, family), 0
    else:
        is_seed = census.steps < size
        parent = census.steps + (source.start if is_seed else family.start - size)
        _add_children(orders, rules, family, source, parent, change if is_seed else -1)
        census.steps += 1


@step
def _begin(family: Record, source: Record, change: int, start: int) -> None:
    row, suit = change // 5, change % 5
    family.start = family.end = start
    family.cleared = source.cleared | _next_of(source.cleared, row)
    family.inside = source.inside | _next_of(source.inside, suit)
    family.digest = (family.cleared * _MIXER + family.inside) * _MIXER
    for each in range(KINDS_OF_CHANGE):
        family.after[each] = NOT_YET


@step
def _next_of(prefixes: int, which: int) -> int:
    return 0 if which == NEITHER else next_in_each(prefixes) & 0xFFFF << 16 * which


@step
def _add_children(
    orders: Orders, rules: Record, family: Record, source: Record, parent: int, change: int
) -> None:
    """Apply the change to a member of `source`, or with -1 move the cards of a new member."""
    order = orders.members[parent]
    if change < 0:
        cards = family.inside & cards_with_room(family.cleared, family.inside)
    else:
        cards = family.inside ^ source.inside or 1  # card 0 stands for none
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        is_move = change < 0 or change // 5 == NEITHER
        if is_move:
            rows = _rows_open_to(order, rules, family if change < 0 else source, card)
        else:
            rows = 1 << change // 5
        while rows:
            _add(orders, rules, family, parent, card, lowest_bit(rows), is_move)
            rows &= rows - 1


@step
def _rows_open_to(order: Record, rules: Record, family: Record, card: int) -> int:
    column, rows = (card & 15) - 1, 0
    for row in range(4):
        rows |= (family.cleared >> 16 * row + column & 1) << row
    for suit in range(4):
        taken = family.inside >> 16 * suit + column + 1 & 1
        rows &= ~(taken << _row_of(order, 16 * suit + column + 1))
    return rows if column == rules.first_column else rows & 1 << _row_of(order, card - 1)


@step
def _row_of(order: Record, card: int) -> int:
    return wide(order.rows[np.uint64((card & 15) - 2)]) >> 2 * (card >> 4) & 3


@step
def _add(
    orders: Orders, rules: Record, family: Record, parent: int, card: int, row: int, is_move: bool
) -> None:
    child = orders.members[family.end]
    copy_record(child, orders.members[parent])
    child.parent, child.card, child.cell = parent, card * is_move, 16 * row + (card & 15) - 1
    if card:
        child.rows[(card & 15) - 2] ^= (_row_of(child, card) ^ row) << 2 * (card >> 4)
        if _is_frozen_astray(child, rules, family.inside, card & 15):
            return
    if not _is_member(orders, family, child):
        slot = _slot(_digest(child), orders.member_slots)
        child.next_in_slot, orders.member_slots[slot] = orders.member_slots[slot], family.end
        family.digest += _digest(child)
        family.end += 1


@step
def _is_frozen_astray(order: Record, rules: Record, inside: int, rank: int) -> bool:
    """Nothing moves in a full column, so each card there must stand beside its lead."""
    is_full = inside >> rank & EACH_ROW == EACH_ROW and rank > rules.first_column + 1
    return bool(is_full and order.rows[rank - 2] != order.rows[rank - 3])


@step
def _is_member(orders: Orders, family: Record, order: Record) -> bool:
    """The slots are never wiped. A link that does not lead down within the family is stale."""
    above, index = family.end, wide(orders.member_slots[_slot(_digest(order), orders.member_slots)])
    while family.start <= index < above:
        member = orders.members[index]
        if member.low == order.low and member.high == order.high:
            return True
        above, index = index, wide(member.next_in_slot)
    return False


@step
def _finish(orders: Orders, family: Record) -> int:
    if family.start == family.end:
        return EMPTY
    slot, number = _slot(family.digest, orders.family_slots), wide(orders.census.families)
    known = wide(orders.family_slots[slot])
    if orders.census.merges and known < number and _equals(orders, family, orders.families[known]):
        return known
    orders.family_slots[slot] = number
    orders.census.families += 1
    return number


@step
def _equals(orders: Orders, family: Record, other: Record) -> bool:
    is_equal = (
        family.digest == other.digest
        and family.cleared == other.cleared
        and family.inside == other.inside
        and family.end - family.start == other.end - other.start
    )
    for index in range(other.start, other.end if is_equal else 0):
        is_equal &= _is_member(orders, family, orders.members[index])
    return bool(is_equal)


@step
def _digest(order: Record) -> int:
    mixed: int = (order.low * _MIXER + order.high) * _MIXER
    return (mixed ^ mixed >> 29) * _MIXER


@step
def _slot(digest: int, slots: Array) -> int:
    return digest >> 40 & len(slots) - 1
