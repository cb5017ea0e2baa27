"""The interface between Python and compiled code: a block of memory, and kernels on it.

A *kernel* is a compiled function, and a *driver* is the plain Python that sets a search up and
reads its result. An *engine* gives the block and runs the kernels. The driver only copies bytes in
and out, because in a browser the block lies outside Python's own memory. A `Struct` tells both
sides where each field is.
"""

import struct
from collections.abc import Iterable
from math import prod
from typing import Final, Literal, NamedTuple, Protocol, TypeAlias

Kernel: TypeAlias = Literal[
    "advance_beam",
    "advance_positions",
    "advance_outlines",
    "advance_two_way",
    "drop_needless",
    "play_rounds",
]

MEGABYTE: Final = 1 << 20
LANES: Final = 16
"""How many 16-bit numbers the kernels add at once."""
_CACHE_LINE: Final = 64


class Block(Protocol):
    """Memory that starts on a cache line. It may hold anything at first."""

    def call(self, kernel: Kernel, at: int, count: int) -> int:
        """Run a kernel on the record at the offset `at`."""

    def read(self, at: int, size: int) -> bytes: ...

    def write(self, at: int, data: bytes) -> None: ...

    def clear(self, at: int, size: int) -> None: ...

    def close(self) -> None: ...


class Engine(Protocol):
    """Hands out blocks whose kernels are ready to run."""

    most_threads: int

    def largest_block(self) -> int: ...

    def open(self, size: int) -> Block: ...


class Field(NamedTuple):
    """One field of a `Struct`: its offset, its type, its shape as an array, and its bytes."""

    at: int
    kind: "str | Struct"
    shape: tuple[int, ...]
    size: int


_Kind: TypeAlias = "str | Struct | tuple[str, *tuple[int, ...]]"


class Struct:
    """Describes a C structure.

    A field is a code of the module `struct`, another `Struct`, or a code followed by an array's
    shape.
    """

    def __init__(self, **kinds: _Kind) -> None:
        self.fields: dict[str, Field] = {}
        self.alignment: int = 1
        end = 0
        for name, each in kinds.items():
            kind, shape = (each[0], each[1:]) if isinstance(each, tuple) else (each, ())
            alignment = kind.alignment if isinstance(kind, Struct) else size_of(kind)
            at = round_up(end, alignment)
            size = size_of(kind) * prod(shape)
            self.fields[name] = Field(at, kind, shape, size)
            end = at + size
            self.alignment = max(self.alignment, alignment)
        self.size: int = round_up(end, self.alignment)

    def overlay(self, name: str, code: str, count: int) -> "Struct":
        """Adds an array that shares its place with the first fields."""
        self.fields[name] = Field(0, code, (count,), size_of(code) * count)
        return self


def size_of(kind: str | Struct) -> int:
    return kind.size if isinstance(kind, Struct) else struct.calcsize(kind)


def round_up(size: int, unit: int = _CACHE_LINE) -> int:
    return -(-size // unit) * unit


SPAN: Final = Struct(at="q", length="q")
"""Where an array lies in the block, and how many items it has."""


class Span(NamedTuple):
    """An array in the block: its offset, and how many items it has."""

    at: int
    length: int

    def __bytes__(self) -> bytes:
        return struct.pack("qq", *self)


class RecordView:
    """A record in a block. It reads and writes numbers by the names of their fields."""

    def __init__(self, block: Block, structure: Struct, at: int) -> None:
        self.block = block
        self.at = at
        self._structure = structure

    def __getitem__(self, name: str) -> int:
        at, kind, _, size = self._structure.fields[name]
        number: int = struct.unpack(str(kind), self.block.read(self.at + at, size))[0]
        return number

    def set(self, **values: int | bytes | Span) -> None:
        for name, value in values.items():
            at, kind, _, _ = self._structure.fields[name]
            data = struct.pack(str(kind), value) if isinstance(value, int) else bytes(value)
            self.block.write(self.at + at, data)

    def part(self, name: str) -> "RecordView":
        """The record that is nested in the field `name`."""
        at, structure, _, _ = self._structure.fields[name]
        assert isinstance(structure, Struct)
        return RecordView(self.block, structure, self.at + at)

    def array(self, name: str) -> bytes:
        at, _, _, size = self._structure.fields[name]
        return self.block.read(self.at + at, size)

    def after(self, count: int) -> "RecordView":
        """The record so many places further on in an array."""
        return RecordView(self.block, self._structure, self.at + count * self._structure.size)


class Region:
    """A stretch of a block, handed out from the front. Each piece starts on a cache line."""

    def __init__(self, block: Block, start: int, size: int) -> None:
        self.block = block
        self.start = start
        self.end = start + size

    def split(self, size: int) -> "Region":
        """Takes `size` bytes off the front, as a region of their own."""
        if self.start + size > self.end:
            raise MemoryError("the search does not fit its block")
        piece = Region(self.block, self.start, size)
        self.start += round_up(size)
        return piece

    def array(self, kind: str | Struct, length: int, zeroed: int = 0) -> Span:
        """Allocates an array.

        Only the first `zeroed` items are cleared, so that the rest cost nothing until used.
        """
        at = self.split(size_of(kind) * length).start
        if zeroed:
            self.block.clear(at, size_of(kind) * zeroed)
        return Span(at, length)

    def record(self, structure: Struct) -> RecordView:
        """Allocates one record, with every field zero."""
        return RecordView(self.block, structure, self.array(structure, 1, zeroed=1).at)

    def copy_in(self, kind: str | Struct, data: bytes) -> Span:
        """Allocates an array that holds `data`."""
        span = self.array(kind, len(data) // size_of(kind))
        self.block.write(span.at, data)
        return span


def largest_hole(start: int, end: int, taken: Iterable[tuple[int, int]]) -> tuple[int, int]:
    """The start and size of the longest stretch between the `taken` ones, each a start and end."""
    edges = [start, *(round_up(edge) for piece in sorted(taken) for edge in piece), end]
    holes = [(first, last - first) for first, last in zip(edges[::2], edges[1::2], strict=True)]
    return max(holes, key=lambda hole: hole[1])
