"""The store's port on plain texts under names, for a host that keeps them: IndexedDB in a browser.

The host hands in what it has with `take_in`, and after each request writes out `changes`. If that
fails, it calls `take_back`, and asks the request again while the store refuses to write.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Final, Literal

from gaps.i18n import Message, message
from gaps.service import Row, StoreError

# Actions are stored in pages, so that a move in a long game rewrites only the last of them.
_ACTIONS_A_PAGE: Final = 200


class MemoryStore:
    """Implements `gaps.service.Store`."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self.access: Literal["write", "read", "none"] = "write"
        """What the host's storage allows just now."""
        self._unwritten: dict[str, str | None] = {}
        """The names that were changed and not yet handed out, each with its text before."""
        self._handed_out: dict[str, str | None] = {}
        """The same for the changes that the host was last given, in case it cannot keep them."""
        self._set_aside: set[str] = set()
        self._before: dict[str, str | None] = {}
        """What the transaction that is under way has overwritten."""

    def clear(self) -> None:
        self._texts.clear()

    def take_in(self, texts: Mapping[str, str | None]) -> None:
        """Sets texts as the host's storage has them. `None` removes a name."""
        for name, text in texts.items():
            if text is None:
                self._texts.pop(name, None)
            else:
                self._texts[name] = text

    def changes(self) -> dict[str, str | None]:
        """What was written since the last call."""
        self._handed_out, self._unwritten = self._unwritten, {}
        return {name: self._texts.get(name) for name in self._handed_out}

    def take_back(self) -> None:
        """Undoes the last `changes`, which did not reach the disk."""
        self.take_in(self._handed_out)
        self._handed_out = {}

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator[None]:
        if writes and self.access != "write":
            raise StoreError("not-saving-here")
        if self.access == "none":
            raise StoreError("store-failed")
        try:
            yield
        except BaseException:
            self.take_in(self._before)
            raise
        else:
            self._unwritten = self._before | self._unwritten
        finally:
            self._before = {}

    def _write(self, name: str, text: str | None) -> None:
        if text != self._texts.get(name):
            self._before.setdefault(name, self._texts.get(name))
            self.take_in({name: text})

    def read_row(self, game_id: str) -> Row | None:
        text = self._texts.get(f"game/{game_id}")
        return None if text is None else _row(game_id, text)

    def write_row(self, row: Row) -> None:
        self._write(f"game/{row['id']}", json.dumps(row))

    def _pages(self, game_id: str, first: int = 0) -> Iterator[str]:
        """The names that hold a game's actions, from page `first` on."""
        while (name := f"actions/{game_id}/{first}") in self._texts:
            yield name
            first += 1

    def read_actions(self, game_id: str) -> list[str]:
        return [action for page in self._pages(game_id) for action in self._texts[page].split()]

    def write_actions(self, game_id: str, first: int, actions: Sequence[str]) -> None:
        page, kept = divmod(first, _ACTIONS_A_PAGE)
        line = [*self._texts.get(f"actions/{game_id}/{page}", "").split()[:kept], *actions]
        pages: dict[str, str | None] = dict.fromkeys(self._pages(game_id, page))
        for number, start in enumerate(range(0, len(line), _ACTIONS_A_PAGE), page):
            pages[f"actions/{game_id}/{number}"] = " ".join(line[start : start + _ACTIONS_A_PAGE])
        for name, text in pages.items():
            self._write(name, text)

    def delete(self, game_id: str) -> None:
        for name in [f"game/{game_id}", *self._pages(game_id)]:
            self._write(name, None)

    def _rows(self, mark: str = "") -> list[Row]:
        """The rows whose text holds `mark`. That saves parsing the others."""
        return [
            _row(name.removeprefix("game/"), text)
            for name, text in self._texts.items()
            if name.startswith("game/") and mark in text
        ]

    def all_rows(self) -> list[Row]:
        return self._rows()

    def listed_rows(self, offset: int, limit: int) -> list[Row]:
        listed = sorted((row for row in self._rows() if row.get("listed")), key=_updated)
        return listed[::-1][offset : offset + limit]

    def rows_with(self, field: Literal["seed", "kind"], value: str) -> list[Row]:
        return [row for row in self._rows(json.dumps(value)) if row.get(field) == value]

    def read_value(self, name: str) -> str | None:
        return self._texts.get(f"value/{name}")

    def write_value(self, name: str, value: str | None) -> None:
        self._write(f"value/{name}", value)

    def set_aside(self, game_id: str) -> None:
        with self.transaction(writes=True):
            for name in [f"game/{game_id}", *self._pages(game_id)]:
                self._write(f"damaged/{name}", self._texts.get(name))
            self.delete(game_id)
            self._write("value/totals", None)
        self._set_aside.add(game_id)

    def notices(self) -> list[Message]:
        count = sum(f"game/{game_id}" not in self._texts for game_id in self._set_aside)
        return [message("games-set-aside", count=count)] if count else []


def _row(game_id: str, text: str) -> Row:
    """Parses a row. One that is no JSON keeps only its id, so that the service finds it damaged."""
    try:
        return {**json.loads(text), "id": game_id}
    except (ValueError, TypeError):
        return {"id": game_id}


def _updated(row: Row) -> float:
    updated = row.get("updated")
    return updated if isinstance(updated, int | float) else 0
