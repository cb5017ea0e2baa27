"""Runs a survey: feeds its deals to workers, and keeps their results."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import AbstractContextManager
from itertools import islice
from time import monotonic

from gaps.survey import _cluster, _local
from gaps.survey._identity import build_name
from gaps.survey._progress import SurveyProgress
from gaps.survey._results import Results
from gaps.survey._work import DealResult, Study, run_batch

Workers = AbstractContextManager[tuple[Executor, int]]

# Quick deals travel together, or sending them would cost more than solving them.
_BATCH_SECONDS = 0.1
_LARGEST_BATCH = 64
_BATCHES_A_WORKER = 2


def workers_for(study: Study, scheduler: str | None, count: int | None, cores: int) -> Workers:
    """A cluster's workers, or `count` here, or as many of `cores` as memory allows."""
    if scheduler:
        return _cluster.cluster_workers(scheduler, None if study.function else study.player)
    return _local.local_workers(count or _local.workers_that_fit(cores, study.memory))


def run_survey(
    study: Study,
    deals: range,
    results: Results,
    workers: Workers,
    show: Callable[[SurveyProgress], None],
) -> None:
    """Settle the deals that `results` lacks, calling `show` after each batch."""
    if next(results.pending(study, deals), None) is None:
        return
    progress = SurveyProgress(len(deals), results.settled(study, deals))
    with workers as (executor, count):
        for outcomes in _outcomes_of(study, results.pending(study, deals), executor, count):
            results.keep(study, outcomes)
            progress.count(outcomes, monotonic())
            show(progress)


def _outcomes_of(
    study: Study, deals: Iterator[int], executor: Executor, workers: int
) -> Iterator[list[DealResult]]:
    """Keeps the workers supplied with batches of deals, and yields each batch's results."""
    in_flight: list[Future[list[DealResult]]] = []
    finished, seconds = 0, 0.0
    while True:
        # Starting from a cautious guess keeps the first lucky deals from making batches large.
        size = int(_BATCH_SECONDS * (finished + 1) / (seconds + _BATCH_SECONDS))
        while len(in_flight) < workers * _BATCHES_A_WORKER:
            batch = list(islice(deals, min(max(size, 1), _LARGEST_BATCH)))
            if not batch:
                break
            in_flight.append(executor.submit(run_batch, study, batch, build_name()))
        if not in_flight:
            return
        # Windows cannot interrupt a wait that has no timeout.
        done, _ = wait(in_flight, timeout=0.5, return_when=FIRST_COMPLETED)
        # In the order of the deals, so that a faulty player is reported at its first.
        for future in sorted(done, key=in_flight.index):
            in_flight.remove(future)
            outcomes = future.result()
            finished += len(outcomes)
            seconds += sum(each.seconds for each in outcomes)
            yield outcomes
