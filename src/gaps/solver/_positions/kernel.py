"""The complete search: depth first, with sleep sets and relaxed reachability.

Once a move is found to lose, it sleeps: playing it later, after moves that it commutes with,
leads to a position that could have been reached by playing it first, and so loses too. A move
that clashes with it wakes it.
"""

from typing import NamedTuple

import numpy as np

from gaps.compiling import inlined, kernel
from gaps.solver._machine.intrinsics import array_in, record_at
from gaps.solver._machine.jit import Array, Record, widen
from gaps.solver._moves import (
    card_of,
    cell_of,
    first_of,
    gap_of,
    is_reversible,
    is_won,
    key_of,
    legal_moves,
    run_lengths,
    still_asleep,
    swap,
    uncontested,
)
from gaps.solver._positions.reach import may_be_won
from gaps.solver._positions.search import (
    BUCKET,
    FORKS_ONLY,
    FRAME,
    LOST,
    OUT_OF_ROOM,
    POSITION_SEARCH,
    REACHABILITY,
    SLEEP_SETS,
    TEST_INTERVAL,
    TRANSPOSITIONS,
)
from gaps.solver._positions.transpositions import (
    SPARSE,
    Transpositions,
    fetch_bucket,
    grow,
    holds,
    store,
)
from gaps.solver._problem import SEARCHING, WON, ZOBRIST


class _Memory(NamedTuple):
    board: Record
    frames: Array  # one for each position on the current line
    transpositions: Transpositions
    reach: Record


@kernel
def advance_positions(block: int, at: int, budget: int) -> int:
    """Search up to `budget` more positions, and return how many it was. Depth -1 starts."""
    state, zobrist = record_at(block + at, POSITION_SEARCH), record_at(block, ZOBRIST).keys
    frames, rules = array_in(block, state.frames, FRAME), state.rules
    shared = record_at(block + state.transpositions, TRANSPOSITIONS)
    memory = _Memory(
        state.board,
        frames,
        Transpositions(shared, array_in(block, shared.buckets, BUCKET)),
        state.reach,
    )
    nodes = 0
    is_ready = grow(memory.transpositions, budget, SPARSE)
    while is_ready and state.status == SEARCHING and nodes < budget:
        if state.depth >= 0:
            if not memory.frames[np.uint64(state.depth)].untried:
                _backtrack(state, memory)
                continue
            _play_next_move(state, memory, zobrist)
        _enter(state, memory, rules)
        nodes += 1
    return nodes


@inlined
def _backtrack(state: Record, memory: _Memory) -> None:
    """Takes the last move back. With none to take back, the round is lost."""
    if state.depth == 0:
        state.status = LOST
    else:
        state.depth -= 1
        frame = memory.frames[np.uint64(state.depth)]
        swap(memory.board, widen(frame.card), widen(frame.gap))


@inlined
def _play_next_move(state: Record, memory: _Memory, zobrist: Array) -> None:
    """Plays the next untried move, and gives the next frame its key and its sleeping moves."""
    board, depth = memory.board, np.uint64(state.depth)
    frame, child = memory.frames[depth], memory.frames[depth + np.uint64(1)]
    move = first_of(widen(frame.untried), widen(frame.preferred))
    card, gap = card_of(board, move), gap_of(move)
    source, target = cell_of(board, card), cell_of(board, gap)
    child.asleep = still_asleep(board, widen(frame.asleep), card, gap)
    child.forks = frame.forks
    frame.untried ^= 1 << move
    frame.card, frame.gap, frame.cell = card, gap, target
    # A reversible move may come back unfinished, having met the line that led here.
    if state.pruning & SLEEP_SETS and not is_reversible(card, source, target):
        frame.asleep |= 1 << move
    for word in range(2):
        change = key_of(zobrist, card, source, word) ^ key_of(zobrist, card, target, word)
        child.key[word] = frame.key[word] ^ change
    fetch_bucket(memory.transpositions, child.key[0])
    swap(board, card, gap)


@inlined
def _enter(state: Record, memory: _Memory, rules: Record) -> None:
    """Open the frame of the position on the board, with the moves that are worth trying."""
    state.depth += 1
    board, frame = memory.board, memory.frames[np.uint64(state.depth)]
    moves = legal_moves(board, rules)
    awake = frame.untried = moves & ~widen(frame.asleep)
    # A one-way cycle needs hops, and only a gap in column 1 has moves with the higher options.
    may_cycle = rules.two_way or (rules.hops and moves & 0xEEEE != 0)
    if not moves and is_won(run_lengths(board, rules), rules):
        state.status = WON
    elif state.depth + 1 == len(memory.frames):
        state.status = OUT_OF_ROOM
    elif awake & awake - 1 or may_cycle or not state.pruning & FORKS_ONLY:
        # Following a single move is cheaper than these tests.
        if _is_worth_searching(state, memory, rules, frame):
            frame.preferred = uncontested(board, awake)
        else:
            frame.untried = 0


@inlined
def _is_worth_searching(state: Record, memory: _Memory, rules: Record, frame: Record) -> bool:
    """Whether the position is new and not provably lost. If so, it is stored as met."""
    known, low, high = memory.transpositions, frame.key[0], frame.key[1]
    if holds(known, low, high):
        return False
    is_to_test = state.pruning & REACHABILITY and frame.forks % TEST_INTERVAL == 0
    if is_to_test and not may_be_won(memory.board, rules, widen(frame.asleep), memory.reach):
        return False
    frame.forks += 1
    store(known, low, high)
    return True
