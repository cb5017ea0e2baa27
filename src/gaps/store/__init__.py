"""The player's games in SQLite. Private to the package; docs/storage.md gives the format."""

from gaps.store._store import SqliteStore, data_folder

__all__ = ["SqliteStore", "data_folder"]
