"""Puts the hops into a winning line that was found with loose 2s."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from gaps.solver._board import GAP
from gaps.solver._encoding import Line, Problem

_Column: TypeAlias = tuple[int, ...]
"""The cards of column 1 from the top, with `GAP` for any gap."""


def with_hops(problem: Problem, line: Line, rows_suits: list[int]) -> Line:
    """Follows `line` with every arrangement of column 1 at once, by its shortest way."""
    first = int(problem.rules["first_column"])
    pieces = problem.board["pieces"][first::16].tolist()
    ways: dict[_Column, Line] = {tuple(piece if piece & 15 else GAP for piece in pieces): []}
    for card, cell in line:
        if cell & 15 <= first + 1:
            _add_hops(ways, first)
        ways = {
            after: [*way, move]
            for column, way in sorted(ways.items(), key=lambda each: -len(each[1]))
            for after, move in _ways_to_play(column, first, card, cell)
        }
    return ways[tuple(16 * suit + first + 1 for suit in rows_suits)]


def _add_hops(ways: dict[_Column, Line], first: int) -> None:
    waiting = sorted(ways, key=lambda column: len(ways[column]))
    for column in waiting:
        for after, hop in _hops(column, first):
            if after not in ways or len(ways[after]) > len(ways[column]) + 1:
                ways[after] = [*ways[column], hop]
                waiting.append(after)


@lru_cache(maxsize=4096)
def _hops(column: _Column, first: int) -> list[tuple[_Column, tuple[int, int]]]:
    return [
        (_after(column, card, row), (card, 16 * row + first))
        for card, row in product(column, range(4))
        if card & 15 == first + 1 and column[row] == GAP
    ]


def _ways_to_play(
    column: _Column, first: int, card: int, cell: int
) -> Iterator[tuple[_Column, tuple[int, int]]]:
    if cell & 15 == first:
        for row in range(4):
            if column[row] == GAP:
                yield _after(column, card, row), (card, 16 * row + first)
    elif cell & 15 != first + 1 or column[cell >> 4] == card - 1:
        yield _after(column, card, None) if card in column else column, (card, cell)


def _after(column: _Column, card: int, to_row: int | None) -> _Column:
    left = [GAP if piece == card else piece for piece in column]
    if to_row is not None:
        left[to_row] = card
    return tuple(left)
