"""Measures what runs are worth to the solver: python -m tools.coach_values

It redeals around runs of random lengths, lets the solver try the new round, and fits the odds.
"""

import argparse
import json
from collections.abc import Sequence
from functools import partial
from math import ceil, exp
from pathlib import Path
from random import Random
from typing import Final

import numpy as np

from gaps import solver
from gaps.coach._run_values import VALUES_FILE, _value
from gaps.core import REDEAL, Rules
from tools.results import Result, Results
from tools.run_fitting import (
    Draw,
    any_runs,
    before_redeal,
    fit_odds,
    kinds_of_redeal,
    long_runs,
    short_runs,
    write_values,
)

# The best runs lie at the two ends, so those get samples of their own. Long runs cost little.
_SHARES: Final = {any_runs: 1.0, short_runs: 0.25, long_runs: 1.0}
_EXAMPLES: Final = (
    *((0, 0, 0, 0), (1, 0, 0, 0), (1, 1, 0, 0), (2, 2, 2, 2), (5, 5, 5, 5)),
    *((10, 10, 10, 10), (12, 12, 12, 4), (11, 11, 11, 11)),
)


def _trials(rules: Rules, draw: Draw, samples: int, nodes: int) -> Result:
    """The runs of so many redeals, and whether the solver won the round after each."""
    chance, all_runs, wins = Random(str(rules)), [], []
    for _ in range(samples):
        runs, game = before_redeal(rules, draw, chance)
        game.play(REDEAL)
        all_runs.append(runs)
        wins.append(solver.solve(game.position, nodes=nodes, memory=64).verdict == "won")
    return {"runs": all_runs, "won": wins}


def _print_chances(file: Path) -> None:
    """Prints the chance of a win that the values give to some typical runs."""
    values = json.loads(file.read_text("utf-8"))
    kinds = [kind for kind in values if kind.startswith("one-way, free")]
    print("\nruns kept", *kinds, sep=" | ")
    for runs in _EXAMPLES:
        log_odds = (_value(values[kind], runs) for kind in kinds)
        print(runs, *(f"{1 / (1 + exp(-each)):.0%}" for each in log_odds), sep=" | ")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--samples", type=int, default=1000, help="of any runs, for each kind")
    parser.add_argument("--nodes", type=int, default=300_000, help="for each sample")
    parser.add_argument("--results", type=Path, help="keep results here, and resume from them")
    parser.add_argument("--out", type=Path, default=VALUES_FILE, help="default: the shipped file")
    options = parser.parse_args(arguments)
    results, values = Results(options.results), {}
    for kind, rules in kinds_of_redeal().items():
        # Two-way rounds are mostly won whatever the runs, so more samples would tell little.
        samples = options.samples / 5 if rules.two_way else options.samples
        runs: list[list[int]] = []
        wins: list[bool] = []
        for draw, share in _SHARES.items():
            count = ceil(share * samples)
            measure = partial(_trials, rules, draw, count, options.nodes)
            trials = results.get(f"{kind}|{draw.__name__}|{count}|{options.nodes}", measure)
            runs, wins = runs + trials["runs"], wins + trials["won"]
        values[kind] = fit_odds(runs, wins)
        print(f"{kind}: {np.mean(wins):.1%} of {len(wins)} won", flush=True)
    write_values(options.out, values, digits=3)
    _print_chances(options.out)


if __name__ == "__main__":
    main()
