"""How the solver's functions are compiled, and kept on disk between runs."""

import getpass
import os
import stat
import tempfile
from collections.abc import Callable
from contextlib import suppress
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
    folder = cache_folder()
    # Numba reads the setting as it decorates. Other users of Numba keep their own.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
    try:
        return cast(_Function, numba.njit(cache=folder is not None, **OPTIONS)(function))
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


def load(function: Any) -> None:
    """Load a kernel from the cache, or compile it if its files are missing or damaged.

    Numba runs whatever it finds there, so the files must match a checksum that we keep.
    """
    if function.stats.cache_path is None:
        function.compile(SIGNATURE)
        return
    folder, pattern = Path(function.stats.cache_path), f"*.{function.__name__}-*.nb[ic]"
    checksum = folder / f"{function.__name__}.checksum"
    with suppress(OSError):
        if not checksum.exists() or checksum.read_bytes() != _digest(folder, pattern):
            for file in folder.glob(pattern):
                file.unlink(missing_ok=True)
    # On a full disk the kernel cannot be saved, but by then it is compiled and in place.
    with suppress(OSError):
        function.compile(SIGNATURE)
        if function.stats.cache_misses:
            checksum.write_bytes(_digest(folder, pattern))


def source_digest() -> str:
    return _digest(Path(__file__).parents[1], "**/*.py").hex()[:16]


def _digest(folder: Path, pattern: str) -> bytes:
    return sha256(b"".join(file.read_bytes() for file in sorted(folder.glob(pattern)))).digest()


@cache
def cache_folder() -> Path | None:
    """A writable folder for this version of the solver; `None` if there is none.

    Numba does not notice an edit to a helper in another file, so the folder is named after
    all of the solver's source.
    """
    name = f"kernels-{source_digest()}"
    for find_parent in (_user_folder, _temporary_folder):
        try:
            folder = find_parent() / name
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except (OSError, KeyError):  # KeyError: a user without a name
            continue
        return folder
    return None


def _user_folder() -> Path:
    return platformdirs.user_cache_path("gaps", appauthor=False)


def _temporary_folder() -> Path:
    owner = os.getuid() if hasattr(os, "getuid") else getpass.getuser()
    folder = Path(tempfile.gettempdir()) / f"gaps-{owner}"
    folder.mkdir(mode=0o700, exist_ok=True)
    # The cache holds code that we run, so nobody else may have been able to put it there.
    status = folder.lstat()
    if isinstance(owner, int) and (status.st_uid != owner or status.st_mode & stat.S_IWOTH):
        raise PermissionError(folder)
    return folder
