"""Best first through the positions of a two-way game, but only those whose outlines are winnable.

A card is *linked* to the next of its suit if they stand side by side. A card that has a link can
only trade it for another, so no move of an outline loses one. Positions with more links go first.

Outlines are judged depth first, each just once. After a move that gains a link there is no way
back, so if that move leads to no win, all the outlines met since are lost. Those that are still
open when a win is found count as winnable. That may flatter them, which costs only work.
"""

from typing import Final, NamedTuple

import numpy as np

from gaps.compiling import inlined, kernel
from gaps.solver._machine.intrinsics import (
    array_in,
    copy_record,
    highest_bit,
    lowest_bit,
    record_at,
)
from gaps.solver._machine.jit import Array, Record, widen
from gaps.solver._moves import (
    card_of,
    cell_of,
    gap_of,
    is_won,
    key_of,
    legal_moves,
    links_of,
    run_lengths,
    swap,
)
from gaps.solver._outlines.outline import ALL_INSIDE, movable_cards, move_card, widen_clearing
from gaps.solver._positions.search import BUCKET, LOST, OUT_OF_ROOM, REACHABILITY, TRANSPOSITIONS
from gaps.solver._positions.transpositions import (
    SPARSE,
    Transpositions,
    amend,
    fetch_bucket,
    grow,
    holds,
    store,
)
from gaps.solver._problem import SEARCHING, WON, ZOBRIST
from gaps.solver._two_way.outline import (
    cards_from_right,
    draw_outline,
    may_be_won,
    move_from_right,
)
from gaps.solver._two_way.search import FRAME, POSITION, TWO_WAY_SEARCH

# These set a key apart from that of an outline that is open or lost.
_WINNABLE: Final = 1
_POSITION: Final = 2


class _Memory(NamedTuple):
    positions: Array
    frames: Array
    transpositions: Transpositions
    zobrist: Array


@kernel
def advance_two_way(block: int, at: int, budget: int) -> int:
    """Look at up to `budget` more outlines and positions, and return how many it was."""
    state = record_at(block + at, TWO_WAY_SEARCH)
    shared = record_at(block + state.transpositions, TRANSPOSITIONS)
    memory = _Memory(
        array_in(block, state.positions, POSITION),
        array_in(block, state.frames, FRAME),
        Transpositions(shared, array_in(block, shared.buckets, BUCKET)),
        record_at(block, ZOBRIST).keys,
    )
    nodes = 0
    is_ready = grow(memory.transpositions, budget, SPARSE)
    while is_ready and state.status == SEARCHING and nodes < budget:
        if state.is_winnable and state.open_frames:
            state.open_frames -= 1
            key = memory.frames[np.uint64(state.open_frames)].outline.key
            amend(memory.transpositions, key[0], key[1], key[1] ^ _WINNABLE)
        elif state.is_winnable:
            state.is_winnable = False
            _expand(state, memory)
        else:
            child = memory.frames[np.uint64(state.open_frames)]
            if state.open_frames:
                card = _play_next_move(state, memory, child)
            else:
                card = _take_next_position(state, memory, child)
            if card < 0:
                continue
            _open(state, memory, child, card)
        nodes += 1
    return nodes


@inlined
def _take_next_position(state: Record, memory: _Memory, child: Record) -> int:
    """Draws the outline of the best queued position.

    Returns 0, which is no card, or -1 if none is left.
    """
    if not state.queues:
        state.status = LOST
        return -1
    queue = highest_bit(state.queues)
    state.position = state.heads[queue]
    position = memory.positions[np.uint64(state.position)]
    state.heads[queue] = position.next_in_queue
    state.queues ^= (state.position == state.tails[queue]) << queue
    draw_outline(child.outline, position.board, state.rules)
    child.outline.key[0], child.outline.key[1] = position.key[0], position.key[1]
    child.gained_link, child.outline.changes = True, 0
    return 0


@inlined
def _play_next_move(state: Record, memory: _Memory, child: Record) -> int:
    """Plays the open outline's next move, and returns its card.

    If none is left, it backtracks and returns -1.
    """
    frame = memory.frames[np.uint64(state.frame)]
    if not frame.from_left | frame.from_right:
        if frame.gained_link:
            state.open_frames = state.frame
        state.frame = frame.parent
        return -1
    card: int = lowest_bit(frame.from_left or frame.from_right)
    outline = child.outline
    copy_record(outline, frame.outline)
    outline.changes = 0
    child.gained_link = not (outline.inside >> card & 1 or links_of(outline.board, card))
    if frame.from_left:
        frame.from_left ^= 1 << card
        move_card(outline, card, memory.zobrist, state.changes)
    else:
        frame.from_right ^= 1 << card
        move_from_right(outline, card, memory.zobrist)
    return card


@inlined
def _open(state: Record, memory: _Memory, child: Record, card: int) -> None:
    """Go on from the new outline, unless its fate is known."""
    known, outline = memory.transpositions, child.outline
    child.gained_link |= widen_clearing(outline, memory.zobrist, state.changes) != 0
    low, high = outline.key[0], outline.key[1]
    if holds(known, low, high):
        return
    is_full = state.open_frames + 1 == len(memory.frames)
    if is_full or outline.inside == ALL_INSIDE or holds(known, low, high ^ _WINNABLE):
        state.is_winnable = True
        return
    store(known, low, high)
    is_to_test = child.gained_link and state.pruning & REACHABILITY
    if is_to_test and not may_be_won(outline, state.rules, state.reach):
        return
    # A card that has traded its link can only go back.
    cards = -1 if child.gained_link else ~(1 << card)
    child.from_left = movable_cards(outline) & cards
    child.from_right = cards_from_right(outline, state.rules) & cards
    child.parent, state.frame = state.frame, state.open_frames
    state.open_frames += 1
    _fetch_children(memory, outline, child.from_left, -1)
    _fetch_children(memory, outline, child.from_right, 1)


@inlined
def _fetch_children(memory: _Memory, outline: Record, cards: int, side: int) -> None:
    """Starts to load the buckets of the outlines that these cards lead to.

    Most have been met before, and the wait for their buckets is most of their cost.
    """
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        source, target = cell_of(outline.board, card), cell_of(outline.board, card + side) - side
        low = outline.key[0]
        low ^= 0 if outline.inside >> card & 1 else key_of(memory.zobrist, card, source, 0)
        enters = outline.inside >> card + side & 1
        low ^= 0 if enters else key_of(memory.zobrist, card, target, 0)
        fetch_bucket(memory.transpositions, low)


@inlined
def _expand(state: Record, memory: _Memory) -> None:
    """Queue the positions that are new, one move after the current one."""
    parent, known = memory.positions[np.uint64(state.position)], memory.transpositions
    moves = legal_moves(parent.board, state.rules)
    if not moves and is_won(run_lengths(parent.board, state.rules), state.rules):
        state.status = WON
    elif state.met + 16 > len(memory.positions):
        state.status, moves = OUT_OF_ROOM, 0
    while moves:
        move = lowest_bit(moves)
        moves &= moves - 1
        child = memory.positions[np.uint64(state.met)]
        _derive(child, parent, move, memory.zobrist)
        if not holds(known, child.key[0], child.key[1] ^ _POSITION):
            store(known, child.key[0], child.key[1] ^ _POSITION)
            child.parent = state.position
            _queue(state, memory.positions, widen(child.links))


@inlined
def _derive(child: Record, parent: Record, move: int, zobrist: Array) -> None:
    """Makes `child` the position after `move`, with its key and its count of links."""
    copy_record(child, parent)
    board = child.board
    card, gap = card_of(board, move), gap_of(move)
    source, target = cell_of(board, card), cell_of(board, gap)
    for word in range(2):
        child.key[word] ^= key_of(zobrist, card, source, word) ^ key_of(zobrist, card, target, word)
    swap(board, card, gap)
    child.links = widen(parent.links) + links_of(board, card) - links_of(parent.board, card)
    child.card, child.cell = card, target


@inlined
def _queue(state: Record, positions: Array, queue: int) -> None:
    """Adds the newest position to the end of a queue."""
    if state.queues >> queue & 1:
        positions[np.uint64(state.tails[queue])].next_in_queue = state.met
    else:
        state.heads[queue] = state.met
    state.tails[queue] = state.met
    state.queues |= 1 << queue
    state.met += 1
