"""A survey's workers on a Dask cluster."""

import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from importlib import invalidate_caches
from typing import Any

from gaps.core import GapsError
from gaps.survey._identity import build_name
from gaps.survey._players import source_of

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60


@contextmanager
def cluster_workers(address: str, player: str | None) -> Iterator[tuple[Executor, int]]:
    """Connects to a Dask scheduler, and yields its executor and the number of its threads."""
    try:
        import distributed
    except ImportError:
        raise GapsError("no-dask") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError):
        raise GapsError("no-scheduler", word=address) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise GapsError("no-workers", word=address) from None
        _check_builds(client)
        # A module of one file travels with the survey. A package must be installed there.
        source = source_of(player) if player else None
        if source and source.name == f"{str(player).partition(':')[0]}.py":
            client.upload_file(str(source), load=False)
            client.run(_forget_module, source.stem)
        try:
            # Not pure: a deal tried again must be searched again, not fetched from Dask's memory.
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except (dask.KilledWorker, CancelledError):
            raise GapsError("worker-died") from None


def _forget_module(name: str) -> None:
    """Makes a worker import the module afresh, since it may hold an earlier version."""
    sys.modules.pop(name, None)
    invalidate_caches()


def _check_builds(client: Any) -> None:
    """Raises unless every worker runs the same code as this process."""

    # A nested function travels as code, so it also runs where Gaps is missing.
    def their_build() -> str:
        try:
            from gaps.survey._identity import build_name
        except ImportError:
            return "-"
        return build_name()

    for theirs in client.run(their_build).values():
        if theirs != build_name():
            raise GapsError("worker-version", theirs=theirs, ours=build_name())
