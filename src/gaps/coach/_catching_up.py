"""Works out which moves a player with real cards has made since Gaps last saw the table.

Where each card now lies tells much of the way there. A card that has moved came down behind the one
below it, so that one must have stood there too, and so on down the suit. The search first tries the
moves that leave the fewest such visits to make, and drops those that make one impossible.
"""

from collections.abc import Callable
from functools import cache, partial
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Final, TypeAlias

from gaps.core import ROWS, SUITS, Card, Cells, Move, Position

_MOST_POSITIONS: Final = 4000

_Places: TypeAlias = tuple[int, ...]
"""Where one suit's cards lie, from the 2 up, as places in `Position.cells`."""


def moves_between(position: Position, goal: Cells) -> tuple[Move, ...] | None:
    """Moves that lead from `position` to the cards `goal`; `None` if a short search finds none."""
    width = position.rules.ranks
    estimate = _two_way_visits if position.rules.two_way else _visits
    visits: dict[str, Callable[[_Places], float]] = {
        suit: cache(partial(estimate, width, places))
        for suit, places in _places_by_suit(goal, width).items()
    }
    start = _places_by_suit(position.cells, width)
    order, seen = count(), {tuple(start.values())}
    to_make = sum(visits[suit](places) for suit, places in start.items())
    # A line's last move is played only when its turn comes, since most never get one.
    queue: list[tuple[float, int, Position, dict[str, _Places], tuple[Move, ...]]] = [
        (to_make, next(order), position, start, ())
    ]
    for _ in range(_MOST_POSITIONS):
        if not queue or queue[0][0] == inf:
            break
        to_make, _, position, suits, line = heappop(queue)
        if to_make == 0:
            return line
        if line:
            position = position.play(line[-1])
        for move in position.moves:
            rank, suit = move.card
            before = suits[suit]
            after = (*before[: rank - 2], position.index_of(move.cell), *before[rank - 1 :])
            following = {**suits, suit: after}
            if visits[suit](after) < inf and (key := tuple(following.values())) not in seen:
                seen.add(key)
                left = to_make - visits[suit](before) + visits[suit](after)
                heappush(queue, (left, next(order), position, following, (*line, move)))
    return None


def _places_by_suit(cells: Cells, width: int) -> dict[str, _Places]:
    ranks = range(2, width + 1)
    return {suit: tuple(cells.index(Card(rank, suit)) for rank in ranks) for suit in SUITS}


def _visits(width: int, goal: _Places, places: _Places) -> float:
    """The fewest moves that a suit needs to reach `goal`, or infinity if it cannot."""
    heads = {row * width for row in range(ROWS)}
    total = 0
    needed: set[int] = set()
    for index in reversed(range(len(places))):
        # The card must stand before each cell that the one above it has to go to.
        needed = {place - 1 for place in needed} - {places[index]}
        if needed or places[index] != goal[index]:
            needed.add(goal[index])
            # A 2 goes only to column 1, and no other card does.
            is_possible = needed <= heads if index == 0 else needed.isdisjoint(heads)
            if not is_possible:
                return inf
            total += len(needed)
    return total


def _two_way_visits(width: int, goal: _Places, places: _Places) -> float:
    """A guess at the moves that a suit needs, where either neighbour can let a card in."""

    def to_bring(index: int, place: int, step: int) -> float:
        """The moves that bring a card to `place` by its lower (-1) or its higher (1) neighbours."""
        moves = 0
        while 0 <= index < len(places):
            if places[index] == place:
                return moves
            moves += 1
            if place % width == 0:
                return moves if index == 0 else inf
            if moves > 1 and goal[index] == place:
                # This move is counted with its own card.
                return moves - 1
            if step == 1 and place % width == width - 1:
                break
            index, place = index + step, place + step
        return inf

    total: float = 0
    for index, place in enumerate(goal):
        if places[index] != place:
            total += min(to_bring(index, place, -1), to_bring(index, place, 1))
    return total
