"""Times this solver beside that of an earlier commit, on the same searches."""

import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Final, Protocol

from gaps.core import Position
from gaps.formats import write_layout
from tools.results import Result

ROOT: Final = Path(__file__).parents[1]
_RUNS: Final = 3

# It uses only what every release has.
WORKER: Final = """
import json, sys, time
from gaps import core, formats, solver
solver.prepare()
for request in map(json.loads, sys.stdin):
    start = formats.read_game(request.pop("layout"), core.Rules.parse(request.pop("rules"))).start
    began = time.process_time()
    found = solver.solve(start, **request)
    seconds, moves = time.process_time() - began, list(map(str, found.moves))
    search = {"verdict": found.verdict, "nodes": found.nodes, "moves": moves}
    print(json.dumps({"seconds": seconds, "search": search}), flush=True)
"""


class Solver(Protocol):
    def __call__(self, position: Position, **limits: float) -> Result: ...


@contextmanager
def worker(command: Sequence[str], source: Path) -> Iterator[Solver]:
    """A process that answers each line of JSON with one."""
    environment, pipe = {**os.environ, "PYTHONPATH": str(source)}, subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, text=True) as process:

        def solve(position: Position, **limits: float) -> Result:
            assert process.stdin and process.stdout
            request = {"layout": write_layout(position), "rules": str(position.rules), **limits}
            print(json.dumps(request), file=process.stdin, flush=True)
            result: Result = json.loads(process.stdout.readline())
            return result

        yield solve


def _check_out(commit: str, folder: Path) -> Path:
    command = ["git", "archive", "--format=zip", commit, "src"]
    zipfile.ZipFile(io.BytesIO(subprocess.check_output(command, cwd=ROOT))).extractall(folder)
    return folder / "src"


@contextmanager
def beside(commit: str | None, script: str = WORKER) -> Iterator[dict[str, Solver]]:
    """This tree's solver, and then that of the commit, if one is named."""
    command = [sys.executable, "-c", script]
    with tempfile.TemporaryDirectory() as folder, ExitStack() as workers:
        sources = {"this tree": ROOT / "src"}
        if commit:
            sources[commit] = _check_out(commit, Path(folder))
        yield {name: workers.enter_context(worker(command, sources[name])) for name in sources}


def race_commit(commit: str, positions: Sequence[Position], nodes: int) -> None:
    with beside(commit) as solvers:
        compare(solvers, positions, nodes=nodes)


def compare(solvers: Mapping[str, Solver], positions: Sequence[Position], **limits: int) -> None:
    """The two take turns, so that the machine's moods touch both. Each keeps its best time."""
    totals, equal = dict.fromkeys(solvers, 0.0), 0
    for position in positions:
        runs = [
            {name: solve(position, **limits) for name, solve in solvers.items()}
            for _ in range(_RUNS)
        ]
        for name in solvers:
            totals[name] += min(run[name]["seconds"] for run in runs)
        first, second = (result["search"] for result in runs[0].values())
        equal += first == second
    (ours, our_time), (theirs, their_time) = totals.items()
    print(f"{ours}: {our_time:.2f} s; {theirs}: {their_time:.2f} s")
    print(f"ratio of times: {our_time / their_time:.3f}")
    print(f"node counts and lines: equal on {equal} of {len(positions)} deals")
