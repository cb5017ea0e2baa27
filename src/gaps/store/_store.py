"""The table's store."""

import json
import os
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path

from platformdirs import user_data_path

from gaps.core import GapsError
from gaps.store import _rows
from gaps.store._database import Database
from gaps.store._merging import merge
from gaps.store._rows import WholeGame
from gaps.table import Data, SavedGame, Tally

_REMEMBERED_REQUESTS = 2000


def data_folder() -> Path:
    override = os.environ.get("GAPS_HOME")
    return Path(override).expanduser() if override else user_data_path("gaps", appauthor=False)


class SqliteStore:
    """Implements `gaps.table.Store`. Several programs may share one folder."""

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / "gaps.sqlite3")

    def close(self) -> None:
        self._database.close()

    def notices(self) -> list[Data]:
        notices = []
        if not self._database.saving:
            notices.append({"code": "not-saving", "path": str(self._database.path.parent)})
        if self._database.set_aside_as:
            notices.append({"code": "database-damaged", "path": str(self._database.set_aside_as)})
        return notices

    def current(self) -> str | None:
        return self._text("SELECT id FROM current_game")

    def make_current(self, game_id: str) -> None:
        self._database.write(lambda db: _make_current(db, game_id))

    def find(self, game_id: str) -> SavedGame | None:
        return self._database.read(lambda db: _rows.find_game(db, game_id))

    def load(self, game_id: str) -> WholeGame | None:
        return self._database.read(lambda db: _rows.load_game(db, game_id))

    def save(
        self,
        game: SavedGame,
        actions_from: Callable[[int], list[str]],
        first_changed: int,
        request_id: str | None,
    ) -> None:
        def work(db: sqlite3.Connection) -> None:
            before = _rows.find_game(db, game.id)
            if before and before.revision != game.revision - 1:
                raise GapsError("stale")
            first_step = first_changed if before else 0
            _rows.write_game(db, game, actions_from(first_step), first_step)
            _rows.count_game(db, before, game)
            _make_current(db, game.id)
            if request_id:
                _remember_request(db, request_id, game.id)

        self._database.write(work, game.id)

    def note(self, game_id: str, seconds: float, used_coach: bool) -> None:
        update = (
            "UPDATE games SET seconds = max(seconds, ?), used_coach = used_coach OR ? WHERE id = ?"
        )
        self._database.write(lambda db: db.execute(update, (seconds, used_coach, game_id)), game_id)

    def answered(self, request_id: str) -> str | None:
        return self._text("SELECT game FROM requests WHERE id = ?", request_id)

    def games(self, offset: int, limit: int) -> list[SavedGame]:
        """Newest first. A deal in which no move was made is not worth listing."""
        clause = "WHERE started OR origin = 'layout' ORDER BY updated DESC LIMIT ? OFFSET ?"
        return self._database.read(lambda db: list(_rows.select_games(db, clause, limit, offset)))

    def tallies(self) -> dict[str, Tally]:
        return self._database.read(_rows.read_tallies)

    def settings(self) -> Data:
        rows = self._database.read(lambda db: db.execute("SELECT * FROM settings").fetchall())
        return {name: json.loads(value) for name, value in rows}

    def change_settings(self, changes: Data) -> None:
        rows = [(name, json.dumps(value)) for name, value in changes.items()]
        self._database.write(lambda db: db.executemany("REPLACE INTO settings VALUES (?, ?)", rows))

    def all_games(self) -> list[WholeGame]:
        def work(db: sqlite3.Connection) -> list[WholeGame]:
            games = _rows.select_games(db, "ORDER BY number")
            return [(game, _rows.read_actions(db, game.id)) for game in games]

        return self._database.read(work)

    def import_games(self, games: Sequence[WholeGame]) -> int:
        changed = self._database.write(lambda db: merge(db, games))
        if not self._database.saving:
            raise GapsError("cannot-write", path=self._database.path)
        return changed

    def _text(self, query: str, *values: str) -> str | None:
        row = self._database.read(lambda db: db.execute(query, values).fetchone())
        return row[0] if row else None


def _make_current(db: sqlite3.Connection, game_id: str) -> None:
    db.execute("REPLACE INTO current_game VALUES (1, ?)", (game_id,))


def _remember_request(db: sqlite3.Connection, request_id: str, game_id: str) -> None:
    added = db.execute("REPLACE INTO requests (id, game) VALUES (?, ?)", (request_id, game_id))
    oldest_kept = (added.lastrowid or 0) - _REMEMBERED_REQUESTS
    db.execute("DELETE FROM requests WHERE number < ?", (oldest_kept,))
