"""The store's port on SQLite. Several programs may share one folder."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Final, Literal

from gaps.core import GapsError
from gaps.i18n import Message, message
from gaps.service import Row, StoreError, StoreReplacedError
from gaps.store._files import COLUMNS, FAILURES, check_integrity, is_damage, open_file
from gaps.store._folder import FILE_NAME
from gaps.store._rescue import replace_damaged

_UPSERT: Final = f"""
    INSERT INTO games ({", ".join(COLUMNS)}) VALUES ({", ".join(f":{c}" for c in COLUMNS)})
    ON CONFLICT (id) DO UPDATE SET {", ".join(f"{c} = :{c}" for c in COLUMNS)}
"""
_NUMBER: Final = "(SELECT number FROM games WHERE id = ?)"


class SqliteStore:
    """Implements `gaps.service.Store`. After any failure, it opens the file anew."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = RLock()
        """SQLite would crash if one thread closed the connection while another used it."""
        self._is_closed = False
        self._file_identity: int | None = None
        """`None` while there is no connection."""
        self._set_aside_as: Path | None = None
        # A file from a newer release is refused at once.
        with suppress(StoreError, StoreReplacedError), self.transaction(writes=False):
            pass

    def close(self) -> None:
        """Closes the file, after any transaction that is under way. Later ones are refused."""
        with self._lock:
            self._is_closed = True
            self._disconnect()

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator[None]:
        """Opens the file if need be, and turns SQLite's failures into the port's errors."""
        with self._lock:
            if self._is_closed:
                raise GapsError("closing")
            try:
                # SQLite would go on writing to a file that another program has set aside.
                if not self._path.exists() or self._path.stat().st_ino != self._file_identity:
                    self._disconnect()
                    self._db, is_the_file = open_file(self._path)
                    self._file_identity = self._path.stat().st_ino if is_the_file else -1
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                    yield
            except FAILURES as error:
                self._disconnect()
                if not is_damage(error):
                    code = "not-saving" if writes else "store-failed"
                    raise StoreError(code, path=self._path.parent) from error
                self.set_aside("")
                raise StoreReplacedError from error

    def _disconnect(self) -> None:
        if self._file_identity is not None:
            self._file_identity = None
            self._db.close()

    def read_row(self, game_id: str) -> Row | None:
        return next(iter(self._rows("WHERE id = ?", game_id)), None)

    def read_actions(self, game_id: str) -> list[str]:
        query = f"SELECT action FROM actions WHERE game = {_NUMBER} ORDER BY step"
        return [str(action) for (action,) in self._db.execute(query, (game_id,))]

    def write_row(self, row: Row) -> None:
        self._db.execute(_UPSERT, dict(row))

    def write_actions(self, game_id: str, first: int, actions: Sequence[str]) -> None:
        ((number,),) = self._db.execute(f"SELECT {_NUMBER}", (game_id,))
        self._db.execute("DELETE FROM actions WHERE game = ? AND step >= ?", (number, first))
        self._db.executemany(
            "INSERT INTO actions VALUES (?, ?, ?)",
            ((number, place, action) for place, action in enumerate(actions, first)),
        )

    def delete(self, game_id: str) -> None:
        self._db.execute(f"DELETE FROM actions WHERE game = {_NUMBER}", (game_id,))
        self._db.execute("DELETE FROM games WHERE id = ?", (game_id,))

    def all_rows(self) -> list[Row]:
        # Damage can hide a row without raising any error.
        check_integrity(self._db)
        return self._rows("ORDER BY number")

    def listed_rows(self, offset: int, limit: int) -> list[Row]:
        clause = "WHERE listed = 1 ORDER BY updated DESC, number DESC LIMIT ? OFFSET ?"
        return self._rows(clause, limit, offset)

    def rows_with(self, field: Literal["seed", "kind"], value: str) -> list[Row]:
        return self._rows(f"WHERE {field} = ? ORDER BY number", value)

    def _rows(self, clause: str, *values: object) -> list[Row]:
        rows = self._db.execute(f"SELECT {', '.join(COLUMNS)} FROM games {clause}", values)
        return [dict(zip(COLUMNS, row, strict=True)) for row in rows]

    def read_value(self, name: str) -> str | None:
        rows = self._db.execute("SELECT value FROM entries WHERE name = ?", (name,)).fetchall()
        return str(rows[0][0]) if rows else None

    def write_value(self, name: str, value: str | None) -> None:
        if value is None:
            self._db.execute("DELETE FROM entries WHERE name = ?", (name,))
        elif value != self.read_value(name):
            self._db.execute("REPLACE INTO entries VALUES (?, ?)", (name, value))

    def set_aside(self, game_id: str) -> None:
        """Replaces the whole file: one that has damaged a game is not trusted with the others."""
        with self._lock:
            self._disconnect()
            try:
                self._set_aside_as = replace_damaged(self._path)
            except FAILURES as error:
                raise StoreError("store-failed") from error

    def notices(self) -> list[Message]:
        return [message("database-damaged", path=self._set_aside_as)] if self._set_aside_as else []
