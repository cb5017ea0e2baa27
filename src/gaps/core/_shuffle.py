"""The generator behind deal numbers. docs/rules.md specifies it; it must never change."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count

from gaps.core._cards import Card

_WORD_RANGE = 1 << 32


def _words(key: str) -> Iterator[int]:
    for block in count():
        digest = sha256(f"{key}/{block}".encode("ascii")).digest()
        for start in range(0, len(digest), 4):
            yield int.from_bytes(digest[start : start + 4], "big")


def shuffled(cards: Iterable[Card], key: str) -> list[Card]:
    result = list(cards)
    words = _words(key)
    for last in range(len(result) - 1, 0, -1):
        choices = last + 1
        # Words from the uneven tail of the range would favour low choices.
        fair_limit = _WORD_RANGE - _WORD_RANGE % choices
        chosen = next(word for word in words if word < fair_limit) % choices
        result[last], result[chosen] = result[chosen], result[last]
    return result
