"""The learned evaluation: a small integer network over the features of a position.

Each feature has a row of weights. The rows are summed for each suit and for the whole table,
and the score weighs the positive parts of those sums. At most 200 rows of int8 are summed,
so 16-bit lanes cannot overflow.
"""

from functools import cache
from pathlib import Path
from typing import Final

import numpy as np

from gaps.solver._features import FEATURES, GAP_GROUP
from gaps.solver._intrinsics import add_lanes, dot_lanes, load_lanes, positive_lanes, zero_lanes
from gaps.solver._jit import Array, Record, step

# Two rows of output weights follow the features' rows.
SUIT_OUTPUT: Final = FEATURES
TABLE_OUTPUT: Final = FEATURES + 1
WEIGHT_ROWS: Final = FEATURES + 2

WEIGHT_SCALE: Final = 64
SCORE_SCALE: Final = WEIGHT_SCALE**2
"""A score this much higher means e times the odds of lying on a winning line."""

WEIGHTS_FILE: Final = Path(__file__).with_name("weights.npz")


def network_name(rules: Record) -> str:
    return "two-way" if rules["two_way"] else "one-way"


@cache
def shipped_weights(name: str) -> Array:
    with np.load(WEIGHTS_FILE) as networks:
        return np.ascontiguousarray(networks[name], np.int8)


@step
def score(description: Record, weights: Array) -> int:
    suits = zero_lanes()
    table = _sum_of_rows(description, GAP_GROUP, weights)
    for suit in range(4):
        lanes = _sum_of_rows(description, suit, weights)
        suits = add_lanes(suits, positive_lanes(lanes))
        table = add_lanes(table, lanes)
    by_suit: int = dot_lanes(suits, load_lanes(weights, SUIT_OUTPUT))
    by_table: int = dot_lanes(positive_lanes(table), load_lanes(weights, TABLE_OUTPUT))
    return by_suit + by_table


@step
def _sum_of_rows(description: Record, group: int, weights: Array) -> Record:
    lanes = zero_lanes()
    features = description.features[group]
    for index in range(description.counts[group]):
        lanes = add_lanes(lanes, load_lanes(weights, features[index]))
    return lanes
