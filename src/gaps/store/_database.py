"""Runs transactions, and carries on when the file is damaged or cannot be written."""

import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from gaps.store._connecting import copy_in_memory, empty_in_memory, is_damage, open_file, set_aside
from gaps.store._merging import merge
from gaps.store._rows import load_game

T = TypeVar("T")

_RETRY_SECONDS = 5.0


class Database:
    """The file while it works; otherwise a copy in memory, merged back when the file recovers."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.saving = True
        self.set_aside_as: Path | None = None
        self._unsaved: set[str] = set()
        self._next_retry = 0.0
        self._file_identity: int | None = None
        try:
            self._use_file(open_file(path))
        except (sqlite3.Error, OSError) as error:
            self._recover_from(error)

    def close(self) -> None:
        self._return_to_file()
        self._connection.close()

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        return self._run("BEGIN", work)

    def write(self, work: Callable[[sqlite3.Connection], T], game_id: str | None = None) -> T:
        if time.monotonic() >= self._next_retry:
            self._return_to_file()
        result = self._run("BEGIN IMMEDIATE", work)
        if game_id and not self.saving:
            self._unsaved.add(game_id)
        return result

    def _run(self, begin: str, work: Callable[[sqlite3.Connection], T]) -> T:
        while True:
            try:
                if self.saving and self._file_was_moved():
                    self._connection.close()
                    self._use_file(open_file(self.path))
                with self._connection as connection:
                    connection.execute(begin)
                    return work(connection)
            except (sqlite3.DatabaseError, OSError) as error:
                file_failed = self.saving and isinstance(error, sqlite3.OperationalError | OSError)
                if not (file_failed or is_damage(error)):
                    raise
                self._connection.close()
                self._recover_from(error)

    def _use_file(self, connection: sqlite3.Connection) -> None:
        self._connection, self.saving = connection, True
        self._file_identity = self.path.stat().st_ino

    def _file_was_moved(self) -> bool:
        """SQLite would go on writing to a file that another program has set aside."""
        return not self.path.exists() or self.path.stat().st_ino != self._file_identity

    def _recover_from(self, error: Exception) -> None:
        if is_damage(error):
            try:
                self.set_aside_as = set_aside(self.path)
                self._use_file(open_file(self.path))
                return
            except (sqlite3.Error, OSError):
                self._connection = empty_in_memory()
        else:
            self._connection = copy_in_memory(self.path)
        self.saving = False
        self._next_retry = time.monotonic() + _RETRY_SECONDS

    def _return_to_file(self) -> None:
        if self.saving:
            return
        self._next_retry = time.monotonic() + _RETRY_SECONDS
        memory, file = self._connection, None
        try:
            file = open_file(self.path)
            with file:
                file.execute("BEGIN IMMEDIATE")
                merge(file, filter(None, (load_game(memory, each) for each in self._unsaved)))
                for table in ("current_game", "settings"):
                    rows = memory.execute(f"SELECT * FROM {table}")
                    file.executemany(f"REPLACE INTO {table} VALUES (?, ?)", rows)
        except (sqlite3.Error, OSError):
            if file:
                file.close()
            return
        memory.close()
        self._use_file(file)
        self._unsaved.clear()
