"""Loads the kernels from the cache, or compiles them."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from numba.core import event

from gaps.core import Rules, deal
from gaps.solver import _search  # noqa: F401 (so that no search spends its time on imports)
from gaps.solver._beam import Beam
from gaps.solver._clearing.proof import ClearingProof
from gaps.solver._encoding import encode
from gaps.solver._evaluation.network import network_name, shipped_weights
from gaps.solver._proof import Proof
from gaps.solver._table import new_table
from gaps.solver._tidy import tidy_line


class _FirstCompile(event.Listener):  # type: ignore[misc]
    def __init__(self, announce: Callable[[], None] | None) -> None:
        self._announce = announce

    def on_start(self, _event: Any) -> None:
        announce, self._announce = self._announce, None
        if announce:
            announce()

    def on_end(self, _event: Any) -> None:
        """Numba requires this method."""


def load_kernels(on_compile: Callable[[], None] | None) -> None:
    """Numba loads or compiles a kernel when it is first called, so call each."""
    position = deal(1, Rules(ranks=4))
    problem = encode(position)
    beam = Beam(problem, shipped_weights(network_name(problem.rules)), width=1)
    calls: list[Callable[[], object]] = [
        lambda: beam.advance(1),
        lambda: Proof(problem, new_table(0), size=0).advance(1),
        lambda: ClearingProof(problem, new_table(0), size=0).advance(1),
        lambda: tidy_line(position, problem, [], must_be_stuck=False),
    ]
    with event.install_listener("numba:compile", _FirstCompile(on_compile)):
        for call in calls:
            # On a full disk the kernel cannot be saved, but by then it is compiled and in place.
            with suppress(OSError):
                call()
