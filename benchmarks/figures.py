"""Measures every figure of the docs, and can be resumed: python -m benchmarks.figures FOLDER"""

import argparse
import os
import platform
import shlex
import subprocess
import sys
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path
from time import perf_counter
from typing import Final, NamedTuple

from llvmlite.binding import get_host_cpu_name

from benchmarks.solver_against import ROOT
from gaps import solver
from gaps.survey import build_name


class Measurement(NamedTuple):
    command: str
    """As the docs show it."""
    more: str = ""
    """What a long run adds: one core, and files in the folder."""


def _survey(flags: str) -> Measurement:
    more = "--workers 1" if "--out" in flags else "--workers 1 --out {name}.db"
    return Measurement(f"gaps survey {flags}", more)


def _benchmark(command: str, resumes: bool = False) -> Measurement:
    return Measurement(
        f"python -m benchmarks.{command}", "--results {name}.jsonl" if resumes else ""
    )


_RELATED: Final = (
    *("aisleriot", "addiction", "spaces", "station", "free-parking"),
    *("house-of-commons", "blue-moon", "red-moon", "galary"),
)
_RACE: Final = "solver --first 600001 --deals 100 --solvitaire solvitaire"
MEASUREMENTS: Final = {
    "first-one-deal": _survey("--deal 1-20000 --game one-deal --out one.sqlite3"),
    "first-one-deal-longer": _survey(
        "--deal 1-20000 --game one-deal --out one.sqlite3 --seconds 100"
    ),
    "first-fixed-suit": _survey("--deal 1-20000 --game fixed-suit"),
    "first-two-way": _survey("--deal 1-5000 --two-way --seconds 2"),
    **{
        f"ranks-{ranks}-{way}": _survey(f"--deal 1-1000 --ranks {ranks} --nodes 3000000{flag}")
        for ranks in range(4, 14)
        for way, flag in (("one-way", ""), ("two-way", " --two-way"))
    },
    **{f"related-{game}": _survey(f"--deal 1-100 --play --game {game}") for game in _RELATED},
    "own-player": _survey(
        "--deal 1-1000 --player mine:choose --player looks-1 --player follows-chains"
        " --player looks-5 --csv games.csv"
    ),
    "solver-table": _benchmark("solver_table", resumes=True),
    "solver-shorten": _benchmark("solver_table --rows shorten --deals 100", resumes=True),
    "solvitaire-one-deal": _benchmark(f"{_RACE} --plot solver.svg", resumes=True),
    "solvitaire-fixed-suit": _benchmark(f"{_RACE} --game fixed-suit", resumes=True),
    "solver-soundness": _benchmark("solver_soundness --deals 150"),
    "solver-wasm": _benchmark("solver_wasm --deals 30"),
    "solver-analysis": _benchmark("solver_analysis"),
    "study-ease": _benchmark("study ease"),
    "study-causes": _benchmark("study causes"),
    "advice": _benchmark("advice", resumes=True),
    "strategy": _benchmark("strategy"),
    "tips": _benchmark("tips"),
    "coach": _benchmark("coach --first 500001 --deals 300", resumes=True),
    "run-values": Measurement(
        "python -m tools.coach_values", "--out values.json --results {name}.jsonl"
    ),
    "level": _benchmark("level"),
    "lists-assess": Measurement("python -m tools.deal_lists assess"),
    "lists-prove": Measurement("python -m tools.deal_lists prove"),
    "survey-memory": _benchmark("survey_cost memory --deals 100000"),
    # These use two cores.
    "survey-speed": _benchmark("survey_cost speed --deals 1000"),
    "product-app": _benchmark("app --games 10000"),
    "product-frames": _benchmark("frames"),
    "product-startup": _benchmark("startup"),
    "product-waiting": _benchmark("waiting --deals 15"),
    "product-crashes": _benchmark("crashes"),
    "product-scale": _benchmark("scale"),
    "product-load": _benchmark("load --seconds 30"),
    "product-reading": _benchmark("reading"),
}


def _setting() -> str:
    return (
        f"{get_host_cpu_name()}, {os.cpu_count()} cores, {platform.system()},"
        f" Python {platform.python_version()}, Gaps {build_name()}\n"
    )


def _prepare(folder: Path) -> None:
    """Makes the folder ready, and refuses one from another machine or build."""
    folder.mkdir(parents=True, exist_ok=True)
    stamp = folder / "machine.txt"
    if stamp.exists() and (earlier := stamp.read_text("utf-8")) != _setting():
        sys.exit(f"Choose another folder. {folder} holds the figures of: {earlier.strip()}")
    stamp.write_text(_setting(), "utf-8")
    example = (ROOT / "docs/own-player.md").read_text("utf-8").partition("```python\n")[2]
    (folder / "mine.py").write_text(example.partition("```")[0], "utf-8")
    solver.prepare()


def _measure(name: str, folder: Path) -> bool:
    """Runs one measurement, and returns whether it succeeded.

    Only then does it leave its report.
    """
    measurement, log, began = MEASUREMENTS[name], folder / f"{name}.log", perf_counter()
    words = shlex.split(
        f"{measurement.command.removeprefix('python -m ')} {measurement.more.format(name=name)}"
    )
    search_path = os.pathsep.join(map(str, (ROOT / "src", ROOT)))
    with log.open("w", encoding="utf-8") as errors:
        ended = subprocess.run(
            [sys.executable, "-m", *words],
            cwd=folder,
            env={**os.environ, "PYTHONPATH": search_path, "LANGUAGE": "en", "PYTHONUTF8": "1"},
            stdout=subprocess.PIPE,
            stderr=errors,
            encoding="utf-8",
        )
    if ended.returncode:
        print(f"{name}: failed; see {log}", flush=True)
        return False
    (folder / f"{name}.txt").write_text(f"$ {measurement.command}\n{ended.stdout}", "utf-8")
    log.unlink()
    print(f"{name}: {(perf_counter() - began) / 60:.1f} min", flush=True)
    return True


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="gets a report for each measurement")
    parser.add_argument(
        "measurements", nargs="*", default=["*"], help="names or patterns; default: all"
    )
    parser.add_argument(
        "--list", action="store_true", help="only show the measurements that are left"
    )
    options = parser.parse_args(arguments)
    chosen: list[str] = []
    for pattern in options.measurements:
        if not (names := [name for name in MEASUREMENTS if fnmatch(name, pattern)]):
            parser.error(f"no measurement is called {pattern}; --list shows them")
        chosen += names
    left = (name for name in chosen if not (options.folder / f"{name}.txt").exists())
    if options.list:
        for name in left:
            print(f"{name:26}{MEASUREMENTS[name].command}")
        return
    _prepare(options.folder)
    try:
        failed = [name for name in left if not _measure(name, options.folder)]
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from here.")
    if failed:
        sys.exit(f"Not measured: {', '.join(failed)}")


if __name__ == "__main__":
    main()
