"""Errors are codes with data. A front end turns them into words."""

from collections.abc import Sequence
from typing import Any


class GapsError(Exception):
    """Anything that Gaps refuses: `code` says what, and `data` holds the particulars."""

    def __init__(self, code: str, **data: Any) -> None:
        super().__init__(code)
        self.code = code
        self.data = data

    def __str__(self) -> str:
        details = ", ".join(f"{key}={value}" for key, value in self.data.items())
        return f"{self.code} ({details})" if details else self.code


class NotationError(GapsError):
    """Text that is not a card, an action, a number or a file that Gaps reads."""


class RulesError(GapsError):
    """Values that make no game."""


class IllegalActionError(GapsError):
    """A well-formed action that the position does not allow."""


class LayoutError(GapsError):
    """A layout that cannot be played. `faults` holds all that is wrong with it."""

    def __init__(self, code: str = "bad-layout", faults: Sequence[GapsError] = ()) -> None:
        super().__init__(code)
        self.faults = tuple(faults)

    def __str__(self) -> str:
        return "; ".join(map(str, self.faults))
