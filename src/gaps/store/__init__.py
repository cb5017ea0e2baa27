"""Keeps what the service gives it, and decides nothing. docs/storage.md gives the format."""

from gaps.store._folder import data_folder as data_folder
from gaps.store._log import logging_to as logging_to
from gaps.store._sqlite_store import SqliteStore as SqliteStore
