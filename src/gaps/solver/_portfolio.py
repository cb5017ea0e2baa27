"""Shares the time between beams, which find wins, and complete searches, which also prove losses.

Work is done in slices of a few milliseconds, counted in positions. So Ctrl-C and the clock are
heard promptly, and one thread with a budget of positions always does the same.
"""

import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final

from gaps.solver._attempts import Attempt, plan_attempts
from gaps.solver._beam import ONLY_A_WIN, Aim, Beam
from gaps.solver._budget import Budget
from gaps.solver._encoding import Line, Problem
from gaps.solver._ladder import Ladder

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
        self._attempts = (
            plan_attempts(problem, size * 11 // 16, threads) if aim is ONLY_A_WIN else []
        )
        self._ladder = Ladder(problem, aim, budget, size // 4, threads)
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
        """The calling thread polls the budget, and starts the others."""
        self._budget.poll()
        for _ in self._slices(0):
            if not helpers and self._budget.nodes > _HELP_AFTER:
                helpers += [pool.submit(self._help, thread) for thread in range(1, self._threads)]
            self._budget.poll()

    def _help(self, thread: int) -> None:
        for _ in self._slices(thread):
            pass

    def _slices(self, thread: int) -> Iterator[None]:
        """Take turns at the beams and at this thread's complete search, if it has one."""
        attempts = self._attempts[thread] if thread < len(self._attempts) else iter(())
        attempt, beam = next(attempts, None), None
        proof_work = beam_work = 0
        while not self._budget.is_spent:
            if attempt and attempt.search.is_finished:
                attempt, proof_work, beam_work = next(attempts, None), 0, 0
            if attempt and (
                self._beams_are_done or proof_work < attempt.share * (proof_work + beam_work) + 1
            ):
                proof_work += self._advance_proof(attempt)
            elif self._beams_are_done:
                return
            else:
                beam = self._advance_beam(beam)
                beam_work += _BEAM_NODE_COST * _BEAM_SLICE
            yield

    def _advance_proof(self, attempt: Attempt) -> int:
        proof = attempt.search
        nodes = proof.advance(self._budget.allow(_PROOF_SLICE))
        self._budget.spend(nodes)
        if proof.has_lost and attempt.tries_every_move:
            self.has_lost = True
            self._budget.end()
        elif proof.has_won and proof.depth <= _LONGEST_LINE:
            self._record_win(proof.line())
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
