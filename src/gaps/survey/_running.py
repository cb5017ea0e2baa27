"""Runs a survey: feeds its deals to workers, keeps their results, and says how far it is."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import AbstractContextManager
from itertools import islice
from time import monotonic

from gaps.survey import _cluster, _local
from gaps.survey._identity import build_name
from gaps.survey._results import Results
from gaps.survey._work import Outcome, Study, run_batch

Workers = AbstractContextManager[tuple[Executor, int]]

# Quick deals travel together, or sending them would cost more than solving them.
_BATCH_SECONDS = 0.1
_LARGEST_BATCH = 64
_BATCHES_A_WORKER = 2
_SECONDS_TO_ESTIMATE = 2.0
_DEALS_TO_ESTIMATE = 10


class Progress:
    """The verdicts so far, and an estimate of the time that the rest will take."""

    def __init__(self, total: int, settled: Counter[str]) -> None:
        self.total = total
        self.verdicts = settled
        self.seconds_left: float | None = None
        self._first_arrival: tuple[float, int] | None = None

    @property
    def done(self) -> int:
        return self.verdicts.total()

    def count(self, outcomes: list[Outcome], now: float) -> None:
        self.verdicts.update(each.verdict for each in outcomes)
        # The first batch tells nothing of the pace: it waited for the workers to start, and on
        # resuming it holds the hard deal that was interrupted.
        self._first_arrival = self._first_arrival or (now, self.done)
        began, done_then = self._first_arrival
        if now - began >= _SECONDS_TO_ESTIMATE and self.done - done_then >= _DEALS_TO_ESTIMATE:
            self.seconds_left = (now - began) / (self.done - done_then) * (self.total - self.done)


def workers_for(study: Study, scheduler: str | None, count: int | None, cores: int) -> Workers:
    """A cluster's workers, or `count` here, or as many of `cores` as memory allows."""
    if scheduler:
        return _cluster.cluster_workers(scheduler, study.player)
    return _local.local_workers(count or _local.workers_that_fit(cores, study.memory))


def run_survey(
    study: Study, deals: range, results: Results, workers: Workers, show: Callable[[Progress], None]
) -> None:
    """Settle the deals that `results` lacks, calling `show` after each batch."""
    progress = Progress(len(deals), results.settled(study, deals))
    with workers as (executor, count):
        for outcomes in _outcomes_of(study, results.pending(study, deals), executor, count):
            results.keep(study, outcomes)
            progress.count(outcomes, monotonic())
            show(progress)


def _outcomes_of(
    study: Study, deals: Iterator[int], executor: Executor, workers: int
) -> Iterator[list[Outcome]]:
    in_flight: set[Future[list[Outcome]]] = set()
    finished, seconds = 0, 0.0
    while True:
        # Starting from a cautious guess keeps the first lucky deals from making batches large.
        size = int(_BATCH_SECONDS * (finished + 1) / (seconds + _BATCH_SECONDS))
        while len(in_flight) < workers * _BATCHES_A_WORKER:
            batch = list(islice(deals, min(max(size, 1), _LARGEST_BATCH)))
            if not batch:
                break
            in_flight.add(executor.submit(run_batch, study, batch, build_name()))
        if not in_flight:
            return
        # Windows cannot interrupt a wait that has no timeout.
        done, in_flight = wait(in_flight, timeout=0.5, return_when=FIRST_COMPLETED)
        for future in done:
            outcomes = future.result()
            finished += len(outcomes)
            seconds += sum(each.seconds for each in outcomes)
            yield outcomes
