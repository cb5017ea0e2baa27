"""Large arrays, straight from the system.

Their pages take up memory only once they are touched, start on a cache line, and go back to
the system with the array, so memory does not creep from one search to the next.
"""

import mmap
import sys
from contextlib import suppress
from typing import Any, Final

import numpy as np

from gaps.solver._jit import Array

_HUGE_PAGE: Final = 2 << 20


def zeroed_pages(count: int, kind: np.dtype[Any]) -> Array:
    size = count * kind.itemsize
    if sys.platform == "win32":
        pages = mmap.mmap(-1, size)
    else:
        pages = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
    if sys.platform == "linux" and size > _HUGE_PAGE:
        # Huge pages speed up a large table. A short search should not have to clear one.
        with suppress(OSError):
            pages.madvise(mmap.MADV_HUGEPAGE, _HUGE_PAGE // 4)
    return np.frombuffer(pages, kind)
