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

LANES: Final = 16

_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _untyped_intrinsic
_WORDS, _SUMS = (ir.VectorType(ir.IntType(bits), LANES) for bits in (16, 32))


class _LanesType(types.Type):  # type: ignore[misc]
    pass


_lanes = _LanesType("Lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _WORDS))


def row_address(context: Any, builder: Any, table: Any, values: Any, vector: Any) -> Any:
    """Where a row of the type `vector` starts. `values` are a contiguous table and an index."""
    value, row = values
    data = context.make_array(table)(context, builder, value).data
    return builder.gep(builder.bitcast(data, vector.as_pointer()), [row])


@_intrinsic
def load_lanes(_typer: Any, table: Any, _row: Any) -> Any:
    """A row of a contiguous int16 table with `LANES` columns."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(row_address(context, builder, table, arguments, _WORDS), align=2)

    return _lanes(table, types.int64), emit


@_intrinsic
def store_lanes(_typer: Any, table: Any, _row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = row_address(context, builder, table, arguments[:2], _WORDS)
        builder.store(arguments[2], address, align=2)

    return types.void(table, types.int64, lanes), emit


@_intrinsic
def take_in(_typer: Any, total: Any, table: Any, _feature: Any) -> Any:
    """Adds the feature's row of weights to `total`, and returns the sum.

    Training needs the features themselves. It passes a count and an int64 array in place of
    lanes and weights, and the feature is appended there.
    """

    def add(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = row_address(context, builder, table, arguments[1:], _WORDS)
        return builder.add(arguments[0], builder.load(address, align=2))

    def append(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        count, features, feature = arguments
        builder.store(feature, row_address(context, builder, table, (features, count), count.type))
        return builder.add(count, count.type(1))

    if total == _lanes:
        return _lanes(_lanes, table, types.int64), add
    return types.int64(types.int64, table, types.int64), append


@_intrinsic
def zero_lanes(_typer: Any) -> Any:
    return _lanes(), lambda *_: ir.Constant(_WORDS, None)


@_intrinsic
def add_lanes(_typer: Any, left: Any, right: Any) -> Any:
    return _lanes(left, right), lambda _context, builder, _types, values: builder.add(*values)


@_intrinsic
def subtract_lanes(_typer: Any, left: Any, right: Any) -> Any:
    return _lanes(left, right), lambda _context, builder, _types, values: builder.sub(*values)


@_intrinsic
def rectified_sum(_typer: Any, lanes: Any) -> Any:
    """Lane 0, plus the positive parts of the other even lanes, less those of the odd lanes."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        floor = ir.Constant(_WORDS, [-(1 << 15)] + [0] * (LANES - 1))
        raised = builder.select(builder.icmp_signed(">", arguments[0], floor), arguments[0], floor)
        signed = builder.mul(
            builder.sext(raised, _SUMS), ir.Constant(_SUMS, [1, -1] * (LANES // 2))
        )
        kind = ir.FunctionType(ir.IntType(32), [_SUMS])
        name = f"llvm.vector.reduce.add.v{LANES}i32"
        total = builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [signed])
        return builder.sext(total, ir.IntType(64))

    return types.int64(lanes), emit


@_intrinsic
def lowest_bit(_typer: Any, bits: Any) -> Any:
    """The index of the lowest set bit. `bits` must not be 0."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.Constant(ir.IntType(1), 1))

    return types.int64(types.int64), emit


@_intrinsic
def prefetch(_typer: Any, table: Any, _index: Any) -> Any:
    """Starts to bring `table.flat[index]` into the cache. The table must be contiguous."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        item = context.get_data_type(table.dtype)
        address = row_address(context, builder, table, arguments, item)
        byte_pointer, flag = ir.IntType(8).as_pointer(), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [byte_pointer, flag, flag, flag])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [builder.bitcast(address, byte_pointer), flag(0), flag(3), flag(1)])

    return types.void(table, types.int64), emit


@_intrinsic
def copy_record(_typer: Any, target: Any, source: Any) -> Any:
    """As one block of memory. A plain assignment copies byte by byte."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        cgutils.raw_memcpy(builder, *arguments, ir.IntType(64)(target.size), 1)

    return types.void(target, source), emit
