"""The solver's answer."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from gaps.core import Move

Verdict: TypeAlias = Literal["won", "lost", "unknown"]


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
