"""The coach's worker process. It reads a task a line, and writes an answer a line, as JSON.

Its first line says that it is ready. A line `null` stops the task under way.
"""

import json
import os
import sys
from queue import SimpleQueue
from threading import Thread

from gaps import solver
from gaps.coach._tasks import Task, Work


def main() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr
    if sys.platform != "win32":
        os.nice(10)
    # This comes first, since on Windows NumPy cannot be imported while a thread
    # waits on standard input.
    solver.prepare()
    inbox: SimpleQueue[Task | None] = SimpleQueue()
    Thread(target=_listen, args=(inbox,), daemon=True).start()
    print(json.dumps("ready"), file=answers, flush=True)
    while True:
        if task := inbox.get():
            work = Work(task)
            while inbox.empty() and not work.advance():
                pass
            print(json.dumps(work.answer()), file=answers, flush=True)


def _listen(inbox: SimpleQueue[Task | None]) -> None:
    """Passes each line of standard input to `inbox`, and ends the process after the last."""
    try:
        for line in sys.stdin:
            inbox.put(json.loads(line))
    finally:
        # The pipe closes however the service ends, so no worker is ever left behind.
        os._exit(0)


if __name__ == "__main__":
    main()
