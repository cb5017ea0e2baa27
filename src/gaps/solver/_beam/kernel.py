"""Beam search: keep the best `width` positions after each number of moves.

The gaps mostly move independently, so a plain beam fills up with one plan in many orders. Here
the gaps take turns, and a move that is passed over sleeps until another move clashes with it.
Each plan then appears in one order only, and the network sees which gaps sleep.

A beam finds wins and proves nothing, so a short key and a forgetful `seen` do no harm here.
"""

from typing import Final, NamedTuple

import numpy as np

from gaps.compiling import inlined, kernel
from gaps.solver._beam.search import (
    BEAM,
    CANDIDATE,
    EXHAUSTED,
    HISTOGRAM_BINS,
    NO_FLOOR,
    WORTH_BITS,
)
from gaps.solver._evaluation.data import SCORE_SCALE
from gaps.solver._evaluation.features import runs_in
from gaps.solver._evaluation.network import Sums, card_sums, play_and_update, total_of
from gaps.solver._evaluation.prospects import CONTESTED, prospects
from gaps.solver._machine.intrinsics import (
    array_in,
    copy_record,
    highest_bit,
    load_lanes,
    lowest_bit,
    prefetch,
    record_at,
    rectified_sum,
    store_lanes,
)
from gaps.solver._machine.jit import Array, Record, widen
from gaps.solver._moves import (
    card_of,
    cell_of,
    gap_of,
    is_reversible,
    is_won,
    key_of,
    legal_moves,
    links_of,
    still_asleep,
    swap,
)
from gaps.solver._positions.reach import may_be_won
from gaps.solver._positions.search import TEST_INTERVAL
from gaps.solver._problem import BOARD, SEARCHING, WON, ZOBRIST

_COST_OF_IDLE_WAIT: Final = 3 * SCORE_SCALE
_COST_OF_SHUFFLE: Final = SCORE_SCALE // 2


class BeamMemory(NamedTuple):
    """The arrays that `BEAM` describes."""

    layer: Array
    boards: Array
    sums: Array
    progress: Array
    candidates: Array
    links: Array
    layer_starts: Array
    seen: Array
    crowds: Array
    histogram: Array


@inlined
def memory_of(block: int, state: Record) -> BeamMemory:
    return BeamMemory(
        array_in(block, state.layer, CANDIDATE),
        array_in(block, state.boards, BOARD),
        array_in(block, state.sums, np.int16),
        array_in(block, state.progress, np.int64),
        array_in(block, state.candidate_room, CANDIDATE),
        array_in(block, state.links, np.uint32),
        array_in(block, state.layer_starts, np.int64),
        array_in(block, state.seen, np.int32),
        array_in(block, state.crowds, np.int32),
        array_in(block, state.histogram, np.int64),
    )


@kernel
def advance_beam(block: int, at: int, budget: int) -> int:
    """Search about `budget` more positions, and return how many it was."""
    state, zobrist = record_at(block + at, BEAM), record_at(block, ZOBRIST).keys
    memory, rules = memory_of(block, state), state.rules
    weights = array_in(block, state.weights, np.int16)
    worth = array_in(block, state.worth, np.int32)
    nodes = 0
    while state.status == SEARCHING and nodes < budget:
        if layer_is_done(state, memory):
            start_next_layer(state, memory)
        else:
            nodes += expand(state, memory, rules, weights, zobrist, worth)
    return nodes


@inlined
def layer_is_done(state: Record, memory: BeamMemory) -> bool:
    """Whether every position of the layer is expanded, or the next layer has no more room."""
    size = memory.layer_starts[state.depth + 1] - memory.layer_starts[state.depth]
    return bool(state.cursor == size or state.candidates + 16 > len(memory.candidates))


@inlined
def expand(
    state: Record, memory: BeamMemory, rules: Record, weights: Array, zobrist: Array, worth: Array
) -> int:
    """Score the unseen children of the position at the cursor, and count them."""
    parent = memory.layer[np.uint64(state.cursor)]
    place = 2 * state.cursor + (state.depth & 1)
    board = memory.boards[np.uint64(place)]
    sums = _build(memory, rules, weights, place, widen(parent.link) if state.depth else -1)
    asleep, children = widen(parent.asleep), 0
    untried = legal_moves(board, rules) & ~asleep
    is_to_test = state.drops_lost and state.depth % TEST_INTERVAL == 0
    if is_to_test and not may_be_won(board, rules, asleep, state.reach):
        untried = 0
    margin = parent.score - state.floor
    while untried and state.status == SEARCHING:
        move = _next_in_turn(untried, parent.turns)
        card, gap = card_of(board, move), gap_of(move)
        source, target = cell_of(board, card), cell_of(board, gap)
        key = parent.key ^ key_of(zobrist, card, source, 0) ^ key_of(zobrist, card, target, 0)
        slot = np.uint64(key >> 32 & len(memory.seen) - 1)
        prefetch(memory.seen, slot)
        child = memory.candidates[np.uint64(state.candidates)]
        child.key, child.link = key, state.cursor << 8 | card << 2 | gap >> 4
        child.asleep = still_asleep(board, asleep, card, gap)
        child.shuffles = parent.shuffles + 1 if is_reversible(card, source, target) else 0
        if state.cost_of_crowding:
            child.family = parent.family ^ _change_of_family(board, zobrist, card, source)
        untried ^= 1 << move
        asleep |= 1 << move
        child_sums = play_and_update(weights, board, rules, sums, card, gap)
        if memory.seen[slot] != np.int32(key):
            memory.seen[slot] = key
            _consider(state, rules, weights, worth, board, child_sums, child)
            children += 1
            if state.cost_of_crowding:
                child.score -= state.cost_of_crowding * _join_crowd(memory.crowds, child) >> 4
        swap(board, card, gap)
        # The later children all make this gap wait. If nothing is in sight to wait for, they
        # would score so much lower that only a parent far above the floor can afford them.
        if parent.turns[gap >> 4] < CONTESTED and not untried & 15 << (gap >> 2):
            margin -= _COST_OF_IDLE_WAIT
            if margin < 0:
                untried = 0
    state.cursor += 1
    return children


@inlined
def _build(memory: BeamMemory, rules: Record, weights: Array, place: int, link: int) -> Sums:
    """Make the board at `place` from its parent, now that it is needed. The root has no link."""
    board = memory.boards[np.uint64(place)]
    if link < 0:
        sums = card_sums(weights, board, rules)
    else:
        parent = 2 * (link >> 8) + (~place & 1)
        copy_record(board, memory.boards[np.uint64(parent)])
        places, needs = load_lanes(memory.sums, 2 * parent), load_lanes(memory.sums, 2 * parent + 1)
        sums = places, needs, memory.progress[np.uint64(parent)]
        sums = play_and_update(weights, board, rules, sums, link >> 2 & 63, (link & 3) << 4)
    store_lanes(memory.sums, 2 * place, sums[0])
    store_lanes(memory.sums, 2 * place + 1, sums[1])
    memory.progress[np.uint64(place)] = sums[2]
    return sums


@inlined
def _change_of_family(board: Record, zobrist: Array, card: int, source: int) -> int:
    """What a move does to the key of a position's family: the positions with the same links.

    Two-way moves that keep their links can be taken back, and so stay in the family.

    The last card of a sequence to leave may be any of its cards, so the key is that of the place
    where its suit would start. Hops change nothing.
    """
    start = source - (card & 15)
    is_new = links_of(board, card) == 0 and start & 15 != 15
    return key_of(zobrist, card & 48, start & 63, 0) if is_new else 0


@inlined
def _join_crowd(crowds: Array, child: Record) -> int:
    """Counts the child into its family, and returns about 16 times the binary logarithm of the
    family's size so far.
    """
    slot = np.uint64(child.family & len(crowds) - 1)
    size = crowds[slot] = widen(crowds[slot]) + 1
    doublings: int = highest_bit(size)
    return 16 * (doublings - 1) + (size << 4 >> doublings)


@inlined
def _next_in_turn(untried: int, turns: Array) -> int:
    """The first untried move of the gap whose turn comes soonest."""
    first = 256
    for gap in range(4):
        first = min(first, widen(turns[gap]) & ~3 | gap if untried >> 4 * gap & 15 else 256)
    move: int = lowest_bit(untried & 15 << 4 * (first & 3))
    return move


@inlined
def _consider(
    state: Record,
    rules: Record,
    weights: Array,
    worth: Array,
    board: Record,
    sums: Sums,
    child: Record,
) -> None:
    """Records a win or a good ending, and makes the child a candidate if it can go on."""
    runs = runs_in(sums[2], rules)
    moves = legal_moves(board, rules)
    awake = moves & ~widen(child.asleep)
    bonus = child.key & state.noise
    if is_won(runs, rules):
        state.status = WON
        state.best_depth, state.best_link = state.depth, child.link
    elif len(worth):
        bonus += state.pull * worth[runs] >> WORTH_BITS
        if worth[runs] > state.best_worth and not (state.must_be_stuck and moves):
            state.best_worth = worth[runs]
            state.best_depth, state.best_link = state.depth, child.link
    if awake:
        chains = state.chains
        total = prospects(total_of(sums), weights, board, rules, sums[2], moves, awake, chains)
        child.score = rectified_sum(total) + bonus - _COST_OF_SHUFFLE * widen(child.shuffles)
        for gap in range(4):
            child.turns[gap] = chains.turns[gap]
        state.candidates += 1


@inlined
def start_next_layer(state: Record, memory: BeamMemory) -> None:
    """Makes the best candidates the next layer, or ends the beam if there are none."""
    start = memory.layer_starts[state.depth + 1]
    size = min(state.candidates, state.width)
    state.dropped |= (
        size < state.candidates or state.cursor < start - memory.layer_starts[state.depth]
    )
    if size == 0 or state.depth + 3 > len(memory.layer_starts):
        state.status = EXHAUSTED
        return
    floor = _keep_best(memory.candidates, state.candidates, memory.layer, size, memory.histogram)
    state.floor = floor if size < state.candidates else NO_FLOOR
    for index in range(size):
        memory.links[start + index] = memory.layer[index].link
    for index in range(len(memory.crowds)):
        memory.crowds[index] = 0
    state.depth += 1
    memory.layer_starts[state.depth + 1] = start + size
    state.cursor = state.candidates = 0


@inlined
def _keep_best(candidates: Array, count: int, kept: Array, size: int, histogram: Array) -> int:
    """Copy `size` of the first `count` candidates to `kept`, which has one place to spare.

    A histogram of the scores spares a sort, and keeps their order.
    Returns about the lowest score that was kept.
    """
    best = worst = widen(candidates[0].score)
    for index in range(count):
        best, worst = max(best, candidates[index].score), min(worst, candidates[index].score)
    bins, shift = min(HISTOGRAM_BINS, 4 * count), 0
    while (best - worst) >> shift >= bins:
        shift += 1
    for index in range(bins):
        histogram[index] = 0
    for index in range(count):
        histogram[np.uint64((best - candidates[index].score) >> shift)] += 1

    last_bin, room_in_last = 0, size
    while histogram[last_bin] < room_in_last:
        room_in_last -= histogram[last_bin]
        last_bin += 1

    place = 0
    for index in range(count):
        its_bin = (best - candidates[index].score) >> shift
        room_in_last -= its_bin == last_bin
        # Copying every one spares a branch that could not be predicted.
        copy_record(kept[np.uint64(place)], candidates[index])
        place += (its_bin < last_bin) | (its_bin == last_bin) & (room_in_last >= 0)
    return int(best - (last_bin + 1 << shift))
