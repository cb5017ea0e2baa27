"""Model players: they stand in for people when advice and deals are measured."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from operator import index
from random import Random
from typing import Final

from gaps.coach._playing import play_to_end
from gaps.coach.planner import closing_actions, moves_in, plan_round
from gaps.coach.players import simple_round
from gaps.core import Action, Game, GapsError, Move, Position
from gaps.solver import Habits, Trial, model_moves, model_trial

_HABITS: Final = {
    "follows-chains": Habits(follows=8),
    "works-backwards": Habits(looks=2, works_backwards=True),
}
_OTHERS: Final = ("coach", "greedy", "random")


@dataclass(frozen=True)
class ModelPlayer:
    """A way of playing. Make one with `named`.

    The same seed gives the same moves, except for `coach`, whose search is timed.
    """

    _style: Habits | str

    @staticmethod
    def named(name: str, slips: float = 0.0) -> "ModelPlayer":
        """The player called `looks-N`, `follows-chains`, `works-backwards`, `greedy`, `random` or
        `coach`.

        `slips` is the chance of a random move. The last three make none.
        """
        looks = re.fullmatch("looks-([1-9])", name)
        habits = Habits(looks=int(looks[1])) if looks else _HABITS.get(name)
        if habits is None and name not in _OTHERS:
            choices = ", ".join(["looks-1 to looks-9", *_HABITS, *_OTHERS])
            raise GapsError("unknown-player", word=name, choices=choices)
        if not 0 <= slips <= (1 if habits else 0):
            raise GapsError("bad-chance", name="slips", most=1 if habits else 0)
        return ModelPlayer(replace(habits, slips=slips) if habits else name)

    def moves(self, position: Position, seed: int = 0) -> tuple[Move, ...]:
        """Its moves to the end of the round."""
        if isinstance(self._style, Habits):
            return model_moves(position, self._style, seed)
        if self._style == "coach":
            return moves_in(plan_round(position).actions)
        return moves_in(simple_round(position, self._chance(seed)))

    def play(self, game: Game, seed: int = 0) -> None:
        """Plays `game` to its end."""
        chance = self._chance(seed)

        def one_round(position: Position) -> Iterable[Action]:
            if self._style in ("greedy", "random"):
                return simple_round(position, chance)
            # Each round has a seed of its own, far from those of other games.
            moves = self.moves(position, seed + (position.round << 80))
            return (*moves, *closing_actions(position.along(moves)[-1]))

        play_to_end(game, one_round)

    def _chance(self, seed: int) -> Random | None:
        """What a simple player draws from. The greedy one leaves nothing to chance."""
        return Random(seed) if self._style == "random" else None

    def trial(self, position: Position, rounds: int, seed: int = 0) -> Trial:
        """Plays this round so many times: the share `won`, and the mean of the cards `home`."""
        if index(rounds) < 1:  # the kernel would take a float's bits for a huge count
            raise GapsError("bad-limit", name="rounds", least=1)
        if isinstance(self._style, Habits):
            return model_trial(position, self._style, seed, rounds)
        ends = [
            position.along(self.moves(position, seed * rounds + at))[-1] for at in range(rounds)
        ]
        won, home = sum(end.status == "won" for end in ends), sum(end.home for end in ends)
        return Trial(won / rounds, home / rounds)
