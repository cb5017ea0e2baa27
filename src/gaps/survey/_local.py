"""A survey's workers on this machine."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection
from threading import Thread

import psutil

from gaps.core import GapsError

_INTERPRETER_MEGABYTES = 200
_MOST_WORKERS_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more.


def workers_that_fit(cores: int, megabytes_each: int) -> int:
    """How many workers the free memory allows, up to one for each core."""
    free_megabytes = psutil.virtual_memory().available >> 20
    return max(1, min(cores, free_megabytes // (megabytes_each + _INTERPRETER_MEGABYTES)))


@contextmanager
def local_workers(count: int) -> Iterator[tuple[Executor, int]]:
    """Starts worker processes, and yields their executor and their number."""
    if sys.platform == "win32":
        count = min(count, _MOST_WORKERS_ON_WINDOWS)
    # "spawn" is the one start method that every system has.
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(count, context, _start_worker, (lifeline,))
    try:
        yield executor, count
        executor.shutdown()
    except BrokenExecutor:
        raise GapsError("worker-died") from None
    finally:
        our_end.close()
        executor.shutdown(cancel_futures=True)


@contextmanager
def this_process() -> Iterator[tuple[Executor, int]]:
    """Like `local_workers`, but with one thread of this process as the worker."""
    executor = ThreadPoolExecutor(1)
    try:
        yield executor, 1
    finally:
        executor.shutdown(cancel_futures=True)


def _start_worker(lifeline: Connection) -> None:
    """Leaves Ctrl-C to the survey's own process, and ties the worker's life to it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    """Ends the worker when the pipe closes, which it does even if the survey is killed."""
    try:
        lifeline.recv()
    finally:
        os._exit(0)
