"""The app's benchmarks, in small versions, and the parts that their figures rest on."""

import json
from types import SimpleNamespace

import pytest

from benchmarks import app, app_crashes
from tools.harness.static_host import files_of

GAME = "a" * 32
CONFIRMED = {(GAME, 1): "5H@1.4", (GAME, 2): "redeal"}


def stored(cursor, actions):
    return {f"game/{GAME}": json.dumps({"cursor": cursor}), f"actions/{GAME}/0": actions}


@pytest.mark.long
def test_killing_the_browser_loses_no_confirmed_action(site, tmp_path):
    assert app_crashes.crash_trial(files_of(site), tmp_path, kills=3, seed=2) >= 3


@pytest.mark.parametrize(
    ("texts", "complaint"),
    [
        ({}, "lost action 1"),
        (stored(1, "5H@1.4"), "lost action 2"),
        (stored(2, "6H@1.4 redeal"), "lost action 1"),
        (stored(1, "5H@1.4 redeal"), "half saved"),
    ],
)
def test_the_crash_trial_notices_a_loss(texts, complaint):
    app_crashes.check(stored(3, "5H@1.4 redeal 2C@1.1"), CONFIRMED)
    with pytest.raises(AssertionError, match=complaint):
        app_crashes.check(texts, CONFIRMED)


def test_requests_share_one_slow_line(monkeypatch):
    waits, arrived = [], []
    # The clock stands still, so both requests come at the same moment.
    clock = SimpleNamespace(monotonic=lambda: 0, sleep=waits.append)
    monkeypatch.setattr(app, "time", clock)
    line, reply = app.SlowLine(), bytes(range(250)) * 5000
    for seconds in (1, 2):
        line("file", reply, arrived.append)
        assert waits[-1] == pytest.approx(seconds)
    assert b"".join(arrived) == reply * 2
