"""The solver's entry points. Numba is imported only when one of them needs it."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Final

from gaps.core import GapsError, Move, Position
from gaps.solver._budget import Budget
from gaps.solver._solution import Solution

DEFAULT_MEMORY: Final = 512
_MOST_MEMORY: Final = 1 << 16
_MOST_THREADS: Final = 64

_is_prepared = False


def is_available() -> bool:
    """Whether Numba is installed. Without it the other functions raise `no-solver`."""
    return find_spec("numba") is not None


def prepare(on_compile: Callable[[], None] | None = None) -> None:
    """Load the compiled search. If it must be compiled first, call `on_compile` before."""
    global _is_prepared
    if _is_prepared:
        return
    try:
        import_module("numba")
    except ImportError as reason:
        raise GapsError("no-solver") from reason
    from gaps.solver._loading import load_kernels

    load_kernels(on_compile)
    _is_prepared = True


def solve(
    position: Position,
    *,
    seconds: float = 10.0,
    nodes: int | None = None,
    memory: int = DEFAULT_MEMORY,
    threads: int = 1,
    stop: Callable[[], bool] | None = None,
    progress: Callable[[float, int], None] | None = None,
) -> Solution:
    """Can this round be won?

    `nodes` replaces `seconds`; one thread then gives the same answer on every machine.
    `memory` is in megabytes. The search ends early once `stop()` is true, and calls
    `progress(seconds, nodes)` ten times a second, both on the calling thread.
    """
    _check_limits(seconds=seconds, nodes=nodes, memory=memory, threads=threads)
    prepare()
    from gaps.solver._search import search_for_verdict

    if position.status != "playing":
        return Solution("won" if position.status == "won" else "lost", (), 0.0, 0)
    budget = Budget(seconds, nodes, stop, progress)
    return search_for_verdict(
        position, budget, min(memory, _MOST_MEMORY), min(threads, _MOST_THREADS)
    )


def best_line(
    position: Position,
    worth: Callable[[tuple[int, ...]], float],
    *,
    until_stuck: bool = False,
    seconds: float = 1.0,
    nodes: int | None = None,
    memory: int = DEFAULT_MEMORY,
    threads: int = 1,
    stop: Callable[[], bool] | None = None,
) -> tuple[Move, ...]:
    """The line to the best runs that can be found, or to a win if one turns up.

    `worth` rates four run lengths, given in ascending order; its answers are cached. With
    `until_stuck` the line ends where no move is left. It is empty when nothing was found.
    """
    _check_limits(seconds=seconds, nodes=nodes, memory=memory, threads=threads)
    prepare()
    from gaps.solver._search import search_for_runs

    if position.status != "playing":
        return ()
    budget = Budget(seconds, nodes, stop)
    return search_for_runs(
        position, worth, until_stuck, budget, min(memory, _MOST_MEMORY), min(threads, _MOST_THREADS)
    )


def _check_limits(**limits: float | None) -> None:
    for name, value in limits.items():
        least = 0 if name in ("seconds", "nodes") else 1
        if value is not None and not value >= least:  # written so as to refuse NaN too
            raise GapsError("bad-limit", name=name, least=least)
