"""The table's coach: it answers from memory, while a thread keeps a worker process busy."""

from datetime import date
from threading import Condition, Thread
from typing import Literal

from gaps import solver
from gaps.coach._agenda import Agenda, Question
from gaps.coach._lists import listed_game
from gaps.coach._memory import Memory
from gaps.coach._process import Worker, WorkerDiedError
from gaps.coach._tasks import CANCEL, Pick, Search
from gaps.coach.players import Seen, greedy_action
from gaps.core import Action, Game, GapsError, Position, Rules
from gaps.table import Knowledge

_REST_AFTER_SECONDS = 600.0
_MOST_DEATHS_IN_A_ROW = 5


class BackgroundCoach:
    """Implements `gaps.table.Coach`."""

    def __init__(self) -> None:
        self.state: Literal["ready", "starting", "absent"]
        self.state = "starting" if solver.is_available() else "absent"
        self._changed = Condition()
        self._memory = Memory()
        self._agenda = Agenda(self._memory)
        self._picked: dict[Pick, Game | None] = {}
        self._worker: Worker | None = None
        self._running: Search | Pick | None = None
        self._thread: Thread | None = None
        self._deaths = 0

    def close(self) -> None:
        with self._changed:
            self.state = "absent"
            if self._worker:
                self._worker.end()
            self._changed.notify()

    def known(self, position: Position) -> Knowledge | None:
        with self._changed:
            return self._memory.recall(position)

    def think(self, asker: str, position: Position, *, verdict_only: bool = False) -> None:
        self._ask(asker, Question(position, verdict_only))

    def simple_action(self, position: Position, seen: Seen) -> Action | None:
        return greedy_action(position, seen)

    def pick(self, kind: str, rules: Rules, today: date) -> Game | None:
        if game := listed_game(kind, rules, today):
            return game
        if self.state == "absent":
            raise GapsError("no-solver")
        wanted = Pick(kind, rules)
        with self._changed:
            if wanted not in self._picked:
                self._ask(wanted, wanted)
                return None
            if game := self._picked.pop(wanted):
                return game
        raise GapsError("none-found")

    def _ask(self, asker: object, question: Question | Pick) -> None:
        with self._changed:
            if self.state == "absent":
                return
            self._agenda.ask(asker, question)
            if (
                self._worker
                and self._running
                and not self._agenda.is_worth_finishing(self._running)
            ):
                self._worker.send(CANCEL)
                self._running = None
            if self._thread is None:
                self._thread = Thread(target=self._serve, name="coach", daemon=True)
                self._thread.start()
            self._changed.notify()

    def _serve(self) -> None:
        """Keep a worker while there is work; start another if it dies."""
        while True:
            with self._changed:
                self._changed.wait_for(self._has_news)
                if self.state == "absent":
                    return
                try:
                    worker = self._worker = Worker()
                except OSError:
                    self.state = "absent"
                    return
            try:
                worker.receive()
                while self._do_next_task(worker):
                    self._deaths = 0
            except WorkerDiedError:
                self._deaths += 1
            with self._changed:
                worker.end()
                self._worker = self._running = None
                self._await_next_worker()

    def _await_next_worker(self) -> None:
        gives_up = self.state == "absent" or self._deaths >= _MOST_DEATHS_IN_A_ROW
        self.state = "absent" if gives_up else "starting"

    def _has_news(self) -> bool:
        return self.state == "absent" or bool(self._agenda.tasks())

    def _do_next_task(self, worker: Worker) -> bool:
        """False when the worker should go, giving back its memory."""
        with self._changed:
            if self.state == "starting":
                self.state = "ready"
            if not self._changed.wait_for(self._has_news, _REST_AFTER_SECONDS):
                return False
            if self.state == "absent" or not (tasks := self._agenda.tasks()):
                return False
            task = self._running = tasks[0]
            worker.send(task)
        answer = worker.receive()
        with self._changed:
            self._running = None
            if isinstance(task, Pick):
                self._picked[task] = answer
                self._agenda.drop(task)
            else:
                self._memory.learn(task, answer)
        return True
