"""The one command that measures every figure."""

import re

import pytest

from benchmarks import figures
from benchmarks.figures import MEASUREMENTS, Measurement
from gaps.coach._run_values import VALUES_FILE
from tests.support.docs import ROOT, commands
from tools.coach_values import _print_chances

PAGES = ("benchmarks", "coach", "deals", "own-player", "results", "solver")
GIVE_NO_FIGURE = (
    "python -m benchmarks.figures",
    "python -m tools.deal_lists make",
    "python -m tools.deal_lists kinds",
    "python -m tools.people_values",
    "python -m tools.solver_train",
)
SMALL = "--deal 1-3 --ranks 5 --player mine:choose"


def test_its_measurements_are_the_commands_in_the_docs():
    shown = {line for name in PAGES for line in commands(ROOT / "docs" / f"{name}.md")}
    shown = {line for line in shown if not line.startswith(GIVE_NO_FIGURE)}
    # The docs show the commands for 8 ranks only.
    like_those = [name for name in MEASUREMENTS if name.startswith("ranks-") and "-8-" not in name]
    assert {
        measurement.command for name, measurement in MEASUREMENTS.items() if name not in like_those
    } == shown


def test_the_coachs_table_of_chances_is_of_the_shipped_values(capsys):
    _print_chances(VALUES_FILE)
    rows = re.sub("[()%]", "", capsys.readouterr().out).strip().splitlines()[1:]
    assert "\n".join(f"| {row} |" for row in rows) in (ROOT / "docs/coach.md").read_text("utf-8")


def test_it_goes_on_past_a_failure_and_repeats_only_that(monkeypatch, tmp_path, capsys):
    measurements = {"bad": Measurement("gaps show --deal 0"), "good": figures._survey(SMALL)}
    monkeypatch.setattr(figures, "MEASUREMENTS", measurements)
    with pytest.raises(SystemExit, match=r"Not measured: bad$"):
        figures.main([str(tmp_path)])
    assert (tmp_path / "good.txt").read_text("utf-8").startswith(f"$ gaps survey {SMALL}\n")
    assert "A deal number is" in (tmp_path / "bad.log").read_text("utf-8")
    assert (tmp_path / "good.db").exists()

    measurements["bad"] = Measurement("gaps show --deal 1")
    capsys.readouterr()
    figures.main([str(tmp_path)])
    assert [line.split(":")[0] for line in capsys.readouterr().out.splitlines()] == ["bad"]
    figures.main([str(tmp_path), "--list"])
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("part", ["get_host_cpu_name", "build_name"])
def test_a_folder_never_mixes_machines_or_builds(monkeypatch, tmp_path, part):
    monkeypatch.setattr(figures, "MEASUREMENTS", {"done": Measurement("gaps rules")})
    (tmp_path / "done.txt").touch()
    figures.main([str(tmp_path)])
    monkeypatch.setattr(figures, part, lambda: "another")
    with pytest.raises(SystemExit, match="Choose another folder"):
        figures.main([str(tmp_path)])


def test_measurements_are_chosen_by_name(tmp_path, capsys):
    figures.main([str(tmp_path), "survey-*", "level", "--list"])
    names = [line.split()[0] for line in capsys.readouterr().out.splitlines()]
    assert names == ["survey-memory", "survey-speed", "level"]
    with pytest.raises(SystemExit):
        figures.main([str(tmp_path), "levle"])
    assert "no measurement is called levle" in capsys.readouterr().err
