"""The table and its coach inside a Web Worker. `worker.js` is the other half.

All that crosses over is JSON text, which is quicker than Pyodide's conversions and leaks nothing.
"""

import json
import time
from typing import Final

from gaps import solver
from gaps.app._store import MemoryStore as MemoryStore
from gaps.coach import SolverCoach, Work
from gaps.formats import pysol_game
from gaps.table import Table

_SEARCH_MEGABYTES: Final = 128


class Host:
    def __init__(self, kernels: solver.Kernels | None) -> None:
        """Without `kernels`, hints are simple ones."""
        self._coach = SolverCoach(has_solver=bool(kernels))
        if kernels:
            solver.use_engine(solver.WebAssemblyEngine(kernels, _SEARCH_MEGABYTES))
            self._coach.worker_is_ready()
        self._work: Work | None = None
        self._store = MemoryStore()
        self._table = Table(self._store, self._coach, time.time, pysol_game)

    def take_in(self, texts: str, replaces_all: bool) -> None:
        """What the browser's storage holds, or what another tab has changed there."""
        if replaces_all:
            self._store.clear()
        self._store.take_in(json.loads(texts))

    def handle(self, request: str) -> str:
        return json.dumps(self._table.handle(json.loads(request)), separators=(",", ":"))

    def changes(self) -> str:
        """What the requests since the last call want kept."""
        return json.dumps(self._store.changes())

    def think(self) -> bool:
        """One slice of a few milliseconds. Returns whether there is more to do."""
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
