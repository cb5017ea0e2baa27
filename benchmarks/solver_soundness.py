"""The solver's verdicts against brute force: python -m benchmarks.solver_soundness"""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import closing
from random import Random
from typing import Final

from gaps.core import Position, Rules, deal
from gaps.solver import solve
from gaps.solver._engines.native import NativeBlock
from gaps.solver._machine.block import MEGABYTE
from gaps.solver._outlines.search import OutlineSearch
from gaps.solver._positions.search import PositionSearch, new_transpositions
from gaps.solver._problem import encode, room_in
from gaps.solver._two_way.search import TwoWaySearch
from tools.harness.brute_force import brute_force

_GAMES: Final = (
    "gaps",
    "gaps no-hops",
    "gaps suits=DSCH",
    "gaps two-way",
    "gaps two-way no-hops",
    "gaps two-way suits=CSHD",
)
_NODES: Final = 10**8
_BYTES: Final = 256 * MEGABYTE


def _positions(game: str, numbers: range) -> Iterator[Position]:
    """Of 5 to 13 ranks. The longer the game, the more random moves make it small enough."""
    for number in numbers:
        chance = Random(number)
        ranks = chance.randint(5, 13)
        position = deal(number, Rules.parse(f"{game} ranks={ranks}"))
        most_moves = (ranks - 4) * (ranks if position.rules.two_way else 3)
        for _ in range(chance.randrange(most_moves)):
            after = position.play(chance.choice(position.moves)) if position.moves else position
            position = after if after.moves else position
        yield position


def _verdicts(position: Position) -> Iterator[tuple[str, bool | None]]:
    """Also of each complete search alone, for a beam's win could hide its false loss."""
    verdict = solve(position, nodes=_NODES).verdict
    yield "solve", None if verdict == "unknown" else verdict == "won"
    problem = encode(position)
    one_way = [PositionSearch, OutlineSearch] if problem.hops else [PositionSearch]
    for kind in [TwoWaySearch] if problem.two_way else one_way:
        with closing(NativeBlock(3 * _BYTES)) as block:
            room = room_in(block, 3 * _BYTES)
            search, nodes = kind(problem, room, new_transpositions(room, _BYTES), _BYTES), 0
            while not search.is_finished and nodes < _NODES:
                nodes += search.advance(100_000)
            yield kind.__name__, search.has_won if search.has_won or search.has_lost else None


def _check(game: str, numbers: range, most: int) -> None:
    sizes: dict[bool | None, list[int]] = {True: [], False: [], None: []}
    undecided = 0
    for position in _positions(game, numbers):
        truth, size = brute_force(position, most)
        sizes[truth].append(size)
        for name, verdict in () if truth is None else _verdicts(position):
            undecided += verdict is None
            if verdict not in (truth, None):
                raise AssertionError(f"{name} is wrong in {position.rules}:\n{position}")
    print(
        f"{game}: {len(sizes[True])} won and {len(sizes[False])} lost,"
        f" the largest loss of {max(sizes[False], default=0)} positions;"
        f" {undecided} searches undecided; {len(sizes[None])} too large",
        flush=True,
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=_GAMES, help="rules, without their ranks")
    parser.add_argument("--deals", type=int, default=300, help="of each game")
    parser.add_argument("--first", type=int, default=1, help="the first deal number")
    parser.add_argument("--most", type=int, default=10**6, help="positions for the brute force")
    options = parser.parse_args(arguments)
    for game in options.games:
        _check(game, range(options.first, options.first + options.deals), options.most)


if __name__ == "__main__":
    main()
