"""What the service needs from the store that it is handed."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Literal, Protocol, TypeAlias

from gaps.core import GapsError
from gaps.i18n import Message

Row: TypeAlias = Mapping[str, object]
"""A game's fields, each a string, a number or `None`. The service checks each row that it reads."""

RESCUED = "rescued"
"""The value under which a store leaves what it could read of a damaged file: a JSON list of rows,
each with its actions. The service checks them, and takes them in."""


class StoreError(GapsError):
    """The store cannot do that just now, and has changed nothing. It is not empty, or damaged."""


class StoreReplacedError(Exception):
    """The store has moved to a new file. The transaction can be tried again."""


class Store(Protocol):
    """Keeps what it is given, and decides nothing."""

    def transaction(self, *, writes: bool) -> AbstractContextManager[object]:
        """Holds reads and writes together. It takes effect whole, or on an error not at all."""

    def read_row(self, game_id: str) -> Row | None: ...

    def read_actions(self, game_id: str) -> list[str]: ...

    def write_row(self, row: Row) -> None: ...

    def write_actions(self, game_id: str, first: int, actions: Sequence[str]) -> None:
        """Replaces a game's actions from number `first` on. Its row must be written first."""

    def delete(self, game_id: str) -> None: ...

    def all_rows(self) -> list[Row]:
        """Every row, in the order in which they were first written."""

    def listed_rows(self, offset: int, limit: int) -> list[Row]:
        """A page of the rows that are `listed`, the last `updated` first."""

    def rows_with(self, field: Literal["seed", "kind"], value: str) -> list[Row]: ...

    def read_value(self, name: str) -> str | None: ...

    def write_value(self, name: str, value: str | None) -> None:
        """Stores a text under a name, or with `None` removes it."""

    # The rest are called between transactions.

    def set_aside(self, game_id: str) -> None:
        """This game is damaged: move it out of the way, and destroy nothing."""

    def notices(self) -> list[Message]:
        """What the player should know about damage."""
