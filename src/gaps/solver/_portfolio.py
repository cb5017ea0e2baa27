"""Shares the time between beams, which find wins, and the complete search, which proves losses.

Work is done in slices of a few milliseconds, counted in positions. So Ctrl-C and the clock are
heard promptly, and one thread with a budget of positions always does the same.
"""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final

from gaps.solver._beam import ONLY_A_WIN, Aim, Beam
from gaps.solver._budget import Budget
from gaps.solver._encoding import Line, Problem
from gaps.solver._ladder import Ladder
from gaps.solver._proof import Proof

_BEAM_SLICE: Final = 4_000
_PROOF_SLICE: Final = 6_000
_BEAM_NODE_COST: Final = 3
"""A position in a beam takes about as long as this many in the complete search."""
_HELP_AFTER: Final = 30_000
"""Easy positions are done within this many nodes, sooner than threads could help."""
_LONGEST_LINE: Final = 600
"""Depth first can wander through a two-way game for ever so long. A beam finds a short win."""


class Portfolio:
    """One search of one position. With an `aim` it looks for the best ending, not for a proof."""

    def __init__(
        self, problem: Problem, budget: Budget, size: int, threads: int, aim: Aim = ONLY_A_WIN
    ) -> None:
        self.has_won = self.has_lost = False
        self.line: Line | None = None
        """To the win, or else to the best ending."""
        self._worth = -1
        self._budget, self._threads = budget, threads
        self._proof = Proof(problem, size * 9 // 16) if aim is ONLY_A_WIN else None
        self._proof_share = min(1, _proof_share(problem) * threads)
        self._ladder = Ladder(problem, aim, budget, size * 3 // 8, threads)
        self._beams_are_done = False
        self._lock = threading.Lock()

    def run(self) -> None:
        with ThreadPoolExecutor(self._threads, "gaps-solver") as pool:
            helpers: list[Future[None]] = []
            try:
                self._lead(pool, helpers)
            finally:
                self._budget.end()
        for helper in helpers:
            helper.result()

    def _lead(self, pool: ThreadPoolExecutor, helpers: list[Future[None]]) -> None:
        """The calling thread takes turns at both searches."""
        beam = None
        proof_work = beam_work = 0
        self._budget.poll()
        while not self._budget.is_spent:
            proof_is_due = proof_work < self._proof_share * (proof_work + beam_work) + 1
            if self._proof and (proof_is_due or self._beams_are_done):
                proof_work += self._advance_proof(self._proof)
            elif self._beams_are_done:
                return
            else:
                beam = self._advance_beam(beam)
                beam_work += _BEAM_NODE_COST * _BEAM_SLICE
            if not helpers and self._budget.nodes > _HELP_AFTER:
                helpers += [pool.submit(self._help) for _ in range(self._threads - 1)]
            self._budget.poll()

    def _help(self) -> None:
        beam = None
        while not self._budget.is_spent and not self._beams_are_done:
            beam = self._advance_beam(beam)

    def _advance_proof(self, proof: Proof) -> int:
        nodes = proof.advance(self._budget.allow(_PROOF_SLICE))
        self._budget.spend(nodes)
        if proof.has_lost:
            self.has_lost = True
            self._budget.end()
        elif proof.has_won and proof.depth <= _LONGEST_LINE:
            self._record_win(proof.line())
        elif proof.is_finished:
            self._proof = None
        return nodes

    def _advance_beam(self, beam: Beam | None) -> Beam | None:
        """One slice of `beam`, or of a new one. Returns it unless it is finished."""
        beam = beam or self._ladder.take()
        self._budget.spend(beam.advance(self._budget.allow(_BEAM_SLICE)))
        if beam.has_won:
            self._record_win(beam.line())
        elif beam.best_worth > self._worth:
            self._record_ending(beam.line(), beam.best_worth)
        if not beam.is_finished:
            return beam
        self._ladder.give_back(beam)
        self._beams_are_done |= not beam.was_too_narrow
        return None

    def _record_win(self, line: Line) -> None:
        with self._lock:
            self.has_won, self.line = True, line
        self._budget.end()

    def _record_ending(self, line: Line, worth: int) -> None:
        with self._lock:
            if worth > self._worth and not self.has_won:
                self.line, self._worth = line, worth


def _proof_share(problem: Problem) -> float:
    """Most fixed-suit deals are lost, few free-suit deals, and hardly any two-way deals."""
    if problem.rules["two_way"]:
        return 0.1
    return 0.4 if problem.rules["free_suits"] else 0.7
