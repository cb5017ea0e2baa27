"""Installs Gaps outside the checkout, as the README says."""

import json
import os
import shlex
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.support.docs import ROOT, all_commands
from tools.harness.server import Client, Server

pytestmark = pytest.mark.install

TOOLS = Path(sys.executable).parent


def run(*command, **options):
    ended = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


@pytest.fixture
def user(tmp_path, monkeypatch):
    """A home folder with a Greek name, and a locale that knows only ASCII."""
    folder = tmp_path / "Χρήστης Α"
    folder.mkdir()
    for name in ("UV_TOOL_DIR", "PIPX_HOME", "PIPX_MAN_DIR", "GAPS_HOME"):
        monkeypatch.setenv(name, str(folder / name))
    for name in ("UV_TOOL_BIN_DIR", "PIPX_BIN_DIR"):
        monkeypatch.setenv(name, str(folder / "bin"))
    monkeypatch.setenv("UV_PYTHON", sys.executable)
    monkeypatch.setenv("UV_NATIVE_TLS", "1")
    monkeypatch.setenv("PATH", f"{TOOLS}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.chdir(folder)
    return folder


def test_the_wheel_serves_plays_and_solves_in_both_languages(user):
    run("uv", "build", "--wheel", "--out-dir", user, ROOT)
    (wheel,) = user.glob("*.whl")
    run("uv", "tool", "install", wheel)
    gaps = user / "bin/gaps"
    assert "Κινήσεις: 1" in run(gaps, "play", "--deal", "1", "--lang", "el", input="Jκο")
    solved = run(gaps, "solve", "--deal", "1", "--ranks", "6", "--json")
    assert json.loads(solved)["verdict"] == "won"
    with (
        Server(user / "GAPS_HOME", command=[gaps]) as server,
        closing(Client(server.address)) as client,
    ):
        assert client.ask("open")["view"]["cursor"] == 1
        assert "view" in client.ask("new", start={"by": "pick", "name": "daily"})
        assert "view" in client.ask("new", start={"by": "pick", "name": "puzzle"})
        static = ROOT / "src/gaps/page"
        for file in filter(Path.is_file, static.rglob("*")):
            with urlopen(server.url(f"/static/{file.relative_to(static).as_posix()}")) as reply:
                assert reply.read() == file.read_bytes()


@pytest.mark.parametrize("line", all_commands("pip ", "pipx ", "uv "))
def test_each_install_command_in_the_docs(user, line):
    command = shlex.split(line.replace("URL", ROOT.as_uri()))
    if command[0] == "pip":
        # Unlike the others, pip would spend a minute on the dependencies.
        command += ["--no-deps", "--ignore-installed", "--prefix", user]
    run(*command, cwd=ROOT)
    assert run(user / "bin/gaps", "--lang", "en", "show", "--deal", "1").startswith("QD 7D 7C")
