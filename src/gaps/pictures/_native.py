"""The kernels and their memory on a computer. In the app, `kernels.js` gives the same."""

import numpy as np

from gaps.pictures._kernels import KERNELS


class NativeKernels:
    def reserve(self, size: int) -> None:
        self._memory = np.zeros(size, np.uint8)

    def run(self, kernel: str, block: int, at: int, count: int) -> int:
        return int(KERNELS[kernel](self._memory.ctypes.data + block, at, count))

    def read(self, at: int, size: int) -> bytes:
        return self._memory[at : at + size].tobytes()

    def write(self, at: int, data: bytes | memoryview) -> None:
        self._memory[at : at + len(data)] = np.frombuffer(data, np.uint8)
