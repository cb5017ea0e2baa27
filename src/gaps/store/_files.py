"""The database file: its schema, and opening it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Final

from gaps.core import GapsError
from gaps.store._folder import make_private

# A released migration never changes: add another.
_MIGRATIONS: Final = (
    """
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        rules TEXT NOT NULL,
        layout TEXT NOT NULL,
        seed TEXT NOT NULL,
        origin TEXT NOT NULL,
        created REAL NOT NULL,
        updated REAL NOT NULL,
        counted INTEGER NOT NULL,
        started INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        cursor INTEGER NOT NULL,
        round INTEGER NOT NULL,
        home INTEGER NOT NULL,
        seconds REAL NOT NULL,
        used_undo INTEGER NOT NULL,
        used_coach INTEGER NOT NULL,
        result TEXT
    );
    CREATE INDEX listed_games ON games (updated) WHERE started OR origin = 'layout';
    CREATE TABLE actions (
        game INTEGER NOT NULL REFERENCES games,
        step INTEGER NOT NULL,
        action TEXT NOT NULL,
        PRIMARY KEY (game, step)
    ) WITHOUT ROWID;
    CREATE TABLE tallies (rules TEXT PRIMARY KEY, tally TEXT NOT NULL);
    CREATE TABLE requests (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL);
    CREATE TABLE current_game (only INTEGER PRIMARY KEY CHECK (only = 1), id TEXT NOT NULL);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)
    """,
    """
    ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN jumps TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE games ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET listed = started OR origin = 'layout';
    DROP INDEX listed_games;
    CREATE INDEX listed_games ON games (listed, updated);
    CREATE INDEX games_by_seed ON games (seed);
    CREATE TABLE entries (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    INSERT INTO entries SELECT 'setting/' || name, value FROM settings;
    INSERT INTO entries SELECT 'current', id FROM current_game;
    DROP TABLE settings;
    DROP TABLE current_game;
    DROP TABLE requests;
    DROP TABLE tallies
    """,
    # The service itself fills in each game's kind and name, where the name is null.
    """
    ALTER TABLE games RENAME COLUMN origin TO kind;
    ALTER TABLE games ADD COLUMN name TEXT;
    ALTER TABLE games ADD COLUMN first_round INTEGER;
    ALTER TABLE games ADD COLUMN won_first_round TEXT;
    ALTER TABLE games ADD COLUMN solved INTEGER;
    ALTER TABLE games ADD COLUMN branches TEXT;
    ALTER TABLE games ADD COLUMN rival TEXT;
    CREATE INDEX games_by_kind ON games (kind)
    """,
    # The service itself fills these in too, where `first_move_day` is null.
    """
    ALTER TABLE games RENAME COLUMN rival TO rivals;
    ALTER TABLE games ADD COLUMN by_hand INTEGER;
    ALTER TABLE games ADD COLUMN first_move_day TEXT;
    ALTER TABLE games ADD COLUMN endings_undone INTEGER;
    ALTER TABLE games ADD COLUMN mistakes TEXT;
    ALTER TABLE games ADD COLUMN rounds_examined INTEGER;
    ALTER TABLE games ADD COLUMN checksum INTEGER;
    ALTER TABLE games ADD COLUMN preview TEXT
    """,
)
_VERSION: Final = len(_MIGRATIONS)
_HIGHEST_LIKELY_VERSION: Final = 255


def _columns() -> tuple[str, ...]:
    """A game's columns in their order, after its `number`, as the migrations leave them."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(";".join(_MIGRATIONS))
        return tuple(name for _, name, *_ in database.execute("PRAGMA table_info(games)"))[1:]


COLUMNS: Final = _columns()

FAILURES: Final = (sqlite3.DatabaseError, OSError, UnicodeDecodeError)
"""All that a file can raise. SQLite's messages quote it, and so may not be text."""
_DAMAGE: Final = {
    0,  # Raised here, or by Python for text that is not text.
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_NOTADB,
}
_SYNCHRONOUS: Final = "EXTRA"
"""It also syncs the folder, so that a power cut cannot bring the journal back."""
_BUSY_SECONDS: Final = 5.0
_CHECKED_AT_START_BYTES: Final = 4 << 20
"""A larger file would delay the start. It is checked when all its games are read."""


def is_damage(error: Exception) -> bool:
    """Whether the error shows a damaged file, and not one that just cannot be used now."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return not isinstance(error, OSError) and code in _DAMAGE


def open_file(path: Path) -> tuple[sqlite3.Connection, bool]:
    """Opens, checks and upgrades the database. Also returns whether it is the file itself.

    An old version that cannot be upgraded just now is given as a read-only copy in memory.
    """
    make_private(path)
    if Path(f"{path}-wal").exists():
        # Read-only, since closing a writer would fold a newer version's log into its file.
        with closing(_connect_reading(path)) as reader:
            _version(reader, path)
    connection = connect(path)
    try:
        _version(connection, path)
        if path.stat().st_size <= _CHECKED_AT_START_BYTES:
            check_integrity(connection)
        try:
            _prepare_for_writing(connection, path)
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                raise
            with closing(connection):
                return _upgraded_copy(connection, path), False
    except BaseException:
        connection.close()
        raise
    return connection, True


def _prepare_for_writing(connection: sqlite3.Connection, path: Path) -> None:
    # A rollback journal keeps all in one file. Before SQLite 3.51.3, programs that share
    # a write-ahead log can also corrupt it, if rarely.
    connection.execute("PRAGMA journal_mode = DELETE")
    connection.execute(f"PRAGMA synchronous = {_SYNCHRONOUS}")
    # On macOS a plain sync stops at the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    _migrate(connection, path)


def _upgraded_copy(connection: sqlite3.Connection, path: Path) -> sqlite3.Connection:
    """A read-only copy in memory, with today's schema."""
    memory = connect(":memory:")
    # `backup` retries a locked file for ever, so take the read lock first.
    connection.execute("BEGIN")
    _version(connection, path)
    connection.backup(memory)
    _migrate(memory, path)
    memory.execute("PRAGMA query_only = ON")
    return memory


def check_integrity(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check(1)").fetchall()[0][0] != "ok":
        raise sqlite3.DatabaseError("the integrity check failed")


def connect(database: Path | str, uri: bool = False) -> sqlite3.Connection:
    # Transactions are begun by hand, and the store's lock keeps threads apart.
    return sqlite3.connect(
        database, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=uri
    )


def _connect_reading(path: Path) -> sqlite3.Connection:
    # An empty authority keeps a Windows network path, which SQLite would refuse as a host.
    location = path.absolute().as_uri().removeprefix("file:")
    return connect(f"file:{'' if location.startswith('///') else '//'}{location}?mode=ro", uri=True)


def _version(connection: sqlite3.Connection, path: Path) -> int:
    """The file's version. Raises if that is damaged, or from a newer release."""
    version: int = connection.execute("PRAGMA user_version").fetchall()[0][0]
    if not 0 <= version <= _HIGHEST_LIKELY_VERSION:
        raise sqlite3.DatabaseError("the version is damaged")
    if version > _VERSION:
        raise GapsError("database-newer", path=path)
    return version


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    if _version(connection, path) == _VERSION:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock: another program may have migrated meanwhile.
        for migration in _MIGRATIONS[_version(connection, path) :]:
            # Not `executescript`, which would commit first.
            for statement in migration.split(";"):
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {_VERSION}")
