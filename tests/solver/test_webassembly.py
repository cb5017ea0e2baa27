"""The real driver in Pyodide, on the kernels as WebAssembly. It needs Node, and `npm ci`."""

import json
import subprocess

import pytest

from tests.solver import across_engines
from tools.harness.pyodide import in_pyodide
from tools.wasm import checked

PROGRAM = """
import json, sys
from gaps import core, solver
from tests.solver import across_engines

solver.prepare()
report = {"is_available": solver.is_available()}
for name in ("solutions", "solutions_in_turns", "series_and_models", "plans"):
    report[name] = getattr(across_engines, name)()

hard = core.deal(across_engines.HARD_DEAL)
jobs = [across_engines.begin_search(hard, nodes=10**9) for _ in range(3)]
report["opened"] = 0
try:
    for job in jobs:
        job.advance()
        report["opened"] += 1
except MemoryError:
    jobs[0].result()
    report["afterwards"] = solver.solve(core.deal(1), threads=4).verdict
report["megabytes"] = kernels.size() / 2**20
report["modules"] = list(sys.modules)
print(json.dumps(report))
"""


def test_pyodide_gives_what_numba_gives_within_its_memory():
    """One test, so that Pyodide starts and the kernels compile just once."""
    report = json.loads(subprocess.check_output(in_pyodide(PROGRAM)))
    assert report["is_available"]
    assert len(report["solutions"]) > 300
    assert {verdict for verdict, _, _ in report["solutions"]} == {"won", "lost", "unknown"}
    assert report["solutions"] == across_engines.solutions()
    assert report["solutions_in_turns"] == across_engines.solutions_in_turns()
    assert report["series_and_models"] == across_engines.series_and_models()
    assert {verdict for verdict, _ in report["plans"]} == {"won", "lost"}
    assert report["plans"] == across_engines.plans()
    assert (report["opened"], report["afterwards"]) == (2, "won")
    assert 64 < report["megabytes"] <= 128
    assert not {"numba", "numpy", "mmap", "gaps.solver._machine.threads"} & set(report["modules"])


def test_a_module_that_would_need_a_linker_is_refused():
    def module(imports, *more):
        sections = [(1, b"\0"), (2, imports), (3, b"\0"), (7, b"\0"), (10, b"\0"), *more]
        return b"\0asm\1\0\0\0" + b"".join(bytes([k, len(body)]) + body for k, body in sections)

    memory = b"\1\3env\x0f__linear_memory\2\0\0"
    assert checked(module(memory, (0, b"\7linking"))) == module(memory)
    with pytest.raises(ValueError, match="need data"):
        checked(module(memory, (11, b"\0")))
    with pytest.raises(ValueError, match="import more"):
        checked(module(b"\2" + memory[1:] + b"\3env\x0f__stack_pointer\3\x7f\1"))
