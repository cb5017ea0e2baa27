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
    legal_moves,
    may_cycle,
    run_lengths,
    swap,
)
from gaps.solver._intrinsics import lowest_bit
from gaps.solver._jit import Array, Record, kernel, step
from gaps.solver._reach import may_be_won
from gaps.solver._table import split_next_bucket, visit, wants_to_grow

SEARCHING: Final = 0
WON: Final = 1
LOST: Final = 2
TOO_DEEP: Final = 3

# The ways to save work. Each can be switched off, so that each can be tested alone.
SLEEP_SETS: Final = 1
REACHABILITY: Final = 2
FORKS_ONLY: Final = 4
ALL_PRUNING: Final = SLEEP_SETS | REACHABILITY | FORKS_ONLY

PROOF_STATE: Final = np.dtype(
    [(name, np.int64) for name in ("status", "pruning", "depth", "key_low", "key_high")]
)
FRAME: Final = np.dtype(
    [
        ("untried", np.uint16),
        ("asleep", np.uint16),
        ("card", np.uint8),  # and gap: the move being tried
        ("gap", np.uint8),
        ("cyclic", np.bool_),
    ],
    align=True,
)


class ProofMemory(NamedTuple):
    board: Record
    frames: Array  # one for each position on the current line
    table: Record
    buckets: Array
    holds: Array


@kernel
def advance_proof(
    state: Record, memory: ProofMemory, rules: Record, zobrist: Array, budget: int
) -> int:
    """Search up to `budget` more positions, and return how many it was. Depth -1 starts."""
    splits = 0
    while splits < 4 * budget and wants_to_grow(memory.table, memory.buckets):
        split_next_bucket(memory.table, memory.buckets)
        splits += 1
    if wants_to_grow(memory.table, memory.buckets):
        return 0
    nodes = 0
    while state.status == SEARCHING and nodes < budget:
        asleep = 0
        if state.depth >= 0:
            frame = memory.frames[np.uint64(state.depth)]
            if not frame.untried:
                _step_back(state, memory, zobrist)
                continue
            asleep = _play_next_move(state, memory.board, frame, zobrist)
        _enter(state, memory, rules, asleep)
        nodes += 1
    return nodes


@step
def _step_back(state: Record, memory: ProofMemory, zobrist: Array) -> None:
    if state.depth == 0:
        state.status = LOST
    else:
        state.depth -= 1
        frame = memory.frames[np.uint64(state.depth)]
        _swap(state, memory.board, zobrist, np.int64(frame.card), np.int64(frame.gap))


@step
def _play_next_move(state: Record, board: Record, frame: Record, zobrist: Array) -> int:
    """Returns the moves that are asleep after it."""
    move = lowest_bit(np.int64(frame.untried))
    card, gap = card_of(board, move), gap_of(move)
    asleep = _still_asleep(board, np.int64(frame.asleep), card, gap)
    frame.untried ^= 1 << move
    frame.card, frame.gap = card, gap
    # On a cycle a move may come back unfinished, having met the line that led here.
    if state.pruning & SLEEP_SETS and not frame.cyclic:
        frame.asleep |= 1 << move
    _swap(state, board, zobrist, card, gap)
    return asleep


@step
def _enter(state: Record, memory: ProofMemory, rules: Record, asleep: int) -> None:
    """Open a frame for the position on the board, with the moves that are worth trying."""
    state.depth += 1
    board, frame = memory.board, memory.frames[np.uint64(state.depth)]
    moves = legal_moves(board, rules)
    awake = moves & ~asleep
    frame.untried, frame.asleep, frame.cyclic = awake, asleep, may_cycle(board, rules, moves)
    if not moves and is_won(run_lengths(board, rules), rules):
        state.status = WON
    elif state.depth + 1 == len(memory.frames):
        state.status = TOO_DEEP
    elif awake & awake - 1 or frame.cyclic or not state.pruning & FORKS_ONLY:
        # Following a single move is cheaper than either of these tests.
        if not visit(memory.table, memory.buckets, state.key_low, state.key_high):
            frame.untried = 0
        elif state.pruning & REACHABILITY and not rules.two_way:
            frame.untried *= may_be_won(board, rules, asleep, memory.holds)


@step
def _swap(state: Record, board: Record, zobrist: Array, card: int, gap: int) -> None:
    source = zobrist[np.uint64(card), np.uint64(cell_of(board, card))]
    target = zobrist[np.uint64(card), np.uint64(cell_of(board, gap))]
    state.key_low ^= source[0] ^ target[0]
    state.key_high ^= source[1] ^ target[1]
    swap(board, card, gap)


@step
def _still_asleep(board: Record, asleep: int, card: int, gap: int) -> int:
    """Two one-way moves clash if they share a gap or a card, or one takes the other's lead."""
    source, target = cell_of(board, card), cell_of(board, gap)
    asleep &= ~(15 << (gap >> 2))
    sleepers = asleep
    while sleepers:
        move = lowest_bit(sleepers)
        sleepers &= sleepers - 1
        its_card = card_of(board, move)
        loses_its_lead = cell_of(board, gap_of(move)) == source + 1
        takes_our_lead = cell_of(board, its_card) == target - 1
        asleep ^= ((its_card == card) | loses_its_lead | takes_our_lead) << move
    return asleep
