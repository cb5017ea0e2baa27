"""The coach's state machine, and the process that works for it."""

from contextlib import closing

import psutil
import pytest

from gaps.coach import Coach, Work, _subprocess
from gaps.coach._engine import MAX_QUESTIONS
from gaps.coach._subprocess import BackgroundCoach
from gaps.coach._tasks import plain_position
from gaps.core import GapsError, Rules, deal
from gaps.solver import solve
from tests.support.tables import do_next_task
from tests.support.waiting import eventually

SHORT = Rules(ranks=7)


@pytest.fixture
def winnable():
    return next(p for n in range(1, 50) if solve(p := deal(n, SHORT)).verdict == "won")


def test_the_table_gets_a_simple_hint_at_once_and_a_proven_one_later(sit, winnable):
    with closing(BackgroundCoach()) as coach:
        player = sit(coach)
        # While this is held, the worker's answer cannot come in.
        with coach._changed:
            player.begin(winnable)
            held_back, first = player.about_game("advice", want="hint"), player.hint()
        assert (held_back["action"], first["improving"]) == (None, True)
        assert first["words"][1] == {"code": "hint-simple-starting"}
        assert eventually(lambda: player.hint()["words"][1] == {"code": "hint-keeps-win"})


def test_the_worker_leaves_when_nobody_plays_and_comes_back(monkeypatch, winnable):
    monkeypatch.setattr(_subprocess, "_REST_AFTER_SECONDS", 0.3)
    with closing(BackgroundCoach()) as coach:
        coach.think("game", "plan", winnable)
        worker = psutil.Process(eventually(lambda: coach._worker)._process.pid)
        assert eventually(lambda: coach.known(winnable).verdict == "won")
        eventually(lambda: not worker.is_running())
        game = eventually(lambda: coach.find_game("winnable", SHORT, 1))
        assert solve(game.start).verdict == "won"


def test_a_worker_that_cannot_start_leaves_simple_hints(monkeypatch, sit):
    monkeypatch.setattr("sys.executable", "no-such-python")
    with closing(BackgroundCoach()) as coach:
        player = sit(coach)
        player.deal(1)
        eventually(lambda: coach.state == "absent")
        assert player.hint()["words"][1] == {"code": "hint-simple-absent"}


def test_on_a_proven_line_the_next_hint_needs_no_search(winnable):
    coach = Coach(has_solver=True)
    coach.think("game", "plan", winnable)
    do_next_task(coach)
    now = winnable
    while now.status != "won":
        coach.think("game", "plan", now)
        assert not coach.has_work
        now = now.play(coach.known(now).line[0])


def test_a_new_question_stops_the_askers_last_which_then_teaches_nothing():
    coach = Coach(has_solver=True)
    coach.think("game", "plan", deal(1))
    work = Work(coach.next_task())
    assert not coach.should_stop
    coach.think("game", "plan", deal(2))
    assert coach.should_stop
    coach.finish(work.answer())
    assert coach.known(deal(1)) == ("unknown", (), False)
    assert coach.next_task()["position"] == plain_position(deal(2))


def test_a_deep_search_gives_way_to_a_quick_one():
    coach, start = Coach(has_solver=True), deal(1)
    coach.think("one", "plan", start)
    quick = coach.next_task()["seconds"]
    coach.finish({"verdict": "unknown", "line": ["JH@1.7"], "cut_short": False})
    assert coach.next_task()["seconds"] > quick
    coach.think("another", "plan", deal(2))
    assert coach.should_stop


def test_after_five_failed_workers_it_does_without():
    coach = Coach(has_solver=True)
    states = [coach.worker_has_gone(failed=True) or coach.state for _ in range(5)]
    assert states == ["starting"] * 4 + ["absent"]


def test_a_full_list_of_questions_refuses_more_until_one_is_no_longer_repeated():
    now = [0]
    coach = Coach(has_solver=True, clock=lambda: now[0])
    for number in range(1, MAX_QUESTIONS + 1):
        coach.think(str(number), "verdict", deal(number))
    with pytest.raises(GapsError, match="coach-busy"):
        coach.think("one more", "plan", deal(99))
    now[0] = 2
    for number in (1, 99):
        coach.think(str(number), "verdict", deal(number))
    asked = []
    while task := coach.next_task():
        asked.append(task["position"])
        coach.finish({"verdict": "unknown", "line": [], "cut_short": False})
    assert asked == [plain_position(deal(n)) for n in (99, 1, *range(MAX_QUESTIONS, 2, -1))]
