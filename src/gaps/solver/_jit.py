"""The two ways in which the solver's functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from gaps.solver._cache import cache_folder

Record: TypeAlias = Any
"""One element of a structured array. Compiled code reads its fields as attributes."""
Array: TypeAlias = NDArray[Any]
Total: TypeAlias = Any
"""A sum of features, as `take_in` makes it."""

wide = cast(Callable[[Any], int], np.int64)
"""Widens a byte or a short. Left unsigned, it could turn Numba's arithmetic into floats."""

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Kernels never allocate, so they can do without Numba's reference counts, which are slow.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def step(function: _Function) -> _Function:
    """A part of a kernel: inlined into its callers, and not callable from Python."""
    compiled = numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)
    return cast(_Function, compiled)


def kernel(function: _Function) -> _Function:
    """An entry point from Python, cached on disk. It releases the GIL."""
    folder = cache_folder()
    # Numba reads the setting as it decorates. Other users of Numba keep their own.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
    try:
        return cast(_Function, numba.njit(cache=folder is not None, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = theirs


def new_record(layout: np.dtype[Any]) -> Record:
    """A zeroed record that kernels can change in place."""
    return np.zeros(1, layout)[0]
