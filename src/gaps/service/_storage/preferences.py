"""The settings in force: the defaults, the stored choices, and any that could not be stored yet."""

from collections.abc import Mapping
from contextlib import suppress
from typing import cast

from gaps.service._storage.port import Store, StoreError
from gaps.service._storage.settings import DEFAULT_SETTINGS, read_settings, write_settings
from gaps.service._storage.transactions import Transactions
from gaps.service.protocol import Settings


class Preferences:
    def __init__(self, store: Store, transactions: Transactions) -> None:
        self._store = store
        self._transactions = transactions
        self._last_read: dict[str, object] = {}
        self._unsaved: dict[str, object] = {}

    def current(self) -> Settings:
        """Every setting. While the store cannot be read, they stay as they were last seen."""
        with suppress(StoreError):
            self._last_read = self.stored()
        return cast(Settings, {**DEFAULT_SETTINGS, **self._last_read, **self._unsaved})

    def stored(self) -> dict[str, object]:
        """Only the settings that the player has changed. Raises `StoreError`."""
        return self._transactions.run(lambda: read_settings(self._store))

    def change(self, changes: Mapping[str, object]) -> bool:
        """Applies `changes` and tries to store them. Returns whether every setting is stored."""
        self._unsaved |= changes
        if self._unsaved:
            with suppress(StoreError):
                self._transactions.run(
                    lambda: write_settings(self._store, self._unsaved), writes=True
                )
                self._last_read |= self._unsaved
                self._unsaved = {}
        return not self._unsaved
