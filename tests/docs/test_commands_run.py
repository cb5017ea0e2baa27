"""Runs every command in the docs, the long ones in a small version."""

import re
import runpy
import shlex
import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec

import pytest

from tests.support.docs import PAGES, ROOT, all_commands, blocks, commands
from tests.support.surveys import one_thread
from tools.harness.server import Client, Server

SERVING = ("gaps web", "scripts/play")
SCRIPTS = ("python -m benchmarks.", "python -m tools.")
RUN_ELSEWHERE = {
    "tests/survey/test_cluster.py": ("dask ",),
    "tests/solver/test_brute_force.py": (
        "python -m benchmarks.solver_table",
        "python -m benchmarks.solver_soundness ",
    ),
    "tests/docs/test_figures.py": ("python -m benchmarks.figures ",),
    "tests/solver/test_benchmarks.py": ("python -m tools.solver_train ",),
    "tests/pictures/test_reading.py": ("python -m benchmarks.pictures ",),
    "tests/install/": ("pip ", "pipx ", "uv "),
    "tests/i18n/": ("scripts/messages",),
    "test_the_site_script": ("scripts/site",),
    "whoever runs this test": ("scripts/test", ".ci/run"),
}
ELSEWHERE = tuple(start for each in RUN_ELSEWHERE.values() for start in each)
LONG = (
    *(f"benchmarks.{name}" for name in ("app", "frames", "level", "scale", "study")),
    *("benchmarks.solver_wasm", "benchmarks.survey_cost", "tools.deal_lists"),
)
SMALL_RUNS = {
    "advice": "--positions 2 --seconds 0.1",
    "app": "--runs 1 --games 20 --moves 2",
    "coach": "--deals 1 --seconds 0.02",
    "coach_values": "--samples 2 --nodes 1000 --out {folder}/values.json",
    "crashes": "--kills 1",
    "deal_lists": "--most 2",
    "frames": "--runs 1",
    "level": "--games 12 --careers 1",
    "load": "--clients 3 --seconds 0.5 --pause 0.01",
    "people_values": "--samples 3 --out {folder}/values.json",
    "reading": "--part 0.002",
    "scale": "--games 20 --actions 40 --runs 1",
    "solver": "--deals 2 --seconds 0.05",
    "solver_analysis": "--deals 1 --seconds 0.01",
    "solver_wasm": "--deals 1 --nodes 1000",
    "startup": "--runs 1",
    "strategy": "--deals 3",
    "study": "--deals 1",
    "survey_cost": "--deals 2",
    "tips": "--deals 3",
    "waiting": "--deals 1",
}


def test_no_command_in_the_docs_is_left_unrun():
    assert all_commands("") == all_commands("gaps ", *SCRIPTS, *SERVING, *ELSEWHERE)


def made_small(command):
    command = re.sub(r"--deal (\d+)-\d+", r"--deal \1-\1", command)
    if re.match("gaps (solve|hint|analyse|review|autoplay|survey)", command) and not re.search(
        "--nodes|--verify", command
    ):
        command += " --seconds 0.05"
    return re.sub(r"--nodes \d+", "--nodes 1000", command)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if "\ngaps " in "\n".join(["", *commands(page)])],
    ids=lambda p: p.name,
)
def test_gaps_commands(page, gaps, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Worker processes have their own tests, and take seconds to start.
    monkeypatch.setattr("gaps.survey._local.local_workers", one_thread)
    monkeypatch.setattr("sys.path", [*sys.path])
    for code in blocks(page, "python"):
        (tmp_path / code.split()[1]).write_text(code, encoding="utf-8")
    for line in commands(page):
        if line.startswith("gaps ") and not line.startswith(SERVING) and "--scheduler" not in line:
            command, _, file = line.partition(" > ")
            status, out, err = gaps(*shlex.split(made_small(command))[1:])
            assert status == 0, (line, err)
            if file:
                (tmp_path / file).write_text(out, encoding="utf-8")


@pytest.mark.parametrize("line", all_commands(*SERVING))
def test_serving_commands(line, home):
    program, *arguments = shlex.split(line)
    command = [ROOT / program] if "/" in program else [sys.executable, "-m", program]
    with (
        Server(home, command=command, more=arguments[1:]) as server,
        closing(Client(server.address)) as client,
    ):
        assert "view" in client.ask("open")


@pytest.mark.parametrize(
    "line",
    [
        pytest.param(line, marks=[pytest.mark.long] if line.split()[2] in LONG else [])
        for line in all_commands(*SCRIPTS)
        if not line.startswith(ELSEWHERE)
    ],
)
def test_benchmarks_and_tools(line, tmp_path, monkeypatch):
    # Solvitaire is not installed, so tests/solver/test_benchmarks.py gives it a stand-in.
    line = line.replace(" --solvitaire solvitaire", "").replace("--plot ", f"--plot {tmp_path}/")
    _, _, module, *arguments = shlex.split(line)
    small = SMALL_RUNS[module.partition(".")[2]].format(folder=tmp_path)
    arguments += small.split()
    if module in LONG:
        # These start browsers or compile kernels of their own, so each gets a fresh process.
        subprocess.run([sys.executable, "-m", module, *arguments], cwd=ROOT, check=True)
    else:
        # In this process the solver is loaded already, which saves seconds for each.
        monkeypatch.chdir(ROOT)
        monkeypatch.setattr("sys.argv", [module, *arguments])
        runpy.run_path(find_spec(module).origin, run_name="__main__")


def test_the_site_script(site, tmp_path):
    listed = (site / "files.txt").read_text(encoding="utf-8").split()
    assert "index.html" in listed
    assert all((site / name).stat().st_size for name in listed)

    (letters := tmp_path / "letters").mkdir()
    (letters / "index.html").write_text("Dear Maria")
    refused = subprocess.run([ROOT / "scripts/site", letters], capture_output=True, text=True)
    assert (refused.returncode, "holds other files" in refused.stderr) == (1, True)
    assert [path.read_text() for path in letters.iterdir()] == ["Dear Maria"]
