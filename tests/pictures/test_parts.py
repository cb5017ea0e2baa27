"""The kernels, the assignment and the training's examples, each against a plain version."""

import math
from itertools import permutations
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaps.pictures import Picture
from gaps.pictures._assignment import assign, margins
from gaps.pictures._design import FINDER, FINDER_STRIDE, LANES, VIEW_SIZE, Box
from gaps.pictures._finding import find_cards
from gaps.pictures._native import NativeKernels
from gaps.pictures._networks import Networks, _weights
from tools.picture_training.examples import finder_examples, reader_examples
from tools.picture_training.scenes import draw_scene


def convolved(image, weights, layers):
    for number, (channels, size, stride, dilation, _) in enumerate(layers, 1):
        height, width, inputs = image.shape
        count = channels * size * size * inputs
        groups = weights[:count].reshape(-1, size, size, inputs, LANES)
        factors = np.concatenate(list(groups), axis=-1)
        reach = dilation * (size // 2)
        padded = np.pad(image, [(reach, reach), (reach, reach), (0, 0)])
        image = weights[count : count + channels] + sum(
            padded[y * dilation :, x * dilation :][:height:stride, :width:stride] @ factors[y, x]
            for y in range(size)
            for x in range(size)
        )
        image = np.maximum(image, 0) if number < len(layers) else image
        weights = weights[count + channels :]
    assert not len(weights)
    return image


@pytest.mark.parametrize(("width", "height"), [(64, 48), (37, 51), (9, 7)])
def test_the_kernels_compute_the_network(width, height):
    pixels = np.random.default_rng(1).integers(0, 256, (height, width, 4), np.uint8)
    _, values = Networks(Picture(width, height, pixels.tobytes()), NativeKernels()).find(1)
    weights = np.frombuffer(_weights("finder"), np.float32)
    expected = convolved(pixels[..., :3] / 128 - 1, weights, FINDER)
    assert np.allclose(values, expected.ravel(), atol=1e-3)


@given(st.lists(st.lists(st.integers(0, 9), min_size=5, max_size=5), min_size=5, max_size=5))
def test_the_assignment_and_its_margins_equal_trying_every_order(costs):
    names = ["a", "b", "c", None, None]
    costs = [[*row[:4], row[3]] for row in costs]

    def total(items):
        return sum(row[item] for row, item in zip(costs, items, strict=True))

    items, orders = assign(costs), list(permutations(range(5)))
    assert (sorted(items), total(items)) == ([0, 1, 2, 3, 4], min(map(total, orders)))
    assert margins(costs, items, names) == [
        min(total(order) for order in orders if names[order[cell]] != names[own]) - total(items)
        for cell, own in enumerate(items)
    ]


def test_steps_are_counted_along_a_slanted_cards_own_sides():
    card = Box(10 + 10j, 4 + 1j, -2 + 6j)
    assert card.steps_to(card.middle + 2 * card.across - card.down) == pytest.approx(2 - 1j)
    assert card.turned(1) == Box(card.middle, card.down, -card.across)


def test_training_examples_follow_from_their_seed():
    for examples, shape in [(finder_examples, (192, 192)), (reader_examples, VIEW_SIZE[::-1])]:
        first, again = ([*examples(Random(3))] for _ in range(2))
        assert {picture.shape for picture, _ in first} == {(*shape, 3)}
        assert all(
            map(
                np.array_equal, *([each for pair in run for each in pair] for run in (first, again))
            )
        )


def test_the_finders_answers_point_at_the_middles_of_the_cards():
    for picture, answers in finder_examples(Random(4)):
        assert answers.shape == (7, *(side // FINDER_STRIDE for side in picture.shape[:2]))
        assert np.abs(answers[1:3, answers[0] == 1]).max(initial=0) < 3


def test_the_shipped_finder_finds_the_cards_that_training_draws():
    misses = cards = 0
    for seed in range(6):
        picture, _, placed = draw_scene(Random(seed), 400, 60, 60)
        networks = Networks(Picture(400, 400, picture.convert("RGBA").tobytes()), NativeKernels())
        found = find_cards(networks)
        for kind, _, _, box in placed:
            if kind == "card" and all(60 < at < 340 for at in (box.middle.real, box.middle.imag)):
                nearest = min((abs(each.middle - box.middle) for each in found), default=math.inf)
                cards, misses = cards + 1, misses + (nearest > 6)
    assert misses < cards / 10
