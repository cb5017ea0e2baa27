"""The complete search's table of visited positions, under 128-bit keys.

A bucket is one cache line of four keys, newest first. A full bucket forgets its oldest, which
costs repeated work and never a wrong verdict. The table starts small inside its allocation and
doubles in place, so a short search touches little memory.
"""

from typing import Final

import numpy as np

from gaps.solver._intrinsics import prefetch
from gaps.solver._jit import Array, Record, step, wide

WORDS: Final = 8
BUCKET_BYTES: Final = 8 * WORDS

TABLE_STATE: Final = np.dtype([(name, np.int64) for name in ("buckets", "stored", "split")])


@step
def fetch_bucket(table: Record, buckets: Array, low: int) -> None:
    """Start to load a key's bucket, so that a later `visit` need not wait for memory."""
    prefetch(buckets, WORDS * (low & table.buckets - 1))


@step
def visit(table: Record, buckets: Array, low: int, high: int) -> bool:
    """Store a key. Returns whether it was new."""
    bucket = np.uint64(low & table.buckets - 1)
    for word in range(0, WORDS, 2):
        if buckets[bucket, word] == low and buckets[bucket, word + 1] == high:
            return False
    _push(buckets, bucket, low, high)
    table.stored += 1
    return True


@step
def _push(buckets: Array, bucket: np.uint64, low: int, high: int) -> None:
    for word in range(WORDS - 1, 1, -1):
        buckets[bucket, word] = buckets[bucket, word - 2]
    buckets[bucket, 0], buckets[bucket, 1] = low, high


@step
def wants_to_grow(table: Record, buckets: Array) -> bool:
    return bool(2 * table.stored > 3 * table.buckets and 2 * table.buckets <= len(buckets))


@step
def split_next_bucket(table: Record, buckets: Array) -> None:
    """One step of doubling. The table is usable again once it no longer wants to grow."""
    old, new = np.uint64(table.split), np.uint64(table.split + table.buckets)
    staying = moving = 0
    for word in range(0, WORDS, 2):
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
