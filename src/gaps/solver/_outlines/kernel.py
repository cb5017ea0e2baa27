"""Depth first through the outlines, with a look at the orders only where an outline is won.

Most outlines are lost, whatever the order inside. When one is won, the order sets of its line are
worked out. If the last has a member, the game is won. Otherwise the search goes back to the move
that could not be played. What it then finds lost is lost *for that set* only, and is stored
under the set's number.

A move that loses sleeps, as in the search of positions. If it loses for one set only, it is also
*barred*: what is proven below holds only while the same moves are barred, so they go in the key.
"""

from typing import Final, NamedTuple

import numpy as np

from gaps.compiling import inlined, kernel
from gaps.solver._machine.intrinsics import array_in, copy_record, lowest_bit, record_at
from gaps.solver._machine.jit import Array, Record, widen
from gaps.solver._moves import cell_of, piece_at
from gaps.solver._outlines.orders import (
    EMPTY,
    NO_ROOM,
    NOT_YET,
    Orders,
    extend_set,
    forget_sets,
)
from gaps.solver._outlines.outline import (
    ALL_INSIDE,
    may_all_enter,
    movable_cards,
    move_card,
    next_in_each,
    widen_clearing,
)
from gaps.solver._outlines.search import FRAME, MOST_SEARCHERS, ORDER, ORDER_SET, OUTLINE_SEARCH
from gaps.solver._positions.search import (
    BUCKET,
    FORKS_ONLY,
    LOST,
    OUT_OF_ROOM,
    REACHABILITY,
    SLEEP_SETS,
    TEST_INTERVAL,
    TRANSPOSITIONS,
)
from gaps.solver._positions.transpositions import (
    Transpositions,
    fetch_bucket,
    grow,
    holds,
    store,
)
from gaps.solver._problem import EACH_ROW, KING, SEARCHING, WON, ZOBRIST

# These set a key apart from that of a lost outline. No card has their bits.
_WINNABLE: Final = 1
_LOST_FOR_SET: Final = 2


class _Memory(NamedTuple):
    frames: Array  # one for each outline on the current line
    changes: Array
    line_sets: Array
    transpositions: Transpositions
    reach: Record


@kernel
def advance_outlines(block: int, at: int, budget: int) -> int:
    """Look at up to `budget` more outlines and orders, and return how many it was."""
    state, zobrist = record_at(block + at, OUTLINE_SEARCH), record_at(block, ZOBRIST).keys
    shared = record_at(block + state.transpositions, TRANSPOSITIONS)
    memory = _Memory(
        array_in(block, state.frames, FRAME),
        array_in(block, state.changes, np.uint8),
        array_in(block, state.line_sets, np.int64),
        Transpositions(shared, array_in(block, shared.buckets, BUCKET)),
        state.reach,
    )
    orders = Orders(
        state.census,
        array_in(block, state.sets, ORDER_SET),
        array_in(block, state.members, ORDER),
        array_in(block, state.set_slots, np.int32),
        array_in(block, state.member_slots, np.int32),
    )
    rules = state.rules
    nodes = 0
    is_ready = not state.grows or grow(memory.transpositions, budget)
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
            _backtrack(state, memory, frame)
    return nodes


@inlined
def _play_next_move(state: Record, memory: _Memory, zobrist: Array, frame: Record) -> None:
    """Makes the next frame from the most hopeful untried card."""
    card = frame.card = _most_hopeful(
        frame.untried & state.preferred or frame.untried, frame.outline
    )
    frame.untried ^= 1 << card
    child = memory.frames[np.uint64(state.depth + 1)]
    copy_record(child.outline, frame.outline)
    child.asleep = frame.asleep & ~move_card(child.outline, card, zobrist, memory.changes)
    fetch_bucket(memory.transpositions, child.outline.key[0])
    child.barred = frame.barred | frame.newly_barred
    child.is_open = False
    child.forks = frame.forks
    state.wanted = state.followed = min(state.followed, frame.outline.changes)
    if state.winnable_depth == state.depth and child.outline.changes > frame.outline.changes:
        # The set is at hand, and may rule this move out at once.
        state.wanted = child.outline.changes
    state.depth += 1


@inlined
def _most_hopeful(cards: int, outline: Record) -> int:
    """The card to try next.

    Low cards widen the clearing, so they go first. One that leaves a dead gap goes last.
    """
    behind_kings = 0
    for suit in range(4):
        behind_kings |= 1 << piece_at(outline.board, cell_of(outline.board, 16 * suit + KING) + 1)
    cards = cards & ~behind_kings or cards
    ranks = cards | cards >> 32
    card: int = lowest_bit(cards & EACH_ROW << lowest_bit(ranks | ranks >> 16))
    return card


@inlined
def _open(
    state: Record,
    memory: _Memory,
    orders: Orders,
    rules: Record,
    zobrist: Array,
    frame: Record,
) -> None:
    """Find the moves that are worth trying. It is called again if it must wait for a set."""
    outline = frame.outline
    frame.asleep &= ~widen_clearing(outline, zobrist, memory.changes)
    frame.barred &= frame.asleep
    frame.newly_barred = 0
    awake = frame.untried = movable_cards(outline) & ~frame.asleep
    frame.is_open = True
    frame.is_to_store = frame.hangs_on_set = False
    if outline.inside == ALL_INSIDE:
        if _has_set(state, frame):
            _win(state, orders, frame)
    elif awake & awake - 1 or not state.pruning & FORKS_ONLY:
        # Following a single move is cheaper than these tests.
        frame.is_to_store = _is_worth_searching(state, memory, rules, frame)
        if not frame.is_to_store:
            frame.untried = 0


@inlined
def _is_worth_searching(state: Record, memory: _Memory, rules: Record, frame: Record) -> bool:
    """Whether the outline is not known to be lost, either outright or for its order set."""
    known, outline = memory.transpositions, frame.outline
    low, high = outline.key[0], outline.key[1]
    if holds(known, low, high) or holds(known, low, high ^ frame.barred):
        return False
    is_to_test = state.pruning & REACHABILITY and frame.forks % TEST_INTERVAL == 0
    if is_to_test and not may_all_enter(outline, rules, frame.asleep, memory.reach):
        return False
    frame.forks += 1
    if holds(known, low, high ^ frame.barred ^ _WINNABLE) and _has_set(state, frame):
        low, high = _set_key(state, memory, outline)
        frame.hangs_on_set = holds(known, low, high)
    return not frame.hangs_on_set


@inlined
def _has_set(state: Record, frame: Record) -> bool:
    """Whether the order set of a winnable outline is at hand.

    If it is missing, this asks for it and closes the frame.
    """
    state.winnable_depth, state.wanted = state.depth, frame.outline.changes
    frame.is_open = state.followed >= state.wanted
    return bool(frame.is_open)


@inlined
def _win(state: Record, orders: Orders, frame: Record) -> None:
    """Declares the win, once the order sets can give the moves inside the clearing."""
    if orders.census.merges:
        # The moves inside are read from the parent links, so build this line's sets afresh.
        _rebuild_line(state, orders, False)
        frame.is_open = False
    else:
        state.status = WON


@inlined
def _rebuild_line(state: Record, orders: Orders, merges: bool) -> None:
    """Forgets the order sets, so that those of the current line are built again."""
    forget_sets(orders, merges)
    state.followed, state.may_forget = 0, False


@inlined
def _follow_change(state: Record, memory: _Memory, orders: Orders, rules: Record) -> int:
    """Works on the order set after the line's next change. Returns the nodes that it spent."""
    source = orders.sets[memory.line_sets[state.followed]]
    change = widen(memory.changes[state.followed])
    after = source.after[change]
    if after == NOT_YET:
        extend_set(orders, rules, source, change)
        return 1
    if after == NO_ROOM and state.persists and state.may_forget:
        _rebuild_line(state, orders, True)
    elif after == NO_ROOM:
        state.status = OUT_OF_ROOM
    elif after == EMPTY:
        _give_up_line(state, memory)
    else:
        state.followed += 1
        memory.line_sets[state.followed] = after
    state.may_forget |= state.followed == state.wanted
    return 0


@inlined
def _give_up_line(state: Record, memory: _Memory) -> None:
    """Go back to the outline whose change left no order."""
    state.wanted = state.followed
    while True:
        frame = memory.frames[state.depth]
        if state.depth <= state.winnable_depth:
            _store_winnable(memory, frame)
        if state.depth == 0 or memory.frames[state.depth - 1].outline.changes <= state.followed:
            break
        state.depth -= 1
    frame.untried = 0
    frame.is_open = frame.hangs_on_set = True
    frame.is_to_store = False


@inlined
def _backtrack(state: Record, memory: _Memory, frame: Record) -> None:
    """Leaves a lost outline: stores what was proven, and puts the move that led here to sleep."""
    if state.depth == 0:
        state.status = LOST
        return
    state.depth -= 1
    state.winnable_depth = min(state.winnable_depth, state.depth)
    parent = memory.frames[np.uint64(state.depth)]
    loser = (state.pruning & SLEEP_SETS != 0) << parent.card
    low, high = frame.outline.key[0], frame.outline.key[1] ^ frame.barred
    if frame.hangs_on_set:
        # A card that enters later may enter in another row, so that move cannot sleep.
        loser &= ~next_in_each(parent.outline.inside)
        parent.newly_barred |= loser
        parent.hangs_on_set = True
    parent.asleep |= loser
    if frame.is_to_store:
        if frame.hangs_on_set:
            _store_winnable(memory, frame)
            low, high = _set_key(state, memory, frame.outline)
        store(memory.transpositions, low, high)


@inlined
def _store_winnable(memory: _Memory, frame: Record) -> None:
    """Remembers that this outline can be won, so that its order set decides."""
    low, high = frame.outline.key[0], frame.outline.key[1] ^ frame.barred ^ _WINNABLE
    if not holds(memory.transpositions, low, high):
        store(memory.transpositions, low, high)


@inlined
def _set_key(state: Record, memory: _Memory, outline: Record) -> tuple[int, int]:
    """The key under which an outline is lost for its order set alone.

    No two sets ever get one number. Both halves name it, in case a race mixes keys.
    """
    number = state.census.forgotten + memory.line_sets[outline.changes]
    order_set = number * MOST_SEARCHERS + state.searcher
    return outline.key[0] ^ order_set, outline.key[1] ^ _LOST_FOR_SET ^ order_set << 2
