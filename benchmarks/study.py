"""Measures what a study shows: python -m benchmarks.study causes|ease"""

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import count, islice
from random import Random
from statistics import mean
from typing import Final

from benchmarks._figures import with_interval
from gaps import coach, solver
from gaps.core import GAMES, Game, Position, deal
from gaps.deals import GRADED, DealName, list_length

_FIRST_DEAL: Final = 6_200_001
_NODES: Final = 1_000_000
_JUDGE: Final = coach.ModelPlayer.named("works-backwards", slips=0.02)
"""It is none of those that measure a move's ease."""
_JUDGED_ROUNDS: Final = 300


def causes(deals: int) -> None:
    """How many fatal moves of a model get a short reason, in graded deals and in plain ones."""
    rules = GAMES["one-deal"]
    graded = (DealName(GRADED, 1 + at % list_length(GRADED, rules)) for at in range(deals))
    lists = {
        "graded": [name.game(rules) for name in graded],
        "plain": [Game.from_deal(_FIRST_DEAL + at, rules) for at in range(deals)],
    }
    for name, games in lists.items():
        fatal, short = Counter[str](), Counter[str]()
        for seed, game in enumerate(games, _FIRST_DEAL):
            _JUDGE.play(game, seed)
            if mistake := coach.review(game, seconds=1)[0].explained:
                kind = mistake.cause.kind if mistake.cause else "no cause"
                fatal[kind] += 1
                short[kind] += mistake.reason.allows is not None
        kinds = ", ".join(f"{kind} {short[kind]} of {fatal[kind]}" for kind in sorted(fatal))
        print(f"{name}: {short.total()} of {fatal.total()} get a short reason; {kinds}", flush=True)


def _gains(number: int) -> dict[str, tuple[float, float]] | None:
    """At a random point of a winning line: the judge's wins and cards home after each choice."""
    start, chance = deal(number), Random(number)
    if not (win := solver.solve(start, nodes=_NODES).moves):
        return None
    now: Position = start.along(win)[chance.randrange(len(win) * 3 // 4)]
    analysis = coach.analyse_fully(Game(now), seconds=0.3, threads=1)
    safe = [move for move, verdict in analysis.moves.items() if verdict == "won"]
    hinted = coach.hint(now, seconds=0.3).action
    if not analysis.easiest or hinted not in safe:
        return None
    trials = {move: _JUDGE.trial(now.play(move), _JUDGED_ROUNDS, number) for move in safe}
    choices = {
        "any safe move": safe,
        "the easiest": [analysis.easiest],
        "the hint's": [m for m in safe if m == hinted],
    }
    return {
        name: (100 * mean(trials[m].won for m in moves), mean(trials[m].home for m in moves))
        for name, moves in choices.items()
    }


def ease(positions: int) -> None:
    gains = list(islice(filter(None, map(_gains, count(_FIRST_DEAL))), positions))
    for name in gains[0]:
        won, home = (
            with_interval([each[name][at] - each["any safe move"][at] for each in gains])
            for at in (0, 1)
        )
        print(
            f"{name:14} wins {mean(each[name][0] for each in gains):.1f}%: "
            f"{won} points, {home} cards home"
        )
    over_hints = with_interval([each["the easiest"][0] - each["the hint's"][0] for each in gains])
    print(f"the easiest less the hint's: {over_hints} points")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["causes", "ease"])
    parser.add_argument("--deals", type=int, default=300)
    options = parser.parse_args(arguments)
    solver.prepare()
    (causes if options.what == "causes" else ease)(options.deals)


if __name__ == "__main__":
    main()
