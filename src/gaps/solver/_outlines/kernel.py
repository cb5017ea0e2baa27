"""Depth first through the outlines, with a look at the orders only where an outline is won.

Most outlines are lost, whatever the order inside. When one is won, the order sets of its line are
worked out. If the last has a member, the game is won. Otherwise the search goes back to the move
that could not be played. What it then finds lost is lost *for that set* only, and is stored
under the set's number.

A move that loses sleeps, as in the search of positions. If it loses for one set only, it is also
*barred*: what is proven below holds only while the same moves are barred, so they go in the key.

Only finished proofs are stored, so the search can leave its line at any move and start again from
the root. `guide` says when it does, and which moves go first.
"""

from typing import Final, NamedTuple

import numpy as np

from gaps.compiling import inlined, kernel
from gaps.solver._machine.intrinsics import array_in, copy_record, lowest_bit, record_at
from gaps.solver._machine.jit import Array, Record, widen
from gaps.solver._outlines.guide import (
    drop_guide,
    guided_cards,
    note_dead_end,
    plan_next_run,
    prolong_run,
)
from gaps.solver._outlines.orders import (
    EMPTY,
    NO_ROOM,
    NOT_YET,
    Orders,
    abandon_set,
    extend_set,
    forget_sets,
)
from gaps.solver._outlines.outline import (
    ALL_INSIDE,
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
    SLEEP_SETS,
    TRANSPOSITIONS,
)
from gaps.solver._positions.transpositions import (
    DENSE,
    Transpositions,
    fetch_bucket,
    grow,
    holds,
    may_hold,
    store,
)
from gaps.solver._problem import SEARCHING, WON, ZOBRIST

# These set a key apart from that of a lost outline. No card has their bits.
_WINNABLE: Final = 1
_LOST_FOR_SET: Final = 2

_MOST_OVERFLOWS: Final = 8
"""The search gives up when its order sets have filled their memory more often than this."""


class _Memory(NamedTuple):
    frames: Array  # one for each outline on the current line
    changes: Array
    line_sets: Array
    transpositions: Transpositions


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
    is_ready = not state.grows or grow(memory.transpositions, budget, DENSE)
    while is_ready and state.status == SEARCHING and nodes < budget:
        frame = memory.frames[np.uint64(state.depth)]
        if state.followed < state.wanted:
            nodes += _follow_change(state, memory, orders, rules)
        elif not frame.is_open:
            _open(state, memory, orders, zobrist, frame)
            nodes += 1
            state.guide.outlines_left -= 1
            if not frame.untried:
                note_dead_end(state.guide, memory.frames, state.depth)
        elif not frame.untried:
            _backtrack(state, memory, frame)
        elif state.guide.outlines_left > 0:
            _play_next_move(state, memory, zobrist, frame)
        else:
            _restart(state, memory)
    return nodes


@inlined
def _restart(state: Record, memory: _Memory) -> None:
    """Leaves the current line, and begins the next run at the root."""
    plan_next_run(state.guide)
    root = memory.frames[0]
    root.asleep = root.barred = root.forks = 0
    root.is_open = False
    state.depth = state.followed = state.wanted = 0
    state.winnable_depth = -1


@inlined
def _play_next_move(state: Record, memory: _Memory, zobrist: Array, frame: Record) -> None:
    """Makes the next frame from an untried card."""
    card = frame.card = _next_card(state.guide, frame)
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
def _next_card(guide: Record, frame: Record) -> int:
    """The untried card to play next."""
    cards = frame.untried
    if cards & cards - 1:
        cards = guided_cards(guide, frame, cards)
        # Putting off the cards that enter the clearing makes fewer forks.
        cards = cards & ~next_in_each(frame.outline.inside) or cards
    card: int = lowest_bit(cards)
    return card


@inlined
def _open(state: Record, memory: _Memory, orders: Orders, zobrist: Array, frame: Record) -> None:
    """Find the moves that are worth trying. It is called again if it must wait for a set."""
    outline = frame.outline
    frame.asleep &= ~widen_clearing(outline, zobrist, memory.changes)
    frame.barred &= frame.asleep
    frame.newly_barred = 0
    awake = frame.untried = movable_cards(outline) & ~frame.asleep
    frame.is_open = True
    frame.is_to_store = frame.hangs_on_set = False
    if outline.inside == ALL_INSIDE:
        # If this line cannot be played, one close to it often can.
        prolong_run(state.guide)
        if _has_set(state, frame):
            _win(state, orders, frame)
    elif awake & awake - 1 or not state.pruning & FORKS_ONLY:
        # Following a single move is cheaper than looking it up.
        frame.is_to_store = _is_worth_searching(state, memory, frame)
        if not frame.is_to_store:
            frame.untried = 0


@inlined
def _is_worth_searching(state: Record, memory: _Memory, frame: Record) -> bool:
    """Whether the outline is not known to be lost, either outright or for its order set."""
    known, outline = memory.transpositions, frame.outline
    low, high = outline.key[0], outline.key[1]
    is_known = may_hold(known, low)
    if is_known and (holds(known, low, high) or holds(known, low, high ^ frame.barred)):
        return False
    frame.forks += 1
    if is_known and holds(known, low, high ^ frame.barred ^ _WINNABLE) and _has_set(state, frame):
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
        forget_sets(orders, False)
        state.followed = 0
        frame.is_open = False
    else:
        state.status = WON


@inlined
def _follow_change(state: Record, memory: _Memory, orders: Orders, rules: Record) -> int:
    """Works on the order set after the line's next change. Returns the nodes that it spent."""
    source = orders.sets[memory.line_sets[state.followed]]
    change = widen(memory.changes[state.followed])
    after = source.after[change]
    # Only a line that is known to win has its sets built without merges, and it must not be left.
    may_build = state.guide.orders_left > 0 or not orders.census.merges
    if after == NOT_YET and may_build:
        extend_set(orders, rules, source, change)
        state.guide.orders_left -= 1
        return 1
    if after == NOT_YET:
        # Another line may need far smaller sets.
        abandon_set(orders)
        _restart(state, memory)
    elif after == NO_ROOM and state.overflows < _MOST_OVERFLOWS:
        state.overflows += 1
        forget_sets(orders, True)
        drop_guide(state.guide)
        _restart(state, memory)
    elif after == NO_ROOM:
        state.status = OUT_OF_ROOM
    elif after == EMPTY:
        _give_up_line(state, memory)
    else:
        state.followed += 1
        memory.line_sets[state.followed] = after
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
