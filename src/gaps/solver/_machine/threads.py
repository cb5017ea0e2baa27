"""Runs a search on several threads. A search on one thread never imports this."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock
from typing import Final

from gaps.solver._job import Budget, Steps

_HELP_AFTER: Final = 30_000
"""Easy positions are done within this many nodes, sooner than threads could help."""


class Team:
    """The threads of one search, and the lock that they share."""

    def __init__(self, threads: int) -> None:
        self.lock = Lock()
        self._threads = threads

    def work(self, slices: Callable[[int], Iterator[None]], budget: Budget) -> Steps[None]:
        """Yields after each slice of thread 0, which is the caller's.

        The other threads run until that one ends.
        """

        def help_as(thread: int) -> None:
            for _ in slices(thread):
                pass

        helpers: list[Future[None]] = []
        with ThreadPoolExecutor(self._threads, "gaps-solver") as pool:
            try:
                for _ in slices(0):
                    if not helpers and budget.nodes > _HELP_AFTER:
                        helpers = [pool.submit(help_as, each) for each in range(1, self._threads)]
                    yield
            finally:
                budget.end()
        for helper in helpers:
            helper.result()
