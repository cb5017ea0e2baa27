"""Picture files on a computer, decoded by Pillow. The page has the browser decode them."""

import io
import re
import warnings
from collections.abc import Callable
from typing import Final

from gaps.core import GapsError
from gaps.pictures._framing import Known
from gaps.pictures._networks import Picture
from gaps.pictures._reading import LONGEST_SIDE, Reading, read_table

MOST_BYTES: Final = 100_000_000
MOST_PIXELS: Final = 250_000_000

_SIGNATURES: Final = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)


def is_picture(data: bytes) -> bool:
    """Whether a file starts as a PNG, JPEG or WebP file does."""
    return bool(_SIGNATURES.match(data))


def decode_picture(data: bytes) -> Picture:
    """The picture, the way up that its EXIF orientation says, and small enough to be read."""
    from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

    if len(data) > MOST_BYTES:
        raise GapsError("picture-too-large")
    # `Image.open` would refuse the 200 megapixels that some phones take.
    kinds: dict[bytes, Callable[[io.BytesIO], Image.Image]] = {
        b"\xff": JpegImagePlugin.JpegImageFile,
        b"\x89": PngImagePlugin.PngImageFile,
        b"R": WebPImagePlugin.WebPImageFile,
    }
    try:
        with warnings.catch_warnings(action="ignore"):
            image = kinds[data[:1]](io.BytesIO(data))
            if image.width * image.height > MOST_PIXELS:
                raise GapsError("picture-too-large")
            if image.mode.startswith("I"):
                image = image.point(lambda value: value / 256)
            if image.mode not in ("RGB", "L"):
                image = image.convert("RGBA")
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BICUBIC, 1.0)
            image = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, SyntaxError, ValueError):
        raise GapsError("picture-damaged") from None
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return Picture(image.width, image.height, on_white.tobytes())


def read_natively(picture: Picture, known: Known | None = None) -> Reading:
    """`read_table` with Numba's kernels, which are compiled on first use."""
    try:
        from gaps.pictures._native import NativeKernels
    except ImportError:
        raise GapsError("picture-needs-numba") from None
    return read_table(picture, NativeKernels(), known)
