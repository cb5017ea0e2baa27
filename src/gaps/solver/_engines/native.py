"""The engine for this machine: Numba's machine code, on pages straight from the system."""

import itertools
import mmap
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

import numpy as np
from numba.core import event

from gaps.compiling import SIGNATURE
from gaps.solver._beam.kernel import advance_beam
from gaps.solver._lines.kernel import drop_needless
from gaps.solver._machine.block import MEGABYTE, Kernel
from gaps.solver._models.kernel import play_rounds
from gaps.solver._outlines.kernel import advance_outlines
from gaps.solver._positions.kernel import advance_positions
from gaps.solver._two_way.kernel import advance_two_way

KERNELS: Final[dict[Kernel, Any]] = {
    "advance_beam": advance_beam,
    "advance_positions": advance_positions,
    "advance_outlines": advance_outlines,
    "advance_two_way": advance_two_way,
    "drop_needless": drop_needless,
    "play_rounds": play_rounds,
}
_LEAST_FOR_HUGE_PAGES: Final = 16 * MEGABYTE
_CALLS_BEFORE_HUGE_PAGES: Final = 4
"""Huge pages speed up a long search. A short one should not have to clear any."""


class NativeEngine:
    """Loads or compiles every kernel. It calls `on_compile` before the first compilation."""

    most_threads = 64

    def __init__(self, on_compile: Callable[[], None] | None = None) -> None:
        with event.install_listener("numba:compile", _FirstCompile(on_compile)):
            for kernel in KERNELS.values():
                # On a full disk the kernel cannot be saved, but by then it is compiled.
                with suppress(OSError):
                    kernel.compile(SIGNATURE)

    def largest_block(self) -> int:
        return MEGABYTE << 16

    def open(self, size: int) -> "NativeBlock":
        return NativeBlock(size)


class NativeBlock:
    def __init__(self, size: int) -> None:
        self._mapping = _map_pages(size)
        self.pages = np.frombuffer(self._mapping, np.uint8)
        self.address: int = self.pages.__array_interface__["data"][0]
        self._calls = itertools.count(1)

    def call(self, kernel: Kernel, at: int, count: int) -> int:
        # If a second Ctrl-C closes the block under a running thread, this keeps the pages.
        mapping = self._mapping
        if next(self._calls) == _CALLS_BEFORE_HUGE_PAGES:
            _ask_for_huge_pages(mapping)
        result: int = KERNELS[kernel](self.address, at, count)
        return result

    def read(self, at: int, size: int) -> bytes:
        return self._mapping[at : at + size]

    def write(self, at: int, data: bytes) -> None:
        self._mapping[at : at + len(data)] = data

    def clear(self, at: int, size: int) -> None:
        self.pages[at : at + size] = 0

    def close(self) -> None:
        del self.pages, self._mapping


def _map_pages(size: int) -> mmap.mmap:
    if sys.platform == "win32":
        return mmap.mmap(-1, size)
    return mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)


def _ask_for_huge_pages(mapping: mmap.mmap) -> None:
    if sys.platform == "linux" and len(mapping) >= _LEAST_FOR_HUGE_PAGES:
        with suppress(OSError):
            mapping.madvise(mmap.MADV_HUGEPAGE)


class _FirstCompile(event.Listener):  # type: ignore[misc]
    """Calls `announce` once, when Numba begins to compile."""

    def __init__(self, announce: Callable[[], None] | None) -> None:
        self._announce = announce

    def on_start(self, _event: Any) -> None:
        announce, self._announce = self._announce, None
        if announce:
            announce()

    def on_end(self, _event: Any) -> None:
        """Numba requires this method."""
