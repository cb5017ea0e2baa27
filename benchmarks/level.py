"""How well Play suits models that had no part in its scale: python -m benchmarks.level"""

import argparse
from collections.abc import Sequence
from itertools import count
from statistics import mean
from typing import Final, NamedTuple

from gaps.app import MemoryStore
from gaps.coach import Coach, ModelPlayer
from gaps.core import RESIGN, Position, Rules
from gaps.service import Service
from gaps.service._results.level import levels
from gaps.service._storage.library import Library
from gaps.solver import Habits
from gaps.terminal import Client

MODELS: Final = {
    "random": ModelPlayer.named("random"),
    "works-backwards, 25% slips": ModelPlayer.named("works-backwards", 0.25),
    "a short chain follower": ModelPlayer(Habits(follows=3, gap_worth=2, slips=0.02)),
    "looks-4, 10% slips": ModelPlayer.named("looks-4", 0.1),
    "looks-8": ModelPlayer.named("looks-8"),
}
"""The weakest first."""
_SETTLING_GAMES: Final = 10
_REPLAYS: Final = 20


class Career(NamedTuple):
    starts: list[Position]
    wins: list[bool]
    level: float


def career(model: ModelPlayer, games: int, seed: int) -> Career:
    """It plays the first round of each deal that Play gives it."""
    store, starts, wins = MemoryStore(), [], []
    client = Client(Service(store, Coach(has_solver=False), count(1).__next__))
    for number in range(games):
        client.ask({"do": "new", "start": {"by": "pick", "name": "next"}})
        starts.append(client.position)
        client.take(*map(str, model.moves(client.position, 1000 * seed + number)))
        wins.append(client.position.status == "won")
        if not wins[-1]:
            client.take(RESIGN)
    return Career(starts, wins, levels(Library(store).totals(), Rules())[-1])


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--careers", type=int, default=10, help="for each model")
    options, ends = parser.parse_args(arguments), []
    for name, model in MODELS.items():
        careers = [career(model, options.games, seed) for seed in range(options.careers)]
        won = [100 * mean(each.wins[_SETTLING_GAMES:]) for each in careers]
        given = careers[0].starts[_SETTLING_GAMES:]
        open_ones = mean(0.2 <= model.trial(each, _REPLAYS, 10**6).won <= 0.8 for each in given)
        repeats = sum(len(each.starts) - len(set(each.starts)) for each in careers)
        ends.append([each.level for each in careers])
        print(
            f"{name:28} won {mean(won):.0f}% ({min(won):.0f} to {max(won):.0f}), level "
            f"{mean(ends[-1]):.1f}, open deals {open_ones:.0%}, repeats {repeats}",
            flush=True,
        )
    in_order = sum(list(each) == sorted(each) for each in zip(*ends, strict=True))
    print(f"all five ended in the order of their strength in {in_order} of {options.careers} runs")


if __name__ == "__main__":
    main()
