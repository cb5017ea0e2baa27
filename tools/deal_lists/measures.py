"""The models that make the lists, and what can be counted on a layout at a glance."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from statistics import mean
from typing import Final, NamedTuple

from gaps.coach import ModelPlayer
from gaps.coach._deal_search import cards_out_of_place
from gaps.core import ROWS, Position, Rules
from gaps.deals._lists import list_length, listed_position, shipped_lists
from gaps.solver import Habits

# Without a slip now and then, a layout could suit one line of one model and nobody else.
_SLIPS: Final = 0.03
MAKERS: Final = (
    ModelPlayer.named("follows-chains", _SLIPS),
    ModelPlayer.named("works-backwards", _SLIPS),
    ModelPlayer(Habits(follows=4, gap_worth=1, slips=_SLIPS)),
    ModelPlayer.named("looks-1", _SLIPS),
    ModelPlayer.named("looks-3", _SLIPS),
)
"""The cheapest first. The judges of `assessing` must never be among them."""


class Looks(NamedTuple):
    """What a player can see of a layout at a glance. A climb must change none of it."""

    home: int
    linked: int
    live_gaps: int
    in_own_column: int


def looks(position: Position) -> Looks:
    pairs = (pair for row in position.rows for pair in pairwise(row))
    return Looks(
        position.home,
        sum(left is not None and right == (left.rank + 1, left.suit) for left, right in pairs),
        len({move.cell for move in position.moves}),
        len(position.cells) - ROWS - cards_out_of_place(position),
    )


def makers_share(position: Position, rounds: int, seed: int = 0) -> float:
    """The share that the makers win, of so many rounds each."""
    return mean(model.trial(position, rounds, seed).won for model in MAKERS)


def deal_numbers(chance: Random) -> Iterator[int]:
    """Yields random deal numbers, clear of those that the solver is measured or trained on."""
    while True:
        yield 10**7 + chance.getrandbits(26)


def listed_rules() -> list[Rules]:
    """The first rounds that have lists."""
    return [Rules.parse(name) for name in dict.fromkeys(name for name, _ in shipped_lists())]


def listed(kind: str, rules: Rules, most: int | None = None) -> list[Position]:
    """The starts of a list's first `most` entries."""
    numbers = range(1, list_length(kind, rules) + 1)[:most]
    return [listed_position(kind, number, rules) for number in numbers]
