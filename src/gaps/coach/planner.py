"""Plans a whole round: a win if one is found, and otherwise the way to the best redeal."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from typing import Final

from gaps import solver
from gaps.coach._run_values import Worth, worth_of_runs
from gaps.coach.players import greedy_moves
from gaps.core import REDEAL, RESIGN, Action, Move, Position
from gaps.solver import DEFAULT_MEMORY, Clock, Job, Steps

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
    most_home: int = 0
    """In a round that is not won, the most cards that any line found brings home."""


def moves_in(actions: Iterable[Action]) -> tuple[Move, ...]:
    return tuple(each for each in actions if isinstance(each, Move))


def plan_round(
    position: Position,
    *,
    seconds: float = 1.0,
    memory: int = DEFAULT_MEMORY,
    threads: int = 1,
    stop: Callable[[], bool] | None = None,
) -> Plan:
    """Plans the rest of the round from `position` alone: no redeal to come is known."""
    planner = Planner(Clock(stop), memory, threads)
    return Job(planner.clock, planner.own_plan(position, seconds)).finish()


@dataclass(frozen=True)
class Planner:
    """Plans rounds. Its methods are generators, to be run by a `Job` on `clock`."""

    clock: Clock
    memory: int = DEFAULT_MEMORY
    threads: int = 1

    def own_plan(self, position: Position, seconds: float) -> Steps[Plan]:
        """What the solver itself would play: a win, or the ending that suits its next round."""
        solution = yield from self.solution(position, seconds)
        if solution.verdict == "won" or position.is_over:
            return Plan(solution.verdict, solution.moves)
        worth = worth_of_runs(position)
        return (yield from self.ending(position, solution.verdict, worth, self.left_of(seconds)))

    def solution(self, position: Position, seconds: float) -> Steps[solver.Solution]:
        """Searches for a win, in most of `seconds`."""
        seconds *= _SHARE_FOR_A_WIN
        return solver.verdict_steps(self.clock, position, seconds, self.memory, self.threads)

    def left_of(self, seconds: float) -> float:
        """How much of `seconds` is still there for searching."""
        return max(0, _SHARE_FOR_SEARCH * seconds - self.clock.elapsed)

    def ending(
        self, position: Position, verdict: solver.Verdict, worth: Worth, seconds: float
    ) -> Steps[Plan]:
        """Plans a round that is not known to be winnable, for the runs of most `worth`."""
        may_redeal_early = position.rules.early_redeal and position.redeals_left != 0
        until_stuck = not (may_redeal_early or position.rules.two_way)
        # The best runs may be very short or very long. A search by their worth does not cross the
        # valley between the two, so a second one heads for the most cards.
        goals: list[Worth] = list(dict.fromkeys([worth, sum]))
        deadline, endings = self.clock.elapsed + seconds, []
        for done, goal in enumerate(goals):
            line = yield from solver.best_line_steps(
                self.clock,
                position,
                goal,
                until_stuck=until_stuck,
                seconds=max(0, deadline - self.clock.elapsed) / (len(goals) - done),
                memory=self.memory,
                threads=self.threads,
            )
            endings.append(_play_out(position, line, until_stuck))
        moves, end = max(endings, key=lambda each: (each[1].status == "won", worth(each[1].runs)))
        if end.status == "won":
            return Plan("won", moves)
        return Plan(verdict, (*moves, *closing_actions(end)), max(each.home for _, each in endings))


def _play_out(
    position: Position, line: tuple[Move, ...], until_stuck: bool
) -> tuple[tuple[Move, ...], Position]:
    """The line, finished greedily if it must go on `until_stuck`, and the position at its end."""
    end = reduce(Position.play, line, position)
    # Only a search that was cut very short leaves the round unfinished.
    rest = tuple(greedy_moves(end)) if until_stuck else ()
    return (*line, *rest), reduce(Position.play, rest, end)


def closing_actions(position: Position) -> tuple[Action, ...]:
    """The redeal or resignation that ends a round, or nothing if the game is over."""
    if position.is_over:
        return ()
    return (REDEAL,) if position.can_redeal else (RESIGN,)
