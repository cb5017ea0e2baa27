"""Hands the service its store, coach and clock."""

import logging
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from gaps.coach import background_coach
from gaps.core import GapsError
from gaps.service import Service
from gaps.store import SqliteStore, data_folder, logging_to

_log = logging.getLogger(__name__)


@contextmanager
def open_service() -> Iterator[Service]:
    """The service on the player's own games. While it is open, failures are logged beside them."""
    folder = data_folder()
    with (
        logging_to(folder),
        closing(SqliteStore(folder)) as store,
        closing(background_coach()) as coach,
    ):
        try:
            yield Service(store, coach, time.time)
        except (GapsError, BrokenPipeError):
            raise  # A refusal, or a reader that has seen enough, is no crash.
        except Exception:
            _log.exception("Gaps crashed.")
            raise
