"""Pointers, and vectors of floats that stay in registers, as portable LLVM instructions."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from gaps.compiling import intrinsic
from gaps.pictures._design import LANES

_FLOATS = ir.VectorType(ir.FloatType(), LANES)


class _VectorType(types.Type):  # type: ignore[misc]
    pass


_vector = _VectorType("Floats")
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _FLOATS))


@intrinsic
def pointer(_typer: Any, _address: Any, number: Any) -> Any:
    """A pointer to numbers of a NumPy type. It is indexed like an array, without any check."""
    kind = types.CPointer(number.dtype)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(kind))

    return kind(types.int64, number), emit


def _vector_address(builder: Any, floats: Any, index: Any) -> Any:
    return builder.bitcast(builder.gep(floats, [index]), _FLOATS.as_pointer())


def _in_every_lane(builder: Any, number: Any) -> Any:
    first = builder.insert_element(ir.Constant(_FLOATS, None), number, ir.IntType(32)(0))
    lanes = ir.Constant(ir.VectorType(ir.IntType(32), LANES), None)
    return builder.shuffle_vector(first, first, lanes)


@intrinsic
def load_vector(_typer: Any, floats: Any, _index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_vector_address(builder, *arguments), align=4)

    return _vector(floats, types.int64), emit


@intrinsic
def add_product(_typer: Any, total: Any, vector: Any, _factor: Any) -> Any:
    """`total + vector * factor`. It is rounded twice, so that every processor gives the same."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        product = builder.fmul(arguments[1], _in_every_lane(builder, arguments[2]))
        return builder.fadd(arguments[0], product)

    return _vector(total, vector, types.float32), emit


@intrinsic
def store_at_least(_typer: Any, floats: Any, _index: Any, vector: Any, _least: Any) -> Any:
    """Writes a vector, with each lane raised to `least`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        values, least = arguments[2], _in_every_lane(builder, arguments[3])
        raised = builder.select(builder.fcmp_ordered("<", values, least), least, values)
        builder.store(raised, _vector_address(builder, *arguments[:2]), align=4)

    return types.void(floats, types.int64, vector, types.float32), emit
