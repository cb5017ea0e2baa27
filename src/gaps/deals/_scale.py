"""One scale for deals and players. tools/deal_lists/scale.py measures the deals on it.

scale.txt has a line for each list of the standard first round: its kind, a tab, and a base-36 digit
for each entry's rung.
"""

from functools import cache
from math import exp
from pathlib import Path
from typing import Final

from gaps.core import Rules
from gaps.deals._lists import has_standard_start
from gaps.deals.data import shipped

RUNGS: Final = range(1, 12)
SCALE_FILE: Final = Path(__file__).with_name("data") / "scale.txt"

_LOG_ODDS_A_RUNG: Final = 0.5


def chance_to_win(level: float, rung: float) -> float:
    """A player's chance to win round 1. It is a half where their level is the deal's rung."""
    return 1 / (1 + exp(_LOG_ODDS_A_RUNG * (rung - level)))


def rungs_of(rules: Rules) -> dict[str, list[int]]:
    """For each list, its entries' rungs. Empty if these rules have no scale."""
    return _shipped_rungs() if has_standard_start(rules) else {}


@cache
def _shipped_rungs() -> dict[str, list[int]]:
    lines = (line.split("\t") for line in shipped(SCALE_FILE).decode("ascii").splitlines())
    return {kind: [int(digit, 36) for digit in digits] for kind, digits in lines}
