"""Runs the coach's tasks in a process of their own, so that playing never waits for a search."""

import json
import logging
import subprocess
import sys
from collections.abc import Hashable
from contextlib import suppress
from threading import Condition, Thread
from typing import Final, cast

from gaps import solver
from gaps.coach._engine import Coach, Knowledge, _Owed
from gaps.coach._tasks import Answer, Task
from gaps.core import Position

_REST_AFTER_SECONDS: Final = 600.0

_log = logging.getLogger(__name__)


class BackgroundCoach(Coach):
    """A coach whose own thread keeps a worker process busy, and replaces a dead one."""

    def __init__(self) -> None:
        super().__init__(solver.is_available())
        self._changed = Condition()
        self._worker: _Worker | None = None
        self._thread: Thread | None = None
        self._is_closed = False

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self.do_without_solver()
            if self._worker:
                self._worker.end()
            self._changed.notify()

    def learn(self, position: Position, new: Knowledge) -> None:
        with self._changed:
            super().learn(position, new)

    def _ask(self, asker: Hashable, question: _Owed) -> bool:
        with self._changed:
            is_owed = super()._ask(asker, question)
            self._stir()
            return is_owed

    def _stir(self) -> None:
        """Acts on a new question: stops a task that is in its way, and wakes the thread."""
        if self._worker and self.should_stop:
            self._worker.stop_task()
        if self._thread is None and self.has_work:
            self._thread = Thread(target=self._serve, name="coach", daemon=True)
            self._thread.start()
        self._changed.notify()

    def _has_news(self) -> bool:
        return self.state == "absent" or self.has_work

    def _serve(self) -> None:
        """The thread's loop: starts a worker when there is work, and feeds it until it goes."""
        while True:
            with self._changed:
                self._changed.wait_for(self._has_news)
                if self.state == "absent":
                    return
                try:
                    worker = self._worker = _Worker()
                except OSError:
                    _log.exception("The coach's worker could not be started.")
                    self.do_without_solver()
                    return
            failed = False
            try:
                worker.receive()
                while self._do_next_task(worker):
                    pass
            except _WorkerDiedError:
                failed = True
            with self._changed:
                status = worker.end()
                self._worker = None
                # Closing the coach ends its worker too, and that is no failure.
                if failed and not self._is_closed:
                    _log.error("The coach's worker died, with status %s.", status)
                self.worker_has_gone(failed)

    def _do_next_task(self, worker: "_Worker") -> bool:
        """Waits for a task, and has it done. Returns False when the worker should go.

        An idle worker goes, so that it gives back its memory.
        """
        with self._changed:
            self.worker_is_ready()
            self._changed.wait_for(self._has_news, _REST_AFTER_SECONDS)
            if self.state == "absent" or not (task := self.next_task()):
                return False
            worker.begin(task)
        answer = cast(Answer, worker.receive())
        with self._changed:
            self.finish(answer)
        return True


class _WorkerDiedError(Exception):
    pass


class _Worker:
    """This end of `gaps.coach._worker`."""

    def __init__(self) -> None:
        # In a group of its own, the worker does not get the player's Ctrl-C.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        self._process = subprocess.Popen(
            # -P keeps the current folder's files from being imported.
            [sys.executable, "-P", "-m", "gaps.coach._worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            creationflags=flags,
        )
        self._can_stop = False
        Thread(target=self._log_errors, name="coach errors", daemon=True).start()

    def _log_errors(self) -> None:
        """Copies the worker's standard error, such as the traceback of a crash, to the log."""
        assert self._process.stderr
        with self._process.stderr as errors:
            for line in errors:
                _log.warning("Worker: %s", line.decode(errors="replace").rstrip())

    def begin(self, task: Task) -> None:
        self._can_stop = True
        self._send(task)

    def stop_task(self) -> None:
        if self._can_stop:
            self._can_stop = False
            self._send(None)

    def _send(self, task: Task | None) -> None:
        assert self._process.stdin
        # A dead worker is noticed by `receive`.
        with suppress(OSError, ValueError):
            self._process.stdin.write(json.dumps(task).encode() + b"\n")
            self._process.stdin.flush()

    def receive(self) -> object:
        assert self._process.stdout
        try:
            return json.loads(self._process.stdout.readline())
        except (OSError, ValueError):
            raise _WorkerDiedError from None

    def end(self) -> int:
        """Kills the process if it still runs. Returns its exit status."""
        self._process.kill()
        status = self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
        return status
