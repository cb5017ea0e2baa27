"""Depth first through the outlines, with a look at the orders only where an outline is won.

Most outlines are lost, whatever the order inside. When one is won, the families of its line are
worked out. If the last has a member, the game is won. Otherwise the search goes back to the move
that could not be played. What it then finds lost is lost *for that family* only, and is stored
under the family's number.

A move that loses sleeps, as in `_proof_kernel`. If it loses for one family only, it is also
*barred*: what is proven below holds only while the same moves are barred, so they go in the key.
"""

from typing import Final, NamedTuple

import numpy as np

from gaps.solver._clearing.orders import (
    EMPTY,
    NO_ROOM,
    NOT_YET,
    Orders,
    build_on,
    restart_without_merging,
)
from gaps.solver._clearing.outline import (
    ALL_INSIDE,
    OUTLINE,
    clear_on,
    movable_cards,
    move_card,
    next_in_each,
)
from gaps.solver._clearing.reach import may_all_enter
from gaps.solver._intrinsics import copy_record
from gaps.solver._jit import Array, Record, kernel, step, wide
from gaps.solver._proof_kernel import (
    FORKS_ONLY,
    LOST,
    OUT_OF_ROOM,
    REACHABILITY,
    SEARCHING,
    SLEEP_SETS,
    WON,
)
from gaps.solver._sleep import first_of
from gaps.solver._table import fetch_bucket, grow_table, holds, store

CLEARING_STATE: Final = np.dtype(
    [
        (name, np.int64)
        for name in (
            "status",
            "pruning",
            "searcher",  # its number among those that share the table; 0 makes the table grow
            "preferred",  # the cards to try first, so that they go different ways
            "depth",
            "winnable_depth",  # the outlines of the line are known to be winnable down to here
            "followed",  # how many changes of the line have their families
            "wanted",  # and how many should
        )
    ]
)
FRAME: Final = np.dtype(
    [
        ("outline", OUTLINE),
        *[(name, np.int64) for name in ("untried", "asleep")],
        ("barred", np.int64),  # on arrival
        ("newly_barred", np.int64),
        ("card", np.int64),  # the move being tried
        ("is_open", np.bool_),
        ("is_to_store", np.bool_),
        ("hangs_on_family", np.bool_),
    ],
    align=True,
)

MOST_SEARCHERS: Final = 4

# These set a key apart from that of a lost outline. No card has their bits.
_WINNABLE: Final = 1
_LOST_FOR_FAMILY: Final = 2


class ClearingMemory(NamedTuple):
    frames: Array  # one for each outline on the current line
    changes: Array  # of the clearing, along that line
    families: Array  # the number of the family before each change, and after the last
    table: Record
    buckets: Array
    reach: Record


@kernel
def advance_clearing(
    state: Record,
    memory: ClearingMemory,
    orders: Orders,
    rules: Record,
    zobrist: Array,
    budget: int,
) -> int:
    """Look at up to `budget` more outlines and orders, and return how many it was."""
    nodes = 0
    is_ready = state.searcher or grow_table(memory.table, memory.buckets, budget)
    while is_ready and state.status == SEARCHING and nodes < budget:
        frame = memory.frames[np.uint64(state.depth)]
        if state.followed < state.wanted:
            nodes += _follow_change(state, memory, orders, rules)
        elif not frame.is_open:
            _open(state, memory, orders, rules, zobrist, frame)
            nodes += 1
        elif frame.untried:
            _play_next_move(state, memory, zobrist, frame)
        else:
            _step_back(state, memory, frame)
    return nodes


@step
def _play_next_move(state: Record, memory: ClearingMemory, zobrist: Array, frame: Record) -> None:
    card = frame.card = first_of(frame.untried, state.preferred)
    frame.untried ^= 1 << card
    child = memory.frames[np.uint64(state.depth + 1)]
    copy_record(child.outline, frame.outline)
    child.asleep = frame.asleep & ~move_card(child.outline, card, zobrist, memory.changes)
    child.barred, child.is_open = frame.barred | frame.newly_barred, False
    state.wanted = state.followed = min(state.followed, frame.outline.changes)
    if state.winnable_depth == state.depth and child.outline.changes > frame.outline.changes:
        # The family is at hand, and may rule this move out at once.
        state.wanted = child.outline.changes
    state.depth += 1


@step
def _open(
    state: Record,
    memory: ClearingMemory,
    orders: Orders,
    rules: Record,
    zobrist: Array,
    frame: Record,
) -> None:
    """Find the moves that are worth trying. It is called again if it must wait for a family."""
    outline = frame.outline
    frame.asleep &= ~clear_on(outline, zobrist, memory.changes)
    frame.barred, frame.newly_barred = frame.barred & frame.asleep, 0
    awake = frame.untried = movable_cards(outline) & ~frame.asleep
    frame.is_open, frame.is_to_store, frame.hangs_on_family = True, False, False
    if outline.inside == ALL_INSIDE:
        if _has_family(state, frame):
            _win(state, orders, frame)
    elif awake & awake - 1 or not state.pruning & FORKS_ONLY:
        # Following a single move is cheaper than these tests.
        frame.is_to_store = _is_worth_searching(state, memory, rules, frame)
        frame.untried *= frame.is_to_store


@step
def _is_worth_searching(
    state: Record, memory: ClearingMemory, rules: Record, frame: Record
) -> bool:
    table, buckets, outline = memory.table, memory.buckets, frame.outline
    low, high = outline.key[0], outline.key[1]
    fetch_bucket(table, buckets, low)
    if state.pruning & REACHABILITY and not may_all_enter(
        outline, rules, frame.asleep, memory.reach
    ):
        return False
    if holds(table, buckets, low, high) or holds(table, buckets, low, high ^ frame.barred):
        return False
    if holds(table, buckets, low, high ^ frame.barred ^ _WINNABLE) and _has_family(state, frame):
        low, high = _family_key(state, memory, outline)
        frame.hangs_on_family = holds(table, buckets, low, high)
    return not frame.hangs_on_family


@step
def _has_family(state: Record, frame: Record) -> bool:
    """For a winnable outline. If its family is missing, asks for it and closes the frame."""
    state.winnable_depth, state.wanted = state.depth, frame.outline.changes
    frame.is_open = state.followed >= state.wanted
    return bool(frame.is_open)


@step
def _win(state: Record, orders: Orders, frame: Record) -> None:
    if orders.census.merges:
        # The moves inside are read from the parent links, so build this line's families afresh.
        restart_without_merging(orders)
        state.followed, frame.is_open = 0, False
    else:
        state.status = WON


@step
def _follow_change(state: Record, memory: ClearingMemory, orders: Orders, rules: Record) -> int:
    source = orders.families[memory.families[state.followed]]
    change = wide(memory.changes[state.followed])
    after = source.after[change]
    if after == NOT_YET:
        build_on(orders, rules, source, change)
        return 1
    if after == NO_ROOM:
        state.status = OUT_OF_ROOM
    elif after == EMPTY:
        _give_up_line(state, memory)
    else:
        state.followed += 1
        memory.families[state.followed] = after
    return 0


@step
def _give_up_line(state: Record, memory: ClearingMemory) -> None:
    """Go back to the outline whose change left no order."""
    state.wanted = state.followed
    while True:
        frame = memory.frames[state.depth]
        if state.depth <= state.winnable_depth:
            _note_winnable(memory, frame)
        if state.depth == 0 or memory.frames[state.depth - 1].outline.changes <= state.followed:
            break
        state.depth -= 1
    frame.untried, frame.is_open, frame.is_to_store, frame.hangs_on_family = 0, True, False, True


@step
def _step_back(state: Record, memory: ClearingMemory, frame: Record) -> None:
    if state.depth == 0:
        state.status = LOST
        return
    state.depth -= 1
    state.winnable_depth = min(state.winnable_depth, state.depth)
    parent = memory.frames[np.uint64(state.depth)]
    loser = (state.pruning & SLEEP_SETS != 0) << parent.card
    low, high = frame.outline.key[0], frame.outline.key[1] ^ frame.barred
    if frame.hangs_on_family:
        # A card that enters later may enter in another row, so that move cannot sleep.
        loser &= ~next_in_each(parent.outline.inside)
        parent.newly_barred |= loser
        parent.hangs_on_family = True
    parent.asleep |= loser
    if frame.is_to_store:
        if frame.hangs_on_family:
            _note_winnable(memory, frame)
            low, high = _family_key(state, memory, frame.outline)
        store(memory.table, memory.buckets, low, high)


@step
def _note_winnable(memory: ClearingMemory, frame: Record) -> None:
    low, high = frame.outline.key[0], frame.outline.key[1] ^ frame.barred ^ _WINNABLE
    if not holds(memory.table, memory.buckets, low, high):
        store(memory.table, memory.buckets, low, high)


@step
def _family_key(state: Record, memory: ClearingMemory, outline: Record) -> tuple[int, int]:
    """Each searcher numbers its own families. Both halves name it, in case a race mixes keys."""
    family = memory.families[outline.changes] * MOST_SEARCHERS + state.searcher
    return outline.key[0] ^ family, outline.key[1] ^ _LOST_FOR_FAMILY ^ family << 2
