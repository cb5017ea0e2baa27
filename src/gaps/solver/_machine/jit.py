"""How the solver's functions are compiled, and kept on disk between runs."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Final, TypeAlias, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numba.extending import typeof_impl
from numpy.typing import NDArray

from gaps.solver._machine.block import Struct

Record: TypeAlias = Any
"""One element of a structured array. Compiled code reads its fields as attributes."""
Array: TypeAlias = NDArray[Any]
Total: TypeAlias = Any
"""A sum of features, as `add_feature` makes it."""

widen = cast(Callable[[Any], int], np.int64)
"""Widens a byte or a short. Left unsigned, it could turn Numba's arithmetic into floats."""

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Kernels never allocate, so they can do without Numba's reference counts, which are slow.
OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
SIGNATURE: Final = (numba.int64,) * 3
"""Of the kernels that a block can call: its address, an offset into it, and a count."""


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
    numba.config.CACHE_DIR = str(cache_folder())
    try:
        return cast(_Function, numba.njit(cache=True, **OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = theirs


@cache
def dtype_of(structure: Struct) -> np.dtype[Any]:
    """The NumPy type with the same fields at the same offsets."""
    fields = structure.fields.values()
    formats = [
        (dtype_of(each.kind) if isinstance(each.kind, Struct) else each.kind, each.shape)
        for each in fields
    ]
    parts = {"names": [*structure.fields], "formats": formats, "offsets": [f.at for f in fields]}
    dtype: np.dtype[Any] = np.dtype(cast(Any, {**parts, "itemsize": structure.size}), align=True)
    return dtype


# Compiled code can name a structure wherever it could name a dtype.
typeof_impl.register(Struct)(lambda structure, context: typeof_impl(dtype_of(structure), context))


@cache
def cache_folder() -> Path:
    """Where Numba keeps the kernels of this version of the solver.

    Numba does not notice an edit to a helper in another file, so the folder is named after
    all of the solver's source. If it cannot be written, Numba chooses another.
    """
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    digest = sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()[:16]
    return platformdirs.user_cache_path("gaps", appauthor=False) / f"kernels-{digest}"
