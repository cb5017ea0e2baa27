"""In each thing that a player does, the first storage call fails, then the second, and so on.

Afterwards every game, total and streak must be as if nothing had failed. Without `--every-failure`,
a seeded sample of the calls is tried.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from functools import cache
from itertools import count
from random import Random

import pytest

from gaps.service import Service
from gaps.store import SqliteStore, _files
from gaps.terminal._client import Client, RefusedError
from tests.support.docs import ROOT
from tests.support.positions import greedy_game
from tests.support.tables import IdleCoach, Player

OLD = ROOT / "tests/fixtures/release-2"
THEN = json.loads((OLD / "reported.json").read_text())
SAMPLE = 12


def new(**start):
    return lambda client: client.ask({"do": "new", "start": start})


def ask(do, **fields):
    return lambda client: client.ask({"do": do, **fields})


def take(*steps):
    return lambda client: client.take(*steps)


def move(client):
    client.take(str(client.position.moves[0]))


def finish_the_day(client):
    played = greedy_game(int(json.loads(client.view["backup"])["seed"])).actions
    client.take(*map(str, played[client.view["cursor"] :]))


CURRENT = ask("open", game=THEN["current"])
DOINGS = {
    "upgrade": [CURRENT, move],
    "move": [CURRENT, move, move],
    "undo and move": [CURRENT, take("undo"), move, take("undo", "redo")],
    "restart": [CURRENT, move, take("seek 0"), move],
    "new game": [new(by="deal", number="77", rules="gaps"), move],
    "redeal": [CURRENT, take("redeal"), move],
    "give up": [CURRENT, take("resign")],
    "win the day": [ask("open", game="DAY"), finish_the_day],
    "puzzle": [new(by="pick", name="puzzle-9", rules="gaps"), move, CURRENT, move],
    "hint": [CURRENT, lambda client: client.advice("hint"), move],
    "branch": [CURRENT, ask("study", game=THEN["current"], is_agreed=True, branch="redeal"), move],
    "settings": [CURRENT, ask("settings", changes={"felt": "red"}), move],
    "import": [
        CURRENT,
        ask("import", text=(OLD.with_name("release-1") / "games.jsonl").read_text()),
    ],
    "delete": [CURRENT, move, ask("delete", game="DAY")],
    "look around": [CURRENT, ask("statistics"), ask("progress"), ask("games"), ask("export")],
}


class Disk:
    """Counts the calls on SQLite's connections, and fails those that it is told to."""

    def __init__(self, failing=range(0)):
        self.calls, self.failing = 0, failing
        disk = self

        class Connection(sqlite3.Connection):
            def execute(self, *query):
                disk.call()
                return super().execute(*query)

            def executemany(self, *query):
                disk.call()
                return super().executemany(*query)

            def __exit__(self, *error):
                try:
                    if error[0] is None:
                        disk.call()
                except sqlite3.Error:
                    self.rollback()
                    raise
                return super().__exit__(*error)

        self.connect = lambda at, uri=False: sqlite3.connect(
            at, isolation_level=None, uri=uri, factory=Connection
        )

    def call(self):
        self.calls += 1
        if self.calls in self.failing:
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = sqlite3.SQLITE_IOERR
            raise error


@cache
def unfinished_day():
    games = map(json.loads, (OLD / "games.jsonl").read_text().splitlines()[1:])
    return next(each["id"] for each in games if each["origin"] == "daily" and not each["result"])


class DayClient(Client):
    def ask(self, request):
        return super().ask(
            {**request, "game": unfinished_day()} if request.get("game") == "DAY" else request
        )


def outcome(name, start, folder, disk, monkeypatch):
    """What a program finds on the disk after the player has done it, trying again when refused."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(start, folder)
    with monkeypatch.context() as patch:
        patch.setattr(_files, "connect", disk.connect)
        with closing(SqliteStore(folder)) as store:
            client = DayClient(Service(store, IdleCoach(), count(THEN["now"]).__next__))
            for act in DOINGS[name]:
                try:
                    act(client)
                except RefusedError:
                    disk.failing = range(0)
                    act(client)
            disk.failing, calls = range(0), disk.calls
            assert client.unsaved_records() == []
            assert "database-damaged" not in str(client.notices)
    with closing(SqliteStore(folder)) as store:
        player = Player(store)
        player.now = THEN["now"]
        keys = ("name", "layout", "actions", "cursor", "branches", "used_coach", "counted")
        games = sorted(
            repr([g[key] for key in keys]) for g in player.exported().values() if g["started"]
        )
        tallies = [
            {**each, "best_seconds": 0, "average_seconds": 0}
            for each in player.must("statistics")["statistics"]
        ]
        return calls, (games, tallies, player.progress(), player.must("settings")["settings"])


@pytest.mark.parametrize("name", DOINGS)
def test_nothing_is_lost_whichever_call_fails(
    name, tmp_path, monkeypatch, request, record_property
):
    start = tmp_path / "start"
    start.mkdir()
    shutil.copy(OLD / "gaps.sqlite3", start)
    if name != "upgrade":
        with closing(SqliteStore(start)) as store:
            Player(store).must("statistics")
    calls, expected = outcome(name, start, tmp_path / "run", Disk(), monkeypatch)
    failures = [range(first, end) for first in range(1, calls + 1) for end in (first + 1, 10**9)]
    if not request.config.getoption("--every-failure"):
        failures = Random(name).sample(failures, SAMPLE)
    for failing in failures:
        assert outcome(name, start, tmp_path / "run", Disk(failing), monkeypatch)[1] == expected, (
            failing
        )
    record_property("failures", len(failures))
