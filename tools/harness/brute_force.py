"""Tries every position that can be reached. It shares no code and no idea with the solver.

It keeps whole layouts, so no two can be mistaken for each other.
"""

from collections.abc import Callable
from typing import Any, Final, TypeVar

import numba
import numpy as np
from numpy.typing import NDArray

from gaps.core import SUITS, Position

_Array = NDArray[Any]
_GAP: Final = 0
"""A card is `20 * suit + rank`."""
_ANY_SUIT: Final = -1
_WON, _LOST, _TOO_MANY = range(3)

_Function = TypeVar("_Function", bound=Callable[..., Any])
_compiled: Callable[[_Function], _Function] = numba.njit(forceinline=True)


def brute_force(position: Position, most: int) -> tuple[bool | None, int]:
    """Whether the round can be won, or `None` after `most` positions; and how many were met."""
    rules = position.rules
    layouts = np.empty((most + 16, 4 * rules.ranks), np.uint8)
    layouts[0] = [20 * SUITS.index(c.suit) + c.rank if c else _GAP for c in position.cells]
    suits = [SUITS.index(suit) for suit in position.suits] if position.suits else [_ANY_SUIT] * 4
    slots, waiting = np.zeros(3 * len(layouts), np.int32), np.zeros(len(layouts), np.int32)
    may_hop = rules.hops or position.suits is not None
    outcome, met = _search(layouts, slots, waiting, np.array(suits), rules.two_way, may_hop)
    return None if outcome == _TOO_MANY else outcome == _WON, met


@_compiled
def _search(
    layouts: _Array, slots: _Array, waiting: _Array, suits: _Array, two_way: bool, may_hop: bool
) -> tuple[int, int]:
    cells = layouts.shape[1]
    met = height = 1
    _is_new(layouts, slots, 0)
    while height:
        height -= 1
        layout = layouts[waiting[height]]
        if _is_won(layout, suits):
            return _WON, met
        if met + 16 > len(layouts):
            return _TOO_MANY, met
        for gap in range(cells):
            for source in range(cells if layout[gap] == _GAP else 0):
                if _may_move(layout, source, gap, suits, two_way, may_hop):
                    for cell in range(cells):
                        layouts[met, cell] = layout[cell]
                    layouts[met, gap], layouts[met, source] = layout[source], _GAP
                    if _is_new(layouts, slots, met):
                        waiting[height] = met
                        height, met = height + 1, met + 1
    return _LOST, met


@_compiled
def _may_move(
    layout: _Array, source: int, gap: int, suits: _Array, two_way: bool, may_hop: bool
) -> bool:
    width, card = len(layout) // 4, layout[source]
    if card == _GAP:
        return False
    if gap % width == 0:
        suit = suits[gap // width]
        fits = card % 20 == 2 and (suit == _ANY_SUIT or suit == card // 20)
        return bool(fits and (may_hop or source % width != 0))
    has_right = two_way and gap % width != width - 1
    return bool(layout[gap - 1] == card - 1 or (has_right and layout[gap + 1] == card + 1))


@_compiled
def _is_won(layout: _Array, suits: _Array) -> bool:
    width = len(layout) // 4
    for row in range(4):
        suit = layout[row * width] // 20 if suits[row] == _ANY_SUIT else suits[row]
        for column in range(width - 1):
            if layout[row * width + column] != 20 * suit + column + 2:
                return False
    return True


@_compiled
def _is_new(layouts: _Array, slots: _Array, index: int) -> bool:
    """Also notes it. A slot holds an index plus one."""
    cells, digest = layouts.shape[1], 0
    for cell in range(cells):
        digest = (digest * 1_000_003 + layouts[index, cell]) & (1 << 42) - 1
    slot = digest % len(slots)
    while slots[slot]:
        cell = 0
        while cell < cells and layouts[slots[slot] - 1, cell] == layouts[index, cell]:
            cell += 1
        if cell == cells:
            return False
        slot = (slot + 1) % len(slots)
    slots[slot] = index + 1
    return True
