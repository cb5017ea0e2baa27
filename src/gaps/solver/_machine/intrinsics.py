"""Machine operations that Numba lacks, written as portable LLVM instructions.

`Lanes` is a vector of 16-bit integers that stays in registers. LLVM maps it to whatever the
processor has (AVX-512, AVX2, NEON), and the results are the same on all of them.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from gaps.compiling import intrinsic
from gaps.solver._machine.block import LANES

_WORDS, _SUMS = (ir.VectorType(ir.IntType(bits), LANES) for bits in (16, 32))


class _LanesType(types.Type):  # type: ignore[misc]
    pass


_lanes = _LanesType("Lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _WORDS))


@intrinsic
def record_at(_typer: Any, _address: Any, structure: Any) -> Any:
    """The record of the given `Struct` that lies at an address."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(structure.dtype))

    return structure.dtype(types.int64, structure), emit


@intrinsic
def array_in(_typer: Any, _block: Any, span: Any, item: Any) -> Any:
    """The array at a `SPAN` of the block. `item` is a structure or a NumPy number type."""
    kind = types.Array(item.dtype, 1, "C")

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        word = ir.IntType(64)
        words = builder.bitcast(arguments[1], word.as_pointer())
        at, length = (builder.load(builder.gep(words, [word(index)])) for index in range(2))
        array = context.make_array(kind)(context, builder)
        size = word(context.get_abi_sizeof(context.get_data_type(item.dtype)))
        data = builder.inttoptr(builder.add(arguments[0], at), array.data.type)
        context.populate_array(
            array, data=data, shape=[length], strides=[size], itemsize=size, meminfo=None
        )
        return array._getvalue()

    return kind(types.int64, span, item), emit


def row_address(context: Any, builder: Any, array: Any, values: Any, vector: Any) -> Any:
    """Where a row of the type `vector` starts. `values` are a contiguous array and an index."""
    value, row = values
    data = context.make_array(array)(context, builder, value).data
    return builder.gep(builder.bitcast(data, vector.as_pointer()), [row])


@intrinsic
def load_lanes(_typer: Any, array: Any, _row: Any) -> Any:
    """A row of an int16 array, taken as rows of `LANES`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(row_address(context, builder, array, arguments, _WORDS), align=2)

    return _lanes(array, types.int64), emit


@intrinsic
def store_lanes(_typer: Any, array: Any, _row: Any, lanes: Any) -> Any:
    """Writes a row of an int16 array, taken as rows of `LANES`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = row_address(context, builder, array, arguments[:2], _WORDS)
        builder.store(arguments[2], address, align=2)

    return types.void(array, types.int64, lanes), emit


@intrinsic
def add_feature(_typer: Any, total: Any, array: Any, _feature: Any) -> Any:
    """Adds the feature's row of weights to `total`, and returns the sum.

    Training needs the features themselves. It passes a count and an int64 array in place of
    lanes and weights, and the feature is appended there.
    """

    def add(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = row_address(context, builder, array, arguments[1:], _WORDS)
        return builder.add(arguments[0], builder.load(address, align=2))

    def append(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        count, features, feature = arguments
        builder.store(feature, row_address(context, builder, array, (features, count), count.type))
        return builder.add(count, count.type(1))

    if total == _lanes:
        return _lanes(_lanes, array, types.int64), add
    return types.int64(types.int64, array, types.int64), append


@intrinsic
def zero_lanes(_typer: Any) -> Any:
    return _lanes(), lambda *_: ir.Constant(_WORDS, None)


@intrinsic
def add_lanes(_typer: Any, left: Any, right: Any) -> Any:
    return _lanes(left, right), lambda _context, builder, _types, values: builder.add(*values)


@intrinsic
def subtract_lanes(_typer: Any, left: Any, right: Any) -> Any:
    return _lanes(left, right), lambda _context, builder, _types, values: builder.sub(*values)


@intrinsic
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


@intrinsic
def lowest_bit(_typer: Any, bits: Any) -> Any:
    """The index of the lowest set bit. `bits` must not be 0."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.Constant(ir.IntType(1), 1))

    return types.int64(types.int64), emit


@intrinsic
def highest_bit(_typer: Any, bits: Any) -> Any:
    """The index of the highest set bit. `bits` must not be 0."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], ir.Constant(ir.IntType(1), 1))
        return builder.sub(zeros.type(63), zeros)

    return types.int64(types.int64), emit


@intrinsic
def prefetch(_typer: Any, array: Any, _index: Any) -> Any:
    """Starts to bring `array[index]` into the cache."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        item = context.get_data_type(array.dtype)
        address = row_address(context, builder, array, arguments, item)
        byte_pointer, flag = ir.IntType(8).as_pointer(), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [byte_pointer, flag, flag, flag])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [builder.bitcast(address, byte_pointer), flag(0), flag(3), flag(1)])

    return types.void(array, types.int64), emit


@intrinsic
def copy_record(_typer: Any, target: Any, source: Any) -> Any:
    """Copies a record as one block of memory. A plain assignment would copy byte by byte."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        cgutils.raw_memcpy(builder, *arguments, ir.IntType(64)(target.size), 1)

    return types.void(target, source), emit
