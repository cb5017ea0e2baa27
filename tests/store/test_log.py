"""The cause of a failure survives, in a small file that only its owner can read."""

import logging

import pytest

from gaps.cli._wiring import open_service
from gaps.coach._subprocess import BackgroundCoach
from gaps.core import deal
from gaps.store import logging_to
from tests.support.waiting import eventually


def logged(home):
    path = home / "gaps.log"
    return path.read_text() if path.exists() else ""


def test_a_crash_is_logged_and_a_sound_run_is_not(home):
    with open_service() as service:
        service.handle({"do": "statistics"})
    assert not (home / "gaps.log").exists()
    with pytest.raises(ZeroDivisionError), open_service():
        raise ZeroDivisionError("the cause")
    assert "ZeroDivisionError: the cause" in logged(home)


def test_the_log_stays_small_and_private(home):
    with logging_to(home):
        for _ in range(100):
            logging.getLogger("gaps.test").warning("x" * 10_000)
    files = {path.name: path.stat() for path in home.iterdir()}
    assert files.keys() == {"gaps.log", "gaps.log.1"}
    assert all(each.st_size <= 200_000 and each.st_mode & 0o777 == 0o600 for each in files.values())


def test_what_a_dying_worker_prints_is_logged(home, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "no number")  # Python refuses to start with this.
    with logging_to(home):
        coach = BackgroundCoach()
        coach.think("test", "plan", deal(1))
        eventually(lambda: coach.state == "absent")
        eventually(lambda: "PYTHONHASHSEED" in logged(home))
    assert "worker died" in logged(home)
