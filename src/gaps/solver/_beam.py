"""One beam search of a given width, and the line that it found."""

from typing import Final, NamedTuple

import numpy as np

from gaps.solver._beam_kernel import NO_FLOOR, SEARCHING, WON, advance_beam
from gaps.solver._beam_memory import BEAM_STATE, new_memory
from gaps.solver._encoding import Line, Problem, zobrist_keys
from gaps.solver._evaluation.network import SCORE_SCALE
from gaps.solver._jit import Array, new_record

MAX_WIDTH: Final = 1 << 22
_NO_WORTH: Final = np.zeros(0, np.int32)


class Aim(NamedTuple):
    """What a beam looks for besides a win."""

    worth: Array = _NO_WORTH
    """Of the runs at the end of a line, indexed as `run_lengths` packs them; never negative."""
    pull: int = 0
    must_be_stuck: bool = False


ONLY_A_WIN: Final = Aim()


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
        self.memory = memory = new_memory(problem.rules, width)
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
