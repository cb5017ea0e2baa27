"""Finds where the cards lie in a picture."""

import cmath
import math
from statistics import median
from typing import Final

from gaps.pictures._design import FINDER, FINDER_AREA, FINDER_STRIDE, Box
from gaps.pictures._networks import MOST_FINDER_PIXELS, Networks

_FIRST_SIDES: Final = (850, 380)
"""The picture's longer side, in pixels, for the first looks. Cards of any usual size suit one."""
_LEAST_ODDS: Final = 0.5
_MOST_CARDS: Final = 120


def find_cards(networks: Networks) -> list[Box]:
    """Learns the size of the cards, and then looks again at the scale that suits them best."""
    size = networks.size
    longer = max(size.real, size.imag)
    found = max((_cards_at(networks, side / longer) for side in _FIRST_SIDES), key=len)
    if not found:
        return []
    suited = FINDER_AREA / median(box.extent for box in found)
    largest = math.sqrt(MOST_FINDER_PIXELS / (size.real * size.imag))
    return _cards_at(networks, min(suited, largest))


def _cards_at(networks: Networks, scale: float) -> list[Box]:
    """Several squares of the picture see each card. Its place is the mean of what they say."""
    columns, values = networks.find(scale)
    channels = FINDER[-1].channels
    squares = [(odds, at) for at, odds in enumerate(values[::channels]) if odds > _LEAST_ODDS]
    groups: list[list[Box]] = []
    for _, at in sorted(squares, reverse=True):
        right, down, width, height, top, side = values[at * channels + 1 : at * channels + 7]
        middle = complex(at % columns + right, at // columns + down) * FINDER_STRIDE + 0.5 + 0.5j
        box = Box(
            middle / scale,
            cmath.exp(complex(width, top)) * FINDER_AREA / scale,
            cmath.exp(complex(height, side)) * FINDER_AREA / scale * 1j,
        )
        for group in groups:
            if _covers(group[0], box.middle, 0.65):
                if _covers(group[0], box.middle, 0.2):
                    group.append(box)
                break
        else:
            groups.append([box])
        if len(groups) == _MOST_CARDS:
            break
    return [mean_box(group) for group in groups]


def _covers(box: Box, point: complex, reach: float) -> bool:
    steps = box.steps_to(point)
    return max(abs(steps.real), abs(steps.imag)) < reach


def mean_box(boxes: list[Box]) -> Box:
    return Box(*(sum(vectors) / len(boxes) for vectors in zip(*boxes, strict=True)))
