"""The rule of moving, as mappings. Positions look their moves up here, and so does the page."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from gaps.core._cards import ACE, ROWS, SUITS, Card, deck


class Fits(NamedTuple):
    """Which card fits where, under one set of rules."""

    after: Mapping[Card | None, Card]
    """What a gap takes after each card. A run goes on in the same way."""
    before: Mapping[Card | None, Card]
    """What a gap takes before each card. Empty unless the game is two-way."""
    starts: tuple[tuple[Card, ...], ...]
    """What column 1 takes, row by row. Nothing else counts there."""


@cache
def fits_of(ranks: int, two_way: bool, suits: str | None) -> Fits:
    cards = [card for card in deck(ranks) if ACE < card.rank < ranks]
    pairs = [(card, Card(card.rank + 1, card.suit)) for card in cards]
    starts = (tuple(Card(2, s) for s in (suits[row] if suits else SUITS)) for row in range(ROWS))
    return Fits(dict(pairs), {high: low for low, high in pairs if two_way}, tuple(starts))
