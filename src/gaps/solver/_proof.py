"""One complete search: its memory, and what it has proven."""

from typing import Final

import numpy as np

from gaps.solver._board import BOARD, LAST_COLUMN
from gaps.solver._encoding import Line, Problem, zobrist_keys
from gaps.solver._hops import with_hops
from gaps.solver._jit import Array, new_record
from gaps.solver._pages import zeroed_pages
from gaps.solver._proof_kernel import (
    ALL_PRUNING,
    FORKS_ONLY,
    FRAME,
    LOOSE_TWOS,
    LOST,
    PROOF_STATE,
    SEARCHING,
    WON,
    ProofMemory,
    advance_proof,
)
from gaps.solver._reach import REACH
from gaps.solver._table import BUCKET_BYTES, TABLE_STATE, WORDS

_FIRST_BUCKETS: Final = 1024
_LEAST_DEPTH: Final = 1024


class Proof:
    """A complete search in about `size` bytes."""

    def __init__(self, problem: Problem, size: int, pruning: int = ALL_PRUNING) -> None:
        self._problem = problem
        if problem.rules["two_way"]:
            pruning &= FORKS_ONLY
        elif not problem.rules["hops"]:
            pruning &= ~LOOSE_TWOS
        self._state = state = new_record(PROOF_STATE)
        state["pruning"], state["depth"] = pruning, -1
        depth = max(size // 16 // FRAME.itemsize, _LEAST_DEPTH)
        buckets = _buckets(size - size // 16)
        table = new_record(TABLE_STATE)
        table["buckets"] = min(_FIRST_BUCKETS, len(buckets))
        self._memory = ProofMemory(
            board=np.array([problem.board], BOARD)[0],
            frames=zeroed_pages(depth, FRAME),
            table=table,
            buckets=buckets,
            reach=new_record(REACH),
        )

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

    def advance(self, budget: int) -> int:
        """Search up to `budget` more positions, and return how many it was."""
        rules = self._problem.rules
        return advance_proof(self._state, self._memory, rules, zobrist_keys(), budget)

    def line(self) -> Line:
        frames = self._memory.frames[: self.depth]
        line = list(zip(frames["card"].tolist(), frames["cell"].tolist(), strict=True))
        if not self._state["pruning"] & LOOSE_TWOS:
            return line
        kings = self._memory.board["pieces"][LAST_COLUMN - 1 :: 16]
        return with_hops(self._problem, line, (kings >> 4).tolist())


def _buckets(size: int) -> Array:
    count = 1 << max(size // BUCKET_BYTES, 1).bit_length() - 1
    return zeroed_pages(count * WORDS, np.dtype(np.int64)).reshape(count, WORDS)
