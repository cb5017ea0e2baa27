"""How long a player waits for the coach: python -m benchmarks.waiting"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from gaps import solver
from tools.harness.server import Client, Data, Server


def _wait(ask: Callable[[], Data], done: Callable[[Data], object]) -> float:
    began = perf_counter()
    while not done(ask()):
        sleep(0.02)
    return perf_counter() - began


def _measure(client: Client, deals: int) -> dict[str, list[float]]:
    waits = defaultdict(list)
    for number in range(1, deals + 1):
        hint = partial(client.ask, "advice", want="hint", game=client.deal(number)["game"])
        name = "the solver's hint" if number > 1 else "the same, just after starting"
        waits[name].append(_wait(hint, lambda reply: reply["advice"]["action"]))
        for name, rules in (("named", "gaps"), ("custom", "gaps ranks=12")):
            pick = partial(client.ask, "new", start={"by": "pick", "name": "hard", "rules": rules})
            waits[f"a winnable deal, {name} rules"].append(_wait(pick, lambda each: "view" in each))
    return waits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    deals = parser.parse_args().deals
    solver.prepare()
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home)) as server,
        closing(Client(server.address)) as client,
    ):
        waits = _measure(client, deals)
    for name, seconds in waits.items():
        print(f"{name:32} median {median(seconds):.3f} s, longest {max(seconds):.3f} s")


if __name__ == "__main__":
    main()
