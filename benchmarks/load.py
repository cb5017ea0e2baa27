"""Many players at once, with the coach thinking and without: python -m benchmarks.load"""

import argparse
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter, sleep

import psutil

from gaps import solver
from tools.harness.server import GAPS, GAPS_WITHOUT_SOLVER, Client, Server, legal_actions


def _player(address: str, seed: int, seconds: float, pause: float) -> list[float]:
    """Plays without rest but `pause`, asks for a hint now and then, and raises on any error."""
    chance, waits = Random(seed), []
    deadline = perf_counter() + seconds
    with closing(Client(address)) as client:
        view = None
        while perf_counter() < deadline:
            if view is None or not legal_actions(view):
                view = client.deal(chance.randint(1, 10**6))
                continue
            if chance.random() < 0.2 and "advice" not in (
                reply := client.ask("advice", want="hint", game=view["game"])
            ):
                raise AssertionError(reply)
            began = perf_counter()
            view = client.play(view, chance.choice(legal_actions(view)))["view"]
            waits.append(perf_counter() - began)
            sleep(chance.uniform(0, 2 * pause))
    return waits


def _trial(command: Sequence[str], clients: int, seconds: float, pause: float) -> tuple[float, str]:
    with tempfile.TemporaryDirectory() as home, Server(Path(home), command=command) as server:
        with ThreadPoolExecutor(clients) as pool:
            runs = pool.map(
                lambda seed: _player(server.address, seed, seconds, pause), range(clients)
            )
            waits = [wait for run in runs for wait in run]
        workers = psutil.Process(server.process.pid).children()
        thought = sum(worker.cpu_times().user for worker in workers)
    cuts = [1000 * cut for cut in quantiles(waits, n=100)]
    figures = (
        f"{len(waits)} moves, no error, median {cuts[49]:.1f} ms, slowest 1% {cuts[98]:.1f} ms"
    )
    return cuts[98], f"{figures}, the coach thought for {thought:.0f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--pause", type=float, default=0.25, help="mean seconds between moves")
    options = parser.parse_args()
    solver.prepare()
    slowest = []
    for name, command in (("without the coach", GAPS_WITHOUT_SOLVER), ("with the coach", GAPS)):
        tail, report = _trial(command, options.clients, options.seconds, options.pause)
        slowest.append(tail)
        print(f"{name}: {report}", flush=True)
    print(f"ratio of the slowest 1%: {slowest[1] / slowest[0]:.2f}")


if __name__ == "__main__":
    main()
