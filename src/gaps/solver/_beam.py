"""One beam search of a given width: its memory, and the line that it found."""

from typing import Final, NamedTuple

import numpy as np

from gaps.solver._beam_kernel import (
    BEAM_STATE,
    CANDIDATE,
    NO_FLOOR,
    SEARCHING,
    WON,
    BeamMemory,
    advance_beam,
)
from gaps.solver._board import BOARD
from gaps.solver._encoding import Line, Problem, zobrist_keys
from gaps.solver._evaluation.chains import CHAINS
from gaps.solver._evaluation.network import SCORE_SCALE
from gaps.solver._intrinsics import LANES
from gaps.solver._jit import Array, new_record
from gaps.solver._selection import HISTOGRAM_BINS

MAX_WIDTH: Final = 1 << 22
_NO_WORTH: Final = np.zeros(0, np.int32)


class Aim(NamedTuple):
    """What a beam looks for besides a win."""

    worth: Array = _NO_WORTH
    """Of the runs at the end of a line, indexed as `run_lengths` packs them; never negative."""
    pull: int = 0
    must_be_stuck: bool = False


ONLY_A_WIN: Final = Aim()


class _Shape(NamedTuple):
    """The sizes of a beam's arrays, for each unit of width."""

    layers: int
    candidates: int
    seen: int


def _shape(problem: Problem) -> _Shape:
    # Two-way moves can be taken back, so that search has to remember many more layers.
    return _Shape(300, 8, 128) if problem.rules["two_way"] else _Shape(170, 5, 32)


def bytes_per_width(problem: Problem) -> int:
    layers, candidates, seen = _shape(problem)
    positions = 2 * (BOARD.itemsize + 4 * LANES + 8) + CANDIDATE.itemsize * (1 + candidates)
    return positions + 4 * layers + 8 * seen  # that table is rounded up to a power of two


class Beam:
    """A beam with a `variation` above 0 adds noise to its scores, and so goes another way."""

    def __init__(
        self,
        problem: Problem,
        weights: Array,
        width: int,
        aim: Aim = ONLY_A_WIN,
        variation: int = 0,
    ) -> None:
        self.width = width
        self.nodes = 0
        self._problem, self._weights, self._worth = problem, weights, aim.worth
        self.state = state = new_record(BEAM_STATE)
        state["width"], state["noise"] = width, 2 * SCORE_SCALE - 1 if variation else 0
        state["pull"], state["must_be_stuck"] = aim.pull, aim.must_be_stuck
        state["best_worth"] = state["best_depth"] = -1
        state["floor"] = NO_FLOOR
        shape = _shape(problem)
        self.memory = memory = BeamMemory(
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
        memory.boards[0] = problem.board
        memory.layer["key"][0] = zobrist_keys().flat[variation % zobrist_keys().size]
        memory.layer_starts[1] = 1

    @property
    def is_finished(self) -> bool:
        return bool(self.state["status"] != SEARCHING)

    @property
    def has_won(self) -> bool:
        return bool(self.state["status"] == WON)

    @property
    def was_too_narrow(self) -> bool:
        """Whether a wider beam would see more. This is a hint, and never part of a proof."""
        return bool(self.state["dropped"])

    @property
    def best_worth(self) -> int:
        """The worth at the end of `line`; -1 while there is no line."""
        return int(self.state["best_worth"])

    def advance(self, budget: int) -> int:
        """Search about `budget` more positions, and return how many it was."""
        nodes = advance_beam(
            self.state,
            self.memory,
            self._problem.rules,
            self._weights,
            zobrist_keys(),
            self._worth,
            budget,
        )
        self.nodes += nodes
        return nodes

    def line(self) -> Line:
        """The way to the win, or else to the best ending so far."""
        swaps = []
        link = int(self.state["best_link"])
        for depth in range(self.state["best_depth"], -1, -1):
            swaps.append((link >> 2 & 63, (link & 3) << 4))
            link = int(self.memory.links[self.memory.layer_starts[depth] + (link >> 8)])
        cells, line = self._problem.board["cells"].tolist(), []
        for card, gap in reversed(swaps):
            line.append((card, cells[gap]))
            cells[card], cells[gap] = cells[gap], cells[card]
        return line
