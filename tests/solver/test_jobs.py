"""Searches in slices, and the narrow waist between the driver and its engine."""

import subprocess
import sys

import pytest

from gaps import solver
from gaps.coach.planner import plan_round
from gaps.core import GAMES, GapsError, Rules, deal
from gaps.solver._engines.native import NativeEngine
from tests.solver.across_engines import begin_plan, begin_search, facts, in_turns
from tests.solver.short_games import HARD_DEAL, after

HARD = deal(HARD_DEAL)
STARTS = [deal(1), deal(12), deal(3, GAMES["fixed-suit"]), deal(4, GAMES["free-parking"]), HARD]


class UsedEngine(NativeEngine):
    """Its blocks are full of rubbish, and it knows which are open."""

    def __init__(self, rubbish):
        super().__init__()
        self._rubbish, self._blocks = rubbish, []

    def open(self, size):
        self._blocks.append(block := super().open(size))
        block.pages[:] = self._rubbish
        return block

    def count_open(self):
        return sum(hasattr(block, "pages") for block in self._blocks)


@pytest.fixture
def used_engine(monkeypatch):
    def install(rubbish=0):
        monkeypatch.setattr("gaps.solver._api._engine", engine := UsedEngine(rubbish))
        return engine

    return install


def test_jobs_that_take_turns_find_what_unbroken_searches_do():
    jobs = [begin_search(start, nodes=300_000) for start in STARTS]
    whole = [solver.solve(start, nodes=300_000) for start in STARTS]
    assert list(map(facts, in_turns(jobs))) == list(map(facts, whole))


def test_a_plan_in_slices_is_the_plan_of_the_round():
    starts = [deal(number, Rules(ranks=6)) for number in range(1, 30)]
    jobs = [begin_plan(start, seconds=600, memory=32) for start in starts]
    plans = in_turns(jobs)
    assert plans == [plan_round(start, seconds=600, memory=32) for start in starts]
    assert {plan.verdict for plan in plans} == {"won", "lost"}


def test_the_time_between_slices_does_not_count(monkeypatch):
    now = [0]
    monkeypatch.setattr("gaps.solver._job.perf_counter", lambda: now[0])
    job = begin_search(HARD, seconds=1)
    for _ in range(5):
        assert not job.advance()
        now[0] += 60
    assert job.result().seconds == 0


@pytest.mark.parametrize("slices", [0, 1, 5])
def test_a_result_can_be_had_at_any_time_and_frees_the_memory(slices, used_engine):
    engine = used_engine()
    search, plan = begin_search(HARD, memory=8), begin_plan(HARD, seconds=600, memory=8)
    for _ in range(slices):
        assert (search.advance(), plan.advance()) == (False, False)
    assert (search.result().verdict, search.result().nodes > 0) == ("unknown", slices > 0)
    assert after(HARD, plan.result().actions).round == 2
    assert (search.advance(), plan.advance(), engine.count_open()) == (True, True, 0)


def test_a_job_that_is_dropped_frees_its_memory(used_engine):
    engine, job = used_engine(), begin_search(HARD, memory=8)
    job.advance()
    assert engine.count_open() == 1
    del job
    assert engine.count_open() == 0


@pytest.mark.parametrize("rubbish", [1, 0xA5])
def test_a_search_does_not_depend_on_what_its_block_held(rubbish, used_engine):
    clean = [facts(solver.solve(start, nodes=300_000, memory=8)) for start in STARTS]
    used_engine(rubbish)
    assert [facts(solver.solve(start, nodes=300_000, memory=8)) for start in STARTS] == clean


def test_many_threads_fit_in_one_megabyte():
    assert solver.solve(HARD, nodes=300_000, memory=1, threads=64).verdict == "unknown"


def test_a_bad_limit_is_refused_before_the_first_slice():
    for begin in (begin_search, plan_round):
        with pytest.raises(GapsError, match="bad-limit"):
            begin(HARD, seconds=-1)


def test_the_driver_and_the_planner_need_no_numpy_mmap_or_threads():
    """The engine is loaded first, and then all of these are made impossible to import."""
    solver.prepare()
    program = """
import sys
from gaps.solver._engines.native import NativeEngine
engine = NativeEngine()
kept = dict(sys.modules)
for name in kept:
    if name.split(".")[0] == "gaps":
        del sys.modules[name]
    elif name.split(".")[0] in ("numpy", "numba", "mmap", "threading", "concurrent"):
        sys.modules[name] = None
sys.modules["concurrent"] = None
from gaps import core, solver
from gaps.coach.planner import plan_round
solver.use_engine(engine)
print(solver.is_available(), solver.solve(core.deal(1), nodes=10**6).verdict)
print(plan_round(core.deal(3, core.GAMES["fixed-suit"]), seconds=0.1).actions != ())
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.split() == ["True", "won", "True"]
