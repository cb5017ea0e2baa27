"""A network with one hidden layer, in whole numbers, so that every machine scores alike.

Each feature has a row of weights. The rows of a position's features are summed, and
`rectified_sum` makes a score of that. The beam keeps the cards' sums from move to move.
"""

from typing import TypeAlias

from gaps.compiling import inlined
from gaps.solver._evaluation.features import (
    all_needs,
    all_places,
    past_run,
    progress_of,
    touched_needs,
    touched_places,
)
from gaps.solver._machine.intrinsics import add_lanes, subtract_lanes, zero_lanes
from gaps.solver._machine.jit import Array, Record, Total
from gaps.solver._moves import cell_of, run_lengths, swap

Sums: TypeAlias = tuple[Total, Total, int]
"""The sums of the cards' places and of their needs, and the progress of the runs."""


@inlined
def card_sums(weights: Array, board: Record, rules: Record) -> Sums:
    """Sums the features of the cards from scratch."""
    progress = progress_of(board, rules, run_lengths(board, rules))
    places = all_places(zero_lanes(), weights, board, rules)
    return places, all_needs(zero_lanes(), weights, board, progress), progress


@inlined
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


@inlined
def total_of(sums: Sums) -> Total:
    return add_lanes(sums[0], sums[1])
