"""Chooses the width of each beam: ever wider, within the memory and the time that are left."""

import threading
from typing import Final

from gaps.solver._beam import MAX_WIDTH, Aim, Beam
from gaps.solver._beam_memory import bytes_per_width
from gaps.solver._budget import Budget
from gaps.solver._encoding import Problem
from gaps.solver._evaluation.network import network_name, shipped_weights

_FIRST_WIDTH: Final = 16
_GROWTH: Final = 3
_SAFETY: Final = 0.9
"""A wider beam lives longer, so it costs more than in proportion."""


class Ladder:
    """Hands out beams to any number of threads. Together they keep to `size` bytes."""

    def __init__(self, problem: Problem, aim: Aim, budget: Budget, size: int, threads: int) -> None:
        self._problem, self._aim, self._budget, self._threads = problem, aim, budget, threads
        self._weights = shipped_weights(network_name(problem.rules))
        self._free_width = size // bytes_per_width(problem.rules)
        self._widest = 0
        self._variations = 0
        # As a share of the budget. It differs by thread, for one of them also works on the proof.
        self._cost_per_width: dict[int, float] = {}
        self._started_at: dict[Beam, float] = {}
        self._lock = threading.Lock()

    def take(self) -> Beam:
        with self._lock:
            width = self._next_width()
            # A beam no wider than an earlier one must go another way to be of any use.
            is_repeat = width <= self._widest
            self._variations += is_repeat
            self._widest = max(self._widest, width)
            self._free_width -= width
            variation = self._variations if is_repeat else 0
        beam = Beam(self._problem, self._weights, width, self._aim, variation)
        self._started_at[beam] = self._budget.used
        return beam

    def give_back(self, beam: Beam) -> None:
        with self._lock:
            self._free_width += beam.width
            cost = self._budget.used - self._started_at.pop(beam)
            self._cost_per_width[threading.get_ident()] = cost / beam.width

    def _next_width(self) -> int:
        width = self._widest * _GROWTH or _FIRST_WIDTH
        if cost := self._cost_per_width.get(threading.get_ident()):
            affordable = int(_SAFETY * (1 - self._budget.used) / cost)
            # An unfinished beam is worth nothing, so the last one takes just the time left.
            if affordable < 2 * width:
                width = max(affordable, _FIRST_WIDTH)
        room = self._free_width if self._threads == 1 else self._free_width * 2 // 3
        return max(1, min(width, room, MAX_WIDTH))
