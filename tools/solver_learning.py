"""Gradient descent on the solver's network, in floating point.

The loss is the cross-entropy of picking an example's winner among its rivals.
"""

from typing import Any, Final

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from gaps.compiling import inlined, kernel
from gaps.solver._evaluation.data import CHAINS
from gaps.solver._evaluation.features import all_needs, all_places, progress_of
from gaps.solver._evaluation.prospects import prospects
from gaps.solver._machine.block import LANES
from gaps.solver._machine.intrinsics import row_address
from gaps.solver._machine.jit import Array, Record, dtype_of, widen
from gaps.solver._moves import legal_moves, run_lengths
from tools.solver_examples import CHOICES

_MOST_FEATURES: Final = 512
_LINEAR_BOOST: Final = 2
"""Lane 0 is not rectified. It learns faster, and carries the network until the others do."""
_FLOATS: Final = ir.VectorType(ir.FloatType(), LANES)


def train(weights: Array, examples: Array, order: Array, rate: float) -> float:
    """Updates the weights once for each example named in `order`. Returns the mean loss."""
    features = np.empty((CHOICES, _MOST_FEATURES), np.int64)
    sums = np.empty((CHOICES, LANES), np.float32)
    counts, odds = np.empty(CHOICES, np.int64), np.empty(CHOICES)
    chains = np.zeros(1, dtype_of(CHAINS))[0]
    return _descend(weights, examples, order, rate, chains, features, counts, sums, odds)


@kernel
def _descend(
    weights: Array,
    examples: Array,
    order: Array,
    rate: float,
    chains: Record,
    features: Array,
    counts: Array,
    sums: Array,
    odds: Array,
) -> float:
    """The kernel of `train`. The arrays after `rate` are its scratch space."""
    loss = 0.0
    for example in order:
        for choice in range(len(odds)):
            counts[choice] = _list_features(features[choice], examples[example, choice], chains)
            odds[choice] = _forward(weights, features[choice, : counts[choice]], sums, choice)
        winner, total = odds[0], 0.0
        for choice in range(len(odds)):
            odds[choice] = np.exp(min(odds[choice] - winner, 50))
            total += odds[choice]
        loss += np.log(total)
        # Even a tiny error counts: unless they sum to zero, all scores drift and overflow.
        for choice in range(len(odds)):
            error = (choice == 0) - odds[choice] / total
            _backward(weights, features[choice, : counts[choice]], sums, choice, rate * error)
    return loss / max(len(order), 1)


@inlined
def _list_features(features: Array, choice: Record, chains: Record) -> int:
    """Writes the numbers of a position's features into `features`, and counts them."""
    board, rules = choice.board, choice.rules
    progress = progress_of(board, rules, run_lengths(board, rules))
    moves = legal_moves(board, rules)
    count = all_needs(all_places(widen(0), features, board, rules), features, board, progress)
    awake = moves & ~choice.asleep
    return int(prospects(count, features, board, rules, progress, moves, awake, chains))


@inlined
def _forward(weights: Array, features: Array, sums: Array, row: int) -> float:
    """The score, as `rectified_sum` gives it. Leaves the lanes in `sums[row]`."""
    for lane in range(LANES):
        sums[row, lane] = 0
    for feature in features:
        _add_row(sums, row, weights, feature)
    score: float = sums[row, 0]
    for lane in range(1, LANES):
        score += max(sums[row, lane], 0) * (1 - 2 * (lane & 1))
    return score


@inlined
def _backward(weights: Array, features: Array, sums: Array, row: int, push: float) -> None:
    """Raise the score in proportion to `push`."""
    sums[row, 0] = _LINEAR_BOOST * push
    for lane in range(1, LANES):
        sums[row, lane] = push * (sums[row, lane] > 0) * (1 - 2 * (lane & 1))
    for feature in features:
        _add_row(weights, feature, sums, row)


@intrinsic  # type: ignore[untyped-decorator]
def _add_row(_typer: Any, target: Any, _target_row: Any, source: Any, _source_row: Any) -> Any:
    """`target[target_row] += source[source_row]`, as one vector operation on float32 arrays."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        into = row_address(context, builder, target, arguments[:2], _FLOATS)
        addend = row_address(context, builder, source, arguments[2:], _FLOATS)
        total = builder.fadd(builder.load(into, align=4), builder.load(addend, align=4))
        builder.store(total, into, align=4)

    return numba.void(target, numba.int64, source, numba.int64), emit
