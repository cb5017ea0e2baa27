"""What training and reading must agree on: the two networks, and the part of a card that is read.

Points and vectors in a picture are complex numbers: the real part runs right, and the other down.
"""

from typing import Final, NamedTuple


class Layer(NamedTuple):
    """A convolution. Each but a network's last is followed by a ReLU."""

    channels: int
    """How many it gives: a multiple of `LANES`."""
    size: int = 3
    stride: int = 1
    dilation: int = 1
    pools: bool = False
    """Whether it keeps only each channel's largest value in the whole picture."""


LANES: Final = 8
"""The kernel computes so many channels at once, and the weights are stored in such groups."""

FINDER: Final = (
    Layer(16, stride=2),
    Layer(32, stride=2),
    Layer(48, stride=2),
    Layer(48),
    Layer(48, dilation=2),
    Layer(48, dilation=2),
    Layer(8, size=1),
)
"""For each square of pixels it gives the log odds of a card's middle, the way to that middle in
`FINDER_STRIDE`s, the logs of the card's width and height in `FINDER_AREA`s, and the slopes of its
top and its side."""
FINDER_STRIDE: Final = 8
FINDER_AREA: Final = 36
"""It was trained on cards whose area is about the square of this, in pixels."""

READER: Final = (
    Layer(16, stride=2),
    Layer(32, stride=2),
    Layer(32),
    Layer(64, stride=2),
    Layer(64),
    Layer(96, stride=2, pools=True),
    Layer(96, size=1),
    Layer(24, size=1),
)
"""For the top of a card it gives logits for 13 ranks from the ace up, for the suits in the order
CDHS, and for whether it sees an upright index at all."""
VIEW_SIZE: Final = (96, 72)


class Box(NamedTuple):
    """A card's place in a picture. Under a slant, its two sides need not be at right angles."""

    middle: complex
    across: complex
    """From its left edge to its right."""
    down: complex
    """From its top edge to its bottom."""

    @property
    def extent(self) -> float:
        """The side of a square of about its area."""
        return float((abs(self.across) * abs(self.down)) ** 0.5)

    def turned(self, quarters: int) -> "Box":
        """The same place, for a card that lies so many quarter turns clockwise."""
        across, down = self.across, self.down
        for _ in range(quarters % 4):
            across, down = down, -across
        return Box(self.middle, across, down)

    def lengthened(self) -> "Box":
        """A box whose top half is this one, so that the reader sees all of the card."""
        return Box(self.middle + self.down / 2, self.across, 2 * self.down)

    def steps_to(self, point: complex) -> complex:
        """The way from its middle to `point`, in widths (real) and heights (imaginary)."""
        way = point - self.middle
        area = _cross(self.across, self.down)
        return complex(_cross(way, self.down) / area, _cross(self.across, way) / area)


def _cross(first: complex, second: complex) -> float:
    return first.real * second.imag - first.imag * second.real


def top_of(card: Box) -> Box:
    """The part that the reader sees: the top half, or all of a low card, with a margin."""
    width, height = abs(card.across), abs(card.down)
    margin = 0.07 * min(width, height)
    seen = min(height + margin, max(0.74 * width, 0.5 * height))
    downwards = card.down / height
    middle = card.middle - card.down / 2 + downwards * (seen - margin) / 2
    return Box(middle, card.across * 1.14, downwards * (seen + margin))
