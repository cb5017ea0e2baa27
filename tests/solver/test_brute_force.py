"""The compiled brute force, and small runs of the benchmarks that judge the solver."""

import re

import pytest

from benchmarks import solver_soundness, solver_table
from gaps.solver import Solution
from tests.solver.short_games import KINDS, judged
from tests.support.docs import ROOT
from tools.harness.brute_force import brute_force


def count_positions(start):
    seen, waiting = {start.cells}, [start]
    while waiting:
        position = waiting.pop()
        new = [each for each in map(position.play, position.moves) if each.cells not in seen]
        seen.update(each.cells for each in new)
        waiting += new
    return len(seen)


@pytest.mark.parametrize("kind", KINDS)
def test_it_agrees_with_the_core_on_verdicts_and_on_counts(kind):
    for position, won in judged(kind)[::4]:
        verdict, size = brute_force(position, 10**5)
        assert verdict == won, position
        assert won or size == count_positions(position), position


def test_the_solver_agrees_with_it_on_larger_games(capsys):
    solver_soundness.main(["--deals", "15", "--most", "30000"])
    rows = re.findall(r"loss of (\d+) positions; (\d+) searches", capsys.readouterr().out)
    assert len(rows) == 6
    assert {undecided for _, undecided in rows} == {"0"}
    assert max(int(largest) for largest, _ in rows) > 10_000


def test_a_false_loss_is_caught(monkeypatch):
    monkeypatch.setattr(solver_soundness, "solve", lambda *_, **__: Solution("lost", (), 0, 0))
    with pytest.raises(AssertionError, match="solve is wrong"):
        solver_soundness.main(["--games", "gaps", "--deals", "25", "--most", "30000"])


@pytest.mark.long
def test_the_table_beside_a_commit_resumes(monkeypatch, capsys, tmp_path):
    # A copy in another folder would have to be compiled, so the rival is this very source.
    monkeypatch.setattr("benchmarks.solver_against._check_out", lambda *_: ROOT / "src")
    arguments = ["--against", "HEAD", "--first", "1", "--deals", "1"]
    arguments += ["--results", str(tmp_path / "results"), "--rows", "two-way-later", "shorten"]
    solver_table.main(arguments)
    report = capsys.readouterr().out
    assert report.count("; decided ") == 2
    assert re.search(r"shorten, 1 deals\n  median of 1 wins: \d+ against \d+ moves", report)
    monkeypatch.setattr("benchmarks.solver_against.WORKER", "")
    solver_table.main(arguments)
    assert capsys.readouterr().out == report
