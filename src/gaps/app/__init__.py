"""The service and its coach inside a Web Worker. `worker.js` is the other half.

All that crosses over is JSON text, which is quicker than Pyodide's conversions and leaks nothing.
"""

import json
import logging
import time
import warnings
from typing import Any, Final, Literal

from gaps import solver
from gaps.app._store import MemoryStore as MemoryStore
from gaps.coach import Coach, Work
from gaps.pictures import read_table
from gaps.service import Service, answer_picture

_SEARCH_MEGABYTES: Final = 128


class _PictureKernels:
    """What `loadKernels` in `kernels.js` gives, with what it reads copied into Python."""

    def __init__(self, kernels: solver.Kernels) -> None:
        self.reserve, self.run, self.write = kernels.reserve, kernels.run, kernels.write
        self._read = kernels.read

    def read(self, at: int, size: int) -> bytes:
        return self._read(at, size).to_bytes()


class Host:
    """What `worker.js` calls: it passes requests and stored texts in, and lets the coach think."""

    def __init__(self, kernels: solver.Kernels | None) -> None:
        """Without `kernels`, hints are simple ones."""
        # Pyodide sends standard error to the browser's console.
        logging.basicConfig()
        # The app leaves soupsieve out, since it uses bs4 only to tell a file's encoding.
        warnings.filterwarnings("ignore", "The soupsieve package is not installed")
        self._coach = Coach(has_solver=bool(kernels))
        if kernels:
            solver.use_engine(solver.WebAssemblyEngine(kernels, _SEARCH_MEGABYTES))
            self._coach.worker_is_ready()
        self._work: Work | None = None
        self._store = MemoryStore()
        self._service = Service(self._store, self._coach, time.time)

    def take_in(self, texts: str, replaces_all: bool) -> None:
        """Loads what the browser's storage holds, or what another tab has changed there."""
        if replaces_all:
            self._store.clear()
        self._store.take_in(json.loads(texts))

    def handle(self, request: str, access: Literal["write", "read", "none"] = "write") -> str:
        """Answers a request.

        `access` is `read` if storage takes no writes, and `none` if it could not be read.
        """
        self._store.access = access
        return json.dumps(self._service.handle(json.loads(request)), separators=(",", ":"))

    def read_picture(self, body: Any, kernels: solver.Kernels) -> str:
        """`body` is a JavaScript buffer. `kernels` serve this picture alone, and go with it."""
        own: Any = _PictureKernels(kernels)
        reply = answer_picture(
            body.to_bytes(), lambda picture, known: read_table(picture, own, known)
        )
        return json.dumps(reply)

    def changes(self) -> str:
        """What the requests since the last call want kept."""
        return json.dumps(self._store.changes())

    def take_back(self) -> None:
        """Undoes the last `changes`, which could not be kept. Ask again, with less access."""
        self._store.take_back()

    def think(self) -> bool:
        """Lets the coach work for a few milliseconds. Returns whether there is more to do."""
        coach = self._coach
        try:
            if self._work is None:
                task = coach.next_task() if coach.has_work else None
                self._work = task and Work(task)
            elif coach.should_stop or self._work.advance():
                coach.finish(self._work.answer())
                self._work = None
        except Exception:
            # Most likely the phone has no memory to spare. The game must go on all the same.
            self._work = None
            coach.do_without_solver()
            raise
        return self._work is not None or coach.has_work
