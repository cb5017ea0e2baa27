"""Decides which places of four rows are the table, and which card each of its cells holds."""

import math
from collections.abc import Callable, Iterator
from heapq import nsmallest
from itertools import accumulate, pairwise, product
from typing import Final, NamedTuple

from gaps.core import ACE, MAX_RANKS, MIN_RANKS, ROWS, SUITS, Card, Cells, deck
from gaps.pictures._assignment import assign, margins
from gaps.pictures._evidence import Evidence, gap_cost
from gaps.pictures._rows import Row

EvidenceAt = Callable[[int, int], Evidence]
"""For a row, and a place in it."""

_FRAMES_TRIED: Final = 5
_STRAY: Final = 8.0
"""The cost of a card that lies in line with a row, and is no part of the table."""
_OUT_OF_LINE: Final = 10.0
"""The cost of a row that starts a whole place away from the one above it."""
_GAPS_LAST: Final = 10.0
"""Four gaps at the ends of the rows look just like four at their starts, which are far commoner."""
_IMPOSSIBLE: Final = 1000.0
_AS_BEFORE: Final = 2.0
"""What speaks for a card that lies where it was last known to."""
_LEAST_MARGIN: Final = 5.0
_MOST_COST: Final = 7.0
"""A cell is in doubt if another answer is nearly as good, or if it looks unlike its card."""


class Known(NamedTuple):
    """What a game already knows of the table in the picture."""

    cells: Cells
    """As they last lay. At a redeal, only the runs."""
    fixed: frozenset[int] = frozenset()
    """The cells that cannot have changed."""
    gaps: frozenset[int] = frozenset()
    """The cells where gaps are expected."""


class Frame(NamedTuple):
    """A guess at where the table lies along the rows."""

    starts: tuple[int, ...]
    ranks: int
    has_aces: bool
    """Whether aces head the rows. The starts are then theirs."""
    cost: float
    """For rows that are out of line, and for the cards that it leaves out."""

    @property
    def places(self) -> list[tuple[int, int]]:
        width = self.ranks + self.has_aces
        return [(row, start + at) for row, start in enumerate(self.starts) for at in range(width)]


class Fit(NamedTuple):
    """The best reading of one frame. Its lists follow the frame's places."""

    frame: Frame
    cards: list[Card | None]
    doubts: list[bool]
    cost: float


def best_fit(rows: list[Row], evidence_at: EvidenceAt, known: Known | None) -> Fit:
    """A cell is in doubt also where another frame, nearly as good, reads it otherwise."""
    frames = nsmallest(_FRAMES_TRIED, _frames(rows, evidence_at, known), key=lambda each: each[0])
    tried = []
    for _, frame in frames:
        costs, names = _costs(frame, evidence_at, known)
        items = assign(costs)
        total = frame.cost + sum(row[item] for row, item in zip(costs, items, strict=True))
        tried.append((total, frame, costs, items, names))
    tried.sort(key=lambda each: each[0])
    total, frame, costs, items, names = tried[0]
    cards = [names[item] for item in items]
    doubts = [
        margin < _LEAST_MARGIN or row[item] > _MOST_COST
        for margin, row, item in zip(margins(costs, items, names), costs, items, strict=True)
    ]
    firsts = range(frame.has_aces, len(cards), frame.ranks + frame.has_aces)
    places = [frame.places[at] for at in firsts]
    if not (known or frame.has_aces or any(place in rows[row].cards for row, place in places)):
        for at in firsts:
            doubts[at] = True
    for other_total, _, _, other_items, other_names in tried[1:]:
        if other_total < total + _LEAST_MARGIN:
            others = [other_names[item] for item in other_items]
            for at, card in enumerate(cards):
                doubts[at] |= len(others) != len(cards) or others[at] != card
    return Fit(frame, cards, doubts, total)


def _frames(
    rows: list[Row], evidence_at: EvidenceAt, known: Known | None
) -> Iterator[tuple[float, Frame]]:
    """Every frame that comes into question, after a quick estimate of its whole cost."""
    shifts = [above.shift_to(below) for above, below in pairwise(rows)]
    weights = [
        {place: min(_STRAY, gap_cost(evidence_at(number, place))) for place in row.cards}
        for number, row in enumerate(rows)
    ]
    ace_places = [
        {place for place in row.cards if _ace_cost(evidence_at(number, place)) < _STRAY}
        for number, row in enumerate(rows)
    ]
    sizes = [len(known.cells) // ROWS] if known else range(MIN_RANKS, MAX_RANKS + 1)
    all_weight = sum(sum(row.values()) for row in weights)
    firsts = range(-ROWS - 1, max(1, max(rows[0].cards) - 1))
    for steps in product(*((math.floor(shift), math.floor(shift) + 1) for shift in shifts)):
        misfits = (step - shift for step, shift in zip(steps, shifts, strict=True))
        crooked = _OUT_OF_LINE * sum(misfit**2 for misfit in misfits)
        for first, ranks, has_aces in product(firsts, sizes, (False, True)):
            starts = tuple(accumulate(steps, initial=first))
            aces = sum(start in places for start, places in zip(starts, ace_places, strict=True))
            if has_aces and aces < ROWS - 1:
                continue
            inside = sum(
                weight
                for row, start in zip(weights, starts, strict=True)
                for place, weight in row.items()
                if start + has_aces <= place < start + has_aces + ranks
            )
            # Aces that lie before the rows are not passed over as if they were not there.
            ignored = all(at - 1 in places for at, places in zip(starts, ace_places, strict=True))
            cost = crooked + all_weight - inside + (ROWS * _STRAY if ignored else 0)
            last = has_aces + ranks - 1
            if not (
                known or any(at + last in row.cards for at, row in zip(starts, rows, strict=True))
            ):
                cost += _GAPS_LAST
            miscount = abs(inside - _STRAY * ROWS * (ranks - 1))
            yield cost + miscount, Frame(starts, ranks, has_aces, cost)


def _ace_cost(evidence: Evidence) -> float:
    return min(evidence[Card(ACE, suit)] for suit in SUITS)


def _costs(
    frame: Frame, evidence_at: EvidenceAt, known: Known | None
) -> tuple[list[list[float]], list[Card | None]]:
    """The cost of each item in each place of the frame, and the items: cards, and four gaps."""
    cards = [card for card in deck(frame.ranks) if frame.has_aces or card.rank != ACE]
    names = [*cards, *[None] * ROWS]
    costs = []
    for row, place in frame.places:
        evidence = evidence_at(row, place)
        column = place - frame.starts[row] - frame.has_aces
        prices: dict[Card | None, float] = {
            card: evidence[card] if (card.rank == ACE) == (column < 0) else _IMPOSSIBLE
            for card in cards
        }
        prices[None] = _IMPOSSIBLE if column < 0 else gap_cost(evidence)
        if known and column >= 0:
            cell = row * frame.ranks + column
            was = known.cells[cell]
            is_expected = was or cell in known.gaps
            change = _IMPOSSIBLE if cell in known.fixed else _AS_BEFORE if is_expected else 0
            prices = {name: cost + (0 if name == was else change) for name, cost in prices.items()}
        costs.append([prices[name] for name in names])
    return costs, names
