"""Beam search: keep the best `width` positions after each number of moves.

It finds wins and proves nothing, so a short key and a forgetful table do no harm here.
"""

from typing import Final, NamedTuple

import numpy as np

from gaps.solver._board import (
    card_of,
    cell_of,
    gap_of,
    is_won,
    legal_moves,
    may_cycle,
    run_lengths,
    swap,
)
from gaps.solver._features import describe
from gaps.solver._intrinsics import lowest_bit
from gaps.solver._jit import Array, Record, kernel, step
from gaps.solver._network import score

SEARCHING: Final = 0
WON: Final = 1
EXHAUSTED: Final = 2

HISTOGRAM_BINS: Final = 1024

BEAM_STATE: Final = np.dtype(
    [
        (name, np.int64)
        for name in (
            "status",
            "width",
            "noise",  # a mask: that much of each key is added to the score
            "depth",
            "cursor",  # the next position of this layer to expand
            "candidates",
            "dropped",  # whether some layer did not fit
            "pull",  # how much a position's worth adds to its score
            "must_be_stuck",  # a line may end only where no move is left
            "best_worth",
            "best_depth",
            "best_link",
        )
    ]
)
CANDIDATE: Final = np.dtype([("key", np.int64), ("score", np.int32), ("link", np.uint32)])


class BeamMemory(NamedTuple):
    """A link is `parent << 8 | card << 2 | gap`: how a position follows from the layer before."""

    boards: Array  # this layer and the one before, by the parity of their depth
    keys: Array  # of this layer
    candidates: Array  # for the next layer
    links: Array  # of all layers, one after the other
    layer_starts: Array  # into links
    seen: Array  # recent candidates
    expanded: Array  # a longer memory, of positions that play could come back to
    histogram: Array
    scratch: Array
    description: Record


@kernel
def advance_beam(
    state: Record,
    memory: BeamMemory,
    rules: Record,
    weights: Array,
    zobrist: Array,
    worth: Array,
    budget: int,
) -> int:
    """Search about `budget` more positions, and return how many it was.

    `worth` rates the runs that a line ends with. It is empty when only a win matters.
    """
    nodes = 0
    while state.status == SEARCHING and nodes < budget:
        layer_size = memory.layer_starts[state.depth + 1] - memory.layer_starts[state.depth]
        if state.cursor == layer_size or state.candidates + 16 > len(memory.candidates):
            _start_next_layer(state, memory)
        else:
            nodes += _expand(state, memory, rules, weights, zobrist, worth)
            state.cursor += 1
    return nodes


@step
def _expand(
    state: Record, memory: BeamMemory, rules: Record, weights: Array, zobrist: Array, worth: Array
) -> int:
    """Score the unseen children of the position at the cursor, and count them."""
    board = _board_at_cursor(state, memory)
    before = state.candidates
    moves = legal_moves(board, rules)
    cyclic = may_cycle(board, rules, moves)
    if cyclic:
        parent_key = memory.keys[state.cursor]
        memory.expanded[_slot(memory.expanded, parent_key)] = parent_key
    while moves and state.status == SEARCHING:
        move = lowest_bit(moves)
        moves &= moves - 1
        card, gap = card_of(board, move), gap_of(move)
        key = memory.keys[state.cursor]
        key ^= zobrist[card, cell_of(board, card), 0] ^ zobrist[card, cell_of(board, gap), 0]
        if memory.seen[_slot(memory.seen, key)] == key:
            continue
        memory.seen[_slot(memory.seen, key)] = key
        if cyclic and memory.expanded[_slot(memory.expanded, key)] == np.int32(key):
            continue
        link = state.cursor << 8 | card << 2 | gap >> 4
        swap(board, card, gap)
        runs = run_lengths(board, rules)
        describe(board, rules, runs, memory.description, memory.scratch)
        promise = score(memory.description, weights) + (key & state.noise)
        if is_won(runs, rules):
            state.status, state.best_depth, state.best_link = WON, state.depth, link
        elif len(worth):
            promise += state.pull * worth[runs]
            _consider_ending(state, board, rules, worth[runs], link)
        swap(board, card, gap)
        candidate = memory.candidates[state.candidates]
        candidate.key, candidate.score, candidate.link = key, promise, link
        state.candidates += 1
    children: int = state.candidates - before
    return children


@step
def _slot(table: Array, key: int) -> np.uint64:
    return np.uint64(key >> 32 & len(table) - 1)


@step
def _board_at_cursor(state: Record, memory: BeamMemory) -> Record:
    """Build the position from its parent, now that it is needed."""
    side = state.depth & 1
    if state.depth > 0:
        link = np.int64(memory.links[memory.layer_starts[state.depth] + state.cursor])
        memory.boards[side, state.cursor] = memory.boards[1 - side, link >> 8]
        swap(memory.boards[side, state.cursor], link >> 2 & 63, (link & 3) << 4)
    return memory.boards[side, state.cursor]


@step
def _consider_ending(state: Record, board: Record, rules: Record, worth: int, link: int) -> None:
    if worth > state.best_worth and not (state.must_be_stuck and legal_moves(board, rules)):
        state.best_worth, state.best_depth, state.best_link = worth, state.depth, link


@step
def _start_next_layer(state: Record, memory: BeamMemory) -> None:
    start = memory.layer_starts[state.depth + 1]
    size = min(state.candidates, state.width)
    state.dropped |= (
        size < state.candidates or state.cursor < start - memory.layer_starts[state.depth]
    )
    if size == 0 or state.depth + 3 > len(memory.layer_starts):
        state.status = EXHAUSTED
        return
    _keep_best(memory, state.candidates, size, start)
    state.depth += 1
    memory.layer_starts[state.depth + 1] = start + size
    state.cursor = state.candidates = 0


@step
def _keep_best(memory: BeamMemory, count: int, size: int, start: int) -> None:
    """Choose by a histogram of the scores: no sorting, and the order of parents is kept."""
    candidates, histogram = memory.candidates, memory.histogram
    best = worst = np.int64(candidates[0].score)
    for index in range(count):
        best, worst = max(best, candidates[index].score), min(worst, candidates[index].score)
    bins, shift = min(HISTOGRAM_BINS, 8 * count), 0
    while (best - worst) >> shift >= bins:
        shift += 1
    for index in range(bins):
        histogram[index] = 0
    for index in range(count):
        histogram[(best - candidates[index].score) >> shift] += 1

    last_bin, room_in_last = 0, size
    while histogram[last_bin] < room_in_last:
        room_in_last -= histogram[last_bin]
        last_bin += 1

    kept = 0
    for index in range(count):
        candidate = candidates[index]
        its_bin = (best - candidate.score) >> shift
        room_in_last -= its_bin == last_bin
        if its_bin < last_bin or (its_bin == last_bin and room_in_last >= 0):
            memory.keys[kept], memory.links[start + kept] = candidate.key, candidate.link
            kept += 1
