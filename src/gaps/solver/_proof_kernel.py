"""The complete search: depth first, with sleep sets, loose 2s and relaxed reachability.

Once a move is found to lose, it sleeps: playing it later, after moves that it commutes with,
leads to a position that could have been reached by playing it first, and so loses too. A move
that clashes with it wakes it.
"""

from typing import Final, NamedTuple

import numpy as np

from gaps.solver._board import cell_of, gap_of, key_of, legal_moves, piece_at, placed_twos, swap
from gaps.solver._jit import Array, Record, kernel, step, wide
from gaps.solver._loose import (
    card_with_loose,
    first_column_gaps,
    is_beside_loose,
    is_won_with_loose,
    loose_after,
    moves_without_hops,
    touches_twos,
)
from gaps.solver._reach import may_be_won
from gaps.solver._sleep import first_of, is_reversible, moves_near_twos, still_asleep, uncontested
from gaps.solver._table import fetch_bucket, split_next_bucket, visit, wants_to_grow

SEARCHING: Final = 0
WON: Final = 1
LOST: Final = 2
TOO_DEEP: Final = 3

# The ways to save work. Each can be switched off, so that each can be tested alone.
SLEEP_SETS: Final = 1
REACHABILITY: Final = 2
FORKS_ONLY: Final = 4
LOOSE_TWOS: Final = 8
ALL_PRUNING: Final = SLEEP_SETS | REACHABILITY | FORKS_ONLY | LOOSE_TWOS

PROOF_STATE: Final = np.dtype([(name, np.int64) for name in ("status", "pruning", "depth")])
FRAME: Final = np.dtype(
    [
        ("key", np.int64, 2),  # of all cards but the 2s
        ("untried", np.uint16),
        ("asleep", np.uint16),
        ("preferred", np.uint16),
        ("loose", np.uint8),
        ("card", np.uint8),  # with gap and cell: the move being tried
        ("gap", np.uint8),
        ("cell", np.uint8),
        ("displaced", np.uint8),  # the piece that made way for the card's loose 2, or that 2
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
    splits = 0
    while splits < 4 * budget and wants_to_grow(memory.table, memory.buckets):
        split_next_bucket(memory.table, memory.buckets)
        splits += 1
    if wants_to_grow(memory.table, memory.buckets):
        return 0
    nodes = 0
    while state.status == SEARCHING and nodes < budget:
        if state.depth < 0:
            if state.pruning & LOOSE_TWOS and first_column_gaps(memory.board, rules):
                memory.frames[0].loose = placed_twos(memory.board, rules)
        elif memory.frames[np.uint64(state.depth)].untried:
            _play_next_move(state, memory, rules, zobrist)
        else:
            _step_back(state, memory)
            continue
        _enter(state, memory, rules, zobrist)
        nodes += 1
    return nodes


@step
def _step_back(state: Record, memory: ProofMemory) -> None:
    if state.depth == 0:
        state.status = LOST
    else:
        state.depth -= 1
        frame = memory.frames[np.uint64(state.depth)]
        card = wide(frame.card)
        swap(memory.board, card, wide(frame.gap))
        if frame.displaced != card - 1:
            swap(memory.board, card - 1, wide(frame.displaced))


@step
def _play_next_move(state: Record, memory: ProofMemory, rules: Record, zobrist: Array) -> None:
    """Also gives the next frame its key, its sleeping moves and its loose 2s."""
    board, depth = memory.board, np.uint64(state.depth)
    frame, child = memory.frames[depth], memory.frames[depth + np.uint64(1)]
    loose = wide(frame.loose)
    move = first_of(wide(frame.untried), wide(frame.preferred))
    card, gap = card_with_loose(board, rules, loose, move), gap_of(move)
    source, target = cell_of(board, card), cell_of(board, gap)
    child.asleep = still_asleep(board, rules, loose, wide(frame.asleep), card, gap)
    frame.untried ^= 1 << move
    frame.card, frame.gap, frame.cell, frame.displaced = card, gap, target, card - 1
    # A reversible move may come back unfinished, having met the line that led here.
    if state.pruning & SLEEP_SETS and not is_reversible(card, source, target):
        frame.asleep |= 1 << move
    in_key = -wide(card & 15 != rules.first_column + 1)
    for word in range(2):
        change = key_of(zobrist, card, source, word) ^ key_of(zobrist, card, target, word)
        child.key[word] = frame.key[word] ^ change & in_key

    is_special = state.pruning & LOOSE_TWOS and touches_twos(rules, card, source, target)
    if is_special:
        child.asleep &= ~moves_near_twos(board, rules)
        if is_beside_loose(board, rules, loose, target):
            frame.displaced = piece_at(board, target - 1)
            swap(board, card - 1, wide(frame.displaced))
    swap(board, card, gap)
    child.loose = loose_after(board, rules, loose, card) if is_special else loose


@step
def _enter(state: Record, memory: ProofMemory, rules: Record, zobrist: Array) -> None:
    """Open the frame of the position on the board, with the moves that are worth trying."""
    state.depth += 1
    board, frame = memory.board, memory.frames[np.uint64(state.depth)]
    loose, has_open_column = wide(frame.loose), first_column_gaps(board, rules) != 0
    if state.pruning & LOOSE_TWOS and (loose or has_open_column):
        moves = moves_without_hops(board, rules, loose)
    else:
        moves = legal_moves(board, rules)
    awake = frame.untried = moves & ~wide(frame.asleep)
    # A one-way cycle needs hops, and so a gap in column 1 all along.
    may_cycle = rules.two_way or has_open_column
    if not moves and is_won_with_loose(board, rules, loose):
        state.status = WON
    elif state.depth + 1 == len(memory.frames):
        state.status = TOO_DEEP
    elif awake & awake - 1 or may_cycle or not state.pruning & FORKS_ONLY:
        # Following a single move is cheaper than these tests.
        if _is_worth_searching(state, memory, rules, zobrist, frame):
            frame.preferred = uncontested(board, awake)
        else:
            frame.untried = 0


@step
def _is_worth_searching(
    state: Record, memory: ProofMemory, rules: Record, zobrist: Array, frame: Record
) -> bool:
    board, loose = memory.board, wide(frame.loose)
    low, high = frame.key[0], frame.key[1]
    for suit in range(4):
        two = 16 * suit + rules.first_column + 1
        cell = 0 if loose >> suit & 1 else cell_of(board, two)
        low, high = low ^ key_of(zobrist, two, cell, 0), high ^ key_of(zobrist, two, cell, 1)
    fetch_bucket(memory.table, memory.buckets, low)
    if state.pruning & REACHABILITY and not may_be_won(
        board, rules, wide(frame.asleep), loose, memory.reach
    ):
        return False
    return visit(memory.table, memory.buckets, low, high)
