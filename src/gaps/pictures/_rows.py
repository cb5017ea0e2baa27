"""Chains the cards that were found into four rows, however unevenly they lie."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import Final

from gaps.core import ROWS
from gaps.pictures._design import Box
from gaps.pictures._finding import mean_box

_LONGEST_LINK: Final = 7
"""In card widths. Four gaps may lie between two cards of a row."""


@dataclass(frozen=True)
class Row:
    """Its places are counted from its first card. It may go on past either end."""

    cards: dict[int, Box]
    """Each has the mean shape of the cards around it, which is steadier than its own."""
    pitch: float
    """From one place to the next, in card widths."""

    def box_at(self, place: int) -> Box:
        """Where a card lies, or would lie."""
        if place in self.cards:
            return self.cards[place]
        before = [each for each in self.cards if each < place]
        after = [each for each in self.cards if each > place]
        if before and after:
            first, last = self.cards[max(before)], self.cards[min(after)]
            share = (place - max(before)) / (min(after) - max(before))
            return Box(*(a + (b - a) * share for a, b in zip(first, last, strict=True)))
        end = max(before) if before else min(after)
        middle, across, down = self.cards[end]
        return Box(middle + across * self.pitch * (place - end), across, down)

    def reversed(self) -> "Row":
        """The row as it is seen from the other side of the table."""
        last = max(self.cards)
        return Row({last - place: box.turned(2) for place, box in self.cards.items()}, self.pitch)

    def shift_to(self, below: "Row") -> float:
        """What to add to a place in this row, for the place under it in the next."""
        shifts = []
        for place, card in below.cards.items():
            steps = {at: box.steps_to(card.middle).real for at, box in self.cards.items()}
            nearest = min(steps, key=lambda at: abs(steps[at]))
            shifts.append(place - nearest - steps[nearest] / self.pitch)
        return median(shifts)


def find_rows(cards: list[Box]) -> list[Row]:
    """The four longest rows that run across the cards, from the top. There may be fewer."""
    chains = sorted(_chains(_steadied(cards)), key=len, reverse=True)[:ROWS]
    distances = [_distances(chain) for chain in chains]
    every = sorted(distance for row in distances for distance in row)
    if not every:
        return []
    # Links that span a gap are longer, so the lower third has the usual one.
    usual = every[len(every) // 3]
    rows = []
    for chain, own in zip(chains, distances, strict=True):
        pitch = median([usual, usual, *(each for each in own if each < 1.45 * usual)])
        places = [0]
        for distance in own:
            places.append(places[-1] + max(1, round(distance / pitch)))
        rows.append(Row(dict(zip(places, chain, strict=True)), pitch))
    whole = mean_box(chains[0])
    return sorted(rows, key=lambda row: whole.steps_to(mean_box([*row.cards.values()]).middle).imag)


def _steadied(cards: list[Box]) -> list[Box]:
    steadied = []
    for card in cards:
        near = [other for other in cards if abs(other.middle - card.middle) < 2.5 * card.extent]
        steadied.append(mean_box(near)._replace(middle=card.middle))
    return steadied


def _chains(cards: list[Box]) -> list[list[Box]]:
    """Links each card to the next in its row, the surest links first."""
    links = []
    for first, card in enumerate(cards):
        for second, other in enumerate(cards):
            steps = (card.steps_to(other.middle) - other.steps_to(card.middle)) / 2
            is_in_line = abs(steps.imag) < 0.4 + 0.02 * steps.real
            if 0.6 < steps.real < _LONGEST_LINK and is_in_line:
                links.append((steps.real + 2 * abs(steps.imag), first, second))
    following: dict[int, int] = {}
    for _, first, second in sorted(links):
        if first not in following and second not in following.values():
            following[first] = second
    chains = []
    for first in range(len(cards)):
        if first not in following.values():
            chain = [first]
            while chain[-1] in following:
                chain.append(following[chain[-1]])
            chains.append([cards[each] for each in chain])
    return chains


def _distances(chain: list[Box]) -> list[float]:
    """From each card to the next, in card widths."""
    return [(a.steps_to(b.middle) - b.steps_to(a.middle)).real / 2 for a, b in pairwise(chain)]
