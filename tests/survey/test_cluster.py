"""A real Dask scheduler and two workers, on loopback."""

import json
import re
import subprocess
import sys
import time
from importlib import invalidate_caches
from pathlib import Path
from typing import NamedTuple

import pytest
from distributed import Client

from gaps.core import GapsError, Rules
from gaps.survey import _work
from tests.support.docs import all_commands
from tests.support.surveys import stored, wait_for_results
from tests.support.waiting import PATIENCE_SECONDS
from tools.harness.server import GAPS

DASK = str(Path(sys.executable).with_name("dask"))
SCHEDULER, WORKER = all_commands("dask ")
(SURVEY,) = (line for line in all_commands("gaps survey") if "--scheduler" in line)
ON_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
STUDY = ("--deal", "1-400", "--ranks", "9", "--nodes", "5000", "--json")


class Cluster(NamedTuple):
    address: str
    workers: list


@pytest.fixture
def cluster(tmp_path):
    """Started by the commands in the docs, on a free port."""
    contact, processes = tmp_path / "scheduler.json", []

    def start(line, *more):
        command = [DASK, *line.split()[1:], *ON_LOOPBACK, *more]
        processes.append(subprocess.Popen(command, stderr=subprocess.DEVNULL, cwd=tmp_path))

    try:
        start(SCHEDULER, "--port", "0", "--scheduler-file", contact)
        while not (contact.exists() and contact.read_text().strip().endswith("}")):
            assert processes[0].poll() is None
            time.sleep(0.1)
        address = json.loads(contact.read_text())["address"]
        for _ in range(2):
            start(re.sub(r"tcp://\S+", address, WORKER), "--nworkers", "1", "--no-nanny")
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=PATIENCE_SECONDS)
        yield Cluster(address, processes[1:])
    finally:
        for process in processes:
            process.kill()
            process.wait()


def without_times(path):
    return [{**row, "seconds": None} for row in stored(path)]


@pytest.mark.long
def test_a_cluster_that_loses_a_worker_gives_a_local_runs_results(
    gaps, cluster, tmp_path, monkeypatch
):
    local, remote = tmp_path / "local", tmp_path / "remote"
    assert gaps("survey", *STUDY, "--workers", 1, "--out", local).lines[0]["deals"] == 400
    command = [*GAPS, *SURVEY.split()[1:], *STUDY, "--scheduler", cluster.address, "--out", remote]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as survey:
        wait_for_results(remote, 5)
        cluster.workers[0].kill()
        assert len(stored(remote)) < 400
        assert json.loads(survey.communicate(timeout=PATIENCE_SECONDS)[0])["deals"] == 400
    assert without_times(remote) == without_times(local)

    own = ("survey", "--deal", "1-3", "--ranks", 5, "--player", "sent:choose", "--json")
    monkeypatch.syspath_prepend(here := tmp_path / "here")
    here.mkdir()
    for action, lost in (("position.moves[0] if position.moves else 'redeal'", 0), ("'resign'", 3)):
        (here / "sent.py").write_text(f"def choose(position):\n    return {action}\n")
        invalidate_caches()
        (summary,) = gaps(*own, "--scheduler", cluster.address).lines
        assert (summary["deals"], summary["lost"]) == (3, lost)

    with Client(cluster.address, set_as_default=False) as client:
        client.run(
            exec, "from gaps.survey import _work; _work.build_name = lambda: '0.0.1+old'", {}
        )
    status, _, err = gaps("survey", *STUDY, "--scheduler", cluster.address)
    assert (status, "0.0.1+old" in err, _work.build_name() in err) == (1, True, True)


def test_a_worker_of_another_version_that_joins_later_refuses_its_batch():
    with pytest.raises(GapsError, match="worker-version"):
        _work.run_batch(_work.Study(Rules(), False, 1, None, 64), [1], "0.0.1+old")


def test_without_dask_only_the_cluster_is_refused(gaps, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, err = gaps("survey", *STUDY, "--scheduler", "tcp://127.0.0.1:1")
    assert (status, "cluster" in err) == (1, True)
