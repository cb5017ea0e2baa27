"""Makes examples to train on, from the beams that win.

An example is a position on the winning line, followed by rivals from the same layer.
"""

from copy import copy
from typing import Final

import numpy as np

from gaps.compiling import inlined, kernel
from gaps.solver._beam.kernel import BeamMemory, expand, layer_is_done, memory_of, start_next_layer
from gaps.solver._beam.search import BEAM, CANDIDATE, OVERHEAD, Beam, bytes_per_width
from gaps.solver._engines.native import NativeBlock
from gaps.solver._machine.block import MEGABYTE, Struct
from gaps.solver._machine.intrinsics import array_in, copy_record, record_at
from gaps.solver._machine.jit import Array, Record, dtype_of
from gaps.solver._moves import swap
from gaps.solver._problem import BOARD, RULES, SEARCHING, ZOBRIST, Problem, room_in

CHOICES: Final = 6
_UNSELECTED: Final = 2
"""So many rivals are drawn before the selection, so that the network sees what it drops."""

CHOICE: Final = dtype_of(Struct(board=BOARD, rules=RULES, asleep="q"))


class Player:
    """Plays deals with a beam of one width and one set of weights."""

    def __init__(self, weights: bytes, width: int, two_way: bool) -> None:
        size = MEGABYTE + OVERHEAD + width * bytes_per_width(two_way)
        self._block, self._width = NativeBlock(size), width
        self._room = room_in(self._block, size)
        self._weights = self._room.copy_in("h", weights)

    def begin(self, problem: Problem) -> Beam:
        """Starts a beam, in the memory of the one before."""
        return Beam(problem, copy(self._room), self._weights, self._width)

    def examples_from(self, problem: Problem, chance: np.random.Generator) -> Array:
        """One example for each move of the win, or none if the beam does not win."""
        beam = self.begin(problem)
        state, place = beam.state, (self._block.address, beam.state.at)
        layers = state.part("layer_starts")["length"]
        dice = chance.integers(1 << 30, size=(layers, CHOICES))
        chosen = np.empty((layers, CHOICES), dtype_of(CANDIDATE))
        sleep = np.empty(state.part("links")["length"], np.int64)
        _search_and_draw_rivals(*place, dice, chosen, sleep)
        examples = np.empty((state["best_depth"] if beam.has_won else 0, CHOICES), CHOICE)
        if len(examples):
            examples["board"] = np.frombuffer(problem.board, dtype_of(BOARD))
            _rebuild(*place, examples, chosen, sleep, np.empty(layers, np.int64))
        return examples


@kernel
def _search_and_draw_rivals(block: int, at: int, dice: Array, chosen: Array, sleep: Array) -> None:
    """Runs the beam to its end, and draws rivals from each layer into `chosen`.

    It also keeps in `sleep`, beside each link, the moves that sleep there.
    """
    state, zobrist = record_at(block + at, BEAM), record_at(block, ZOBRIST).keys
    memory, rules = memory_of(block, state), state.rules
    weights = array_in(block, state.weights, np.int16)
    worth = array_in(block, state.worth, np.int32)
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
    block: int, at: int, examples: Array, chosen: Array, sleep: Array, path: Array
) -> None:
    """Fills in the examples along the winning line.

    Each example's board starts as the deal, and is played on to its own position.
    """
    state = record_at(block + at, BEAM)
    memory = memory_of(block, state)
    link = state.best_link
    for depth in range(len(examples) - 1, -1, -1):
        place = memory.layer_starts[depth + 1] + (link >> 8)
        link = np.int64(memory.links[place])
        chosen[depth, 0].link, chosen[depth, 0].asleep = link, sleep[place]
        for choice in range(CHOICES):
            example, candidate = examples[depth, choice], chosen[depth, choice]
            example.asleep = candidate.asleep
            copy_record(example.rules, state.rules)
            _replay(example.board, memory, depth, candidate.link, path)


@inlined
def _replay(board: Record, memory: BeamMemory, depth: int, link: int, path: Array) -> None:
    """Plays on `board` the moves that lead to the candidate with this link."""
    path[depth] = link
    for layer in range(depth, 0, -1):
        path[layer - 1] = memory.links[memory.layer_starts[layer] + (path[layer] >> 8)]
    for layer in range(depth + 1):
        swap(board, path[layer] >> 2 & 63, (path[layer] & 3) << 4)
