"""Hands the table its store, coach and clock."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from gaps.coach import background_coach
from gaps.store import SqliteStore, data_folder
from gaps.table import Table


@contextmanager
def open_table() -> Iterator[Table]:
    with closing(SqliteStore(data_folder())) as store, closing(background_coach()) as coach:
        yield Table(store, coach, time.time)
