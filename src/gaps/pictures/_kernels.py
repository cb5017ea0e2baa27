"""The loops over pixels, compiled. `_networks.py` writes their arguments into the memory.

An image is rows of pixels, each with its channels side by side. Places are offsets in bytes.
"""

from typing import Any, Final

import numpy as np

from gaps.compiling import inlined, kernel
from gaps.pictures._design import LANES
from gaps.pictures._intrinsics import add_product, load_vector, pointer, store_at_least

_NO_FLOOR: Final = -1e30


@kernel
def resample(memory: int, at: int, taps: int) -> int:
    """Cuts a parallelogram out of the RGBA picture, as three channels from -1 to 1.

    Each pixel is the mean of `taps` by `taps` points. What lies outside the picture is black.
    """
    given, shape = pointer(memory + at, np.int32), pointer(memory + at + 24, np.float32)
    picture, width, height = pointer(memory + given[0], np.uint8), given[1], given[2]
    cut, cut_width, cut_height = pointer(memory + given[3], np.float32), given[4], given[5]
    for row in range(cut_height):
        for column in range(cut_width):
            red = green = blue = 0.0
            for tap in range(taps * taps):
                across = column + (tap % taps + 0.5) / taps
                down = row + (tap // taps + 0.5) / taps
                x = shape[0] + across * shape[2] + down * shape[4]
                y = shape[1] + across * shape[3] + down * shape[5]
                if 0 <= x < width and 0 <= y < height:
                    colour = _colour_at(picture, width, height, x - 0.5, y - 0.5)
                    red, green, blue = red + colour[0], green + colour[1], blue + colour[2]
            first, scale = 3 * (row * cut_width + column), 1 / (128 * taps * taps)
            cut[first] = red * scale - 1
            cut[first + 1] = green * scale - 1
            cut[first + 2] = blue * scale - 1
    return 0


@inlined
def _colour_at(
    picture: Any, width: int, height: int, x: float, y: float
) -> tuple[float, float, float]:
    """Interpolates between the four nearest pixels."""
    column, row = min(int(x), width - 2), min(int(y), height - 2)
    first, right, down = 4 * (row * width + column), x - column, y - row
    return (
        _between(picture, first, 4 * width, right, down),
        _between(picture, first + 1, 4 * width, right, down),
        _between(picture, first + 2, 4 * width, right, down),
    )


@inlined
def _between(picture: Any, first: int, line: int, right: float, down: float) -> float:
    upper: float = picture[first] * (1 - right) + picture[first + 4] * right
    lower: float = picture[first + line] * (1 - right) + picture[first + line + 4] * right
    return upper * (1 - down) + lower * down


@kernel
def convolve(memory: int, at: int, rectifies: int) -> int:
    """One layer. Four pixels are computed at once, so that each weight is loaded once for all."""
    given = pointer(memory + at, np.int32)
    image, width, height, inputs = memory + given[0], given[1], given[2], given[3]
    result, channels = pointer(memory + given[4], np.float32), given[5]
    weights = pointer(memory + given[6], np.float32)
    size, stride, dilation = given[7], given[8], given[9]
    zeros = memory + given[10]
    columns, rows = (width + stride - 1) // stride, (height + stride - 1) // stride
    least = np.float32(0 if rectifies else _NO_FLOOR)
    for row in range(rows):
        for column in range(0, columns, 4):
            weight = 0
            for channel in range(0, channels, LANES):
                a = b = c = d = load_vector(weights, size * size * inputs * channels + channel)
                for down in range(size):
                    y = row * stride + (down - size // 2) * dilation
                    line = image + 4 * y * width * inputs
                    limit = width if 0 <= y < height else 0
                    for across in range(size):
                        x = column * stride + (across - size // 2) * dilation
                        under_a = _pixel(line, x, limit, inputs, zeros)
                        under_b = _pixel(line, x + stride, limit, inputs, zeros)
                        under_c = _pixel(line, x + 2 * stride, limit, inputs, zeros)
                        under_d = _pixel(line, x + 3 * stride, limit, inputs, zeros)
                        for each in range(inputs):
                            factors = load_vector(weights, weight)
                            a = add_product(a, factors, under_a[each])
                            b = add_product(b, factors, under_b[each])
                            c = add_product(c, factors, under_c[each])
                            d = add_product(d, factors, under_d[each])
                            weight += LANES
                # Pixels past the end of a row spill into the next, which is written later.
                first = (row * columns + column) * channels + channel
                store_at_least(result, first, a, least)
                store_at_least(result, first + channels, b, least)
                store_at_least(result, first + 2 * channels, c, least)
                store_at_least(result, first + 3 * channels, d, least)
    return 0


@inlined
def _pixel(line: int, x: int, limit: int, channels: int, zeros: int) -> Any:
    """A pixel's channels, or zeros beyond the image's edge."""
    return pointer(line + 4 * x * channels if 0 <= x < limit else zeros, np.float32)


@kernel
def pool(memory: int, at: int, pixels: int) -> int:
    """Leaves each channel's largest value in the image's first pixel."""
    given = pointer(memory + at, np.int32)
    image, channels = pointer(memory + given[0], np.float32), given[1]
    for pixel in range(1, pixels):
        for channel in range(channels):
            image[channel] = max(image[channel], image[pixel * channels + channel])
    return 0


KERNELS: Final[dict[str, Any]] = {"resample": resample, "convolve": convolve, "pool": pool}
