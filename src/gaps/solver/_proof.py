"""One complete search: its memory, and what it has proven."""

from abc import ABC, abstractmethod
from typing import Final

import numpy as np

from gaps.solver._board import BOARD
from gaps.solver._encoding import Line, Problem, first_key, zobrist_keys
from gaps.solver._jit import Record, new_record
from gaps.solver._pages import zeroed_pages
from gaps.solver._proof_kernel import (
    ALL_PRUNING,
    FORKS_ONLY,
    FRAME,
    LOST,
    PROOF_STATE,
    SEARCHING,
    WON,
    ProofMemory,
    advance_proof,
)
from gaps.solver._reach import REACH
from gaps.solver._table import Table

_LEAST_DEPTH: Final = 1024


class CompleteSearch(ABC):
    """A search that is finished has won, has lost, or has run out of room."""

    _state: Record

    @property
    def is_finished(self) -> bool:
        return bool(self._state["status"] != SEARCHING)

    @property
    def has_won(self) -> bool:
        return bool(self._state["status"] == WON)

    @property
    def has_lost(self) -> bool:
        return bool(self._state["status"] == LOST)

    @property
    def depth(self) -> int:
        return int(self._state["depth"])

    @abstractmethod
    def advance(self, budget: int) -> int:
        """Search up to `budget` more positions, and return how many it was."""

    @abstractmethod
    def line(self) -> Line:
        """The way to the win."""


class Proof(CompleteSearch):
    """A search of the positions themselves, with `size` bytes for its line. It serves any game."""

    def __init__(
        self, problem: Problem, table: Table, size: int, pruning: int = ALL_PRUNING
    ) -> None:
        self._rules = problem.rules
        self._state = state = new_record(PROOF_STATE)
        state["pruning"] = pruning & FORKS_ONLY if problem.rules["two_way"] else pruning
        state["depth"] = -1
        board = np.array([problem.board], BOARD)[0]
        frames = zeroed_pages(max(size // FRAME.itemsize, _LEAST_DEPTH), FRAME)
        frames["key"][0] = first_key("two-way" if problem.rules["two_way"] else "one-way")
        self._memory = ProofMemory(board, frames, *table, new_record(REACH))

    def advance(self, budget: int) -> int:
        return advance_proof(self._state, self._memory, self._rules, zobrist_keys(), budget)

    def line(self) -> Line:
        frames = self._memory.frames[: self.depth]
        return list(zip(frames["card"].tolist(), frames["cell"].tolist(), strict=True))
