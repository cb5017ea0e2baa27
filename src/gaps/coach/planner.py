"""Plans a whole round: a win if one is found, and otherwise the way to the best redeal."""

from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from typing import Final

from gaps import solver
from gaps.coach._run_values import worth_of_runs
from gaps.coach.players import greedy_action
from gaps.core import REDEAL, RESIGN, Action, Move, Position
from gaps.solver._api import best_line

# The rest of the time is for the best redeal, and a little for replaying the lines.
_SHARE_FOR_A_WIN: Final = 0.88
_SHARE_FOR_SEARCH: Final = 0.98


@dataclass(frozen=True)
class Plan:
    """What to do for the rest of a round."""

    verdict: solver.Verdict
    """Whether the round can be won."""
    actions: tuple[Action, ...]
    """The winning line, or the best line found and then `redeal`. In a last round that is not
    won, the line that brings most cards home, and then `resign` if moves remain."""


def plan_round(
    position: Position,
    *,
    seconds: float = 1.0,
    memory: int = 512,
    threads: int = 1,
    stop: Callable[[], bool] | None = None,
) -> Plan:
    """Plan from `position` alone: the coach cannot know what a redeal will bring."""
    solver.prepare()
    start = perf_counter()
    solution = solver.solve(
        position, seconds=_SHARE_FOR_A_WIN * seconds, memory=memory, threads=threads, stop=stop
    )
    if solution.verdict == "won" or position.is_over:
        return Plan(solution.verdict, solution.moves)
    may_redeal_early = position.rules.early_redeal and position.redeals_left != 0
    until_stuck = not (may_redeal_early or position.rules.two_way)
    line = best_line(
        position,
        worth_of_runs(position),
        until_stuck=until_stuck,
        seconds=max(0, _SHARE_FOR_SEARCH * seconds - (perf_counter() - start)),
        memory=memory,
        threads=threads,
        stop=stop,
    )
    moves = list(line)
    for move in line:
        position = position.play(move)
    # Only a search that was cut very short leaves the round unfinished.
    while until_stuck and isinstance(action := greedy_action(position), Move):
        moves.append(action)
        position = position.play(action)
    if position.status == "won":
        return Plan("won", tuple(moves))
    return Plan(solution.verdict, (*moves, *_ending(position)))


def _ending(position: Position) -> tuple[Action, ...]:
    if position.is_over:
        return ()
    return (REDEAL,) if position.can_redeal else (RESIGN,)
