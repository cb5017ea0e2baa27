"""Turns drawn scenes into examples for each network, with the answers that it should give."""

import cmath
import math
from collections.abc import Iterator
from random import Random
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gaps.pictures._design import FINDER_AREA, FINDER_STRIDE, VIEW_SIZE, Box, top_of
from tools.picture_training.scenes import Placed, draw_scene

Example = tuple[NDArray[np.uint8], NDArray[Any]]

NO_INDEX: Final = (-1, -1)
_SIDE: Final = 192


def finder_examples(chance: Random) -> Iterator[Example]:
    """One scene, also mirrored and on its side."""
    # The finder is run at several sizes, and must see nothing where the cards are far too large.
    is_too_large = chance.random() < 0.1
    area = FINDER_AREA * (
        chance.uniform(2.3, 4.5) if is_too_large else 1.65 ** chance.uniform(-1, 1)
    )
    scene = draw_scene(chance, _SIDE, area, max(48, area))
    pixels = np.asarray(scene.picture)
    boxes = [each.box for each in scene.placed if each.kind != "gap" and not is_too_large]
    yield pixels, _finder_answers(boxes)
    upside_down = [Box(_SIDE * (1 + 1j) - box.middle, box.across, box.down) for box in boxes]
    if chance.random() < 0.3:
        yield pixels[::-1, ::-1], _finder_answers(upside_down)
    if chance.random() < 0.5:
        sideways = [
            Box(_SIDE * 1j - box.middle * 1j, -box.down * 1j, box.across * 1j) for box in boxes
        ]
        yield np.rot90(pixels), _finder_answers(sideways)


def _finder_answers(boxes: list[Box]) -> NDArray[np.float32]:
    """The first channel is 1 near a card's middle, 0 far from any, and -1 where either will do."""
    places = np.arange(_SIDE // FINDER_STRIDE) * FINDER_STRIDE + 0.5
    points = places[None, :] + 1j * places[:, None]
    answers = np.zeros((7, *points.shape), np.float32)
    for box in boxes:
        way = box.middle - points
        width, height = abs(box.across), abs(box.down)
        distance = np.maximum(
            abs(way.real) / max(5, 0.2 * width), abs(way.imag) / max(5, 0.2 * height)
        )
        answers[0, (distance < 1.4) & (answers[0] == 0)] = -1
        near = distance < 1
        answers[0, near] = 1
        answers[1, near] = way.real[near] / FINDER_STRIDE
        answers[2, near] = way.imag[near] / FINDER_STRIDE
        shape = [
            math.log(width / FINDER_AREA),
            math.log(height / FINDER_AREA),
            cmath.phase(box.across),
            cmath.phase(box.down / 1j),
        ]
        answers[3:, near] = np.array(shape)[:, None]
    return answers


def reader_examples(chance: Random) -> Iterator[Example]:
    """The tops of the cards of one scene, each with its rank and suit, or with `NO_INDEX`."""
    area = chance.uniform(52, 135)
    side = round(area * 4.2)
    scene = draw_scene(chance, side, area, max(area, chance.choice([0, 110])))
    for placed in scene.placed:
        turns = [0, 2] if scene.deck.has_two_indices else [0]
        if chance.random() < 0.15:
            turns.append(chance.randint(1, 3))
        for quarters in turns:
            card = _misplaced(chance, placed).turned(quarters)
            # The top half of a stacked face is seen too, since that is how it is told from others.
            is_whole = scene.deck.style == "stacked" and quarters == 0 and chance.random() < 0.8
            view = top_of(card.lengthened() if is_whole else card)
            corner = view.middle - view.across * 0.36 - view.down * 0.36
            if not all(0 < at < side for p in (corner, view.middle) for at in (p.real, p.imag)):
                continue
            is_upright = quarters == 0 or (quarters == 2 and scene.deck.has_two_indices)
            has_index = placed.kind == "card" and is_upright
            answer = (placed.rank - 1, "CDHS".index(placed.suit)) if has_index else NO_INDEX
            yield _cut(scene.picture, view), np.array(answer)


def _misplaced(chance: Random, placed: Placed) -> Box:
    """The box, as far out as the finder's may be. A gap's place is only worked out."""
    middle, across, down = placed.box
    error = 0.08 if placed.kind == "gap" else chance.choice([0.015, 0.025, 0.04])
    middle += across * chance.gauss(0, error) + down * chance.gauss(0, error * 0.8)
    across *= cmath.exp(complex(chance.gauss(0, 0.04), chance.gauss(0, 0.04)))
    down *= cmath.exp(complex(chance.gauss(0, 0.04), chance.gauss(0, 0.04)))
    return Box(middle, across, down)


def _cut(picture: Image.Image, view: Box) -> NDArray[np.uint8]:
    corner = view.middle - view.across / 2 - view.down / 2
    across, down = view.across / VIEW_SIZE[0], view.down / VIEW_SIZE[1]
    terms = (across.real, down.real, corner.real, across.imag, down.imag, corner.imag)
    cut = picture.transform(VIEW_SIZE, Image.Transform.AFFINE, terms, Image.Resampling.BILINEAR)
    return np.asarray(cut)
