"""The types that compiled code works with, and how it sees a `Struct`."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias, cast

import numpy as np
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
