import csv
import os
import signal
import sqlite3
import subprocess
import time
from collections import Counter
from contextlib import closing

import psutil
import pytest

from gaps.core import Game, Rules, deal
from gaps.solver import solve
from gaps.survey._progress import SurveyProgress
from gaps.survey._report import wilson
from gaps.survey._work import DealResult
from tests.support.surveys import one_thread, stored, wait_for_results
from tests.support.waiting import PATIENCE_SECONDS
from tools.harness.server import GAPS

SHORT = ("--ranks", 7, "--workers", 1)


@pytest.fixture
def in_this_process(monkeypatch):
    """For tests that are not about worker processes, which take seconds to start."""
    monkeypatch.setattr("gaps.survey._local.local_workers", one_thread)


def test_wilson_gives_the_published_intervals():
    # Blake and Gent: 8,285 won and 608 unresolved of 10,000 give 85.815% ± 3.717.
    low, high = wilson(8285, 10_000)[0], wilson(8285 + 608, 10_000)[1]
    assert (low + high) / 2 == pytest.approx(0.85815, abs=2e-5)
    assert (high - low) / 2 == pytest.approx(0.03717, abs=2e-5)
    assert (wilson(0, 5)[0], wilson(5, 5)[1]) == pytest.approx((0, 1))


def test_a_survey_agrees_with_the_solver_and_writes_its_files(gaps, tmp_path):
    table, chart = tmp_path / "deals.csv", tmp_path / "chart.png"
    outcome = gaps("survey", "--deal", "1-40", *SHORT, "--json", "--csv", table, "--plot", chart)
    (summary,) = outcome.lines
    verdicts = [solve(deal(number, Rules(ranks=7))).verdict for number in range(1, 41)]
    with table.open(encoding="utf-8-sig") as file:
        assert [row["verdict"] for row in csv.DictReader(file)] == verdicts
    assert (summary["deals"], summary["won"]) == (40, verdicts.count("won"))
    assert (summary["low"], summary["high"]) == wilson(summary["won"], 40)
    assert chart.read_bytes().startswith(b"\x89PNG")


@pytest.mark.usefixtures("in_this_process")
def test_a_larger_allowance_retries_only_the_unknowns(gaps, tmp_path):
    out = tmp_path / "results"
    command = ("survey", "--deal", "1-30", *SHORT, "--json", "--out", out, "--nodes")
    (first,) = gaps(*command, 2000).lines
    assert first["high"] == wilson(first["won"] + first["unknown"], 30)[1]
    before = stored(out)
    assert 0 < first["unknown"] < 30
    assert gaps(*command, 2000).lines == [first]
    assert gaps(*command, 10**8).lines[0]["unknown"] == 0
    for old, new in zip(before, stored(out), strict=True):
        assert (old == new) == (old["verdict"] != "unknown")


@pytest.mark.usefixtures("in_this_process")
def test_playing_reports_rounds_that_replay(gaps, tmp_path):
    out, chart = tmp_path / "results", tmp_path / "chart.svg"
    files = ("--out", out, "--plot", chart, "--verify")
    outcome = gaps("survey", "--deal", "1-12", "--play", *SHORT, "--json", *files)
    rounds = []
    for row in stored(out):
        game = Game.from_deal(row["deal"], Rules(ranks=7))
        game.play_all(row["actions"].split())
        rounds.append(game.position.round)
    (summary,) = outcome.lines
    assert summary["mean_rounds"] == pytest.approx(sum(rounds) / 12)
    assert summary["mean_rounds_low"] < summary["mean_rounds"] < summary["mean_rounds_high"]
    assert summary["rounds"]["1"] == rounds.count(1)
    assert "12 stored wins replay" in outcome.err


@pytest.mark.usefixtures("in_this_process")
def test_verifying_writes_the_outputs_that_it_is_asked_for(gaps, tmp_path):
    out, first, second = tmp_path / "results", tmp_path / "first.csv", tmp_path / "second.csv"
    ran = gaps("survey", "--deal", "3-7", *SHORT, "--out", out, "--json", "--csv", first)
    assert gaps("survey", "--verify", "--out", out, "--json", "--csv", second).lines == ran.lines
    assert second.read_bytes() == first.read_bytes()


@pytest.mark.usefixtures("in_this_process")
def test_a_survey_says_what_it_counted(gaps, tmp_path):
    command = ("survey", "--deal", "1-8", *SHORT, "--game", "montana", "--out", tmp_path / "out")
    (summary,) = gaps(*command, "--json").lines
    assert (summary["scope"], summary["player"]) == ("first-round", "solver")
    words = gaps(*command).out
    assert "The first round alone" in words
    assert f"Share won: {summary['won'] / 8:.2%}" in words
    for flag in ("--two-way", "--play", "--memory=512", "--player=greedy"):
        status, _, err = gaps("survey", "--verify", "--out", tmp_path / "out", flag)
        assert (status, flag.partition("=")[0] in err) == (2, True)


@pytest.mark.usefixtures("in_this_process")
def test_another_solver_keeps_the_verdicts_and_retries_the_unknowns(gaps, tmp_path, monkeypatch):
    command = ("survey", "--deal", "1-30", *SHORT, "--out", tmp_path / "out", "--nodes", 2000)
    gaps(*command)
    before = stored(tmp_path / "out")
    monkeypatch.setattr("gaps.survey._results.build_name", lambda: "another")
    gaps(*command)
    for old, new in zip(before, stored(tmp_path / "out"), strict=True):
        assert (old == new) == (old["verdict"] != "unknown")


def test_the_estimate_leaves_out_the_wait_for_the_first_batch():
    progress = SurveyProgress(10_000, Counter(won=5000))
    won = DealResult(1, "won", None, 0.0, 1, "")
    progress.count([won], now=30.0)
    progress.count([won], now=30.5)
    assert progress.seconds_left is None
    progress.count([won] * 1999, now=32.0)
    assert progress.seconds_left == pytest.approx(2.999)


@pytest.mark.usefixtures("in_this_process")
def test_other_rules_other_files_and_false_wins_are_refused(gaps, tmp_path):
    out, letter = tmp_path / "results", tmp_path / "letter.txt"
    gaps("survey", "--deal", "1-5", *SHORT, "--out", out)
    letter.write_text("Dear Sir")
    before = out.read_bytes()
    for more in (("--two-way", "--out", out), ("--play", "--out", out), ("--out", letter)):
        assert gaps("survey", "--deal", "1-5", *SHORT, *more).status == 2
    assert (out.read_bytes(), letter.read_text()) == (before, "Dear Sir")
    with closing(sqlite3.connect(out)) as db, db:
        db.execute("UPDATE results SET verdict = 'won', actions = '' WHERE deal = 3")
    status, _, err = gaps("survey", "--verify", "--out", out)
    assert (status, "3" in err) == (1, True)


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.long
def test_after_ctrl_c_and_kill_9_it_goes_on_with_no_deal_lost_or_doubled(gaps, tmp_path):
    out = tmp_path / "results"
    arguments = ["survey", *map(str, SHORT), "--out", str(out), "--json", "--deal"]
    for how, status in ((signal.SIGINT, 130), (signal.SIGKILL, -9)):
        known = len(stored(out))
        command = [*GAPS, *arguments, "1-1000000"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as survey:
            wait_for_results(out, known + 20)
            workers = psutil.Process(survey.pid).children()
            survey.send_signal(how)
            assert "Traceback" not in survey.communicate(timeout=PATIENCE_SECONDS)[1]
        assert survey.returncode == status
        while any(each.is_running() and each.status() != "zombie" for each in workers):
            time.sleep(0.05)
    before = stored(out)
    last = before[-1]["deal"] + 10
    assert gaps(*arguments, f"1-{last}", "--verify").lines[0]["deals"] == last
    after = stored(out)
    assert [row["deal"] for row in after] == list(range(1, last + 1))
    assert all(after[row["deal"] - 1] == row for row in before)
