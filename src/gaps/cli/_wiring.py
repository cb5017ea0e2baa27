"""Hands the service its store, coach and clock."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from gaps.coach import background_coach
from gaps.service import Service
from gaps.store import SqliteStore, data_folder


@contextmanager
def open_service() -> Iterator[Service]:
    with closing(SqliteStore(data_folder())) as store, closing(background_coach()) as coach:
        yield Service(store, coach, time.time)
