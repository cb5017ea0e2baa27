"""Plays whole games, for the solver and for every model player."""

from collections.abc import Callable, Iterable
from itertools import islice

from gaps import solver
from gaps.coach.planner import Plan, plan_round
from gaps.core import MAX_ACTIONS, Action, Game, Position


def play_to_end(game: Game, next_actions: Callable[[Position], Iterable[Action]]) -> None:
    """Plays what `next_actions` gives, until the game is over or as long as a game can be.

    That function sees positions only, so it cannot know what a redeal will bring.
    """
    while not game.position.is_over and game.cursor < MAX_ACTIONS:
        game.play_all(islice(next_actions(game.position), MAX_ACTIONS - game.cursor))


def autoplay(
    game: Game, seconds: float, threads: int, memory: int = solver.DEFAULT_MEMORY
) -> list[Plan]:
    """Has the solver play `game` to its end. Returns the plan of each round."""
    plans = []

    def planned_round(position: Position) -> Iterable[Action]:
        plan = plan_round(position, seconds=seconds, threads=threads, memory=memory)
        plans.append(plan)
        return plan.actions

    play_to_end(game, planned_round)
    return plans
