"""Plans a round for a person, who cannot play the next one as the solver would."""

from dataclasses import replace
from itertools import product
from typing import Final

from gaps import solver
from gaps.coach._goals import next_goal
from gaps.coach._judging import Judge, ease_of_moves
from gaps.coach._ordering import effort, in_goal_order
from gaps.coach._run_values import worth_to_people
from gaps.coach.planner import Plan, Planner, moves_in
from gaps.core import Move, Position
from gaps.solver import Steps

# Shares of the time. A hint should not keep the player waiting for all of it.
_SHARE_FOR_AN_ENDING: Final = 0.45
_SHARE_FOR_AN_EASIER_WIN: Final = 0.3
_SHARE_FOR_THE_EASIEST: Final = 0.15
_CLEARLY_EASIER: Final = 0.02
_NODES_A_SECOND: Final = 150_000
"""For each try at an easier win. Counted in positions, so that a hint seldom changes by chance."""
_PULLS: Final = (16, 64)
_SHARES_KEPT: Final = (0, 0.15, 0.3)


class HumanPlanner(Planner):
    def advice(self, position: Position, seconds: float) -> Steps[Plan]:
        """A win that is easy to follow, or else the ending that helps model players most."""
        solution = yield from self.solution(position, seconds)
        if solution.verdict == "won" or position.is_over:
            win = yield from self._easier(position, solution.moves, seconds)
            return Plan(solution.verdict, (yield from self._easiest_first(position, win, seconds)))
        seconds = min(self.left_of(seconds), _SHARE_FOR_AN_ENDING * seconds)
        plan = yield from self.ending(
            position, solution.verdict, worth_to_people(position), seconds
        )
        return _ordered(position, plan)

    def fullest(self, position: Position, seconds: float) -> Steps[Plan]:
        """The line that brings most cards home."""
        return _ordered(position, (yield from self.ending(position, "unknown", sum, seconds)))

    def _easiest_first(
        self, position: Position, win: tuple[Move, ...], seconds: float
    ) -> Steps[tuple[Move, ...]]:
        """A win that starts with the easiest safe move, as a player may go on alone after it."""
        if len(position.moves) < 2 or not win or self.left_of(seconds) <= 0:
            return win
        ease = dict(
            zip(position.moves, (yield from ease_of_moves(self.clock, position)), strict=False)
        )
        # Of those that are clearly easier, one that breaks a run would be hard to explain.
        easier = [
            m
            for m in ease
            if ease[m] > ease[win[0]] + _CLEARLY_EASIER and not position.is_home(m.card)
        ]
        judge = Judge(self.clock, position, 1, [win], set(position.moves) - {win[0], *easier})
        yield from judge.run(min(self.left_of(seconds), _SHARE_FOR_THE_EASIEST * seconds))
        for move in sorted(judge.wins.keys() & easier, key=lambda each: (-ease[each], each)):
            line = (move, *in_goal_order(position.play(move), judge.wins[move][1:]))
            is_of_use = len(in_goal_order(position, line)) == len(line)
            if is_of_use and next_goal(position, line).words:
                return line
        return win

    def _easier(
        self, position: Position, win: tuple[Move, ...], seconds: float
    ) -> Steps[tuple[Move, ...]]:
        """Keeps the start of the best win so far, and seeks a rest with cards home sooner."""
        time_for_it = min(self.left_of(seconds), _SHARE_FOR_AN_EASIER_WIN * seconds)
        deadline = self.clock.elapsed + time_for_it
        best = in_goal_order(position, win)
        least = effort(position, best)
        for share, pull in product(_SHARES_KEPT, _PULLS):
            if not best or self.clock.says_stop() or self.clock.elapsed >= deadline:
                break
            yield
            along, kept = position.along(best), int(share * len(best))
            while kept and along[kept].home <= along[kept - 1].home:
                kept -= 1
            rest = yield from solver.best_line_steps(
                self.clock,
                along[kept],
                sum,
                until_stuck=False,
                seconds=0,
                memory=self.memory,
                nodes=int(_NODES_A_SECOND * seconds),
                pull=pull,
            )
            if along[kept].along(rest)[-1].status == "won":
                line = in_goal_order(position, (*best[:kept], *rest))
                if (its_effort := effort(position, line)) < least:
                    best, least = line, its_effort
        return best


def _ordered(position: Position, plan: Plan) -> Plan:
    """The plan with its moves in goal order."""
    moves = moves_in(plan.actions)
    return replace(plan, actions=(*in_goal_order(position, moves), *plan.actions[len(moves) :]))
