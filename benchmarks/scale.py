"""A full database beside one a tenth its size: python -m benchmarks.scale"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter

from gaps.store import SqliteStore
from tools.harness.long_games import fill_store
from tools.harness.server import GAPS_WITHOUT_SOLVER, Client, Server

Times = dict[str, list[float]]


@contextmanager
def _timed(times: Times, name: str) -> Iterator[None]:
    began = perf_counter()
    yield
    times[name].append(perf_counter() - began)


def _visit(home: Path, long_game: str, times: Times) -> None:
    began = perf_counter()
    with (
        Server(home, command=GAPS_WITHOUT_SOLVER) as server,
        closing(Client(server.address)) as client,
    ):
        client.ask("settings")
        times["start the program"].append(perf_counter() - began)
        with _timed(times, "open the long game"):
            view = client.ask("open", game=long_game)["view"]
        for _ in range(10):
            view = client.play(view, "undo")["view"]
            with _timed(times, "move in the long game"):
                view = client.play(view, "2H@2.1")["view"]
            with _timed(times, "statistics and past games"):
                client.ask("statistics")
                client.ask("games")
            with _timed(times, "start a new game"):
                client.deal(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--actions", type=int, default=20_000, help="a multiple of 20")
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    times: dict[int, Times] = {10: defaultdict(list), 1: defaultdict(list)}
    with tempfile.TemporaryDirectory() as folder:
        homes = {part: Path(folder, str(part)) for part in times}
        long_games = {}
        for part, home in homes.items():
            with closing(SqliteStore(home)) as store:
                long_games[part] = fill_store(store, options.games // part, options.actions // part)
        for _ in range(options.runs):
            for part, home in homes.items():
                _visit(home, long_games[part], times[part])
    print(f"{'median':28}{'a tenth':>12}{'full':>12}{'ratio':>8}")
    for name in times[1]:
        small, full = (1000 * median(times[part][name]) for part in (10, 1))
        print(f"{name:28}{small:9.1f} ms{full:9.1f} ms{full / small:8.2f}")


if __name__ == "__main__":
    main()
