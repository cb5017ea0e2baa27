import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from threading import Thread

import pytest

from benchmarks._server import GAPS_WITHOUT_SOLVER, Client, Server
from benchmarks.crashes import crash_trial
from gaps.core import GapsError
from gaps.store import _database, data_folder
from tests.support.positions import greedy_game
from tests.support.waiting import PATIENCE_SECONDS


def codes(reply):
    return [notice["code"] for notice in reply["notices"]]


def test_kill_9_loses_no_confirmed_action(home):
    assert crash_trial(home, kills=4, seed=2) > 0


def test_closing_waits_for_a_request_and_refuses_the_next(player):
    """A connection that is closed under another thread crashes the interpreter."""
    closer = Thread(target=player.store.close)
    with player.store.transaction(writes=True):
        closer.start()
        closer.join(0.2)
        assert closer.is_alive()
        player.store.write_value("setting/theme", '"dark"')
    closer.join()
    assert player.ask("open")["error"] == {"code": "closing"}


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_saves_what_a_blocked_folder_had_held_back_in_one_file(sit, home, name, request):
    # Under nohup, the server would inherit that SIGHUP is ignored.
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, before))
    home.touch()
    with (
        Server(home, command=GAPS_WITHOUT_SOLVER) as server,
        closing(Client(server.address)) as client,
    ):
        reply = client.play(client.ask("new", deal="1")["view"], "JH@1.7")
        home.unlink()
        server.process.send_signal(getattr(signal, name))
        assert "Traceback" not in server.process.communicate(timeout=PATIENCE_SECONDS)[1]
    assert codes(reply) == ["not-saving"]
    assert [path.name for path in home.iterdir()] == ["gaps.sqlite3"]
    assert sit().must("open")["view"] == reply["view"]


def test_a_file_of_games_is_never_written_over(player, home, gaps):
    player.must("new", deal="1")
    before = (home / "gaps.sqlite3").read_bytes()
    for flag in ("--export", "--csv"):
        status, _, err = gaps("stats", flag, home / "../home/gaps.sqlite3")
        assert (status, "holds your saved games" in err) == (2, True)
    assert (home / "gaps.sqlite3").read_bytes() == before


@pytest.mark.skipif(sys.platform != "linux", reason="limits memory as Linux does")
def test_a_small_import_needs_little_memory(player, gaps, tmp_path, monkeypatch):
    player.must("new", deal="1")
    gaps("stats", "--export", tmp_path / "games.jsonl")
    monkeypatch.setenv("GAPS_HOME", str(tmp_path / "elsewhere"))
    capped = ["sh", "-c", 'ulimit -v 250000; exec "$@"', "sh", *GAPS_WITHOUT_SOLVER]
    ended = subprocess.run(
        [*capped, "stats", "--import", tmp_path / "games.jsonl"], capture_output=True
    )
    assert (ended.returncode, ended.stderr) == (0, b"1 game was added or updated.\n")


def test_on_a_mac_games_stay_in_view_when_the_usual_folder_changes(tmp_path, monkeypatch):
    monkeypatch.delenv("GAPS_HOME")
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "xdg")
    assert data_folder() == tmp_path / "xdg"
    (apples := tmp_path / "Library/Application Support/gaps").mkdir(parents=True)
    (apples / "gaps.sqlite3").touch()
    assert data_folder() == apples


def test_a_full_disk_is_told_play_goes_on_and_saving_resumes(sit, monkeypatch):
    player, game = sit(), greedy_game(3)
    player.must("new", deal="3")
    # SQLite now answers any growth as it does a full disk.
    player.store._db.execute("VACUUM")
    player.store._db.execute("PRAGMA max_page_count = 1")
    for step, action in enumerate(game.actions):
        reply = player.act("play", action=str(action), id=f"{step:060}")
        assert "error" not in reply
    assert (codes(reply), player.status, player.tally()["won"]) == (["not-saving"], "won", 1)
    monkeypatch.setattr(player.store, "_next_retry", 0)
    assert codes(player.act("undo")) == []
    again = sit()
    assert again.must("open")["view"] == player.view
    assert again.tally() == player.tally()


def test_a_read_only_database_still_shows_its_games(sit, monkeypatch):
    first = sit()
    first.must("new", deal="1")
    first.play("JH@1.7")

    # File modes do not bind root, so the file is opened as a read-only one would be.
    def open_read_only(path):
        return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, isolation_level=None)

    monkeypatch.setattr(_database, "open_file", open_read_only)
    player = sit()
    assert player.must("open")["view"] == first.view
    assert codes(player.act("play", action="QH@1.8")) == ["not-saving"]
    assert (player.view["cursor"], first.must("open")["view"]["cursor"]) == (2, 1)


def test_a_folder_that_cannot_be_made_does_not_stop_play(sit, tmp_path):
    (tmp_path / "file").touch()
    player = sit(folder=tmp_path / "file/games")
    assert codes(player.must("new", deal="1")) == ["not-saving"]
    player.play("JH@1.7")


@pytest.mark.parametrize("kept_bytes", [0, 100, 4096])
def test_a_damaged_database_is_set_aside_whole(sit, home, kept_bytes):
    first = sit()
    first.must("new", deal="1")
    first.store.close()
    path = home / "gaps.sqlite3"
    whole = path.read_bytes()
    damaged = whole[:kept_bytes] + b"\xa5" * (len(whole) - kept_bytes)
    path.write_bytes(damaged)
    player = sit()
    assert codes(player.must("open")) == ["database-damaged"]
    (aside,) = home.glob("gaps-damaged-*.sqlite3")
    assert aside.read_bytes() == damaged
    assert sit().must("open")["view"] == player.view


def test_the_game_in_play_outlives_the_loss_of_its_file(sit, home):
    player = sit()
    player.must("new", deal="1")
    player.play("JH@1.7")
    shutil.rmtree(home)
    player.play("QH@1.8")
    assert sit().must("open")["view"] == player.view


def test_one_damaged_game_does_not_block_the_table(sit, home):
    sit().must("new", deal="1")
    with closing(sqlite3.connect(home / "gaps.sqlite3")) as db, db:
        db.execute("UPDATE games SET layout = 'noise'")
    assert sit().must("open")["note"] == {"code": "game-damaged"}


def test_a_newer_database_is_refused_untouched(sit, home, gaps):
    home.mkdir()
    path = home / "gaps.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript("CREATE TABLE future (x); PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(GapsError, match="database-newer"):
        sit()
    status, _, err = gaps("stats")
    assert (status, "newer Gaps" in err) == (1, True)
    assert (list(home.iterdir()), path.read_bytes()) == ([path], before)
