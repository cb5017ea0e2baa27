"""The coach's worker, its agenda and its memory."""

import time
from contextlib import closing
from datetime import date

import psutil
import pytest

from gaps.coach import _service
from gaps.coach._agenda import MAX_QUESTIONS, Agenda, Question
from gaps.coach._memory import Memory
from gaps.coach._service import BackgroundCoach
from gaps.coach._tasks import Finding, Search
from gaps.coach._worker import search
from gaps.core import GapsError, Rules, deal
from gaps.solver import solve

SHORT = Rules(ranks=7)


def eventually(ask):
    deadline = time.monotonic() + 90
    while not (answer := ask()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return answer


@pytest.fixture
def winnable():
    return next(p for n in range(1, 50) if solve(p := deal(n, SHORT)).verdict == "won")


def test_the_table_gets_a_simple_hint_at_once_and_a_proven_one_later(sit, winnable):
    with closing(BackgroundCoach()) as coach:
        player = sit(coach)
        # While this is held, the worker's answer cannot come in.
        with coach._changed:
            player.begin(winnable)
            first = player.about_game("hint")
        assert (first["simple"], first["improving"], first["proven"]) == (True, True, False)
        assert first["words"][1] == {"code": "hint-simple-starting"}
        assert eventually(lambda: player.about_game("hint")["proven"])


def test_the_worker_leaves_when_nobody_plays_and_comes_back(monkeypatch, winnable):
    monkeypatch.setattr(_service, "_REST_AFTER_SECONDS", 0.3)
    with closing(BackgroundCoach()) as coach:
        coach.think("game", winnable)
        worker = psutil.Process(eventually(lambda: coach._worker)._process.pid)
        assert eventually(lambda: coach.known(winnable)).verdict == "won"
        eventually(lambda: not worker.is_running())
        game = eventually(lambda: coach.pick("hard", SHORT, date(2027, 1, 1)))
        assert solve(game.start).verdict == "won"


def test_a_worker_that_cannot_start_leaves_simple_hints(monkeypatch, sit):
    monkeypatch.setattr("sys.executable", "no-such-python")
    with closing(BackgroundCoach()) as coach:
        player = sit(coach)
        player.must("new", deal="1")
        eventually(lambda: coach.state == "absent")
        assert player.about_game("hint")["words"][1] == {"code": "hint-simple-absent"}


def test_on_a_proven_line_the_next_hint_needs_no_search(winnable):
    memory, task = Memory(), Search(winnable, 5, False)
    memory.learn(task, search(task, lambda: False))
    now = winnable
    while now.status != "won":
        assert memory.next_search(now, verdict_only=False) is None
        now = now.play(memory.recall(now).line[0])


def test_a_search_that_was_cut_short_teaches_nothing():
    memory, start = Memory(), deal(1)
    memory.learn(Search(start, 1, False), Finding("unknown", start.moves[:1], [start.cells], True))
    assert memory.recall(start) is None


def test_a_new_question_makes_the_askers_last_one_stale():
    agenda = Agenda(Memory())
    agenda.ask("game", Question(deal(1), False))
    (old,) = agenda.tasks()
    agenda.ask("game", Question(deal(2), False))
    assert [task.position for task in agenda.tasks()] == [deal(2)]
    assert not agenda.is_worth_finishing(old)


@pytest.fixture
def full_agenda(monkeypatch):
    monkeypatch.setattr("gaps.coach._agenda.monotonic", lambda: 0)
    agenda = Agenda(Memory())
    for number in range(1, MAX_QUESTIONS + 1):
        agenda.ask(number, Question(deal(number), False))
    return agenda


def test_a_full_agenda_refuses_more(full_agenda):
    with pytest.raises(GapsError, match="coach-busy"):
        full_agenda.ask("one more", Question(deal(99), False))
    assert len(full_agenda.tasks()) == MAX_QUESTIONS


def test_a_question_that_nobody_repeats_gives_way(full_agenda, monkeypatch):
    monkeypatch.setattr("gaps.coach._agenda.monotonic", lambda: 2)
    full_agenda.ask(1, Question(deal(1), False))
    full_agenda.ask("one more", Question(deal(99), False))
    kept = {task.position for task in full_agenda.tasks()}
    assert kept == {deal(number) for number in (1, *range(3, MAX_QUESTIONS + 1), 99)}
