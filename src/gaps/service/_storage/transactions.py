"""Runs work on a store that may fail, be damaged or be out of date, and tries again if it can."""

import logging
from collections.abc import Callable
from typing import Final, TypeVar

from gaps.i18n import Message, as_message
from gaps.service._games.saved import DamagedGameError
from gaps.service._storage.migration import is_up_to_date, migrate
from gaps.service._storage.port import RESCUED, Store, StoreError, StoreReplacedError

T = TypeVar("T")

_MOST_REPLACEMENTS: Final = 4
_log = logging.getLogger(__name__)


class Transactions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.damaged_games: set[str] = set()
        """The ids of the games that have been set aside."""
        self._failures: dict[bool, StoreError] = {}
        """The last failure to write (`True`) and to read (`False`), until that works again."""

    def notices(self) -> list[Message]:
        """What the player should know about the state of the store."""
        return [*map(as_message, self._failures.values()), *self._store.notices()]

    def run(self, work: Callable[[], T], writes: bool = False) -> T:
        """Runs `work` in one transaction, and again once any damage is set aside."""
        replacements, was_outdated = 0, False
        while replacements < _MOST_REPLACEMENTS:
            try:
                if was_outdated:
                    self._migrate(is_required=writes)
                with self._store.transaction(writes=writes):
                    if was_outdated or is_up_to_date(self._store):
                        result = work()
                        break
                was_outdated = True
            except StoreError as failure:
                # A front end keeps trying, so only the first of a run of failures is logged.
                if writes not in self._failures:
                    _log.warning("The store failed: %s", failure.code, exc_info=True)
                self._failures[writes] = failure
                raise
            except StoreReplacedError:
                _log.warning("A damaged store was replaced.", exc_info=True)
                replacements += 1
            except DamagedGameError as damage:
                _log.warning("The game %s is damaged, and is set aside.", damage.game_id)
                if damage.game_id in self.damaged_games:
                    replacements += 1
                self.damaged_games.add(damage.game_id)
                self._store.set_aside(damage.game_id)
        else:
            raise StoreError("store-failed")
        self._failures.pop(False, None)
        self._failures.pop(writes, None)
        return result

    def _migrate(self, is_required: bool) -> None:
        """Brings the store up to date. Work that only reads can usually go on if that fails."""
        try:
            with self._store.transaction(writes=True):
                if not is_up_to_date(self._store):
                    migrate(self._store)
        except StoreError:
            # Old rows can be read as they are, but rescued games are not among them yet.
            with self._store.transaction(writes=False):
                if is_required or self._store.read_value(RESCUED):
                    raise
