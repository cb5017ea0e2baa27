"""The complete search's table of visited positions, under 128-bit keys.

A bucket is one cache line of four keys, newest first. A full bucket forgets its oldest, which
costs repeated work and never a wrong verdict. The table starts small inside its allocation and
doubles in place, so a short search touches little memory.

Threads share a table without locks, and one of them makes it grow. A race can lose a key, or
mix the halves of two, which no position has.
"""

from typing import Final, NamedTuple

import numpy as np

from gaps.solver._intrinsics import prefetch
from gaps.solver._jit import Array, Record, new_record, step, wide
from gaps.solver._pages import zeroed_pages

_WORDS: Final = 8
_BUCKET_BYTES: Final = 8 * _WORDS
_FIRST_BUCKETS: Final = 1024

_TABLE_STATE: Final = np.dtype([(name, np.int64) for name in ("buckets", "stored", "split")])


class Table(NamedTuple):
    state: Record
    buckets: Array


def new_table(size: int) -> Table:
    """A table that grows to at most `size` bytes."""
    count = 1 << max(size // _BUCKET_BYTES, 1).bit_length() - 1
    table = new_record(_TABLE_STATE)
    table["buckets"] = min(_FIRST_BUCKETS, count)
    return Table(table, zeroed_pages(count * _WORDS, np.dtype(np.int64)).reshape(count, _WORDS))


@step
def fetch_bucket(table: Record, buckets: Array, low: int) -> None:
    """Start to load a key's bucket, so that a later `holds` need not wait for memory."""
    prefetch(buckets, _WORDS * (low & table.buckets - 1))


@step
def holds(table: Record, buckets: Array, low: int, high: int) -> bool:
    bucket, is_held = np.uint64(low & table.buckets - 1), False
    for word in range(0, _WORDS, 2):
        is_held |= (buckets[bucket, word] == low) & (buckets[bucket, word + 1] == high)
    return is_held


@step
def store(table: Record, buckets: Array, low: int, high: int) -> None:
    bucket = np.uint64(low & table.buckets - 1)
    for word in range(_WORDS - 1, 1, -1):
        buckets[bucket, word] = buckets[bucket, word - 2]
    buckets[bucket, 0], buckets[bucket, 1] = low, high
    table.stored += 1


@step
def grow_table(table: Record, buckets: Array, budget: int) -> bool:
    """Spend about the time of `budget` positions on doubling. Returns whether it is usable."""
    for _ in range(4 * budget + 1):
        if 2 * table.stored <= 3 * table.buckets or 2 * table.buckets > len(buckets):
            return True
        _split_next_bucket(table, buckets)
    return False


@step
def _split_next_bucket(table: Record, buckets: Array) -> None:
    old, new = np.uint64(table.split), np.uint64(table.split + table.buckets)
    staying = moving = 0
    for word in range(0, _WORDS, 2):
        low, high = buckets[old, word], buckets[old, word + 1]
        buckets[old, word] = buckets[old, word + 1] = 0
        # Writing to both buckets spares a branch that could not be predicted.
        moves = wide(low & table.buckets != 0)
        buckets[new, moving], buckets[new, moving + 1] = low * moves, high * moves
        buckets[old, staying], buckets[old, staying + 1] = low * (1 - moves), high * (1 - moves)
        moving += 2 * moves
        staying += 2 - 2 * moves
    table.split += 1
    if table.split == table.buckets:
        table.buckets, table.split = 2 * table.buckets, 0
