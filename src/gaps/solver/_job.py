"""Work in slices: a job that can be left between them, its clock, and a search's budget."""

import math
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from time import perf_counter
from typing import Final, Generic, TypeAlias, TypeVar

_Result = TypeVar("_Result")

Steps: TypeAlias = Generator[None, None, _Result]
"""Work that yields after each slice. Once its clock says stop, it returns what it has."""

_PROGRESS_INTERVAL: Final = 0.1


class Clock:
    """The time that a job has spent working, and whether it is to stop."""

    def __init__(self, stop: Callable[[], bool] | None = None) -> None:
        self.says_stop: Callable[[], bool] = stop or (lambda: False)
        self._spent = 0.0
        self._since: float | None = None

    @property
    def elapsed(self) -> float:
        return self._spent + (0 if self._since is None else perf_counter() - self._since)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Counts the time spent inside the `with` block."""
        self._since = perf_counter()
        try:
            yield
        finally:
            self._spent = self.elapsed
            self._since = None


class Job(Generic[_Result]):
    """Work that goes on only while it is called. A job that is dropped frees its memory too."""

    def __init__(self, clock: Clock, steps: Steps[_Result]) -> None:
        self._clock, self._steps = clock, steps
        self._results: list[_Result] = []
        self._is_finished = False

    def advance(self) -> bool:
        """Work for a few milliseconds. Returns whether the job is finished."""
        with self._clock.running():
            return self._run_slice()

    def result(self) -> _Result:
        """End the job, and return what it has found so far."""
        self._clock.says_stop = lambda: True
        return self.finish()

    def finish(self) -> _Result:
        """Work to the end, without a break."""
        with self._clock.running(), closing(self._steps):
            while not self._run_slice():
                pass
        if not self._results:
            raise RuntimeError("the job has failed before")
        return self._results[0]

    def _run_slice(self) -> bool:
        """Does one slice of the work, and returns whether the job is finished."""
        if not self._is_finished:
            # This is set first, so that a slice that raises ends the job too.
            self._is_finished = True
            try:
                next(self._steps)
                self._is_finished = False
            except StopIteration as end:
                self._results.append(end.value)
        return self._is_finished


class Budget:
    """How long one search may go on from now: by the clock, or by a count of positions."""

    def __init__(
        self,
        clock: Clock,
        seconds: float,
        nodes: int | None = None,
        progress: Callable[[float, int], None] | None = None,
    ) -> None:
        self.nodes = 0
        self._clock = clock
        self._start = clock.elapsed
        self._seconds = seconds if nodes is None else math.inf
        self._most_nodes = math.inf if nodes is None else nodes
        self._progress = progress
        self._next_report = _PROGRESS_INTERVAL
        self._ended = False

    @property
    def elapsed(self) -> float:
        return self._clock.elapsed - self._start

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

    def end(self) -> None:
        self._ended = True

    def resume(self) -> None:
        """Let a second search have what the first has left."""
        self._ended = False
        self.poll()

    def poll(self) -> None:
        """Ends the search if the clock says stop, and reports progress when that is due.

        Only the calling thread may poll.
        """
        if self._clock.says_stop():
            self.end()
        if self._progress and (elapsed := self.elapsed) >= self._next_report:
            self._next_report = elapsed + _PROGRESS_INTERVAL
            self._progress(elapsed, self.nodes)
