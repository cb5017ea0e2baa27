"""The solver's entry points. Numba is imported only when one of them needs it."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from importlib import import_module
from typing import Final, Literal, TypeAlias

from gaps.core import GapsError, Move, Position
from gaps.solver._beam.search import Objective, Worth, tabulate
from gaps.solver._evaluation.data import read_networks
from gaps.solver._job import Budget, Clock, Job, Steps
from gaps.solver._machine.block import Engine
from gaps.solver._portfolio import SearchResult, Workspace, search

DEFAULT_MEMORY: Final = 512

Verdict: TypeAlias = Literal["won", "lost", "unknown"]

_engine: Engine | None = None


@dataclass(frozen=True)
class Solution:
    """Whether a round can be won. Both `won` and `lost` are proven."""

    verdict: Verdict
    moves: tuple[Move, ...]
    """The winning line; empty unless the verdict is `won`."""
    seconds: float
    """The time of the search alone."""
    nodes: int
    """How many positions were searched."""


def use_engine(engine: Engine) -> None:
    """Run all later searches on this engine, which is ready, in place of Numba."""
    global _engine
    _engine = engine


def is_available() -> bool:
    """Whether there is Numba, or another engine. If not, the other functions raise `no-solver`."""
    if _engine is not None:
        return True
    from importlib.util import find_spec  # In some versions of Python it imports threading.

    return find_spec("numba") is not None


def prepare(on_compile: Callable[[], None] | None = None) -> None:
    """Load the compiled search. If it must be compiled first, call `on_compile` before."""
    ready_engine(on_compile)


def ready_engine(on_compile: Callable[[], None] | None = None) -> Engine:
    """The engine in use. Unless one was given, the first call loads Numba's."""
    global _engine
    if _engine is None:
        try:
            import_module("numba")
        except ImportError as reason:
            raise GapsError("no-solver") from reason
        from gaps.solver._engines.native import NativeEngine

        _engine = NativeEngine(on_compile)
    # Reading the weights now keeps that out of the first search's time.
    read_networks()
    return _engine


def solve(
    position: Position,
    *,
    seconds: float = 10.0,
    nodes: int | None = None,
    memory: int = DEFAULT_MEMORY,
    threads: int = 1,
    stop: Callable[[], bool] | None = None,
    progress: Callable[[float, int], None] | None = None,
    shorten: bool = False,
) -> Solution:
    """Can this round be won?

    `nodes` replaces `seconds`; one thread then gives the same answer on every machine.
    `memory` is in megabytes. The search ends early once `stop()` is true, and calls
    `progress(seconds, nodes)` ten times a second, both on the calling thread.
    With `shorten`, what a win leaves of the limit is spent on finding a shorter one.
    """
    clock = Clock(stop)
    steps = verdict_steps(clock, position, seconds, memory, threads, nodes, progress, shorten)
    return Job(clock, steps).finish()


def verdict_steps(
    clock: Clock,
    position: Position,
    seconds: float,
    memory: int,
    threads: int = 1,
    nodes: int | None = None,
    progress: Callable[[float, int], None] | None = None,
    shorten: bool = False,
) -> Steps[Solution]:
    """`solve` as work for a `Job`, a slice at a time.

    Bad limits and a missing engine are refused at once.
    """
    _check_limits(seconds=seconds, nodes=nodes, memory=memory, threads=threads)
    engine = ready_engine()

    def steps() -> Steps[Solution]:
        if position.status != "playing":
            return _at_the_end(position)
        budget = Budget(clock, seconds, nodes, progress)
        with closing(Workspace(engine, memory, threads)) as space:
            found = yield from search(space, position, None, budget, shorten)
        return _solution(found, budget)

    return steps()


def _at_the_end(position: Position) -> Solution:
    """The solution of a round in which no move is left."""
    return Solution("won" if position.status == "won" else "lost", (), 0.0, 0)


def _solution(found: SearchResult, budget: Budget) -> Solution:
    verdict: Verdict = "won" if found.has_won else "lost" if found.has_lost else "unknown"
    return Solution(verdict, found.moves, found.seconds, budget.nodes)


class Series:
    """Searches of positions of one round. Each keeps what the earlier ones have proven lost."""

    def __init__(self, clock: Clock, memory: int, threads: int = 1) -> None:
        _check_limits(memory=memory, threads=threads)
        self._clock = clock
        self._turn = 0
        self._space = Workspace(ready_engine(), memory, threads)

    def verdict_steps(
        self, position: Position, seconds: float, nodes: int | None = None
    ) -> Steps[Solution]:
        """Searches one more position of the round, as work for a `Job`."""
        if position.status != "playing":
            return _at_the_end(position)
        self._turn += 1
        budget = Budget(self._clock, seconds, nodes)
        found = yield from search(self._space, position, None, budget, turn=self._turn)
        return _solution(found, budget)

    def close(self) -> None:
        self._space.close()


def best_line_steps(
    clock: Clock,
    position: Position,
    worth: Worth,
    *,
    until_stuck: bool,
    seconds: float,
    memory: int,
    threads: int = 1,
    nodes: int | None = None,
    pull: int = 16,
) -> Steps[tuple[Move, ...]]:
    """The line to the best runs that can be found, or to a win if one turns up.

    `worth` rates four run lengths, given in ascending order; its answers are cached. With
    `until_stuck` the line ends where no move is left. It is empty when nothing was found.
    A higher `pull` heads for the worth sooner, and cares less to keep the round going.
    """
    _check_limits(seconds=seconds, nodes=nodes, memory=memory, threads=threads)
    engine = ready_engine()
    budget = Budget(clock, seconds, nodes)
    if position.status != "playing" or clock.says_stop():
        return ()
    objective = Objective(tabulate(worth, position.rules.ranks), until_stuck, pull)
    with closing(Workspace(engine, memory, threads, has_proofs=False)) as space:
        found = yield from search(space, position, objective, budget)
    gains = worth(tuple(sorted(found.end.runs))) > worth(tuple(sorted(position.runs)))
    return found.moves if gains or until_stuck or found.has_won else ()


def _check_limits(**limits: float | None) -> None:
    for name, value in limits.items():
        least = 0 if name in ("seconds", "nodes") else 1
        # Unlike `value < least`, this refuses NaN too.
        if value is not None and not value >= least:
            raise GapsError("bad-limit", name=name, least=least)
