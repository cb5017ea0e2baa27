"""What the runs at the end of a round are worth, as one value for each run and one for their total.

To the solver they are worth the log of its odds to win the next round. To a person they are worth
the rounds that they save model players or, where rounds are limited, the log of those models' odds
to win. Each kind of redeal has its own values, which scripts in tools/ measure.
"""

import json
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Final, TypeAlias

from gaps.coach.data import shipped
from gaps.core import Position, Rules

Worth: TypeAlias = Callable[[tuple[int, ...]], float]

VALUES_FILE: Final = Path(__file__).parent / "data" / "run_values.json"
PEOPLE_FILE: Final = VALUES_FILE.with_name("people_values.json")
MOST_REDEALS_MEASURED: Final = 3
"""With more left, a game is played as if there were no limit."""
_MEASURED_RANKS: Final = Rules().ranks


def worth_of_runs(position: Position) -> Worth:
    """Scores a round's final runs for the solver.

    Higher is better. After the last round there is only the count of cards home.
    """
    if position.redeals_left == 0:
        return sum
    return _measured_worth(VALUES_FILE, kind_of_redeal(position), position.rules.ranks)


def worth_to_people(position: Position) -> Worth:
    """Scores a round's final runs for a person. Higher is better."""
    if position.redeals_left == 0:
        return sum
    key = people_key(kind_of_redeal(position), position.redeals_left)
    return _measured_worth(PEOPLE_FILE, key, position.rules.ranks)


def people_key(kind: str, redeals_left: int | None) -> str:
    """The key of these values in `PEOPLE_FILE`."""
    is_limited = redeals_left is not None and redeals_left <= MOST_REDEALS_MEASURED
    return f"{kind}, {redeals_left} left" if is_limited else kind


def kind_of_redeal(position: Position) -> str:
    """The key of a position's values in `VALUES_FILE`."""
    rules = position.rules
    way, suits = "two-way" if rules.two_way else "one-way", "fixed" if position.suits else "free"
    return f"{way}, {suits} suits, gaps {rules.gaps}"


def _value(values: dict[str, list[float]], runs: Sequence[int]) -> float:
    return sum(values["run"][length] for length in sorted(runs)) + values["total"][sum(runs)]


@cache
def _measured_worth(file: Path, kind: str, ranks: int) -> Worth:
    values = json.loads(shipped(file))[kind]
    # A short game is much like a full one whose first columns are done.
    done = _MEASURED_RANKS - ranks
    return lambda runs: _value(values, [length + done for length in runs])
