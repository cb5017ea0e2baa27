"""Feeds deals to any executor, a few batches at a time."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from itertools import islice

from gaps.survey._work import Outcome, Study, build_name, run_batch

# Quick deals travel together, or sending them would cost more than solving them.
_BATCH_SECONDS = 0.1
_LARGEST_BATCH = 64
_BATCHES_A_WORKER = 2


def outcomes_of(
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
