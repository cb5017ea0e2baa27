"""Opens and saves sittings, keeping the recent ones so that a move never replays its game."""

from gaps.core import GapsError
from gaps.table._ports import Store
from gaps.table._sitting import Sitting

_MOST_KEPT = 32


class Sittings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: dict[str, Sitting] = {}

    def open(self, game_id: str) -> Sitting:
        sitting = self._kept.pop(game_id, None)
        saved = self._store.find(game_id)
        if sitting and saved and saved.revision == sitting.saved.revision:
            sitting.saved = saved
        elif loaded := self._store.load(game_id):
            sitting = Sitting.restore(*loaded)
        # A kept game that the store lacks outlived a damaged database: its next save restores it.
        if sitting is None:
            raise GapsError("no-such-game")
        self._keep(sitting)
        return sitting

    def save(self, sitting: Sitting, first_changed: int, request_id: str | None) -> None:
        # If the save fails, the kept sitting would be ahead of the store.
        self._kept.pop(sitting.saved.id, None)
        self._store.save(sitting.saved, sitting.actions_from, first_changed, request_id)
        self._keep(sitting)

    def _keep(self, sitting: Sitting) -> None:
        self._kept[sitting.saved.id] = sitting
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
