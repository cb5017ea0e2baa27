"""How the benchmarks print a mean."""

from collections.abc import Sequence
from statistics import mean, pstdev


def with_interval(values: Sequence[float], digits: int = 2) -> str:
    """The mean, and half of its 95% interval."""
    if not values:
        return "none"
    return f"{mean(values):.{digits}f} ± {1.96 * pstdev(values) / len(values) ** 0.5:.{digits}f}"
