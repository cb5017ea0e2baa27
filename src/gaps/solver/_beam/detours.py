"""Fresh starts for the beams of a two-way game.

A beam that fails there has mostly lost within forty moves, and a wider one goes wrong in the same
way. Many narrow beams do better, if each sets out after a few moves at random.
"""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Final, NamedTuple

from gaps.core import Position
from gaps.solver._problem import Line, encode_move

_LEAST_MOVES: Final = 4
_MOST_MOVES: Final = 20
_NARROWEST: Final = 16
_MOST_TIMES_WIDER: Final = 16


class Detour(NamedTuple):
    """A few moves to make first, and the beam to run after them."""

    opening: Line
    width: int
    two_way: bool
    """If not, the beam keeps to one-way moves. It is then faster, and sees more losses coming."""


def detours_from(position: Position) -> Iterator[Detour]:
    """Yields detours without end.

    Widths go 1, 2, 1, 4, 1, 2, 1, 8 times the narrowest, so each gets about the same time.
    """
    chance = Random(0)
    for turn in count(1):
        width = _NARROWEST * min(turn & -turn, _MOST_TIMES_WIDER)
        for two_way in (False, True):
            yield Detour(_random_opening(position, chance), width, two_way)


def _random_opening(position: Position, chance: Random) -> Line:
    """A few random moves. It stops before the round ends, since a beam needs a move to make."""
    line: Line = []
    for _ in range(chance.randint(_LEAST_MOVES, _MOST_MOVES)):
        move = chance.choice(position.moves)
        position = position.play(move)
        if not position.moves:
            break
        line.append(encode_move(position, move))
    return line
