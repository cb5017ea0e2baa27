"""What the runs at the end of a round are worth."""

from collections.abc import Callable

from gaps.core import Position


def worth_of_runs(position: Position) -> Callable[[tuple[int, ...]], float]:
    return sum
