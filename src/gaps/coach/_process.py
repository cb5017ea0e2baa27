"""The table's end of the worker process."""

import pickle
import subprocess
import sys
from contextlib import suppress
from typing import Any


class WorkerDiedError(Exception):
    pass


class Worker:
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
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=flags,
        )

    def send(self, task: object) -> None:
        assert self._process.stdin
        # A dead worker is noticed by `receive`.
        with suppress(OSError, ValueError):
            pickle.dump(task, self._process.stdin)
            self._process.stdin.flush()

    def receive(self) -> Any:
        assert self._process.stdout
        try:
            return pickle.load(self._process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            raise WorkerDiedError from None

    def end(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()
