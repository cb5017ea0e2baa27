"""Puts the hops into a winning line that was found with loose 2s."""

from collections import deque
from collections.abc import Iterator
from itertools import product
from typing import TypeAlias

from gaps.solver._board import GAP
from gaps.solver._encoding import Line, Problem

_Column: TypeAlias = tuple[int, ...]
"""The cards of column 1 from the top, with `GAP` for any gap."""


def with_hops(problem: Problem, line: Line, rows_suits: list[int]) -> Line:
    """Breadth first, so with the fewest hops. Only column 1 matters to that search."""
    first = int(problem.rules["first_column"])
    start = tuple(
        piece if piece & 15 else GAP for piece in problem.board["pieces"][first::16].tolist()
    )
    goal = len(line), tuple(16 * suit + first + 1 for suit in rows_suits)
    ways: dict[tuple[int, _Column], Line] = {(0, start): []}
    queue = deque(ways)
    while goal not in ways:
        played, column = state = queue.popleft()
        steps = [(played, *hop) for hop in _hops(column, first)]
        if played < len(line):
            steps += [(played + 1, *way) for way in _ways_to_play(column, first, *line[played])]
        for count, after, move in steps:
            if (count, after) not in ways:
                ways[count, after] = [*ways[state], move]
                queue.append((count, after))
    return ways[goal]


def _hops(column: _Column, first: int) -> Iterator[tuple[_Column, tuple[int, int]]]:
    if GAP in column:
        for card, row in product(column, range(4)):
            if card & 15 == first + 1 and column[row] == GAP:
                yield _after(column, card, row), (card, 16 * row + first)


def _ways_to_play(
    column: _Column, first: int, card: int, cell: int
) -> Iterator[tuple[_Column, tuple[int, int]]]:
    if cell & 15 == first:
        for row in range(4):
            if column[row] == GAP:
                yield _after(column, card, row), (card, 16 * row + first)
    elif cell & 15 != first + 1 or column[cell >> 4] == card - 1:
        yield _after(column, card, None), (card, cell)


def _after(column: _Column, card: int, to_row: int | None) -> _Column:
    left = [GAP if piece == card else piece for piece in column]
    if to_row is not None:
        left[to_row] = card
    return tuple(left)
