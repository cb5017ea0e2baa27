"""Trains the solver's networks by self-play: python -m tools.solver_train

A narrow beam plays deals, and the network learns to tell the positions on its winning lines
from their rivals. The first stages are short games, which even an untrained network wins.
All deal numbers are above 10^9: smaller ones are for measuring.
"""

import argparse
import gzip
from collections.abc import Sequence
from pathlib import Path
from time import process_time
from typing import Final, NamedTuple

import numpy as np

from gaps.core import REDEAL, Game, Position, Rules
from gaps.solver._evaluation.data import SCORE_SCALE, WEIGHTS_FILE
from gaps.solver._evaluation.features import FEATURES
from gaps.solver._machine.block import LANES
from gaps.solver._machine.jit import Array
from gaps.solver._problem import encode
from tools.solver_examples import CHOICE, CHOICES, Player
from tools.solver_learning import train

FIRST_TRAINING_DEAL: Final = 10**9 + 1
_REMEMBERED: Final = 2_000_000
_DEALS_A_BATCH: Final = 100
_AVERAGING: Final = 0.15
"""The beam plays with a running average of the weights, which evens out the noise of descent."""


class Stage(NamedTuple):
    """A stretch of training: which deals are played, by how wide a beam, at what learning rate."""

    ranks: int
    deals: int
    width: int
    rate: float
    reviews: int = 2
    """For each new example, how many are drawn from all that are remembered, and trained on."""


# The two-way network starts from the one-way network.
_SCHEDULES: Final = {
    "one-way": [
        Stage(6, 1000, 8, 0.002),
        Stage(9, 2000, 16, 0.0015),
        Stage(13, 3000, 64, 0.001),
        *[Stage(13, 6000, 96, rate) for rate in (0.0007, 0.0005)],
        *[Stage(13, 6000, 128, rate) for rate in (0.0004, 0.0003)],
        *[Stage(13, 4500, 192, rate) for rate in (0.0002, 0.0001)],
    ],
    "two-way": [
        Stage(8, 500, 8, 0.001),
        *[Stage(13, 2000, 24, rate, reviews=1) for rate in (0.0008, 0.0005, 0.0002)],
    ],
}


class Trainer:
    """A network in floating point, and the examples that it has met."""

    def __init__(self, weights: Array, two_way: bool, chance: np.random.Generator) -> None:
        self.average = weights.copy()
        self._weights = weights.copy()
        self._two_way, self._chance = two_way, chance
        self._examples = np.zeros((_REMEMBERED, CHOICES), CHOICE)
        self._met = 0

    def rounded(self) -> bytes:
        """The averaged weights in whole numbers, as the solver reads them."""
        return bytes(np.rint(self.average * SCORE_SCALE).astype("<i2").data)

    def take(self, stage: Stage) -> float:
        """Plays and learns from a stage's deals. Returns the share of them that were won."""
        starts = range(0, stage.deals, _DEALS_A_BATCH)
        batches = [min(_DEALS_A_BATCH, stage.deals - start) for start in starts]
        return sum(self._play_and_train(stage, deals) for deals in batches) / stage.deals

    def _play_and_train(self, stage: Stage, deals: int) -> int:
        """Plays a batch of deals, trains on the examples, and returns how many were won."""
        player = Player(self.rounded(), stage.width, self._two_way)
        met_before, wins = self._met, 0
        for _ in range(deals):
            problem = encode(self._deal(stage.ranks))
            examples = player.examples_from(problem, self._chance)
            self._examples[(self._met + np.arange(len(examples))) % _REMEMBERED] = examples
            self._met += len(examples)
            wins += len(examples) > 0
        # Recent examples come from a better player, so they are drawn more often.
        ages = self._chance.random(stage.reviews * (self._met - met_before)) ** 2
        order = self._met - 1 - (ages * min(self._met, _REMEMBERED)).astype(np.int64)
        train(self._weights, self._examples, order % _REMEMBERED, stage.rate)
        self.average += _AVERAGING * (self._weights - self.average)
        return wins

    def _deal(self, ranks: int) -> Position:
        """Mostly first deals with free suits; some with fixed suits, and some redeals."""
        suits = "CHSD" if self._chance.random() < 0.1 else None
        rules = Rules(ranks=ranks, two_way=self._two_way, suits=suits, early_redeal=True)
        game = Game.from_deal(int(self._chance.integers(FIRST_TRAINING_DEAL, 10**18)), rules)
        if self._chance.random() < 0.05 and game.position.can_redeal:
            game.play(REDEAL)
        return game.position


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies each stage's deals")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="default: the shipped file")
    options = parser.parse_args(arguments)
    chance = np.random.default_rng(options.seed)
    weights = chance.uniform(-0.01, 0.01, (FEATURES, LANES)).astype(np.float32)
    networks = b""
    for name, stages in _SCHEDULES.items():
        trainer = Trainer(weights, name == "two-way", chance)
        for stage in stages:
            won = trainer.take(stage._replace(deals=max(1, round(stage.deals * options.scale))))
            setting = f"{name}, {stage.ranks} ranks, width {stage.width}"
            print(f"{process_time():5.0f} s  {setting}: {won:.1%} won", flush=True)
        weights, networks = trainer.average, networks + trainer.rounded()
    options.out.write_bytes(gzip.compress(networks, mtime=0))


if __name__ == "__main__":
    main()
