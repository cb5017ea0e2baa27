"""The transpositions: what a complete search has met before, under 128-bit keys.

A bucket is one cache line of four keys, newest first. A full bucket forgets its oldest, which
costs repeated work and never a wrong verdict. Few buckets are in use at first, and their number
doubles in place, so a short search touches little memory.

Threads share the buckets without locks, and one of them does the doubling. A race can lose a key,
or mix the halves of two, which no position has.
"""

from typing import Final, NamedTuple

import numpy as np

from gaps.compiling import inlined
from gaps.solver._machine.intrinsics import prefetch
from gaps.solver._machine.jit import Array, Record, widen
from gaps.solver._positions.search import BUCKET_WORDS

# How many keys two buckets hold on average before the buckets double.
SPARSE: Final = 3
"""For a search that relies on its keys to notice cycles, so that few may be forgotten."""
DENSE: Final = 6
"""It forgets more, but misses the processor's cache less often."""


class Transpositions(NamedTuple):
    state: Record
    buckets: Array


@inlined
def fetch_bucket(known: Transpositions, low: int) -> None:
    """Start to load a key's bucket, so that a later `holds` need not wait for memory."""
    prefetch(known.buckets, low & known.state.in_use - 1)


@inlined
def holds(known: Transpositions, low: int, high: int) -> bool:
    """Whether the key with these two words is stored."""
    words, is_held = known.buckets[np.uint64(low & known.state.in_use - 1)].words, False
    for word in range(0, BUCKET_WORDS, 2):
        is_held |= (words[word] == low) & (words[word + 1] == high)
    return is_held


@inlined
def may_hold(known: Transpositions, low: int) -> bool:
    """Whether any key with this low word is stored. It spares asking for several of them."""
    words, is_held = known.buckets[np.uint64(low & known.state.in_use - 1)].words, False
    for word in range(0, BUCKET_WORDS, 2):
        is_held |= words[word] == low
    return is_held


@inlined
def store(known: Transpositions, low: int, high: int) -> None:
    """Puts a key first in its bucket, which forgets its oldest."""
    words = known.buckets[np.uint64(low & known.state.in_use - 1)].words
    for word in range(BUCKET_WORDS - 1, 1, -1):
        words[word] = words[word - 2]
    words[0], words[1] = low, high
    known.state.stored += 1


@inlined
def amend(known: Transpositions, low: int, high: int, new_high: int) -> None:
    """Change a key if it is still held, so that the old one cannot outlast the new."""
    words = known.buckets[np.uint64(low & known.state.in_use - 1)].words
    for word in range(0, BUCKET_WORDS, 2):
        if words[word] == low and words[word + 1] == high:
            words[word + 1] = new_high


@inlined
def grow(known: Transpositions, budget: int, load: int) -> bool:
    """Spend about the time of `budget` positions on doubling. Returns whether it is done."""
    state = known.state
    for _ in range(4 * budget + 1):
        if 2 * state.stored <= load * state.in_use or 2 * state.in_use > len(known.buckets):
            return True
        _split_next_bucket(state, known.buckets)
    return False


@inlined
def _split_next_bucket(state: Record, buckets: Array) -> None:
    """Shares the keys of one bucket between it and its twin in the new half."""
    old = buckets[np.uint64(state.split)].words
    new = buckets[np.uint64(state.split + state.in_use)].words
    staying = moving = 0
    for word in range(0, BUCKET_WORDS, 2):
        low, high = old[word], old[word + 1]
        # The new bucket may hold the keys of an earlier search.
        old[word] = old[word + 1] = new[word] = new[word + 1] = 0
        # Writing to both buckets spares a branch that could not be predicted.
        moves = widen(low & state.in_use != 0)
        new[moving], new[moving + 1] = low * moves, high * moves
        old[staying], old[staying + 1] = low * (1 - moves), high * (1 - moves)
        moving += 2 * moves
        staying += 2 - 2 * moves
    state.split += 1
    if state.split == state.in_use:
        state.in_use, state.split = 2 * state.in_use, 0
