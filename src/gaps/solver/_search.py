"""Runs the portfolio on a position of `gaps.core`. Importing this module imports Numba."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from typing import Final

import numpy as np

from gaps.core import Move, Position
from gaps.solver._beam import Aim
from gaps.solver._beam_kernel import WORTH_BITS
from gaps.solver._budget import Budget
from gaps.solver._encoding import encode
from gaps.solver._evaluation.network import SCORE_SCALE
from gaps.solver._jit import Array
from gaps.solver._portfolio import Portfolio
from gaps.solver._solution import Solution
from gaps.solver._tidy import tidy_line

_MEGABYTE: Final = 1 << 20
_PULL: Final = 16 * SCORE_SCALE


def search_for_verdict(position: Position, budget: Budget, memory: int, threads: int) -> Solution:
    problem = encode(position)
    portfolio = Portfolio(problem, budget, memory * _MEGABYTE, threads)
    portfolio.run()
    seconds = budget.elapsed
    if portfolio.line is None:
        return Solution("lost" if portfolio.has_lost else "unknown", (), seconds, budget.nodes)
    moves, end = tidy_line(position, problem, portfolio.line, must_be_stuck=False)
    if end.status != "won":
        raise AssertionError(f"the solver's line does not win:\n{position}")
    return Solution("won", moves, seconds, budget.nodes)


def search_for_runs(
    position: Position,
    worth: Callable[[tuple[int, ...]], float],
    must_be_stuck: bool,
    budget: Budget,
    memory: int,
    threads: int,
) -> tuple[Move, ...]:
    problem = encode(position)
    table = _worth_table(worth, position.rules.ranks)
    aim = Aim(table, _PULL, must_be_stuck)
    portfolio = Portfolio(problem, budget, memory * _MEGABYTE, threads, aim)
    portfolio.run()
    moves, end = tidy_line(position, problem, portfolio.line or [], must_be_stuck)
    gains = worth(tuple(sorted(end.runs))) > worth(tuple(sorted(position.runs)))
    return moves if gains or must_be_stuck or portfolio.has_won else ()


@lru_cache(maxsize=8)
def _worth_table(worth: Callable[[tuple[int, ...]], float], ranks: int) -> Array:
    """`worth` as whole numbers from 0 up, for the four runs packed in four bits each."""
    ascending = list(combinations_with_replacement(range(ranks), 4))
    values = np.array([worth(runs) for runs in ascending], float)
    values = np.rint((values - values.min()) * (1 << WORTH_BITS) / (np.ptp(values) or 1))
    table = np.zeros((16,) * 4, np.int32)
    columns = np.array(ascending).T
    for order in permutations(range(4)):
        table[tuple(columns[list(order)])] = values
    return table.ravel()
