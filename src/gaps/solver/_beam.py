"""One beam search of a given width: its memory, and the line that it found."""

from typing import Final, NamedTuple

import numpy as np

from gaps.solver._beam_kernel import (
    BEAM_STATE,
    CANDIDATE,
    HISTOGRAM_BINS,
    SEARCHING,
    WON,
    BeamMemory,
    advance_beam,
)
from gaps.solver._board import BOARD
from gaps.solver._encoding import Problem, Swaps, zobrist_keys
from gaps.solver._features import DESCRIPTION
from gaps.solver._jit import Array, new_record
from gaps.solver._network import SCORE_SCALE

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
    expanded: int


def _shape(problem: Problem) -> _Shape:
    # Two-way moves can be taken back, so that search has to remember many more layers.
    return _Shape(300, 8, 16, 128) if problem.rules["two_way"] else _Shape(200, 5, 8, 32)


def bytes_per_width(problem: Problem) -> int:
    layers, candidates, seen, expanded = _shape(problem)
    tables = 2 * (8 * seen + 4 * expanded)  # they are rounded up to powers of two
    return 2 * BOARD.itemsize + 8 + CANDIDATE.itemsize * candidates + 4 * layers + tables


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
        self._rules, self._weights, self._worth = problem.rules, weights, aim.worth
        self._state = state = new_record(BEAM_STATE)
        state["width"], state["noise"] = width, 2 * SCORE_SCALE - 1 if variation else 0
        state["pull"], state["must_be_stuck"] = aim.pull, aim.must_be_stuck
        state["best_worth"] = state["best_depth"] = -1
        shape = _shape(problem)
        self.memory = memory = BeamMemory(
            boards=np.empty((2, width), BOARD),
            keys=np.empty(width, np.int64),
            candidates=np.empty(shape.candidates * width + 32, CANDIDATE),
            links=np.empty(shape.layers * width, np.uint32),
            layer_starts=np.zeros(shape.layers + 1, np.int64),
            seen=np.zeros(1 << (shape.seen * width - 1).bit_length(), np.int64),
            expanded=np.zeros(1 << (shape.expanded * width - 1).bit_length(), np.int32),
            histogram=np.empty(HISTOGRAM_BINS, np.int64),
            scratch=np.empty(1, BOARD),
            description=new_record(DESCRIPTION),
        )
        memory.boards[0, 0] = problem.board
        memory.keys[0] = zobrist_keys().flat[variation % zobrist_keys().size]
        memory.layer_starts[1] = 1

    @property
    def is_finished(self) -> bool:
        return bool(self._state["status"] != SEARCHING)

    @property
    def has_won(self) -> bool:
        return bool(self._state["status"] == WON)

    @property
    def was_too_narrow(self) -> bool:
        """Whether a wider beam would see more. This is a hint, and never part of a proof."""
        return bool(self._state["dropped"])

    @property
    def best_worth(self) -> int:
        """The worth at the end of `line`; -1 while there is no line."""
        return int(self._state["best_worth"])

    def advance(self, budget: int) -> int:
        """Search about `budget` more positions, and return how many it was."""
        nodes = advance_beam(
            self._state,
            self.memory,
            self._rules,
            self._weights,
            zobrist_keys(),
            self._worth,
            budget,
        )
        self.nodes += nodes
        return nodes

    def line(self) -> Swaps:
        """The way to the win, or else to the best ending so far."""
        swaps = []
        link = int(self._state["best_link"])
        for depth in range(self._state["best_depth"], -1, -1):
            swaps.append((link >> 2 & 63, (link & 3) << 4))
            link = int(self.memory.links[self.memory.layer_starts[depth] + (link >> 8)])
        return swaps[::-1]
