"""Makes one entry of a level. Its seed alone decides it."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import mean
from typing import Final, NamedTuple

from gaps import solver
from gaps.coach import ModelPlayer
from gaps.core import ROWS, Position, Rules, deal
from tools.deal_lists.climbing import climbed
from tools.deal_lists.measures import MAKERS, deal_numbers, looks

_EASY_SHARE: Final = 0.7
_MEDIUM_SHARE: Final = 0.16
_HARD_NODES: Final = 100_000

_CHECKER: Final = ModelPlayer.named("looks-4")
"""Too slow to climb with, so it only has the last word."""

_HASTY_ROUNDS: Final = 150_000
_HASTY_ROUNDS_A_PROPOSAL: Final = 3000
_PROPOSALS: Final = 300


class Rating(NamedTuple):
    """How well a layout suits its level, and whether that is well enough."""

    fault: float
    """How far the layout is from its level, from 0 to 1."""
    is_done: bool = False


def easy_layout(rules: Rules, chance: Random) -> Position:
    # A two-way game has more moves to choose from, and haste seldom wins it.
    return climbed_layout(rules, chance, 0.3 if rules.two_way else 0.6, _rate_as_easy, (0.5, 1))


def medium_layout(rules: Rules, chance: Random) -> Position:
    return climbed_layout(
        rules, chance, 0.06 if rules.two_way else 0.15, _rate_as_medium, (0.08, 0.28)
    )


def hard_deal(rules: Rules, chance: Random) -> int:
    """A deal that the solver wins, and that no model won in any of its tries."""
    tries = [*((model, 40) for model in MAKERS), (_CHECKER, 8)]
    return next(
        number
        for number, start in _shuffles(rules, chance)
        if solver.solve(start, nodes=_HARD_NODES).verdict == "won"
        and not any(model.trial(start, rounds, number).won for model, rounds in tries)
    )


def _shuffles(rules: Rules, chance: Random) -> Iterator[tuple[int, Position]]:
    """Yields numbered deals to start from.

    All begin about as well as the first, or a list would favour the promising ones.
    """
    wanted = None
    for number in deal_numbers(chance):
        start = deal(number, rules)
        home, linked, live_gaps, _ = looks(start)
        promise = min(home, 1), min(linked, 2), live_gaps
        # One live gap is rare in a shuffle, and next to hopeless.
        if live_gaps <= 1:
            continue
        wanted = wanted or promise
        if promise == wanted:
            yield number, start


def climbed_layout(
    rules: Rules,
    chance: Random,
    hasty_share: float,
    rate: Callable[[Position, float, int, Random], Rating],
    checked_share: tuple[float, float] = (0, 1),
) -> Position:
    """Swaps cells of a shuffle until `rate` is content, and the checker wins `checked_share`.

    The hasty models climb first. Then they only propose swaps, and the makers decide.
    """
    starts, (least, most) = _shuffles(rules, chance), checked_share
    while True:
        layout = climbed(next(starts)[1], hasty_share, _HASTY_ROUNDS, chance.getrandbits(63))
        if layout is None:
            continue
        rating = rate(layout, 1, 1, chance)
        for _ in range(_PROPOSALS):
            if rating.is_done:
                # It is rated again on fresh seeds, since the first rating may have been luck.
                rating = rate(layout, 1, 3, chance)
            if (
                rating.is_done
                and least <= _CHECKER.trial(layout, 24, chance.getrandbits(63)).won <= most
            ):
                return layout
            # The bar sinks, for the same reason.
            rating = Rating(rating.fault + 0.003)
            other = climbed(layout, hasty_share, _HASTY_ROUNDS_A_PROPOSAL, chance.getrandbits(63))
            if other and other != layout:
                found = rate(other, rating.fault, 1, chance)
                if found.fault <= rating.fault:
                    layout, rating = other, found


def _rate_as_easy(layout: Position, bar: float, care: int, chance: Random) -> Rating:
    """Rates a layout as an easy one; `care` multiplies the rounds played.

    It stops early once the fault is unlikely to stay under `bar`.
    """
    faults, shares = 0.0, []
    for count, model in enumerate(MAKERS, 1):
        won, home = model.trial(layout, 10 * care, chance.getrandbits(63))
        # Cards home show the way while wins are still rare.
        faults += 1 - (won + home / (len(layout.cells) - ROWS)) / 2
        shares.append(won)
        if faults > min(bar * count + 0.25, bar * len(MAKERS)):
            return Rating(1)
    return Rating(faults / len(MAKERS), mean(shares) >= _EASY_SHARE and min(shares) >= 0.3)


def _rate_as_medium(layout: Position, bar: float, care: int, chance: Random) -> Rating:
    """Rates a layout as a medium one.

    Each model should win now and then: a mean could hide one that always does.
    """
    faults, shares = 0.0, []
    for model in MAKERS:
        shares.append(model.trial(layout, 24 * care, chance.getrandbits(63)).won)
        faults += abs(shares[-1] ** 0.5 - _MEDIUM_SHARE**0.5)
        if faults > bar * len(MAKERS):
            return Rating(1)
    is_even = min(shares) >= 0.04 and max(shares) <= 0.35
    return Rating(faults / len(MAKERS), is_even and abs(mean(shares) - _MEDIUM_SHARE) <= 0.04)
