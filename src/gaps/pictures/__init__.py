"""Reads a table from a photo or a screenshot. See docs/pictures.md."""

from gaps.pictures._files import MOST_BYTES, decode_picture, is_picture, read_natively
from gaps.pictures._framing import Known
from gaps.pictures._networks import Kernels, Picture
from gaps.pictures._reading import LONGEST_SIDE, Reading, read_table

__all__ = [
    "LONGEST_SIDE",
    "MOST_BYTES",
    "Kernels",
    "Known",
    "Picture",
    "Reading",
    "decode_picture",
    "is_picture",
    "read_natively",
    "read_table",
]
