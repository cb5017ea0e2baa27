"""Measures the shipped lists, with models that had no part in making them."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import nan
from statistics import mean, stdev
from typing import Final

from gaps.coach import ModelPlayer
from gaps.core import Position, Rules, deal
from gaps.deals._lists import LEVELS, daily_deals, daily_par, puzzle_length
from gaps.solver import Habits
from tools.deal_lists.measures import listed, listed_rules, looks

JUDGE: Final = ModelPlayer.named("looks-5")
SECOND_JUDGE: Final = ModelPlayer(Habits(looks=2, follows=6, gap_worth=2, chooses_twos=False))

_ROUNDS: Final = 40
_TWO_WAY_ROUNDS: Final = 10
"""Looking ahead takes some twenty times as long there."""
_SHUFFLES: Final = 3000
_BANDS: Final = {"easy": (0.5, 1), "medium": (0.1, 0.25), "hard": (0, 0.02)}
_RUNGS: Final = 5


def assess(most: int | None) -> None:
    """Prints the figures of the first `most` entries of every list."""
    _print_levels(most)
    _print_looks(most)
    _print_ladder(most)
    pars = Counter(daily_par(day, Rules()).rounds for day in range(len(daily_deals()))[:most])
    print("\npars:", ", ".join(f"{pars[par]} of {par}" for par in sorted(pars)))


def shares_won(model: ModelPlayer, starts: Sequence[Position], rounds: int) -> list[float]:
    return [model.trial(start, rounds, seed).won for seed, start in enumerate(starts, 1)]


def mean_looks(starts: Sequence[Position]) -> list[float]:
    """The means of the fields of `Looks`, which the climb holds still, and of two more."""
    counts = [(*looks(start), *_drift(start)) for start in starts]
    return [mean(each) for each in zip(*counts, strict=True)]


def most_shared(starts: Sequence[Position]) -> int:
    """The most cells in which two of them agree, gaps included."""
    bits: dict[object, int] = {}
    masks = [
        sum(1 << bits.setdefault(held, len(bits)) for held in enumerate(start.cells))
        for start in starts
    ]
    return max(((one & other).bit_count() for one, other in combinations(masks, 2)), default=0)


def _drift(start: Position) -> tuple[float, float]:
    """The mean distance of a card from its own column, and the mean column of a top card."""
    ranks = [(card.rank, at) for row in start.rows for at, card in enumerate(row, 1) if card]
    return (
        mean(abs(rank - 1 - at) for rank, at in ranks),
        mean(at for rank, at in ranks if rank == start.rules.ranks),
    )


def _print_levels(most: int | None) -> None:
    print("rules | level | deals | looks-5 wins | deals in the band | chain follower wins")
    for rules in listed_rules():
        for level in LEVELS:
            starts, (least, highest) = listed(level, rules, most), _BANDS[level]
            first = shares_won(JUDGE, starts, _TWO_WAY_ROUNDS if rules.two_way else _ROUNDS)
            within = mean(least <= share <= highest for share in first)
            second = shares_won(SECOND_JUDGE, starts, _ROUNDS)
            figures = len(starts), _percent(first), f"{within:.0%}", _percent(second)
            print(rules, level, *figures, sep=" | ", flush=True)


def _print_looks(most: int | None) -> None:
    print(
        "\nrules | list | home | linked | live gaps | in own column"
        " | columns from own | column of a top card | most cells shared"
    )
    for rules in listed_rules():
        lists = {level: listed(level, rules, most) for level in LEVELS}
        shuffles = [deal(number, rules) for number in range(1, _SHUFFLES + 1)[:most]]
        for name, starts in {"shuffles": shuffles, **lists}.items():
            figures = (f"{each:.2f}" for each in mean_looks(starts))
            print(rules, name, *figures, most_shared(starts[: len(lists["easy"])]), sep=" | ")


def _print_ladder(most: int | None) -> None:
    """Prints how often the judges win each fifth of the standard puzzles."""
    print("\npuzzles | mean moves | looks-5 wins | chain follower wins")
    rules = Rules.parse("one-deal")
    puzzles = listed("puzzle", rules, most)
    size = -(-len(puzzles) // _RUNGS)
    for start in range(0, len(puzzles), size):
        rung = puzzles[start : start + size]
        moves = mean(puzzle_length(start + at + 1, rules) for at in range(len(rung)))
        wins = (_percent(shares_won(model, rung, _ROUNDS)) for model in (JUDGE, SECOND_JUDGE))
        print(f"{start + 1} to {start + len(rung)}", f"{moves:.0f}", *wins, sep=" | ")


def _percent(shares: Sequence[float]) -> str:
    """The mean, with its 95% interval."""
    error = 1.96 * stdev(shares) / len(shares) ** 0.5 if len(shares) > 1 else nan
    return f"{100 * mean(shares):.1f}% ± {100 * error:.1f}"
