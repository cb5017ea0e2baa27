"""Opens the database file, a copy of it in memory, or a fresh file in a damaged one's place."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from gaps.store._schema import check_version, migrate

_BUSY_SECONDS = 5.0
_SIDE_FILES = ("-wal", "-shm")


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def open_file(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        # Read-only, since closing a writer would fold a newer version's log into its file.
        with closing(_connect_reading(path, "mode=ro")) as reader:
            check_version(reader, path)
    connection = _connect(path)
    try:
        _use_write_ahead_log(connection)
        # With a log, NORMAL may lose the last commits in a power cut.
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain sync stops at the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        migrate(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def empty_in_memory() -> sqlite3.Connection:
    memory = _connect(":memory:")
    migrate(memory, None)
    return memory


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """As much of the database as can still be read, to play on when it cannot be written."""
    memory = _connect(":memory:")
    # Reading a log needs side files. Where none can be made, `immutable` reads without them.
    for mode in ("mode=ro", "immutable=1"):
        with suppress(sqlite3.Error), closing(_connect_reading(path, mode)) as reader:
            # `backup` retries a locked file for ever, so take the read lock first.
            reader.execute("BEGIN")
            check_version(reader, path)
            reader.backup(memory)
            break
    migrate(memory, path)
    return memory


def set_aside(path: Path) -> Path:
    """Rename a damaged database and its side files. Nothing is ever deleted."""
    aside = path.with_name(f"{path.stem}-damaged-{time.time_ns()}{path.suffix}")
    for ending in _SIDE_FILES:
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    path.rename(aside)
    return aside


def _connect(database: Path | str, uri: bool = False) -> sqlite3.Connection:
    # Transactions are begun by hand, and the table's lock keeps threads apart.
    connection = sqlite3.connect(
        database, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=uri
    )
    connection.row_factory = sqlite3.Row
    return connection


def _connect_reading(path: Path, mode: str) -> sqlite3.Connection:
    # An empty authority keeps a Windows network path, which SQLite would refuse as a host.
    location = path.absolute().as_uri().removeprefix("file:")
    return _connect(f"file:{'' if location.startswith('///') else '//'}{location}?{mode}", uri=True)


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # This pragma ignores the busy timeout when two programs create the file at once.
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
