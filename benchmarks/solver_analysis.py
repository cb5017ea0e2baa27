"""How many moves `coach.analyse` leaves unknown: python -m benchmarks.solver_analysis"""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from benchmarks.solver_against import Solver, beside
from gaps.coach import ModelPlayer
from gaps.core import Position, Rules, deal

_OPENINGS: Final = (0, 5, 10, 20)
"""The deals take turns: a model player first makes so many moves."""

# It uses only what every release has.
_WORKER: Final = """
import json, sys
from gaps import coach, core, formats, solver
solver.prepare()
for request in map(json.loads, sys.stdin):
    start = formats.read_game(request.pop("layout"), core.Rules.parse(request.pop("rules"))).start
    verdicts = coach.analyse(start, **request)
    print(json.dumps({str(move): verdict for move, verdict in verdicts.items()}), flush=True)
"""


def _positions(rules: Rules, numbers: range) -> Iterator[Position]:
    for number in numbers:
        start, played = deal(number, rules), _OPENINGS[number % len(_OPENINGS)]
        position = start.along(ModelPlayer.named("looks-3").moves(start, number)[:played])[-1]
        if position.moves:
            yield position


def _race(
    solvers: Mapping[str, Solver], positions: Iterator[Position], seconds: float
) -> dict[str, list[str]]:
    """Each rival's verdicts on all moves. They take turns, so the machine's moods touch both."""
    race: dict[str, list[str]] = {name: [] for name in solvers}
    for position in positions:
        analyses = {name: analyse(position, seconds=seconds) for name, analyse in solvers.items()}
        for move in map(str, position.moves):
            if {analysis[move] for analysis in analyses.values()} == {"won", "lost"}:
                raise AssertionError(f"the verdicts on {move} contradict each other:\n{position}")
        for name, analysis in analyses.items():
            race[name] += analysis.values()
    return race


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMIT", help="whose coach takes turns with ours")
    parser.add_argument("--game", type=Rules.parse, default="one-deal")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=1_200_001, help="the first deal number")
    parser.add_argument("--seconds", type=float, default=0.2, help="for each analysis")
    options = parser.parse_args(arguments)
    positions = _positions(options.game, range(options.first, options.first + options.deals))
    with beside(options.against, _WORKER) as solvers:
        race = _race(solvers, positions, options.seconds)
    for name, verdicts in race.items():
        counts = ", ".join(f"{verdicts.count(each)} {each}" for each in ("won", "lost", "unknown"))
        print(f"{name}: {len(verdicts)} moves, {counts}")


if __name__ == "__main__":
    main()
