"""A network with one hidden layer, in whole numbers, so that every machine scores alike.

Each feature has a row of weights. The rows of a position's features are summed, and
`rectified_sum` makes a score of that. The beam keeps the cards' sums from move to move.
"""

from functools import cache
from pathlib import Path
from typing import Final, TypeAlias

import numpy as np

from gaps.solver._board import cell_of, run_lengths, swap
from gaps.solver._evaluation.cards import all_needs, all_places, touched_needs, touched_places
from gaps.solver._evaluation.chains import follow_chain
from gaps.solver._evaluation.gaps import describe_gap
from gaps.solver._evaluation.progress import past_run, progress_of
from gaps.solver._evaluation.rows import describe_row
from gaps.solver._intrinsics import LANES, add_lanes, subtract_lanes, zero_lanes
from gaps.solver._jit import Array, Record, Total, step
from gaps.solver._pages import zeroed_pages

SCORE_SCALE: Final = 256
"""A score this much higher means e times the odds of lying on a winning line."""

Sums: TypeAlias = tuple[Total, Total, int]
"""The sums of the cards' places and of their needs, and the progress of the runs."""

WEIGHTS_FILE: Final = Path(__file__).with_name("weights.npz")


def network_name(rules: Record) -> str:
    return "two-way" if rules["two_way"] else "one-way"


@cache
def shipped_weights(name: str) -> Array:
    with np.load(WEIGHTS_FILE) as networks:
        return aligned_weights(networks[name])


def aligned_weights(weights: Array) -> Array:
    """A copy in which no row straddles two cache lines."""
    copy = zeroed_pages(weights.size, np.dtype(np.int16)).reshape(-1, LANES)
    copy[:] = weights
    return copy


@step
def card_sums(weights: Array, board: Record, rules: Record) -> Sums:
    progress = progress_of(board, rules, run_lengths(board, rules))
    places = all_places(zero_lanes(), weights, board, rules)
    return places, all_needs(zero_lanes(), weights, board, progress), progress


@step
def play_and_update(
    weights: Array, board: Record, rules: Record, sums: Sums, card: int, gap: int
) -> Sums:
    """Makes the move, and returns what `card_sums` would now."""
    places, needs, progress = sums
    source, target = cell_of(board, card), cell_of(board, gap)
    places = subtract_lanes(
        places, touched_places(zero_lanes(), weights, board, card, source, target)
    )
    needs = subtract_lanes(needs, touched_needs(zero_lanes(), weights, board, progress, card))
    swap(board, card, gap)
    places = touched_places(places, weights, board, card, source, target)
    # Only a card that leaves a run, or lands right after one, can change the runs.
    if past_run(progress, source) <= 0 or past_run(progress, target) == 1:
        progress = progress_of(board, rules, run_lengths(board, rules))
        return places, all_needs(zero_lanes(), weights, board, progress), progress
    return places, touched_needs(needs, weights, board, progress, card), progress


@step
def total_of(sums: Sums) -> Total:
    return add_lanes(sums[0], sums[1])


@step
def prospects(
    total: Total,
    table: Array,
    board: Record,
    rules: Record,
    progress: int,
    moves: int,
    awake: int,
    chains: Record,
) -> Total:
    """All the features that look ahead. Leaves the gaps' turns in `chains`."""
    taken = soon = 0
    for gap in range(4):
        total = follow_chain(total, table, board, progress, awake, gap, chains)
        taken, soon = taken | chains.taken[gap], soon | chains.taken_soon[gap]
    for gap in range(4):
        total = describe_gap(total, table, board, rules, progress, moves, awake, gap, chains)
    for row in range(4):
        total = describe_row(total, table, board, progress, row, taken, soon)
    return total
