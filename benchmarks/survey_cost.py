"""A survey's memory by size, and its speed by workers: python -m benchmarks.survey_cost"""

import argparse
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from time import perf_counter, sleep

import psutil

from tools.harness.server import GAPS

_QUICK_GAME = ("--game", "fixed-suit", "--ranks", "5")


def _survey(*arguments: str) -> tuple[float, int, int]:
    """Seconds, and the peak megabytes of the survey's own process and of its largest worker."""
    with tempfile.TemporaryDirectory() as folder:
        out = str(Path(folder, "results.sqlite3"))
        began, own, worker = perf_counter(), 0, 0
        command = [*GAPS, "survey", *arguments, "--out", out]
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.Error):
                own = max(own, process.memory_info().rss)
                worker = max([worker, *(each.memory_info().rss for each in process.children())])
            sleep(0.2)
        if process.returncode:
            raise RuntimeError(f"{command} failed")
        return perf_counter() - began, own >> 20, worker >> 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["memory", "speed"])
    parser.add_argument("--deals", type=int, required=True)
    options = parser.parse_args()
    if options.what == "memory":
        for deals in (max(1, options.deals // 100), options.deals):
            _, own, worker = _survey("--deal", f"1-{deals}", *_QUICK_GAME, "--workers", "1")
            print(f"{deals} deals: {own} MB, and {worker} MB in the worker", flush=True)
        return
    # A budget in nodes makes both runs do exactly the same work.
    work = ("--deal", f"1-{options.deals}", "--game", "one-deal", "--nodes", "1000000")
    one, two = (_survey(*work, "--workers", workers)[0] for workers in ("1", "2"))
    print(f"one worker {one:.1f} s, two workers {two:.1f} s, speed-up {one / two:.2f}")


if __name__ == "__main__":
    main()
