"""Guided restarts: short runs of the search, each near the line that has come furthest.

A depth-first search that goes wrong early spends all its time below that mistake. So the search of
outlines starts again and again from the root, and keeps only its proven losses and the *guide*:
the line with the most changes of the clearing. A run tries the guide's moves first, in the guide's
order, but it postpones a few of the guide's cards, which lets it stray.

Each run is longer than the last, so in the end one is long enough for the whole search.
"""

from typing import Final

import numpy as np

from gaps.compiling import inlined
from gaps.solver._machine.intrinsics import lowest_bit
from gaps.solver._machine.jit import Array, Record, widen
from gaps.solver._moves import cell_of
from gaps.solver._outlines.outline import is_in_own_column
from gaps.solver._outlines.search import CARDS, CELLS, GUIDE_MOVES, ORDERS_PER_OUTLINE

_GROWTH: Final = 128
"""Each run is longer than the last by one outline, and by one part in so many."""
_POSTPONED_CARDS: Final = 6
_OPENING_MOVES: Final = 50
"""The cards to postpone are drawn from so many of the guide's first moves."""
_STRAYING_FORKS: Final = 30
"""Cards are postponed at so many forks of a line. After those it keeps to the guide."""
_RUNS_PER_DECAY: Final = 2
"""The guide's progress counts one change less after so many runs, so that it gives way in time."""
_OWN_COLUMN: Final = 0
"""The target of every move into the card's own column. No card ever stands in cell 0."""

# Knuth's linear congruential generator. Only its upper bits are random enough.
_MULTIPLIER: Final = 6364136223846793005
_INCREMENT: Final = 1442695040888963407
_DRAWN_BITS: Final = 16


@inlined
def guided_cards(guide: Record, frame: Record, cards: int) -> int:
    """Those of `cards` that this run would try first: one, unless the guide has none of them."""
    if frame.forks < _STRAYING_FORKS:
        cards = cards & ~guide.postponed or cards
    best, others = 0, cards
    while others:
        card = lowest_bit(others)
        others &= others - 1
        priority = widen(guide.priorities[np.uint64(_move_of(frame.outline, card))])
        # With the card in the same number, the best is found without a branch.
        best = max(best, priority * CARDS + card)
    return 1 << best % CARDS if best >= CARDS else cards


@inlined
def _move_of(outline: Record, card: int) -> int:
    """A number for the card and its target, by which the move is known in other lines.

    The clearing hides the rows, so all the cells of the card's own column count as one.
    """
    target = cell_of(outline.board, card - 1) + 1
    enters = outline.inside >> card - 1 & 1
    return CELLS * card + (_OWN_COLUMN if enters | is_in_own_column(card, target) else target)


@inlined
def note_dead_end(guide: Record, frames: Array, depth: int) -> None:
    """Keeps the current line for the next run, if it has come further than the guide."""
    progress = frames[np.uint64(depth)].outline.changes
    if progress > guide.progress:
        guide.progress, guide.length = progress, min(depth, GUIDE_MOVES)
        guide.has_new_line = True
        for index in range(guide.length):
            guide.line[index] = _move_of(frames[index].outline, frames[index].card)


@inlined
def prolong_run(guide: Record) -> None:
    """Gives the run at least as many more outlines as the first run had."""
    guide.outlines_left = max(guide.outlines_left, guide.first_run)


@inlined
def drop_guide(guide: Record) -> None:
    """Lets the next run go its own way, and any line become the guide."""
    guide.progress = guide.length = 0
    guide.has_new_line = True


@inlined
def plan_next_run(guide: Record) -> None:
    """Takes the best line as the guide, and chooses the run's length and its postponed cards."""
    if guide.has_new_line:
        _set_priorities(guide)
    guide.runs += 1
    if guide.runs % _RUNS_PER_DECAY == 0:
        guide.progress -= 1
    guide.run_length += guide.run_length // _GROWTH + 1
    guide.outlines_left = guide.run_length
    guide.orders_left = ORDERS_PER_OUTLINE * guide.run_length
    guide.postponed = 0
    for _ in range(_POSTPONED_CARDS):
        move = widen(guide.line[_draw_below(guide, min(guide.length, _OPENING_MOVES))])
        guide.postponed |= 1 << move // CELLS


@inlined
def _set_priorities(guide: Record) -> None:
    for move in range(len(guide.priorities)):
        guide.priorities[move] = 0
    # Going backwards leaves a move that is made twice with its earlier place.
    for index in range(guide.length - 1, -1, -1):
        guide.priorities[guide.line[index]] = GUIDE_MOVES - index
    guide.has_new_line = False


@inlined
def _draw_below(guide: Record, limit: int) -> int:
    """A random number from 0 up to `limit`, or 0 if that is 0."""
    guide.seed = guide.seed * _MULTIPLIER + _INCREMENT
    fraction: int = guide.seed >> 64 - _DRAWN_BITS & (1 << _DRAWN_BITS) - 1
    return fraction * limit >> _DRAWN_BITS
