"""What the coach has been asked, and what it should do next."""

from time import monotonic
from typing import Final, NamedTuple

from gaps.coach._memory import Memory
from gaps.coach._tasks import DEEP_SECONDS, Pick, Search
from gaps.core import GapsError, Position

MAX_QUESTIONS: Final = 32
_STALE_SECONDS = 30.0
_UNAWAITED_SECONDS = 1.0
"""Whoever waits for an answer asks again several times a second."""


class Question(NamedTuple):
    position: Position
    verdict_only: bool


class Agenda:
    """One question for each asker: a new one replaces the last."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._questions: dict[object, tuple[Question | Pick, float]] = {}

    def ask(self, asker: object, question: Question | Pick) -> None:
        self.drop(asker)
        if self._task_for(question) is None:
            return
        if len(self.tasks()) >= MAX_QUESTIONS:
            self._make_room()
        self._questions[asker] = question, monotonic()

    def _make_room(self) -> None:
        """Games that were left must not keep out those that are being played."""
        oldest, (_, asked) = next(iter(self._questions.items()))
        if monotonic() - asked < _UNAWAITED_SECONDS:
            raise GapsError("coach-busy")
        self.drop(oldest)

    def drop(self, asker: object) -> None:
        self._questions.pop(asker, None)

    def tasks(self) -> list[Search | Pick]:
        """The work owed: quick tasks before deep ones, and the last asked first."""
        tasks = []
        for asker, (question, asked) in reversed(list(self._questions.items())):
            task = self._task_for(question)
            if task is None or monotonic() - asked > _STALE_SECONDS:
                self.drop(asker)
            else:
                tasks.append(task)
        return sorted(tasks, key=_is_deep)

    def is_worth_finishing(self, task: Search | Pick) -> bool:
        tasks = self.tasks()
        return task in tasks and _is_deep(task) == _is_deep(tasks[0])

    def _task_for(self, question: Question | Pick) -> Search | Pick | None:
        return question if isinstance(question, Pick) else self._memory.next_search(*question)


def _is_deep(task: Search | Pick) -> bool:
    return isinstance(task, Search) and task.seconds >= DEEP_SECONDS
