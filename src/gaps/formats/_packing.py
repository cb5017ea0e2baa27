"""Packs a series of choices into one number, and writes a number in letters and digits.

The first choice is the lowest: each is the remainder of a division by the count of its options.
"""

import string
from collections.abc import Sequence
from typing import Final, TypeVar

from gaps.core import Card, Cells

# Chats take other signs for emphasis, or for the end of a sentence.
DIGITS: Final = string.digits + string.ascii_letters

_Option = TypeVar("_Option")


def to_digits(code: int) -> str:
    """The lowest digit comes first."""
    digits = []
    while code:
        code, digit = divmod(code, len(DIGITS))
        digits.append(DIGITS[digit])
    return "".join(digits)


def from_digits(digits: str) -> int:
    code = 0
    for digit in reversed(digits):
        code = code * len(DIGITS) + DIGITS.index(digit)
    return code


class Packer:
    def __init__(self) -> None:
        self.code = 0
        self._weight = 1

    def choice(self, chosen: object, options: Sequence[object]) -> None:
        self.code += self._weight * options.index(chosen)
        self._weight *= len(options)

    def number(self, number: int) -> None:
        """Packs any number, four bits at a time, each with a fifth that says if more follow."""
        while number >= 16:
            self.choice(16 + number % 16, range(32))
            number //= 16
        self.choice(number, range(32))

    def cells(self, cells: Cells, cards: list[Card | None]) -> None:
        """Packs each cell as a choice among `cards`, and takes its card out of them."""
        for card in cells:
            self.choice(card, cards)
            cards.remove(card)


class Unpacker:
    """Reads back what a `Packer` wrote, given the same options in the same order."""

    def __init__(self, code: int) -> None:
        self.code = code

    def choice(self, options: Sequence[_Option]) -> _Option:
        self.code, index = divmod(self.code, len(options))
        return options[index]

    def number(self) -> int:
        number, weight = 0, 1
        while (part := self.choice(range(32))) >= 16:
            number, weight = number + weight * (part - 16), weight * 16
        return number + weight * part

    def cells(self, count: int, cards: list[Card | None]) -> Cells:
        return tuple(cards.pop(self.choice(range(len(cards)))) for _ in range(count))
