"""Games and tallies as rows."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields

from gaps.table import Result, SavedGame, Tally

WholeGame = tuple[SavedGame, list[str]]

_COLUMNS = [field.name for field in fields(SavedGame)]
_FLAGS = ("counted", "started", "used_undo", "used_coach")
_UPSERT = f"""
    INSERT INTO games ({", ".join(_COLUMNS)}) VALUES ({", ".join(f":{c}" for c in _COLUMNS)})
    ON CONFLICT (id) DO UPDATE SET {", ".join(f"{c} = :{c}" for c in _COLUMNS)}
"""
_NUMBER = "(SELECT number FROM games WHERE id = ?)"


def select_games(db: sqlite3.Connection, clause: str, *values: object) -> Iterator[SavedGame]:
    for row in db.execute(f"SELECT {', '.join(_COLUMNS)} FROM games {clause}", values):
        columns = {**row, **{flag: bool(row[flag]) for flag in _FLAGS}}
        columns["result"] = row["result"] and Result(**json.loads(row["result"]))
        yield SavedGame(**columns)


def find_game(db: sqlite3.Connection, game_id: str) -> SavedGame | None:
    return next(iter(list(select_games(db, "WHERE id = ?", game_id))), None)


def read_actions(db: sqlite3.Connection, game_id: str) -> list[str]:
    query = f"SELECT action FROM actions WHERE game = {_NUMBER} ORDER BY step"
    return [row[0] for row in db.execute(query, (game_id,))]


def load_game(db: sqlite3.Connection, game_id: str) -> WholeGame | None:
    game = find_game(db, game_id)
    return (game, read_actions(db, game_id)) if game else None


def write_game(
    db: sqlite3.Connection, game: SavedGame, actions: Sequence[str], first_step: int = 0
) -> None:
    """Write `game`, with `actions` in place of its actions from `first_step` on."""
    db.execute(_UPSERT, {**vars(game), "result": game.result and json.dumps(asdict(game.result))})
    (number,) = db.execute(f"SELECT {_NUMBER}", (game.id,)).fetchone()
    db.execute("DELETE FROM actions WHERE game = ? AND step >= ?", (number, first_step))
    db.executemany(
        "INSERT INTO actions VALUES (?, ?, ?)",
        ((number, step, action) for step, action in enumerate(actions, first_step)),
    )


def read_tallies(db: sqlite3.Connection) -> dict[str, Tally]:
    return {rules: Tally(**json.loads(text)) for rules, text in db.execute("SELECT * FROM tallies")}


def count_game(db: sqlite3.Connection, before: SavedGame | None, after: SavedGame) -> None:
    row = db.execute("SELECT tally FROM tallies WHERE rules = ?", (after.rules,)).fetchone()
    tally = Tally(**json.loads(row[0])) if row else Tally()
    if tally.count(before, after):
        db.execute("REPLACE INTO tallies VALUES (?, ?)", (after.rules, json.dumps(asdict(tally))))


def recount(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM tallies")
    # Streaks follow the order in which games ended.
    for game in sorted(select_games(db, ""), key=lambda g: g.result.finished if g.result else 0):
        count_game(db, None, game)
