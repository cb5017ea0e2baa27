"""Finds all that is wrong with a layout, at once."""

from collections import defaultdict
from collections.abc import Sequence

from gaps.core._cards import ACE, ROWS, Card, Cell, deck
from gaps.core._errors import GapsError


def layout_faults(rows: Sequence[Sequence[Card | None]], ranks: int) -> list[GapsError]:
    """Faults of `rows` as a table of `ranks` columns. An ace counts as a gap."""
    if len(rows) != ROWS:
        return [GapsError("row-count", count=len(rows))]
    faults = [
        GapsError("row-length", row=number, count=len(row), expected=ranks)
        for number, row in enumerate(rows, 1)
        if len(row) != ranks
    ]
    places: dict[Card, list[Cell]] = defaultdict(list)
    for row_number, row in enumerate(rows, 1):
        for column, card in enumerate(row, 1):
            if card and card.rank != ACE:
                places[card].append(Cell(row_number, column))
    wanted = [card for card in deck(ranks) if card.rank != ACE]
    for card, cells in places.items():
        if card not in wanted:
            faults.append(GapsError("card-too-high", card=card, cells=cells, ranks=ranks))
        elif len(cells) > 1:
            faults.append(GapsError("doubled", card=card, cells=cells))
    missing = [card for card in wanted if card not in places]
    if missing:
        faults.append(GapsError("missing", cards=missing))
    return faults
