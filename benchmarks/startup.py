"""How many bare Python starts the quick commands cost: python -m benchmarks.startup"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=60)
    runs = parser.parse_args().runs
    gaps = shutil.which("gaps", path=Path(sys.executable).parent) or "gaps"
    commands = {
        "python -c pass": [sys.executable, "-c", "pass"],
        "gaps --help": [gaps, "--help"],
        "gaps show --deal 1": [gaps, "show", "--deal", "1"],
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    # In turn, so that a busy moment slows all of them alike.
    for _ in range(runs):
        for name, command in commands.items():
            began = perf_counter()
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            times[name].append(perf_counter() - began)
    bare = median(times["python -c pass"])
    for name, seconds in times.items():
        print(f"{name:20}{median(seconds) * 1000:6.0f} ms{median(seconds) / bare:6.1f} starts")


if __name__ == "__main__":
    main()
