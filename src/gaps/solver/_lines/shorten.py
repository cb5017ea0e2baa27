"""Makes a winning line shorter, by ever wider beams that set out from points along it."""

from collections.abc import Iterator
from copy import copy
from itertools import count
from typing import Final

from gaps.solver._beam.search import OVERHEAD, Beam, bytes_per_width
from gaps.solver._evaluation.data import read_networks
from gaps.solver._job import Budget, Steps
from gaps.solver._lines.tidy import without_needless
from gaps.solver._machine.block import Region
from gaps.solver._problem import Line, Problem

_SLICE: Final = 4_000
_FIRST_WIDTH: Final = 64
_STARTS: Final = (0, 0.25, 0.5)
"""As shares of the line. A beam from further on can gain less, but is more likely to win."""
_SLACK: Final = 5
"""A line that is so many moves too long may yet be the shortest, once it is tidied."""


def shortened(problem: Problem, line: Line, budget: Budget, room: Region) -> Steps[Line]:
    """The shortest win that is found before the budget is spent."""
    weights = room.copy_in("h", read_networks()[problem.two_way])
    widest = (room.end - room.start - OVERHEAD) // bytes_per_width(problem.two_way)
    line = without_needless(problem, copy(room), line)
    for width, variation, share in _tries(widest):
        kept = line[: int(share * len(line))]
        beam = Beam(problem, copy(room), weights, width, variation, kept)
        beam.seek_only_wins()
        beam.end_within(len(line) - len(kept) + _SLACK)
        while not (beam.is_finished or budget.is_spent):
            budget.nodes += beam.advance(budget.allow(_SLICE))
            yield
            budget.poll()
        if beam.has_won:
            line = min(without_needless(problem, copy(room), beam.line()), line, key=len)
        has_seen_all = not (kept or beam.was_too_narrow)
        if budget.is_spent or has_seen_all:
            break
    return line


def _tries(widest: int) -> Iterator[tuple[int, int, float]]:
    """Yields each beam's width, its variation, and the share of the line that it keeps."""
    width = _FIRST_WIDTH
    for variation in count():
        width = min(width, widest)
        yield from ((width, variation, share) for share in _STARTS)
        width *= 2
