"""Samples runs at a redeal, and fits a value for each run and one for their total length."""

import json
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from random import Random
from typing import Final, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from gaps.coach._run_values import kind_of_redeal
from gaps.core import MAX_DEAL, SUITS, Card, Game, GapPlacement, Position, Rules
from tools.solver_train import FIRST_TRAINING_DEAL

Floats: TypeAlias = NDArray[np.float64]
Draw: TypeAlias = Callable[[Random], list[int]]

_FULL_RUN: Final = 12
_LENGTHS, _TOTALS = _FULL_RUN + 1, 4 * _FULL_RUN + 1
# How strongly the fit resists a bend in each curve, and any slope other than that of the prior.
_RUN_STIFFNESS, _TOTAL_STIFFNESS, _SLOPE_STIFFNESS = 60.0, 400.0, 2.0
_PRIOR: Final = np.concatenate([0.05 * np.arange(_LENGTHS), np.zeros(_TOTALS)])
"""Where every round is won and so nothing can be told, a card kept saves work."""
_MEAN_STIFFNESS: Final = 10
"""A count of rounds is that much noisier than a win or a loss."""


def kinds_of_redeal() -> dict[str, Rules]:
    """Rules for each kind of redeal that has values of its own, by its name."""
    choices = product((False, True), (None, SUITS), get_args(GapPlacement))
    all_rules = [Rules(two_way=t, suits=s, gaps=g, early_redeal=True) for t, s, g in choices]
    return {kind_of_redeal(_with_runs(rules, [0] * 4)): rules for rules in all_rules}


def before_redeal(rules: Rules, draw: Draw, chance: Random) -> tuple[list[int], Game]:
    """Draws runs that are not yet a win, and makes a game that has them."""
    while min(runs := draw(chance)) == _FULL_RUN:
        pass
    return runs, Game(_with_runs(rules, runs), chance.randint(FIRST_TRAINING_DEAL, MAX_DEAL))


def _with_runs(rules: Rules, runs: Sequence[int]) -> Position:
    """A position with these runs, each followed by a gap.

    The order of the other cards does not matter to a redeal.
    """
    rows: list[list[Card | None]] = []
    for suit, length in zip(SUITS, runs, strict=True):
        cards = [Card(rank, suit) for rank in range(2, _FULL_RUN + 2)]
        rows.append([*cards[:length], None, *cards[length:]])
    return Position.from_rows(rows, rules)


def any_runs(chance: Random) -> list[int]:
    longest = min(chance.randint(2, _FULL_RUN + 4), _FULL_RUN)
    shortest = chance.choice([0, 0, chance.randint(0, longest)])
    return [chance.randint(shortest, longest) for _ in SUITS]


def short_runs(chance: Random) -> list[int]:
    return [chance.choice([0, 0, 0, 0, 1, 1, 2, 3]) for _ in SUITS]


def long_runs(chance: Random) -> list[int]:
    return [max(0, _FULL_RUN - int(chance.expovariate(0.4))) for _ in SUITS]


def fit_odds(all_runs: Sequence[Sequence[int]], wins: Sequence[bool]) -> Floats:
    """Logistic regression by Newton's method, with a penalty that keeps both curves smooth."""
    design, penalty = _design(all_runs), _penalty()
    # Starting from even odds, no iteration overshoots.
    values = np.zeros_like(_PRIOR)
    for _ in range(30):
        chances = 1 / (1 + np.exp(-design @ values))
        slope = design.T @ (np.array(wins) - chances) - penalty @ (values - _PRIOR)
        curvature = design.T * (chances * (1 - chances)) @ design + penalty
        values = values + np.linalg.solve(curvature, slope)
    return values


def fit_mean(all_runs: Sequence[Sequence[int]], outcomes: Sequence[float]) -> Floats:
    """Fits the same two smooth curves to a mean, by least squares."""
    design, penalty = _design(all_runs), _MEAN_STIFFNESS * _penalty()
    pull = design.T @ np.array(outcomes) + penalty @ _PRIOR
    return np.linalg.solve(design.T @ design + penalty, pull).astype(np.float64)


def _design(all_runs: Sequence[Sequence[int]]) -> Floats:
    """The design matrix: for each sample, how many runs have each length, and their total."""
    design = np.zeros((len(all_runs), _LENGTHS + _TOTALS))
    for row, runs in zip(design, all_runs, strict=True):
        np.add.at(row, [*runs, _LENGTHS + sum(runs)], 1)
    return design


def _penalty() -> Floats:
    """The quadratic penalty that keeps the fitted curves smooth."""
    penalty = 1e-2 * np.eye(_LENGTHS + _TOTALS)
    # A row without its 2 is a case apart, and need not lie on the curve.
    penalty[1:_LENGTHS, 1:_LENGTHS] += _roughness(_FULL_RUN, _RUN_STIFFNESS)
    penalty[:2, :2] += _SLOPE_STIFFNESS * np.array([[1, -1], [-1, 1]])
    penalty[_LENGTHS:, _LENGTHS:] += _roughness(_TOTALS, _TOTAL_STIFFNESS)
    return penalty


def _roughness(size: int, stiffness: float) -> Floats:
    """The penalty on the slopes and the bends of one curve."""
    slopes, bends = (np.diff(np.eye(size), order, axis=0) for order in (1, 2))
    roughness: Floats = _SLOPE_STIFFNESS * slopes.T @ slopes + stiffness * bends.T @ bends
    return roughness


def write_values(path: Path, fits: dict[str, Floats], digits: int) -> None:
    """Writes the curves as JSON, shifted so that an empty run is worth 0."""
    curves = {
        kind: {
            "run": (values[:_LENGTHS] - values[0]).round(digits).tolist(),
            "total": (values[_LENGTHS:] + 4 * values[0]).round(digits).tolist(),
        }
        for kind, values in fits.items()
    }
    path.write_text(json.dumps(curves).replace("}, ", "},\n") + "\n", "ascii")
