"""The schema, as a list of migrations. A released migration never changes: add another."""

import sqlite3

from gaps.core import GapsError

_MIGRATIONS = (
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
)

VERSION = len(_MIGRATIONS)


def check_version(connection: sqlite3.Connection, path: object) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise GapsError("database-newer", path=path)
    return version


def migrate(connection: sqlite3.Connection, path: object) -> None:
    if check_version(connection, path) == VERSION:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock: another program may have migrated meanwhile.
        for migration in _MIGRATIONS[check_version(connection, path) :]:
            # Not `executescript`, which would commit first.
            for statement in migration.split(";"):
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {VERSION}")
