"""How many deals are decided, and how soon: python -m benchmarks.solver"""

import argparse
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from time import perf_counter

from benchmarks.solver_against import race_commit
from benchmarks.solver_rival import PRESETS, run_solvitaire
from gaps import solver
from gaps.core import Position, Rules, deal
from tools.harness.positions import read_layouts
from tools.results import Result, Results

Contender = Callable[[Position, float], Result]
Race = Mapping[str, Sequence[Result]]
"""Each contender's results, in the order of the layouts."""

_RIVAL = "Solvitaire"


def _run_ours(threads: int, position: Position, seconds: float) -> Result:
    """The time is that of the whole call, with tidying and replaying the line."""
    solver.prepare()
    began = perf_counter()
    found = solver.solve(position, seconds=seconds, threads=threads)
    return {"verdict": found.verdict, "seconds": perf_counter() - began, "nodes": found.nodes}


def _contenders(options: argparse.Namespace) -> dict[str, Contender]:
    contenders: dict[str, Contender] = {}
    if options.solvitaire:
        contenders[_RIVAL] = partial(run_solvitaire, options.solvitaire)
    for threads in options.threads:
        name = f"gaps, {threads} threads" if threads > 1 else "gaps"
        contenders[name] = partial(_run_ours, threads)
    return contenders


def _race(options: argparse.Namespace, positions: Sequence[Position]) -> Race:
    results, contenders = Results(options.results), _contenders(options)
    race: dict[str, list[Result]] = {name: [] for name in contenders}
    for position in positions:
        verdicts = set()
        for name, contender in contenders.items():
            key = f"{name}|{options.game}|{options.seconds}|{position}"
            race[name].append(results.get(key, partial(contender, position, options.seconds)))
            verdicts.add(race[name][-1]["verdict"])
        if verdicts >= {"won", "lost"}:
            raise AssertionError(f"the verdicts contradict each other:\n{position}")
    return race


def _decision_times(results: Sequence[Result]) -> list[float]:
    return sorted(result["seconds"] for result in results if result["verdict"] != "unknown")


def _report(race: Race, seconds: float) -> None:
    for name, results in race.items():
        verdicts, times = [result["verdict"] for result in results], _decision_times(results)
        counts = ", ".join(f"{verdicts.count(each)} {each}" for each in ("won", "lost", "unknown"))
        shares = ", ".join(
            f"{sum(time <= limit for time in times) / len(results):.1%} in {limit:g} s"
            for limit in (seconds / 100, seconds / 10, seconds)
        )
        total = sum(result["seconds"] for result in results)
        print(f"{name}: {counts}; decided {shares}; {total:.2f} s in all")
        if _RIVAL in race and name != _RIVAL:
            _report_speed(results, race[_RIVAL])


def _report_speed(ours: Sequence[Result], theirs: Sequence[Result]) -> None:
    pairs = zip(ours, theirs, strict=True)
    both = [pair for pair in pairs if all(result["verdict"] != "unknown" for result in pair)]
    if both:
        our_time, their_time = (sum(pair[side]["seconds"] for pair in both) for side in (0, 1))
        print(
            f"  on the {len(both)} that both decide: {our_time:.2f} s against {their_time:.2f} s,"
            f" {their_time / our_time:.0f} times as fast"
        )


def _plot(race: Race, options: argparse.Namespace) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for name, results in race.items():
        times = _decision_times(results)
        shares = [100 * count / len(results) for count in range(len(times) + 1)]
        axes.step([0, *times, options.seconds], [*shares, shares[-1]], where="post", label=name)
    axes.set(xscale="log", xlim=(options.seconds / 10_000, options.seconds), ylim=(0, 100))
    axes.set(xlabel="seconds a deal", ylabel="deals decided, %", title=str(options.game))
    axes.grid(alpha=0.3)
    axes.legend(loc="upper left")
    figure.savefig(options.plot)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", type=Rules.parse, default="one-deal")
    parser.add_argument("--layouts", type=Path, help="a corpus; default: numbered deals")
    parser.add_argument("--deals", type=int, help="default: the whole corpus, or 100")
    parser.add_argument("--first", type=int, default=1, help="the first deal number")
    parser.add_argument("--seconds", type=float, default=10.0)
    parser.add_argument("--threads", type=int, nargs="*", default=[1], help="a run for each")
    parser.add_argument("--solvitaire", type=Path, help="its binary, to run beside ours")
    parser.add_argument("--results", type=Path, help="keep results here, and resume from them")
    parser.add_argument("--plot", type=Path, help="an image of deals decided against time")
    parser.add_argument("--against", metavar="COMMIT", help="only compare with its solver")
    parser.add_argument("--nodes", type=int, default=10**6, help="for each search of --against")
    options = parser.parse_args(arguments)
    if options.solvitaire and str(options.game) not in PRESETS:
        parser.error(f"Solvitaire plays only {' and '.join(PRESETS)}")
    if options.layouts:
        positions = read_layouts(options.layouts, options.game)[: options.deals]
    else:
        numbers = range(options.first, options.first + (options.deals or 100))
        positions = [deal(number, options.game) for number in numbers]
    if options.against:
        race_commit(options.against, positions, options.nodes)
        return
    race = _race(options, positions)
    _report(race, options.seconds)
    if options.plot:
        _plot(race, options)


if __name__ == "__main__":
    main()
