"""Picks the best candidates by a histogram of their scores: no sorting, and order is kept."""

from typing import Final

import numpy as np

from gaps.solver._intrinsics import copy_record
from gaps.solver._jit import Array, step, wide

HISTOGRAM_BINS: Final = 1024


@step
def keep_best(candidates: Array, count: int, kept: Array, size: int, histogram: Array) -> int:
    """Copy `size` of the first `count` candidates to `kept`, which has one place to spare.

    Returns about the lowest score that was kept.
    """
    best = worst = wide(candidates[0].score)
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
