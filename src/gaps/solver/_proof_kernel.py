"""The complete search: depth first, with sleep sets and relaxed reachability.

Once a move is found to lose, it sleeps: playing it later, after moves that it commutes with,
leads to a position that could have been reached by playing it first, and so loses too. A move
that clashes with it wakes it.
"""

from typing import Final, NamedTuple

import numpy as np

from gaps.solver._board import (
    card_of,
    cell_of,
    gap_of,
    is_won,
    key_of,
    legal_moves,
    run_lengths,
    swap,
)
from gaps.solver._jit import Array, Record, kernel, step, wide
from gaps.solver._reach import may_be_won
from gaps.solver._sleep import first_of, is_reversible, still_asleep, uncontested
from gaps.solver._table import fetch_bucket, grow_table, holds, store

SEARCHING: Final = 0
WON: Final = 1
LOST: Final = 2
OUT_OF_ROOM: Final = 3

# The ways to save work. Each can be switched off, so that each can be tested alone.
SLEEP_SETS: Final = 1
REACHABILITY: Final = 2
FORKS_ONLY: Final = 4
ALL_PRUNING: Final = SLEEP_SETS | REACHABILITY | FORKS_ONLY

PROOF_STATE: Final = np.dtype([(name, np.int64) for name in ("status", "pruning", "depth")])
FRAME: Final = np.dtype(
    [
        ("key", np.int64, 2),
        ("untried", np.uint16),
        ("asleep", np.uint16),
        ("preferred", np.uint16),
        ("card", np.uint8),  # with gap and cell: the move being tried
        ("gap", np.uint8),
        ("cell", np.uint8),
    ],
    align=True,
)


class ProofMemory(NamedTuple):
    board: Record
    frames: Array  # one for each position on the current line
    table: Record
    buckets: Array
    reach: Record


@kernel
def advance_proof(
    state: Record, memory: ProofMemory, rules: Record, zobrist: Array, budget: int
) -> int:
    """Search up to `budget` more positions, and return how many it was. Depth -1 starts."""
    nodes = 0
    is_ready = grow_table(memory.table, memory.buckets, budget)
    while is_ready and state.status == SEARCHING and nodes < budget:
        if state.depth >= 0:
            if not memory.frames[np.uint64(state.depth)].untried:
                _step_back(state, memory)
                continue
            _play_next_move(state, memory, zobrist)
        _enter(state, memory, rules)
        nodes += 1
    return nodes


@step
def _step_back(state: Record, memory: ProofMemory) -> None:
    if state.depth == 0:
        state.status = LOST
    else:
        state.depth -= 1
        frame = memory.frames[np.uint64(state.depth)]
        swap(memory.board, wide(frame.card), wide(frame.gap))


@step
def _play_next_move(state: Record, memory: ProofMemory, zobrist: Array) -> None:
    """Also gives the next frame its key and its sleeping moves."""
    board, depth = memory.board, np.uint64(state.depth)
    frame, child = memory.frames[depth], memory.frames[depth + np.uint64(1)]
    move = first_of(wide(frame.untried), wide(frame.preferred))
    card, gap = card_of(board, move), gap_of(move)
    source, target = cell_of(board, card), cell_of(board, gap)
    child.asleep = still_asleep(board, wide(frame.asleep), card, gap)
    frame.untried ^= 1 << move
    frame.card, frame.gap, frame.cell = card, gap, target
    # A reversible move may come back unfinished, having met the line that led here.
    if state.pruning & SLEEP_SETS and not is_reversible(card, source, target):
        frame.asleep |= 1 << move
    for word in range(2):
        change = key_of(zobrist, card, source, word) ^ key_of(zobrist, card, target, word)
        child.key[word] = frame.key[word] ^ change
    swap(board, card, gap)


@step
def _enter(state: Record, memory: ProofMemory, rules: Record) -> None:
    """Open the frame of the position on the board, with the moves that are worth trying."""
    state.depth += 1
    board, frame = memory.board, memory.frames[np.uint64(state.depth)]
    moves = legal_moves(board, rules)
    awake = frame.untried = moves & ~wide(frame.asleep)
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


@step
def _is_worth_searching(state: Record, memory: ProofMemory, rules: Record, frame: Record) -> bool:
    table, buckets, low, high = memory.table, memory.buckets, frame.key[0], frame.key[1]
    fetch_bucket(table, buckets, low)
    if state.pruning & REACHABILITY and not may_be_won(
        memory.board, rules, wide(frame.asleep), memory.reach
    ):
        return False
    if holds(table, buckets, low, high):
        return False
    store(table, buckets, low, high)
    return True
