"""How soon each kind of position is decided: python -m benchmarks.solver_table

A position is searched once, to its row's longest limit. Its processor time then tells whether it
was decided within each shorter one.
"""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import Final, NamedTuple

from benchmarks.solver_against import Solver, beside
from gaps.coach import ModelPlayer
from gaps.core import Position, Rules, deal
from tools.results import Result, Results


class _Row(NamedTuple):
    rules: str
    limits: tuple[float, ...]
    played: int = 0
    """So many moves are first made by a model player."""
    shortens: bool = False


_ROWS: Final = {
    "one-deal": _Row("one-deal", (0.05, 0.1, 0.5, 1)),
    "fixed-suit": _Row("fixed-suit", (0.01, 0.1, 1)),
    "two-way": _Row("gaps two-way", (0.1, 1, 10)),
    "two-way-8": _Row("gaps two-way ranks=8", (0.1, 1, 10)),
    "two-way-later": _Row("gaps two-way", (0.1, 1), played=30),
    "shorten": _Row("one-deal", (1,), shortens=True),
}


def _positions(row: _Row, numbers: range) -> Iterator[Position]:
    for number in numbers:
        position = deal(number, Rules.parse(row.rules))
        if row.played:
            for move in ModelPlayer.named("looks-3").moves(position, number)[: row.played]:
                position = position.play(move)
        yield position


def _race(
    row: _Row, numbers: range, solvers: Mapping[str, Solver], results: Results
) -> dict[str, list[Result]]:
    """Rivals take turns, so that the machine's moods touch both."""
    race: dict[str, list[Result]] = {name: [] for name in solvers}
    for position in _positions(row, numbers):
        for is_rival, (name, solve) in enumerate(solvers.items()):
            options = {"seconds": row.limits[-1]}
            if row.shortens and not is_rival:
                options["shorten"] = True
            key = f"{name}|{row.rules}|{options}|{position}"
            race[name].append(results.get(key, partial(solve, position, **options)))
        if {each[-1]["search"]["verdict"] for each in race.values()} == {"won", "lost"}:
            raise AssertionError(f"the verdicts contradict each other:\n{position}")
    return race


def _report_verdicts(row: _Row, race: Mapping[str, Sequence[Result]]) -> None:
    for name, results in race.items():
        verdicts = [result["search"]["verdict"] for result in results]
        times = [each["seconds"] for each in results if each["search"]["verdict"] != "unknown"]
        counts = ", ".join(f"{verdicts.count(each)} {each}" for each in ("won", "lost", "unknown"))
        decided = ", ".join(
            f"{sum(time <= limit for time in times)} in {limit:.2g} s" for limit in row.limits
        )
        total = sum(result["seconds"] for result in results)
        print(f"  {name}: {counts}; decided {decided}; {total:.1f} s in all", flush=True)


def _report_lengths(race: Mapping[str, Sequence[Result]]) -> None:
    lengths = ([len(result["search"]["moves"]) for result in each] for each in race.values())
    if wins := [each for each in zip(*lengths, strict=True) if all(each)]:
        medians = " against ".join(f"{median(each):g}" for each in zip(*wins, strict=True))
        print(f"  median of {len(wins)} wins: {medians} moves")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", metavar="COMMIT", help="whose solver takes turns with ours")
    deciding = [name for name, row in _ROWS.items() if not row.shortens]
    parser.add_argument("--rows", nargs="+", choices=_ROWS, default=deciding)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=1_200_001, help="the first deal number")
    parser.add_argument("--results", type=Path, help="keep results here, and resume from them")
    options = parser.parse_args(arguments)
    numbers, results = range(options.first, options.first + options.deals), Results(options.results)
    with beside(options.against) as solvers:
        for name in options.rows:
            race = _race(row := _ROWS[name], numbers, solvers, results)
            print(f"{name}, {len(numbers)} deals")
            if not row.shortens:
                _report_verdicts(row, race)
            _report_lengths(race)


if __name__ == "__main__":
    main()
