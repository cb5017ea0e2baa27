"""Replays a win for each shipped deal and puzzle through gaps.core."""

from collections.abc import Iterator, Sequence
from typing import Final

from gaps import solver
from gaps.coach.players import greedy_action
from gaps.core import Game, Move, Position, deal
from gaps.deals._lists import GRADED, LEVELS, daily_deals, puzzle_length
from tools.deal_lists.measures import MAKERS, listed, listed_rules
from tools.deal_lists.puzzles import shortest_win

_NODES: Final = 500_000_000
_SHORTENING_NODES: Final = 3_000_000
_MODEL_TRIES: Final = 10


def prove_win(position: Position) -> None:
    """Raises unless a win is found and replays."""
    # Where a model wins at all, it is quicker than the solver.
    wins = (
        model.moves(position, seed)
        for seed in range(_MODEL_TRIES)
        for model in MAKERS[:2]
        if model.trial(position, 1, seed).won
    )
    _replay(position, next(wins, ()) or solver.solve(position, nodes=_NODES).moves)


def prove_puzzle(position: Position, length: int | None = None) -> None:
    """Raises unless it can be won, within any `length` given, but not after the obvious move."""
    for moves in _wins(position):
        _replay(position, moves)
        if length is None or len(moves) <= length:
            break
    else:
        raise AssertionError(f"no win found in {length} moves:\n{position}")
    obvious = greedy_action(position)
    if not (
        isinstance(obvious, Move)
        and solver.solve(position.play(obvious), nodes=_NODES).verdict == "lost"
    ):
        raise AssertionError(f"not a puzzle:\n{position}")


def _wins(puzzle: Position) -> Iterator[Sequence[Move]]:
    """Yields wins from ever dearer searches.

    The stated length may be one that an earlier solver chanced on.
    """
    yield solver.solve(puzzle, nodes=_NODES).moves
    yield shortest_win(puzzle)
    yield solver.solve(puzzle, nodes=_SHORTENING_NODES, shorten=True).moves


def prove(most: int | None) -> int:
    """Proves the first `most` entries of every list. Returns how many."""
    starts = [deal(number) for number in daily_deals()[:most]]
    puzzles = 0
    for rules in listed_rules():
        starts += [start for kind in (*LEVELS, GRADED) for start in listed(kind, rules, most)]
        for number, puzzle in enumerate(listed("puzzle", rules, most), 1):
            prove_puzzle(puzzle, puzzle_length(number, rules))
            puzzles += 1
    for start in starts:
        prove_win(start)
    return len(starts) + puzzles


def _replay(position: Position, moves: Sequence[Move]) -> None:
    game = Game(position)
    game.play_all(moves)
    if game.position.status != "won":
        raise AssertionError(f"not proven winnable:\n{position}")
