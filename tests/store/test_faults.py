import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from threading import Thread

import pytest

from gaps.core import GapsError
from gaps.formats import read_game
from gaps.store import SqliteStore, _files, data_folder
from tests.support.docs import ROOT
from tools.harness.crashes import crash_trial
from tools.harness.long_games import long_export
from tools.harness.server import GAPS_WITHOUT_SOLVER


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


@pytest.mark.skipif(os.name != "posix", reason="reads POSIX modes")
def test_only_their_owner_can_read_the_games(sit, home, tmp_path):
    sit().deal(1)
    home.chmod(0o755)
    (home / "gaps.sqlite3").chmod(0o644)
    sit().deal(1)
    assert [path.stat().st_mode & 0o777 for path in (home, *home.iterdir())] == [0o700, 0o600]
    tmp_path.chmod(0o755)
    sit(folder=tmp_path).deal(1)
    assert tmp_path.stat().st_mode & 0o777 == 0o755, "a folder with other things is left alone"


def test_a_file_of_games_is_never_written_over(player, home, gaps):
    player.deal(1)
    before = (home / "gaps.sqlite3").read_bytes()
    for flag in ("--export", "--csv"):
        status, _, err = gaps("stats", flag, home / "../home/gaps.sqlite3")
        assert (status, "games" in err) == (2, True)
    assert (home / "gaps.sqlite3").read_bytes() == before


@pytest.mark.skipif(sys.platform != "linux", reason="limits memory as Linux does")
def test_a_small_import_needs_little_memory(player, gaps, tmp_path, monkeypatch):
    player.deal(1)
    player.play("JH@1.7")
    gaps("stats", "--export", tmp_path / "games.jsonl")
    monkeypatch.setenv("GAPS_HOME", str(tmp_path / "elsewhere"))
    capped = ["sh", "-c", 'ulimit -v 250000; exec "$@"', "sh", *GAPS_WITHOUT_SOLVER]
    ended = subprocess.run(
        [*capped, "stats", "--import", tmp_path / "games.jsonl"], capture_output=True
    )
    assert (ended.returncode, ended.stderr) == (0, b"1 game was added or updated.\n")


def test_on_a_mac_games_move_once_when_the_usual_folder_changes(tmp_path, monkeypatch):
    monkeypatch.delenv("GAPS_HOME")
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "xdg")
    assert data_folder() == tmp_path / "xdg"
    (apples := tmp_path / "Library/Application Support/gaps").mkdir(parents=True)
    (apples / "gaps.sqlite3").touch()
    assert (data_folder() / "gaps.sqlite3").exists() and not any(apples.iterdir())


@pytest.mark.skipif(os.name != "posix", reason="limits the size of files as POSIX does")
@pytest.mark.parametrize("blocks", [8, 150, 400])
@pytest.mark.parametrize("had", [0, 20])
def test_an_import_past_a_limit_on_file_size_is_refused_whole(sit, gaps, tmp_path, had, blocks):
    player = sit()
    player.must("import", text=long_export(had, 0)[0])
    before = player.exported(), player.must("statistics")
    (tmp_path / "more.jsonl").write_text(long_export(150, 0)[0])
    capped = [
        "sh",
        "-c",
        f'trap "" XFSZ; ulimit -f {blocks}; exec "$@"',
        "sh",
        *GAPS_WITHOUT_SOLVER,
    ]
    ended = subprocess.run(
        [*capped, "stats", "--import", tmp_path / "more.jsonl"], capture_output=True
    )
    assert (ended.returncode > 0, b"none was added" in ended.stderr) == (True, True)
    again = sit()
    assert (again.exported(), again.must("statistics")) == before


def test_a_terminal_that_cannot_save_prints_the_game_as_it_ends(gaps, home):
    home.touch()
    status, out, err = gaps("play", "--plain", "--deal", 1, stdin=b"JH QH")
    assert (status, "not being saved" in out) == (0, True)
    assert read_game(err[err.index("gaps-record") :]).cursor == 2


@pytest.mark.parametrize("release", ["release-1", "release-2"])
def test_a_read_only_database_of_any_version_still_shows_its_games(sit, home, monkeypatch, release):
    home.mkdir()
    shutil.copy(ROOT / f"tests/fixtures/{release}/gaps.sqlite3", home)
    # File modes do not bind root, so the file is opened as a read-only one would be.
    connect = _files.connect
    monkeypatch.setattr(
        _files,
        "connect",
        lambda at, uri=False: (
            connect(f"{at.as_uri()}?mode=ro", True)
            if at == home / "gaps.sqlite3"
            else connect(at, uri)
        ),
    )
    player = sit()
    player.must("open")
    reply = player.play(player.position.moves[0])
    assert (codes(reply), reply["is_saved"]) == (["not-saving"], False)
    assert player.must("export")["export"]["count"] >= 5
    assert player.tally()["won"]


def test_a_folder_that_cannot_be_made_does_not_stop_play(sit, tmp_path):
    (tmp_path / "file").touch()
    player = sit(folder=tmp_path / "file/games")
    assert "not-saving" in codes(player.deal(1))
    player.play("JH@1.7")


@pytest.mark.parametrize("kept_bytes", [0, 100, 4096])
def test_a_damaged_database_is_set_aside_whole(sit, home, kept_bytes):
    first = sit()
    first.deal(1)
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
    player.deal(1)
    player.play("JH@1.7")
    shutil.rmtree(home)
    player.play("QH@1.8")
    assert sit().must("open")["view"] == player.view


def test_one_damaged_game_does_not_block_the_table(sit, home):
    sit().deal(1)
    with closing(sqlite3.connect(home / "gaps.sqlite3")) as db, db:
        db.execute("UPDATE games SET layout = 'noise'")
    assert sit().must("open")["remark"] == {"code": "game-damaged"}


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


def test_outside_the_tests_every_write_waits_for_the_disk(home, monkeypatch):
    monkeypatch.undo()
    with closing(SqliteStore(home)) as store:
        assert store._db.execute("PRAGMA synchronous").fetchone() == (3,)  # That is EXTRA.
