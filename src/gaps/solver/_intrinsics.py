"""Machine operations that Numba lacks, written as portable LLVM instructions.

`Lanes` is a vector of 16-bit integers that stays in registers. LLVM maps it to whatever the
processor has (AVX-512, AVX2, NEON), and the results are the same on all of them.
"""

from collections.abc import Callable
from typing import Any, Final

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic as _untyped_intrinsic
from numba.extending import models, register_model

LANES: Final = 32

_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _untyped_intrinsic
_BYTES, _WORDS, _SUMS = (ir.VectorType(ir.IntType(bits), LANES) for bits in (8, 16, 32))


class _LanesType(types.Type):  # type: ignore[misc]
    pass


_lanes = _LanesType("Lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _WORDS))


@_intrinsic
def load_lanes(_typer: Any, table: Any, row: Any) -> Any:
    """Row `row` of a contiguous int8 table with `LANES` columns."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(table)(context, builder, arguments[0]).data
        index = context.cast(builder, arguments[1], row, types.int64)
        address = builder.gep(builder.bitcast(data, _BYTES.as_pointer()), [index])
        return builder.sext(builder.load(address, align=1), _WORDS)

    return _lanes(table, row), emit


@_intrinsic
def zero_lanes(_typer: Any) -> Any:
    return _lanes(), lambda *_: ir.Constant(_WORDS, None)


@_intrinsic
def add_lanes(_typer: Any, left: Any, right: Any) -> Any:
    return _lanes(left, right), lambda _context, builder, _types, values: builder.add(*values)


@_intrinsic
def positive_lanes(_typer: Any, lanes: Any) -> Any:
    """Negative lanes become 0."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zero = ir.Constant(_WORDS, None)
        return builder.select(builder.icmp_signed(">", arguments[0], zero), arguments[0], zero)

    return _lanes(lanes), emit


@_intrinsic
def dot_lanes(_typer: Any, left: Any, right: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        products = builder.mul(*(builder.sext(lanes, _SUMS) for lanes in arguments))
        kind = ir.FunctionType(ir.IntType(32), [_SUMS])
        name = f"llvm.vector.reduce.add.v{LANES}i32"
        total = builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [products])
        return builder.sext(total, ir.IntType(64))

    return types.int64(left, right), emit


@_intrinsic
def lowest_bit(_typer: Any, bits: Any) -> Any:
    """The index of the lowest set bit. `bits` must not be 0."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.Constant(ir.IntType(1), 1))

    return types.int64(types.int64), emit
