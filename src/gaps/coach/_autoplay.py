"""The coach plays a game to its end."""

from collections.abc import Callable

from gaps.coach.planner import plan_round
from gaps.core import Game


def autoplay(
    game: Game, seconds: float, threads: int, stop: Callable[[], bool] = lambda: False
) -> None:
    """The planner sees each round's position only; the game alone knows the seed."""
    while not (game.position.is_over or stop()):
        game.play_all(
            plan_round(game.position, seconds=seconds, threads=threads, stop=stop).actions
        )
