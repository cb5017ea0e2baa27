"""Searches that must come out the same on every engine. Pyodide imports this too."""

from contextlib import closing
from itertools import cycle

from gaps import solver
from gaps.coach import ModelPlayer
from gaps.coach.planner import Planner
from gaps.core import GAMES, Rules, deal
from tests.solver.short_games import HARD_DEAL, KINDS, positions

MODELS = ("looks-1", "looks-3", "follows-chains", "works-backwards")


def searches():
    """Each a position, a count of nodes, and megabytes."""
    for rules in GAMES.values():
        yield from ((deal(number, rules), 100_000, 64) for number in (1, 2, 3))
    for kind in KINDS:
        yield from ((start, 20_000, 8) for start in positions(kind, 6, 25))
        yield from ((start, 100_000, 120) for start in positions(kind, 13, 10))
    # These fill their memory.
    yield deal(HARD_DEAL), 2 * 10**6, 4
    yield deal(74), 2 * 10**6, 1


def facts(solution):
    return [solution.verdict, solution.nodes, list(map(str, solution.moves))]


def solutions():
    return [facts(solver.solve(each, nodes=n, memory=memory)) for each, n, memory in searches()]


def begin_search(position, seconds=10, nodes=None, memory=solver.DEFAULT_MEMORY):
    clock = solver.Clock()
    return solver.Job(clock, solver.verdict_steps(clock, position, seconds, memory, nodes=nodes))


def in_turns(jobs):
    waiting = jobs
    while waiting:
        waiting = [job for job in waiting if not job.advance()]
    return [job.result() for job in jobs]


def solutions_in_turns():
    jobs = [begin_search(deal(number), nodes=300_000, memory=30) for number in (1, 6, 7, 12)]
    return list(map(facts, in_turns(jobs)))


def verdicts_in_series(starts, nodes):
    with closing(solver.Series(clock := solver.Clock(), 64)) as series:
        jobs = (solver.Job(clock, series.verdict_steps(each, 600, nodes)) for each in starts)
        return [facts(job.finish()) for job in jobs]


def series_and_models():
    starts = [deal(number) for number in range(1, 9)]
    return [
        [verdicts_in_series(map(start.play, start.moves), 100_000), *model.trial(start, 20)]
        for start, model in zip(starts, cycle(map(ModelPlayer.named, MODELS)))
    ]


def begin_plan(position, seconds, memory=solver.DEFAULT_MEMORY):
    planner = Planner(solver.Clock(), memory)
    return solver.Job(planner.clock, planner.own_plan(position, seconds))


def plans():
    """Short games are searched to their end, so the clock decides nothing."""
    games = [Rules.parse(f"{name} ranks=6") for name in ("gaps", "montana", "one-deal")]
    starts = [deal(number, rules) for rules in games for number in range(1, 11)]
    found = [in_turns([begin_plan(start, seconds=600, memory=64)])[0] for start in starts]
    return [[plan.verdict, list(map(str, plan.actions))] for plan in found]
