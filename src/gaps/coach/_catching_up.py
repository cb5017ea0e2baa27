"""Works out which moves a player with real cards has made since Gaps last saw the table."""

from heapq import heappop, heappush
from typing import Final

from gaps.core import Cells, Move, Position

_MOST_POSITIONS_BETWEEN: Final = 4000


def moves_between(position: Position, goal: Cells) -> tuple[Move, ...] | None:
    """Moves that lead from `position` to the cards `goal`, or `None` if a short search finds none.

    It first tries the positions with the most cards in their place.
    """
    queue: list[tuple[int, int, Position, tuple[Move, ...]]] = [(0, 0, position, ())]
    seen = {position.cells}
    while queue and len(seen) < _MOST_POSITIONS_BETWEEN:
        _, _, position, line = heappop(queue)
        if position.cells == goal:
            return line
        for move in position.moves:
            if (following := position.play(move)).cells not in seen:
                seen.add(following.cells)
                astray = sum(a != b for a, b in zip(following.cells, goal, strict=True) if a)
                heappush(queue, (astray, len(seen), following, (*line, move)))
    return None
