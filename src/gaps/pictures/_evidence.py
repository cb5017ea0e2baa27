"""What the reader makes of one place: a cost for each card that it might be, and for none.

A cost is minus the log of a chance, so costs add up. The likeliest answer costs 0.
"""

import math
from collections.abc import Iterable, Sequence
from statistics import median
from typing import Final, NamedTuple

from gaps.core import ACE, MAX_RANKS, SUITS, Card, deck
from gaps.pictures._design import Box
from gaps.pictures._networks import Networks

Evidence = dict[Card | None, float]

_SAMPLED_CARDS: Final = 10
_UNREADABLE: Final = 0.002
"""The weight of each card, where the reader sees no index."""
_MISREAD: Final = 0.0002
"""The reader is never trusted further than this."""
_FINDER_WRONG: Final = 0.05
_CLEAR: Final = 4.0
"""The cost of the second best answer, above which one look is enough."""
_CLEARER: Final = 1.0
_SHIFTS: Final = ((0.025, 0), (-0.025, 0), (0, 0.02), (0, -0.02))


class Facing(NamedTuple):
    """How the cards lie in the picture."""

    quarters: int
    """The quarter turns, clockwise, by which they are turned."""
    is_two_headed: bool
    """They have an index at each end, so nothing on them tells which way is up."""


def find_facing(networks: Networks, cards: list[Box]) -> Facing:
    sample = cards[:: max(1, len(cards) // _SAMPLED_CARDS)]
    seen = [
        sum(_index_chance(networks.read(card.turned(quarters))) for card in sample)
        for quarters in range(4)
    ]
    best = max(range(4), key=seen.__getitem__)
    is_two_headed = seen[(best + 2) % 4] > 0.5 * seen[best]
    return Facing(best % 2 if is_two_headed else best, is_two_headed)


def are_stacked(networks: Networks, cards: list[Box]) -> bool:
    """Whether the faces are a large rank over a large suit, whose top half is not enough."""
    sample = cards[:: max(1, len(cards) // _SAMPLED_CARDS)]

    def clearness(boxes: Iterable[Box]) -> float:
        return median(sorted(_costs_at(networks, box, True, False).values())[1] for box in boxes)

    whole = clearness(card.lengthened() for card in sample)
    return whole > max(_CLEAR, clearness(sample) + _CLEARER)


def weigh(networks: Networks, place: Box, is_found: bool, is_two_headed: bool) -> Evidence:
    """`is_found` says whether the finder saw a card there."""
    first = _costs_at(networks, place, is_found, is_two_headed)
    if sorted(first.values())[1] > _CLEAR:
        return first
    # The card's edges may be a little off, so an unclear one is read again from close by.
    shifted = [
        place._replace(middle=place.middle + place.across * right + place.down * lower)
        for right, lower in _SHIFTS
    ]
    looks = [first, *(_costs_at(networks, each, is_found, is_two_headed) for each in shifted)]
    means = {card: sum(look[card] for look in looks) / len(looks) for card in first}
    least = min(means.values())
    return {card: cost - least for card, cost in means.items()}


def _costs_at(networks: Networks, place: Box, is_found: bool, is_two_headed: bool) -> Evidence:
    chances: dict[Card | None, float] = dict.fromkeys(
        deck(MAX_RANKS), 1 if is_found else _FINDER_WRONG
    )
    chances[None] = _FINDER_WRONG if is_found else 1
    for quarters in (0, 2) if is_two_headed else (0,):
        logits = networks.read(place.turned(quarters))
        index, ranks, suits = _index_chance(logits), _softmax(logits[:13]), _softmax(logits[13:17])
        for card in chances:
            if card is None:
                chances[card] *= 1 - index + _MISREAD
            else:
                read = ranks[card.rank - ACE] * suits[SUITS.index(card.suit)]
                chances[card] *= index * read + (1 - index) * _UNREADABLE + _MISREAD
    likeliest = max(chances.values())
    return {card: math.log(likeliest / chance) for card, chance in chances.items()}


def gap_cost(evidence: Evidence) -> float:
    """An ace that lies among the cards is a gap."""
    return min(evidence[None], *(evidence[Card(ACE, suit)] for suit in SUITS))


def _index_chance(logits: Sequence[float]) -> float:
    return _softmax([logits[17], 0])[0]


def _softmax(logits: Sequence[float]) -> list[float]:
    largest = max(logits)
    weights = [math.exp(logit - largest) for logit in logits]
    total = sum(weights)
    return [weight / total for weight in weights]
