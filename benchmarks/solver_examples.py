"""Makes examples to train on, from the beams that win.

An example is a position on the winning line, followed by rivals from the same layer.
"""

from typing import Final

import numpy as np

from gaps.solver._beam import Beam
from gaps.solver._beam_kernel import (
    SEARCHING,
    expand,
    layer_is_done,
    start_next_layer,
)
from gaps.solver._beam_memory import CANDIDATE, BeamMemory
from gaps.solver._board import BOARD, RULES, swap
from gaps.solver._encoding import Problem, zobrist_keys
from gaps.solver._intrinsics import copy_record
from gaps.solver._jit import Array, Record, kernel, step

CHOICES: Final = 6
_UNSELECTED: Final = 2
"""So many rivals are drawn before the selection, so that the network sees what it drops."""

CHOICE: Final = np.dtype([("board", BOARD), ("rules", RULES), ("asleep", np.int64)])
_NO_WORTH: Final = np.zeros(0, np.int32)


def examples_from(
    problem: Problem, weights: Array, width: int, chance: np.random.Generator
) -> Array:
    """One example for each move of the win, or none if a beam of this width does not win."""
    beam = Beam(problem, weights, width)
    layers = len(beam.memory.layer_starts)
    dice = chance.integers(1 << 30, size=(layers, CHOICES))
    chosen = np.empty((layers, CHOICES), CANDIDATE)
    sleep = np.empty(len(beam.memory.links), np.int64)
    search = (beam.state, beam.memory, problem.rules, weights, zobrist_keys(), _NO_WORTH)
    _search_and_draw_rivals(*search, dice, chosen, sleep)
    examples = np.empty((beam.state["best_depth"] if beam.has_won else 0, CHOICES), CHOICE)
    if len(examples):
        examples["rules"] = problem.rules
        path = np.empty(layers, np.int64)
        _rebuild(examples, problem.board, beam.state, beam.memory, chosen, sleep, path)
    return examples


@kernel
def _search_and_draw_rivals(
    state: Record,
    memory: BeamMemory,
    rules: Record,
    weights: Array,
    zobrist: Array,
    worth: Array,
    dice: Array,
    chosen: Array,
    sleep: Array,
) -> None:
    """Also keeps in `sleep`, beside each link, the moves that sleep there."""
    while state.status == SEARCHING:
        if not layer_is_done(state, memory):
            expand(state, memory, rules, weights, zobrist, worth)
            continue
        count, depth = state.candidates, state.depth
        start_next_layer(state, memory)
        if state.status == SEARCHING:
            size = min(count, state.width)
            for index in range(size):
                sleep[memory.layer_starts[depth + 1] + index] = memory.layer[index].asleep
            for choice in range(1, CHOICES):
                pool = memory.candidates if choice <= _UNSELECTED else memory.layer
                index = dice[depth, choice] % (count if choice <= _UNSELECTED else size)
                copy_record(chosen[depth, choice], pool[index])


@kernel
def _rebuild(
    examples: Array,
    start: Record,
    state: Record,
    memory: BeamMemory,
    chosen: Array,
    sleep: Array,
    path: Array,
) -> None:
    link = state.best_link
    for depth in range(len(examples) - 1, -1, -1):
        place = memory.layer_starts[depth + 1] + (link >> 8)
        link = np.int64(memory.links[place])
        chosen[depth, 0].link, chosen[depth, 0].asleep = link, sleep[place]
        for choice in range(CHOICES):
            example, candidate = examples[depth, choice], chosen[depth, choice]
            example.asleep = candidate.asleep
            copy_record(example.board, start)
            _replay(example.board, memory, depth, candidate.link, path)


@step
def _replay(board: Record, memory: BeamMemory, depth: int, link: int, path: Array) -> None:
    path[depth] = link
    for layer in range(depth, 0, -1):
        path[layer - 1] = memory.links[memory.layer_starts[layer] + (path[layer] >> 8)]
    for layer in range(depth + 1):
        swap(board, path[layer] >> 2 & 63, (path[layer] & 3) << 4)
