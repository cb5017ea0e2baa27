"""The engine for Pyodide: the kernels as WebAssembly, with their memory on the JavaScript side.

That memory can grow but never shrink, so all searches share one, and reuse it.
"""

from typing import Final, Protocol

from gaps.solver._machine.block import MEGABYTE, Kernel, largest_hole

_MOST_MEMORY: Final = 128


class _Uint8Array(Protocol):
    def to_bytes(self) -> bytes: ...


class Kernels(Protocol):
    """What `loadKernels` in `kernels.js` gives."""

    def reserve(self, size: int, /) -> None: ...

    def run(self, kernel: Kernel, block: int, at: int, count: int, /) -> int: ...

    def read(self, at: int, size: int, /) -> _Uint8Array: ...

    def write(self, at: int, data: bytes, /) -> None: ...

    def wipe(self, at: int, size: int, /) -> None: ...


class WebAssemblyEngine:
    """Runs the kernels in a browser.

    All open searches together keep to `memory` megabytes, so a later one gets what is left.
    """

    most_threads = 1

    def __init__(self, kernels: Kernels, memory: int = _MOST_MEMORY) -> None:
        self._kernels = kernels
        self._size = memory * MEGABYTE
        self._taken: set[tuple[int, int]] = set()

    def largest_block(self) -> int:
        return largest_hole(0, self._size, self._taken)[1]

    def open(self, size: int) -> "_Block":
        start, room = largest_hole(0, self._size, self._taken)
        if size > room:
            raise MemoryError("the searches that are open take all of the solver's memory")
        self._kernels.reserve(start + size)
        return _Block(self._kernels, start, size, self._taken)


class _Block:
    """A stretch of the shared memory. It is listed in `taken` until it is closed."""

    def __init__(
        self, kernels: Kernels, start: int, size: int, taken: set[tuple[int, int]]
    ) -> None:
        # Pyodide makes a new proxy each time that a method is looked up.
        self._run, self._read = kernels.run, kernels.read
        self._write, self._wipe = kernels.write, kernels.wipe
        self._start, self._end = start, start + size
        self._taken = taken
        taken.add((self._start, self._end))

    def call(self, kernel: Kernel, at: int, count: int) -> int:
        return self._run(kernel, self._start, at, count)

    def read(self, at: int, size: int) -> bytes:
        return self._read(self._start + at, size).to_bytes()

    def write(self, at: int, data: bytes) -> None:
        self._write(self._start + at, data)

    def clear(self, at: int, size: int) -> None:
        self._wipe(self._start + at, size)

    def close(self) -> None:
        self._taken.remove((self._start, self._end))
