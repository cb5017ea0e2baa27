"""Tries each way to read a text, the most literal first, and chooses among the readings."""

from collections.abc import Iterable
from itertools import islice

from gaps.core import (
    ROWS,
    GapsError,
    LayoutError,
    NotationError,
)
from gaps.formats._layout.aces import check_aces, check_for_lost_ace, has_aces_that_move
from gaps.formats._layout.cutting import (
    cut_at_separators,
    cut_by_alignment,
    cut_by_guess,
    cut_in_four,
    known_words,
    lists_with_blanks,
    looks_upright,
    turned_to_rows,
    upright_grids,
    without_unknown_words,
)
from gaps.formats._layout.lines import choices_of_four, likely_rows, lines_with_cells
from gaps.formats._layout.margins import readings_of
from gaps.formats._layout.reading import Grid, Reading
from gaps.formats._spelling import (
    without_shared_affixes,
)

# This bounds the number of readings, so that time stays linear in the text.
_MOST_LINES_WITH_CELLS = 10_000


def read_text(text: str) -> Reading:
    """The only whole reading or, if there is none, the one with the fewest faults."""
    lines = list(islice(lines_with_cells(without_shared_affixes(text)), _MOST_LINES_WITH_CELLS + 1))
    if len(lines) > _MOST_LINES_WITH_CELLS:
        raise NotationError("too-many-lines", most=_MOST_LINES_WITH_CELLS)
    rows = likely_rows(lines)
    choices = choices_of_four(rows)
    grids = [[line.row for line in choice] for choice in choices]
    in_one_list = len(rows) != ROWS and not looks_upright(lines)
    stream = [word for line in lines for word in line.row] if in_one_list else []
    with_blanks = lists_with_blanks(lines) if in_one_list else []
    # From the most literal: a later method overlooks something that an earlier one heeds.
    methods: list[Iterable[Grid]] = [
        (turned for grid in upright_grids(lines) for turned in turned_to_rows(grid)),
        (grid for choice in choices for grid in cut_at_separators(choice)),
        grids,
        (grid for choice in choices for grid in cut_by_alignment(choice)),
        (grid for cells in with_blanks for grid in cut_in_four(cells)),
        cut_in_four(stream),
        (without_unknown_words(grid) for grid in grids),
        (grid for cells in with_blanks for grid in cut_in_four(known_words(cells))),
        cut_in_four(known_words(stream)),
    ]
    best = _best_reading(methods)
    if best and not best.count_faults():
        check_aces(best, lines)
        return best
    check_for_lost_ace(lines)
    candidates = [best, *map(cut_by_guess, [*with_blanks, stream])]
    best = min(filter(None, candidates), key=Reading.count_faults, default=None)
    if best and (len(rows) in (1, ROWS) or best.count_faults() <= ROWS):
        return best
    if not rows:
        raise NotationError("no-layout")
    raise LayoutError(faults=[GapsError("row-count", count=len(rows))])


def read_grid(grid: Grid) -> Reading:
    """`read_text` for rows that are already cut into cells."""
    if best := _best_reading([[grid] if len(grid) == ROWS else turned_to_rows(grid)]):
        return best
    raise LayoutError(faults=[GapsError("row-count", count=len(grid))])


def _best_reading(methods: Iterable[Iterable[Grid]]) -> Reading | None:
    """The first whole reading that a method gives, or else the one with the fewest faults.

    Each method is a series of grids. Whole readings of one method must agree.
    """
    faulty: dict[Reading, int] = {}
    # It stands only if no later method finds four gaps besides the aces.
    aces_for_gaps: Reading | None = None
    for grids in map(list, methods):
        readings = dict.fromkeys(each for grid in grids for each in readings_of(grid))
        counts = {each: each.count_faults() for each in readings if each not in faulty}
        faulty |= {reading: count for reading, count in counts.items() if count}
        whole = [reading for reading, count in counts.items() if count == 0]
        if aces_for_gaps:
            whole = [reading for reading in whole if reading.suits]
        if len({reading.cells for reading in whole}) > 1:
            raise NotationError("two-readings")
        found = max(whole, key=lambda reading: reading.suits is not None, default=None)
        if found and aces_for_gaps and not any(row[-1] for row in found.cards):
            # Blanks at the ends of the rows show nothing either way.
            raise NotationError("aces-or-gaps")
        if found and not found.has_aces_for_gaps:
            return found
        if any(map(has_aces_that_move, grids)):
            raise NotationError("aces-move")
        aces_for_gaps = aces_for_gaps or found
    return aces_for_gaps or min(faulty, key=faulty.__getitem__, default=None)
