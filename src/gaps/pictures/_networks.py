"""Runs the finder and the reader on parts of one picture."""

import math
import struct
from array import array
from collections.abc import Sequence
from pkgutil import get_data
from typing import Final, NamedTuple, Protocol

from gaps.pictures._design import FINDER, READER, VIEW_SIZE, Box, Layer, top_of

MOST_FINDER_PIXELS: Final = 1_000_000

_ARGUMENTS: Final = 0
_ZEROS: Final = 64
_FIRST_WEIGHTS: Final = 1024
_IMAGE_BYTES: Final = 17 * MOST_FINDER_PIXELS
"""The finder's first layer gives 16 floats for every four pixels. The rest is for rounding up."""


class Picture(NamedTuple):
    width: int
    height: int
    pixels: bytes | memoryview
    """Red, green, blue and one more byte for each, row by row."""


class Kernels(Protocol):
    """Those of `_kernels.py`, with a memory that starts as zeros."""

    def reserve(self, size: int, /) -> None: ...

    def run(self, kernel: str, block: int, at: int, count: int, /) -> int: ...

    def read(self, at: int, size: int, /) -> bytes: ...

    def write(self, at: int, data: bytes | memoryview, /) -> None: ...


class Output(NamedTuple):
    columns: int
    values: Sequence[float]
    """Row by row, with each pixel's channels side by side."""


def _weights(name: str) -> bytes:
    """They are stored in half precision, and used in single."""
    stored = get_data("gaps.pictures", f"weights/{name}.bin") or b""
    return array("f", struct.unpack(f"<{len(stored) // 2}e", stored)).tobytes()


class Networks:
    def __init__(self, picture: Picture, kernels: Kernels) -> None:
        self.size = complex(picture.width, picture.height)
        self._kernels = kernels
        finder, reader = _weights("finder"), _weights("reader")
        self._finder_at = _FIRST_WEIGHTS
        self._reader_at = self._finder_at + len(finder)
        picture_at = self._reader_at + len(reader)
        self._picture = (picture_at, picture.width, picture.height)
        self._images_at = picture_at + len(picture.pixels)
        kernels.reserve(self._images_at + 2 * _IMAGE_BYTES)
        kernels.write(self._finder_at, finder + reader)
        kernels.write(picture_at, picture.pixels)

    def find(self, scale: float) -> Output:
        """The finder's output for the whole picture, at `scale` times its size."""
        width, height = (math.ceil(side * scale) for side in (self.size.real, self.size.imag))
        across, down = width / scale, 1j * height / scale
        self._cut(Box((across + down) / 2, across, down), width, height)
        return self._run(FINDER, self._finder_at, width, height)

    def read(self, card: Box) -> Sequence[float]:
        """The reader's output for the top of a card."""
        self._cut(top_of(card), *VIEW_SIZE)
        return self._run(READER, self._reader_at, *VIEW_SIZE).values

    def _call(self, kernel: str, arguments: bytes, count: int) -> None:
        self._kernels.write(_ARGUMENTS, arguments)
        self._kernels.run(kernel, 0, _ARGUMENTS, count)

    def _cut(self, part: Box, width: int, height: int) -> None:
        corner = part.middle - part.across / 2 - part.down / 2
        vectors = (corner, part.across / width, part.down / height)
        shape = [number for vector in vectors for number in (vector.real, vector.imag)]
        arguments = struct.pack("<6i6f", *self._picture, self._images_at, width, height, *shape)
        self._call("resample", arguments, max(1, round(abs(part.across) / width)))

    def _run(self, layers: Sequence[Layer], weights: int, width: int, height: int) -> Output:
        image, result = self._images_at, self._images_at + _IMAGE_BYTES
        inputs = 3
        for number, (channels, size, stride, dilation, pools) in enumerate(layers, 1):
            given = (
                image,
                width,
                height,
                inputs,
                result,
                channels,
                weights,
                size,
                stride,
                dilation,
            )
            self._call("convolve", struct.pack("<11i", *given, _ZEROS), int(number < len(layers)))
            width, height = math.ceil(width / stride), math.ceil(height / stride)
            if pools:
                self._call("pool", struct.pack("<2i", result, channels), width * height)
                width = height = 1
            weights += 4 * channels * (size * size * inputs + 1)
            image, result, inputs = result, image, channels
        return Output(width, array("f", self._kernels.read(image, 4 * width * height * inputs)))
