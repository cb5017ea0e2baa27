"""Chooses the complete searches for a position, and how much of a thread's time each gets."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from gaps.solver._clearing.kernel import MOST_SEARCHERS
from gaps.solver._clearing.proof import ClearingProof
from gaps.solver._encoding import Problem
from gaps.solver._proof import CompleteSearch, Proof
from gaps.solver._table import new_table

# In one-way games a complete search wins hard deals sooner than the beams do.
_SHARE: Final = 0.85
_SHARE_FOR_ONE_WAY_WIN: Final = 0.4
_SHARE_FOR_TWO_WAY_LOSS: Final = 0.1


class Attempt(NamedTuple):
    search: CompleteSearch
    share: float
    tries_every_move: bool
    """If not, its loss proves nothing."""


def plan_attempts(problem: Problem, size: int, threads: int) -> list[Iterator[Attempt]]:
    """For each thread that has any, in `size` bytes. The next starts if one ends undecided."""
    is_two_way = bool(problem.rules["two_way"])
    one_way = Problem(problem.board, problem.rules.copy())
    one_way.rules["two_way"] = False
    may_hop = _may_hop(problem)
    searchers = min(threads, MOST_SEARCHERS) if may_hop and not is_two_way else 1
    table, room = new_table(size * 3 // 4), size // 4 // searchers
    # Threads without a search of their own run beams, and so take that work off the others.
    relief = threads / searchers
    share = relief * (_SHARE_FOR_ONE_WAY_WIN if is_two_way else _SHARE)

    def attempts_of(searcher: int) -> Iterator[Attempt]:
        if may_hop:
            yield Attempt(
                ClearingProof(one_way, table, room, searcher=searcher), share, not is_two_way
            )
        elif is_two_way:
            yield Attempt(Proof(one_way, table, room), share, False)
        if searcher == 0:
            last_share = relief * _SHARE_FOR_TWO_WAY_LOSS if is_two_way else share
            yield Attempt(Proof(problem, table, room), last_share, True)

    return [attempts_of(searcher) for searcher in range(searchers)]


def _may_hop(problem: Problem) -> bool:
    """Hops end for good once all four 2s stand in column 1."""
    first_column = problem.rules["first_column"]
    ranks = problem.board["pieces"][first_column::16] & 15
    return bool(problem.rules["hops"] and any(ranks != first_column + 1))
