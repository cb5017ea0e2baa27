"""The solver's narrow waist: a search is one block of memory, and kernels that work on it.

An engine gives the block and runs the kernels. The driver only copies bytes in and out, for in a
browser the block lies outside Python's own memory. A layout tells both sides where a field is.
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
    most_threads: int

    def largest_block(self) -> int: ...

    def open(self, size: int) -> Block: ...


class Field(NamedTuple):
    at: int
    kind: "str | Layout"
    shape: tuple[int, ...]
    size: int


_Kind: TypeAlias = "str | Layout | tuple[str, *tuple[int, ...]]"


class Layout:
    """A C structure. A field is a code of `struct`, a layout, or a code and an array's shape."""

    def __init__(self, **kinds: _Kind) -> None:
        self.fields: dict[str, Field] = {}
        self.alignment: int = 1
        end = 0
        for name, each in kinds.items():
            kind, shape = (each[0], each[1:]) if isinstance(each, tuple) else (each, ())
            alignment = kind.alignment if isinstance(kind, Layout) else size_of(kind)
            at, size = round_up(end, alignment), size_of(kind) * prod(shape)
            self.fields[name], end = Field(at, kind, shape, size), at + size
            self.alignment = max(self.alignment, alignment)
        self.size: int = round_up(end, self.alignment)

    def overlay(self, name: str, code: str, count: int) -> "Layout":
        """Adds an array that shares its place with the first fields."""
        self.fields[name] = Field(0, code, (count,), size_of(code) * count)
        return self


def size_of(kind: str | Layout) -> int:
    return kind.size if isinstance(kind, Layout) else struct.calcsize(kind)


def round_up(size: int, unit: int = _CACHE_LINE) -> int:
    return -(-size // unit) * unit


SPAN: Final = Layout(at="q", length="q")
"""Where an array lies in the block, and how many items it has."""


class Span(NamedTuple):
    at: int
    length: int

    def __bytes__(self) -> bytes:
        return struct.pack("qq", *self)


class View:
    """A record in a block. It reads and writes numbers by the names of their fields."""

    def __init__(self, block: Block, layout: Layout, at: int) -> None:
        self.block, self.at, self._layout = block, at, layout

    def __getitem__(self, name: str) -> int:
        at, kind, _, size = self._layout.fields[name]
        number: int = struct.unpack(str(kind), self.block.read(self.at + at, size))[0]
        return number

    def set(self, **values: int | bytes | Span) -> None:
        for name, value in values.items():
            at, kind, _, _ = self._layout.fields[name]
            data = struct.pack(str(kind), value) if isinstance(value, int) else bytes(value)
            self.block.write(self.at + at, data)

    def part(self, name: str) -> "View":
        at, layout, _, _ = self._layout.fields[name]
        assert isinstance(layout, Layout)
        return View(self.block, layout, self.at + at)

    def array(self, name: str) -> bytes:
        at, _, _, size = self._layout.fields[name]
        return self.block.read(self.at + at, size)

    def after(self, count: int) -> "View":
        """The record so many places further on in an array."""
        return View(self.block, self._layout, self.at + count * self._layout.size)


class Region:
    """A stretch of a block, handed out from the front. Each piece starts on a cache line."""

    def __init__(self, block: Block, start: int, size: int) -> None:
        self.block, self.start, self.end = block, start, start + size

    def split(self, size: int) -> "Region":
        if self.start + size > self.end:
            raise MemoryError("the search does not fit its block")
        piece = Region(self.block, self.start, size)
        self.start += round_up(size)
        return piece

    def array(self, kind: str | Layout, length: int, zeroed: int = 0) -> Span:
        """Only the first `zeroed` items are cleared, so that the rest cost nothing until used."""
        at = self.split(size_of(kind) * length).start
        if zeroed:
            self.block.clear(at, size_of(kind) * zeroed)
        return Span(at, length)

    def record(self, layout: Layout) -> View:
        return View(self.block, layout, self.array(layout, 1, zeroed=1).at)

    def copy_in(self, kind: str | Layout, data: bytes) -> Span:
        span = self.array(kind, len(data) // size_of(kind))
        self.block.write(span.at, data)
        return span


def largest_hole(start: int, end: int, taken: Iterable[tuple[int, int]]) -> tuple[int, int]:
    """The start and size of the longest stretch between the `taken` ones, each a start and end."""
    edges = [start, *(round_up(edge) for piece in sorted(taken) for edge in piece), end]
    holes = [(first, last - first) for first, last in zip(edges[::2], edges[1::2], strict=True)]
    return max(holes, key=lambda hole: hole[1])
