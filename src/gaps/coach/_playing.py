"""Plays whole games: as the solver would, or as a simple player."""

from collections.abc import Iterator
from random import Random

from gaps import solver
from gaps.coach.planner import Plan, plan_round
from gaps.coach.players import greedy_action, random_action
from gaps.core import MAX_ACTIONS, REDEAL, RESIGN, Action, Game


def autoplay(
    game: Game, seconds: float, threads: int, memory: int = solver.DEFAULT_MEMORY
) -> list[Plan]:
    """Returns each round's plan. The planner sees positions only; the game alone knows the seed."""
    plans = []
    while not game.position.is_over:
        plans.append(plan_round(game.position, seconds=seconds, threads=threads, memory=memory))
        game.play_all(plans[-1].actions)
    return plans


def simple_actions(game: Game, at_random: bool, seed: int) -> Iterator[Action]:
    """Plays `game` as the greedy player, or as the random one, and yields each action."""
    seen, chance = {game.position.cells}, Random(seed)
    while not game.position.is_over and game.cursor < MAX_ACTIONS:
        position = game.position
        action = (
            random_action(position, seen, chance) if at_random else greedy_action(position, seen)
        )
        game.play(action or RESIGN)
        seen = set() if action == REDEAL else seen
        seen.add(game.position.cells)
        yield action or RESIGN
