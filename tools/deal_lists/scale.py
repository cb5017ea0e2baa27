"""Puts deals on one scale of difficulty, and makes deals for each of its rungs."""

from collections.abc import Iterator
from functools import partial
from math import log
from random import Random
from statistics import mean
from typing import Final

from gaps.core import Position, Rules
from gaps.deals._scale import RUNGS, chance_to_win
from gaps.solver import Habits, model_trial
from tools.deal_lists.levels import Rating, climbed_layout

PANEL: Final = (
    (Habits(slips=0.3), 2.5),
    (Habits(slips=0.1), 4.5),
    (Habits(follows=8, slips=0.03), 5.0),
    (Habits(looks=2, slips=0.05), 5.5),
    (Habits(looks=3, slips=0.03), 6.5),
    (Habits(looks=5, slips=0.02), 8.0),
)
"""Each model, the cheapest first, and the rung on which it should win half of its rounds."""

_ROUNDS: Final = 16
_MEASURING_ROUNDS: Final = 40
_CLOSE_ENOUGH: Final = 0.11


def rung_of(position: Position) -> int:
    """The rung on which the panel's results for this position are likeliest."""
    shares = [model_trial(position, habits, 0, _MEASURING_ROUNDS).won for habits, _ in PANEL]

    def likelihood(rung: int) -> float:
        pairs = zip(shares, _expected(rung), strict=True)
        return sum(won * log(chance) + (1 - won) * log(1 - chance) for won, chance in pairs)

    return max(RUNGS, key=likelihood)


def rung_layout(rules: Rules, rung: int, chance: Random) -> Position:
    """Makes a layout that each model of the panel wins about as often as the scale says."""
    hasty_share = min(0.75, next(_expected(rung)))
    return climbed_layout(rules, chance, hasty_share, partial(_rate, rung))


def _expected(rung: int) -> Iterator[float]:
    """The share that each model of the panel should win on this rung."""
    return (chance_to_win(level, rung) for _, level in PANEL)


def _rate(rung: int, layout: Position, bar: float, care: int, chance: Random) -> Rating:
    """Rates a layout by how far the panel's wins are from those expected on the rung."""
    faults = []
    for (habits, _), wanted in zip(PANEL, _expected(rung), strict=True):
        won = model_trial(layout, habits, chance.getrandbits(63), care * _ROUNDS).won
        faults.append(abs(won - wanted))
        if sum(faults) > bar * len(PANEL):
            return Rating(1)
    return Rating(mean(faults), mean(faults) < _CLOSE_ENOUGH and max(faults) < 2 * _CLOSE_ENOUGH)
