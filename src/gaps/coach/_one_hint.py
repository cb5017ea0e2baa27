"""A single hint, thought out on the spot, for a command that has no table."""

from gaps import solver
from gaps.coach.planner import plan_round
from gaps.coach.players import greedy_action
from gaps.core import Game
from gaps.table import Data, Knowledge
from gaps.table._advice import advise


def one_hint(game: Game, seconds: float, threads: int) -> Data:
    knowledge = None
    if solver.is_available() and not game.position.is_over:
        plan = plan_round(game.position, seconds=seconds, threads=threads)
        knowledge = Knowledge(plan.verdict, plan.actions, settled=True)
    return advise(game, knowledge, greedy_action, "hint-simple-absent")
