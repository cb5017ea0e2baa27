import fcntl
import io
import json
import os
import signal
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from gaps.cli._main import run
from gaps.i18n import set_language
from gaps.store import SqliteStore
from tests.support.docs import ROOT
from tests.support.tables import Player

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A shell ignores Ctrl-C for a job in the background, and programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Tests that want Greek ask for it.
os.environ["LANGUAGE"] = "en"


ON_REQUEST = {
    "shared": "the ../shared folder",
    "install": "a package index",
    "browsers": "Firefox and WebKitGTK",
    "long": "several minutes more",
}


def pytest_addoption(parser):
    parser.addoption("--every-failure", action="store_true", help="fail every storage call in turn")
    for name, needs in ON_REQUEST.items():
        parser.addoption(f"--{name}", action="store_true", help=f"also run tests that need {needs}")
    parser.addoption(
        "--every-fault", action="store_true", help="fail each of the app's storage calls"
    )


def pytest_collection_modifyitems(config, items):
    for name, needs in ON_REQUEST.items():
        for item in items:
            if item.get_closest_marker(name) and not config.getoption(f"--{name}"):
                item.add_marker(pytest.mark.skip(reason=f"needs --{name} and {needs}"))


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The folder of the static app, built once for all the workers of a run."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "my app"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            subprocess.run([ROOT / "scripts/site", folder.name], cwd=folder.parent, check=True)
    return folder


@pytest.fixture
def shared():
    return Path(__file__).parents[2] / "shared"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own games."""
    monkeypatch.setenv("GAPS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Syncing guards only against a power cut, and took most of the time of storage tests."""
    monkeypatch.setattr("gaps.store._files._SYNCHRONOUS", "OFF")


@pytest.fixture
def sit(home):
    """Sits a player down at a table of their own, as a program start does."""
    players = []

    def sit_down(coach=None, folder=home):
        players.append(Player(SqliteStore(folder), coach))
        return players[-1]

    yield sit_down
    for player in players:
        player.store.close()


@pytest.fixture
def player(sit):
    return sit()


@pytest.fixture
def gaps(capsys, monkeypatch):
    """Runs the command in this process. Returns its status, output and errors."""

    def run_command(*arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8"))
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run_command


@pytest.fixture(autouse=True)
def english():
    set_language("en")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]
