"""Small runs of the commands that measure and train the solver and the coach."""

import json
import re
import subprocess

import numpy as np
import pytest

from benchmarks import coach, solver, solver_analysis
from gaps.coach._run_values import VALUES_FILE, _value
from gaps.core import Rules, deal
from gaps.solver._evaluation.data import read_networks
from gaps.solver._problem import encode
from tests.support.docs import ROOT
from tools import coach_values, run_fitting, solver_train
from tools.solver_examples import Player

RACE = ["--game", "fixed-suit", "--deals", "3", "--seconds", "60"]


def pretend_solvitaire(monkeypatch, outcome):
    def run(command, **_):
        assert command[1:3] == ["--type", "gaps-basic-variant"]
        output = f"Attempting to solve...\n, {outcome}, 1500, 99, 50, {outcome}\n"
        return subprocess.CompletedProcess(command, 0, output)

    monkeypatch.setattr("benchmarks.solver_rival.subprocess.run", run)


def test_the_race_plots_and_resumes(tmp_path, capsys, monkeypatch):
    arguments = [*RACE, "--results", str(tmp_path / "results.jsonl")]
    solver.main([*arguments, "--plot", str(tmp_path / "plot.svg")])
    report = capsys.readouterr().out
    assert "0 unknown" in report
    assert "<svg" in (tmp_path / "plot.svg").read_text("utf-8")
    monkeypatch.delattr("gaps.solver.solve")
    solver.main(arguments)
    assert capsys.readouterr().out == report
    monkeypatch.setattr("tools.results.build_name", lambda: "another solver")
    with pytest.raises(AttributeError, match="solve"):
        solver.main(arguments)


def test_the_race_reads_solvitaires_answers(monkeypatch, capsys):
    pretend_solvitaire(monkeypatch, "timed-out")
    solver.main([*RACE, "--solvitaire", "solvitaire"])
    assert "Solvitaire: 0 won, 0 lost, 3 unknown" in capsys.readouterr().out
    pretend_solvitaire(monkeypatch, "solved")
    with pytest.raises(AssertionError, match="contradict"):
        solver.main([*RACE, "--solvitaire", "solvitaire"])


def test_the_race_against_a_commit_compares_nodes_and_times(monkeypatch, capsys):
    # A copy in another folder would have to be compiled, so the rival is this very source.
    monkeypatch.setattr("benchmarks.solver_against._check_out", lambda *_: ROOT / "src")
    solver.main(["--against", "HEAD", "--deals", "3", "--nodes", "20000"])
    assert "node counts and lines: equal on 3 of 3 deals" in capsys.readouterr().out


@pytest.mark.long
def test_analyses_are_counted_beside_a_commit(monkeypatch, capsys):
    monkeypatch.setattr("benchmarks.solver_against._check_out", lambda *_: ROOT / "src")
    arguments = ["--against", "HEAD", "--game", "gaps ranks=6", "--deals", "8", "--seconds", "60"]
    solver_analysis.main(arguments)
    ours, theirs = (line.split(": ")[1] for line in capsys.readouterr().out.splitlines())
    assert ours == theirs
    assert re.fullmatch(r"\d+ moves, [1-9]\d* won, [1-9]\d* lost, 0 unknown", ours)


def test_the_coach_is_measured_beside_the_simple_players(capsys):
    coach.main(["--games", "gaps ranks=6", "--deals", "10", "--seconds", "60"])
    _, *lines = capsys.readouterr().out.splitlines()
    rounds = {line.split()[0]: float(line.split()[-4]) for line in lines}
    assert rounds["coach,"] < min(rounds["greedy"], rounds["random"])


def test_run_values_are_measured_for_every_shipped_kind(tmp_path):
    coach_values.main(["--samples", "3", "--nodes", "2000", "--out", str(tmp_path / "values")])
    measured, shipped = (
        json.loads(path.read_text()) for path in (tmp_path / "values", VALUES_FILE)
    )
    assert measured.keys() == shipped.keys()


def test_the_fit_finds_that_a_long_run_does_harm(tmp_path):
    runs = np.random.default_rng(1).integers(13, size=(2000, 4))
    fits = [
        run_fitting.fit_odds(runs.tolist(), (runs.max(axis=1) < 11).tolist()),
        run_fitting.fit_mean(runs.tolist(), np.where(runs.max(axis=1) < 11, 1, -1).tolist()),
    ]
    run_fitting.write_values(tmp_path / "values", dict(enumerate(fits)), digits=3)
    for values in json.loads((tmp_path / "values").read_text()).values():
        assert _value(values, (12, 4, 4, 4)) < 0 < _value(values, (6, 6, 6, 6))


@pytest.mark.long
def test_training_is_seeded_and_teaches(tmp_path, monkeypatch):
    def train(deals, name):
        stages = [solver_train.Stage(6, deals, 4, 0.004, reviews=4)]
        schedules = {"one-way": stages, "two-way": [solver_train.Stage(5, 2, 4, 0.001)]}
        monkeypatch.setattr(solver_train, "_SCHEDULES", schedules)
        solver_train.main(["--out", str(tmp_path / name)])
        return read_networks(tmp_path / name)

    def wins(weights):
        player = Player(weights, 4, two_way=False)
        beams = (player.begin(encode(deal(number, Rules(ranks=6)))) for number in range(1, 101))
        return sum(beam.advance(10**6) > 0 and beam.has_won for beam in beams)

    novice, again, trained = train(20, "a"), train(20, "b"), train(700, "c")
    assert list(map(len, trained)) == list(map(len, read_networks()))
    assert novice == again
    assert wins(trained[0]) > wins(novice[0]) + 10
