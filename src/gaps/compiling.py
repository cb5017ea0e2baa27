"""How kernels are compiled by Numba, and kept on disk between runs.

The solver and the picture reader both have kernels. `tools/wasm.py` compiles the same functions
to WebAssembly for the app.
"""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Final, TypeVar, cast

import numba
import platformdirs
from numba.extending import intrinsic as _untyped_intrinsic

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Kernels never allocate, so they can do without Numba's reference counts, which are slow.
OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
SIGNATURE: Final = (numba.int64,) * 3
"""Of every kernel: the address of its memory, an offset into that, and a count."""

intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _untyped_intrinsic


def inlined(function: _Function) -> _Function:
    """Compiles a helper of the kernels.

    It is inlined into its callers, and Python cannot call it.
    """
    compiled = numba.njit(forceinline=True, no_cpython_wrapper=True, **OPTIONS)(function)
    return cast(_Function, compiled)


def kernel(function: _Function) -> _Function:
    """Compiles an entry point for Python, and caches it on disk. It releases the GIL."""
    # Numba reads the setting as it decorates. Other users of Numba keep their own.
    theirs = numba.config.CACHE_DIR
    is_for_pictures = function.__module__.startswith("gaps.pictures")
    numba.config.CACHE_DIR = str(cache_folder("pictures" if is_for_pictures else "solver"))
    try:
        return cast(_Function, numba.njit(cache=True, **OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = theirs


@cache
def cache_folder(package: str) -> Path:
    """Where Numba keeps the kernels of this version of a package.

    Numba does not notice an edit to a helper in another file, so the folder is named after
    all of the package's source. If it cannot be written, Numba chooses another.
    """
    sources = [Path(__file__), *sorted(Path(__file__).with_name(package).rglob("*.py"))]
    digest = sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()[:16]
    return platformdirs.user_cache_path("gaps", appauthor=False) / f"{package}-{digest}"
