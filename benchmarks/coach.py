"""The coach beside the random and the greedy player: python -m benchmarks.coach"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import mean, pstdev

from gaps.coach import ModelPlayer, autoplay
from gaps.core import Game, Rules
from tools.results import Result, Results

_GAMES = ("gaps", "montana", "gaps two-way", "gaps random-gaps", "gaps two-way random-gaps")


def _outcome(player: Callable[[Game], object], number: int, rules: Rules) -> Result:
    game = Game.from_deal(number, rules)
    player(game)
    return {"won": game.position.status == "won", "rounds": game.position.round}


def _summary(outcomes: Sequence[Result]) -> str:
    rounds = [outcome["rounds"] for outcome in outcomes]
    won = mean(outcome["won"] for outcome in outcomes)
    at_once = mean(outcome["won"] and outcome["rounds"] == 1 for outcome in outcomes)
    error = 1.96 * pstdev(rounds) / len(rounds) ** 0.5
    return f"{won:6.1%} won, {at_once:6.1%} in round 1, {mean(rounds):.2f} ± {error:.2f} rounds"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=Rules.parse, nargs="+", default=map(Rules.parse, _GAMES))
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--first", type=int, default=1, help="the first deal number")
    parser.add_argument("--seconds", type=float, default=1.0, help="the coach's time for a round")
    parser.add_argument("--results", type=Path, help="keep results here, and resume from them")
    options = parser.parse_args(arguments)
    results = Results(options.results)
    players: dict[str, Callable[[Game], object]] = {
        "random": lambda game: ModelPlayer.named("random").play(game, game.seed),
        "greedy": ModelPlayer.named("greedy").play,
        f"coach, {options.seconds:g} s": partial(autoplay, seconds=options.seconds, threads=1),
    }
    for rules in options.games:
        print(rules)
        for name, player in players.items():
            outcomes = [
                results.get(f"{name}|{rules}|{number}", partial(_outcome, player, number, rules))
                for number in range(options.first, options.first + options.deals)
            ]
            print(f"  {name:14}{_summary(outcomes)}", flush=True)


if __name__ == "__main__":
    main()
