"""What the driver knows of the evaluation: its weights, its scale, and the room that it needs."""

import gzip
from functools import cache
from pathlib import Path
from pkgutil import get_data
from typing import Final

from gaps.solver._machine.block import Struct
from gaps.solver._problem import BOARD

SCORE_SCALE: Final = 256
"""A score this much higher means e times the odds of lying on a winning line."""

WEIGHTS_FILE: Final = Path(__file__).with_name("weights.bin.gz")
"""The one-way network, then the two-way one: a row of little-endian int16 for each feature."""

CHAINS: Final = Struct(
    board=BOARD,  # to play on
    taken=("q", 4),  # for each gap, the set of cards in its chain
    taken_soon=("q", 4),
    last_lead=("q", 4),  # the piece left of where it ends
    revival=("q", 4),  # a feature, but for how soon another chain takes that piece
    turns=("B", 4),  # the gap with the lowest number is tried first
)


@cache
def read_networks(file: Path | None = None) -> tuple[bytes, bytes]:
    """The weights of the one-way network and of the two-way network."""
    # In the static app's archive, the shipped file has no path of its own.
    packed = file.read_bytes() if file else get_data(__package__, WEIGHTS_FILE.name)
    both = gzip.decompress(packed or b"")
    return both[: len(both) // 2], both[len(both) // 2 :]
