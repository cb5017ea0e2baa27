"""How long a search may go on: by the clock, or by a count of positions."""

import math
import threading
from collections.abc import Callable
from time import perf_counter
from typing import Final

_PROGRESS_INTERVAL: Final = 0.1


class Budget:
    """Shared by a search's threads. Only the calling thread polls `stop` and `progress`."""

    def __init__(
        self,
        seconds: float,
        nodes: int | None = None,
        stop: Callable[[], bool] | None = None,
        progress: Callable[[float, int], None] | None = None,
    ) -> None:
        self.nodes = 0
        self._seconds = seconds if nodes is None else math.inf
        self._most_nodes = math.inf if nodes is None else nodes
        self._stop, self._progress = stop, progress
        self._next_report = _PROGRESS_INTERVAL
        self._ended = False
        self._lock = threading.Lock()
        self._start = perf_counter()

    @property
    def elapsed(self) -> float:
        return perf_counter() - self._start

    @property
    def used(self) -> float:
        """The share that is spent. With a count of positions the clock plays no part."""
        if self._seconds <= 0 or self._most_nodes <= 0:
            return 1
        return max(self.elapsed / self._seconds, self.nodes / self._most_nodes)

    @property
    def is_spent(self) -> bool:
        return self._ended or self.used >= 1

    def allow(self, nodes: int) -> int:
        """As many of `nodes` as are left."""
        return int(min(nodes, self._most_nodes - self.nodes))

    def spend(self, nodes: int) -> None:
        with self._lock:
            self.nodes += nodes

    def end(self) -> None:
        self._ended = True

    def poll(self) -> None:
        if self._stop and self._stop():
            self.end()
        if self._progress and (elapsed := self.elapsed) >= self._next_report:
            self._next_report = elapsed + _PROGRESS_INTERVAL
            self._progress(elapsed, self.nodes)
