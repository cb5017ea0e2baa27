"""The solver in Pyodide beside Numba, on the same searches: python -m benchmarks.solver_wasm"""

import argparse
import sys
from collections.abc import Sequence

from benchmarks.solver_against import ROOT, WORKER, compare, worker
from gaps.core import Rules, deal
from tools.harness.pyodide import in_pyodide

_GAMES = ("one-deal", "fixed-suit", "gaps two-way")
_MEMORY = 120
"""In megabytes. Both engines must have the same, or their searches could differ."""


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=Rules.parse, nargs="+", default=map(Rules.parse, _GAMES))
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--first", type=int, default=600_001, help="the first deal number")
    parser.add_argument("--nodes", type=int, default=10**6, help="for each search")
    options = parser.parse_args(arguments)
    numbers = range(options.first, options.first + options.deals)
    with (
        worker(in_pyodide(WORKER), ROOT / "src") as webassembly,
        worker([sys.executable, "-c", WORKER], ROOT / "src") as numba,
    ):
        for rules in options.games:
            print(rules)
            solvers = {"WebAssembly": webassembly, "Numba": numba}
            positions = [deal(number, rules) for number in numbers]
            compare(solvers, positions, nodes=options.nodes, memory=_MEMORY)


if __name__ == "__main__":
    main()
