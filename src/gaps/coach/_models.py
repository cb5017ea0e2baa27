"""Model players: they stand in for people when advice and deals are measured."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile
from operator import index
from typing import Final

from gaps.coach._playing import simple_actions
from gaps.coach.planner import moves_in, plan_round
from gaps.coach.players import _end_of_round
from gaps.core import REDEAL, Game, GapsError, Move, Position
from gaps.solver import Habits, Trial, model_moves, model_trial

_HABITS: Final = {
    "follows-chains": Habits(follows=8),
    "works-backwards": Habits(looks=2, works_backwards=True),
}
_OTHERS: Final = ("coach", "greedy", "random")


@dataclass(frozen=True)
class ModelPlayer:
    """Make one with `named`. But for the coach's, the same seed gives the same moves."""

    _style: Habits | str

    @staticmethod
    def named(name: str, slips: float = 0.0) -> "ModelPlayer":
        """`looks-N`, `follows-chains`, `works-backwards`, `greedy`, `random` or `coach`.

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
        actions = simple_actions(Game(position), self._style == "random", seed)
        return tuple(
            each for each in takewhile(lambda a: a != REDEAL, actions) if isinstance(each, Move)
        )

    def play(self, game: Game, seed: int = 0) -> None:
        """Plays `game` to its end."""
        if self._style in ("greedy", "random"):
            list(simple_actions(game, self._style == "random", seed))
            return
        while not game.position.is_over:
            game.play_all(self.moves(game.position, seed + (game.position.round << 80)))
            if not game.position.is_over:
                game.play(_end_of_round(game.position))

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
