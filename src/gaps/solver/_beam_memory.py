"""What a beam search keeps, and how much room that takes."""

from typing import Final, NamedTuple

import numpy as np

from gaps.solver._board import BOARD
from gaps.solver._evaluation.chains import CHAINS
from gaps.solver._intrinsics import LANES
from gaps.solver._jit import Array, Record, new_record
from gaps.solver._selection import HISTOGRAM_BINS

BEAM_STATE: Final = np.dtype(
    [
        (name, np.int64)
        for name in (
            "status",
            "width",
            "noise",  # a mask: that much of each key is added to the score
            "depth",
            "cursor",  # the next position of this layer to expand
            "candidates",
            "dropped",  # whether some layer did not fit
            "floor",  # the score that it took to get into this layer
            "pull",  # how much the highest worth adds to a score
            "must_be_stuck",  # a line may end only where no move is left
            "best_worth",
            "best_depth",
            "best_link",
        )
    ]
)
CANDIDATE: Final = np.dtype(
    [
        ("key", np.int64),
        ("score", np.int32),
        ("link", np.uint32),
        ("turns", np.uint8, 4),
        ("asleep", np.uint16),
        ("shuffles", np.uint16),  # hops and the like in a row: they could fill a beam for long
    ]
)


class BeamMemory(NamedTuple):
    """A link is `parent << 8 | card << 2 | gap`: how a position follows from the layer before."""

    layer: Array  # the candidates that were kept
    boards: Array  # of this layer and the one before, in alternate places
    sums: Array  # two rows for each board
    progress: Array  # for each board
    candidates: Array  # for the next layer
    links: Array  # of all layers, one after the other
    layer_starts: Array  # into links
    seen: Array
    histogram: Array
    chains: Record


class _Shape(NamedTuple):
    """The sizes of a beam's arrays, for each unit of width."""

    layers: int
    candidates: int
    seen: int


def _shape(rules: Record) -> _Shape:
    # Two-way moves can be taken back, so that search has to remember many more layers.
    return _Shape(300, 8, 128) if rules["two_way"] else _Shape(150, 5, 64)


def bytes_per_width(rules: Record) -> int:
    layers, candidates, seen = _shape(rules)
    positions = 2 * (BOARD.itemsize + 4 * LANES + 8) + CANDIDATE.itemsize * (1 + candidates)
    return positions + 4 * layers + 8 * seen  # that table is rounded up to a power of two


def new_memory(rules: Record, width: int) -> BeamMemory:
    shape = _shape(rules)
    return BeamMemory(
        layer=np.zeros(width + 1, CANDIDATE),
        boards=np.empty(2 * width, BOARD),
        sums=np.empty((4 * width, LANES), np.int16),
        progress=np.empty(2 * width, np.int64),
        candidates=np.empty(shape.candidates * width + 32, CANDIDATE),
        links=np.empty(shape.layers * width, np.uint32),
        layer_starts=np.zeros(shape.layers + 1, np.int64),
        seen=np.zeros(1 << (shape.seen * width - 1).bit_length(), np.int32),
        histogram=np.empty(HISTOGRAM_BINS, np.int64),
        chains=new_record(CHAINS),
    )
