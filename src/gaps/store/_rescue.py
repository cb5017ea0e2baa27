"""Rescues what can be read of a damaged database, in any version."""

import json
import os
import shutil
import sqlite3
import time
from collections import defaultdict
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

from gaps.service import RESCUED, Row
from gaps.store._files import COLUMNS, FAILURES, connect, is_damage, open_file

_SIDE_FILES: Final = ("-journal", "-wal", "-shm")
_SMALLEST_ROW_BYTES: Final = 100


def replace_damaged(path: Path) -> Path:
    """Puts a new file in place of a damaged one, with all that can be read of it.

    Returns where the damaged file is kept. It stays in place until the new one is whole on the
    disk.
    """
    aside = path.with_name(f"{path.stem}-damaged-{time.time_ns()}{path.suffix}")
    new = path.with_name(f"{path.name}-new-{os.getpid()}")
    try:
        with closing(connect(path)) as reader:
            values = _rescued_values(reader, path.stat().st_size // _SMALLEST_ROW_BYTES)
        with closing(open_file(new)[0]) as writer, writer:
            writer.execute("BEGIN IMMEDIATE")
            writer.executemany("INSERT INTO entries VALUES (?, ?)", values.items())
        shutil.copy(path, aside)
    except BaseException:
        new.unlink(missing_ok=True)
        aside.unlink(missing_ok=True)
        raise
    for ending in _SIDE_FILES:
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    new.replace(path)
    return aside


def _rescued_values(reader: sqlite3.Connection, most_games: int) -> dict[str, str]:
    """The named values for the new file. The games are among them, under `RESCUED`."""
    # So set, SQLite passes over the parts of the schema that it cannot parse.
    _readable_rows(reader, "PRAGMA writable_schema = ON")
    reader.text_factory = lambda text: text.decode(errors="replace")
    values: dict[str, str] = {}
    for table, prefix in (("settings", "setting/"), ("entries", "")):
        pairs = (row for row in _readable_rows(reader, f"SELECT * FROM {table}") if row[1:])
        values |= {f"{prefix}{name}": str(value) for name, value, *_ in pairs}
    for row in _readable_rows(reader, "SELECT * FROM current_game"):
        values["current"] = str(row[-1])
    # Without its version, the service takes the games in and counts them again.
    values.pop("version", None)
    games = _rescued_games(reader, most_games)
    with suppress(ValueError, TypeError):
        games += json.loads(values.get(RESCUED, ""))
    return values | {RESCUED: json.dumps(games, default=repr)}


def _rescued_games(reader: sqlite3.Connection, most: int) -> list[tuple[Row, list[str]]]:
    """Every row that can be read, with its actions.

    Columns are taken by place, since a name may be the damaged part.

    A scan stops at a bad page and a search can be misled by a bad key, so both are tried, and a
    game may come twice.
    """
    rows = _readable_rows(reader, "SELECT rowid, * FROM games")
    for rowid in range(1, most + 1):
        rows += _readable_rows(reader, "SELECT rowid, * FROM games WHERE rowid = ?", rowid)
    games = dict.fromkeys(rows)
    scanned = defaultdict(list)
    for action in _readable_rows(reader, "SELECT * FROM actions"):
        scanned[action[0]].append(action)
    found: list[tuple[Row, list[str]]] = []
    for number, _, *fields in games:
        row = dict(zip(COLUMNS, fields, strict=False))
        searched = _readable_rows(reader, "SELECT * FROM actions WHERE game = ?", number)
        readings = [searched] if searched == scanned[number] else [searched, scanned[number]]
        found += [(row, [str(action[-1]) for action in reading]) for reading in readings]
    return found


def _readable_rows(db: sqlite3.Connection, query: str, *values: object) -> list[tuple[object, ...]]:
    """The rows that a query gives before it meets damage."""
    rows = []
    try:
        for row in db.execute(query, values):
            rows.append(row)
    except MemoryError:
        pass  # A damaged length can ask for any amount.
    except FAILURES as error:
        # What merely cannot be read just now must not be left behind.
        if not is_damage(error):
            raise
    return rows
