"""Rates with honest error bars."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt

from gaps.survey._work import Outcome, Study
from gaps.table import Data

_Z = 1.959963984540054  # Two-sided 95%.


def wilson(successes: int, trials: int) -> tuple[float, float]:
    centre = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def summarise(study: Study, outcomes: Iterable[Outcome]) -> Data:
    verdicts: Counter[str] = Counter()
    rounds: Counter[int] = Counter()
    seconds = 0.0
    for each in outcomes:
        verdicts[each.verdict] += 1
        seconds += each.seconds
        if each.rounds and each.verdict == "won":
            rounds[each.rounds] += 1
    deals = verdicts.total()
    summary = {
        "game": str(study.rules),
        "deals": deals,
        **{verdict: verdicts[verdict] for verdict in ("won", "lost", "unknown")},
        # The unknown deals count as lost for the low end and as won for the high.
        "low": wilson(verdicts["won"], deals)[0],
        "high": wilson(verdicts["won"] + verdicts["unknown"], deals)[1],
        "seconds": round(seconds, 3),
    }
    return summary | _rounds_summary(rounds) if study.play else summary


def _rounds_summary(rounds: Counter[int]) -> Data:
    """Of the games that were won. The interval is the normal one, and needs two games."""
    games = rounds.total()
    mean = low = high = None
    if games:
        mean = sum(number * count for number, count in rounds.items()) / games
    if mean and games > 1:
        variance = sum((n - mean) ** 2 * count for n, count in rounds.items()) / (games - 1)
        margin = _Z * sqrt(variance / games)
        low, high = max(1.0, mean - margin), mean + margin
    return {
        "rounds": {str(number): rounds[number] for number in sorted(rounds)},
        "mean_rounds": mean,
        "mean_rounds_low": low,
        "mean_rounds_high": high,
    }
