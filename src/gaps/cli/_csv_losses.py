"""What would be lost if a new CSV table replaced an old one."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import BinaryIO

Row = Mapping[str, str]

_FEWEST_COLUMNS = 6
_NO_RESULTS = ["game", "played", "won"]
"""The whole table of a player who has no games yet."""
_KEYS = ("deal", "game", "player", "origin", "seed")
_MEASUREMENTS = ("seconds", "nodes", "updated")
"""They differ from run to run, for the same result."""
# A number, a time, wins by rounds, mistakes by kind, a flag or an open result. Anything else is
# someone's note.
_FIGURE = re.compile(r"(\d[-+\d.:eTx ]*|([a-z]+-[a-z]+=\d+ ?)+|True|False|unknown|unfinished)?")


class ForeignCsvError(Exception):
    """The old file is not one of the tables that the new one could follow."""


def read_csv(file: BinaryIO) -> tuple[list[str], Iterator[list[str]]]:
    """The columns, and the rows."""
    rows = _rows(file)
    return next(rows, []), rows


def _rows(file: BinaryIO) -> Iterator[list[str]]:
    file.seek(0)
    lines = (line.decode("utf-8-sig") for line in iter(file.readline, b""))
    try:
        yield from filter(None, csv.reader(lines, strict=True))
    except (UnicodeDecodeError, csv.Error):
        raise ForeignCsvError from None


def count_lost_rows(old: BinaryIO, new: BinaryIO) -> int:
    """The rows of `old` that `new` neither repeats nor brings up to date."""
    (columns, rows), (new_columns, new_rows) = read_csv(old), read_csv(new)
    if columns == _NO_RESULTS and new_columns[:1] == ["game"] and next(rows, None) is None:
        return 0
    if new_columns == _NO_RESULTS and columns[:1] == ["game"]:
        new_columns = columns
    check_columns(columns, new_columns)
    successors = _Successors(columns)
    for cells in new_rows:
        successors.add(dict(zip(new_columns, cells, strict=True)))
    lost, unsettled = 0, []
    for cells in rows:
        row = dict(zip(columns, cells, strict=False))
        if len(cells) != len(columns) or not successors.take_same(row):
            if len(cells) == len(columns) and _is_open(row):
                unsettled.append(row)
            else:
                lost += 1
    # These come last, so that none takes the successor of a row that was repeated.
    return lost + sum(not successors.take_later(row) for row in unsettled)


def check_columns(columns: list[str], new_columns: list[str]) -> None:
    """Refuses new columns that lack an old one. A later release or a comparison may add some."""
    if not (_FEWEST_COLUMNS <= len(columns) == len(set(columns) & set(new_columns))):
        raise ForeignCsvError


def _is_open(row: Row) -> bool:
    """Whether a row may have gone on: totals, an unfinished game and an unknown deal can."""
    result = row.get("verdict", row.get("result"))
    figures = (cell for column, cell in row.items() if column not in _KEYS)
    return result in (None, "unknown", "unfinished") and all(map(_FIGURE.fullmatch, figures))


class _Successors:
    """The new rows, seen through the old table's columns. Each can follow one old row."""

    def __init__(self, columns: list[str]) -> None:
        self._key_columns = [column for column in columns if column in _KEYS]
        self._result_columns = [column for column in columns if column not in _MEASUREMENTS]
        self._keys = Counter[tuple[str, ...]]()
        self._results = Counter[int]()
        self._played: dict[tuple[str, ...], int] = {}

    def _key(self, row: Row) -> tuple[str, ...]:
        return tuple(row[column] for column in self._key_columns)

    def _result(self, row: Row) -> int:
        """A hash, since a large survey's moves would not fit in memory."""
        return hash(tuple(row[column] for column in self._result_columns))

    def add(self, row: Row) -> None:
        self._keys[self._key(row)] += 1
        self._results[self._result(row)] += 1
        if "played" in row:
            self._played[self._key(row)] = int(row["played"])

    def take_same(self, row: Row) -> bool:
        """Uses up a new row that repeats `row`. Returns whether there was one."""
        has_note = not all(_FIGURE.fullmatch(row.get(column, "")) for column in _MEASUREMENTS)
        if has_note or not self._results[self._result(row)]:
            return False
        self._results[self._result(row)] -= 1
        self._keys[self._key(row)] -= 1
        return True

    def take_later(self, row: Row) -> bool:
        """Uses up a new row that brings `row` up to date. Returns whether there was one."""
        key, played = self._key(row), row.get("played")
        if not self._keys[key]:
            return False
        self._keys[key] -= 1
        # Totals of more games than there are now came from elsewhere.
        return played is None or (played.isdecimal() and int(played) <= self._played[key])
